"""Conditional requests, and requests from other origins."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from accounts.models import User
from config.server import environment
from games.results.api.examples import SOCCER_TABLE
from tests.database import everything
from tests.helpers import error, image, score, slow_except
from tests.nights import Night

READS = ["leagues/", "teams/{team}/", "fixtures/?season={id}", "seasons/{id}/standings/"]


@pytest.mark.parametrize("path", [*READS, "seasons/{id}/results/", "fixtures/{game}/result/"])
@pytest.mark.parametrize(
    "proxied", slow_except(['"{}"', 'W/"{}"', '"other", "{}-gzip"'], '"other", "{}-gzip"')
)
def test_a_read_is_a_304_until_it_changes(night, path, proxied):
    night.play("A 1-0 B")
    path = path.format(id=night.id, team=night.ids["A"], game=night.fixture("A", "B"))
    held = {"If-None-Match": proxied.format(night.api.request("GET", path)["ETag"].strip('"'))}
    assert night.api.call("GET", path, None, 304, held) is None
    night.api.patch(f"teams/{night.ids['A']}/", name="Aces")
    night.api.patch(f"leagues/{night.league}/", name="Club")
    night.api.put(night.result_url("A", "B"), score(2, 0))
    night.api.call("GET", path, None, 200, held)


def test_a_result_with_a_renamed_scorer_is_no_304_but_can_still_be_corrected(night):
    url = night.result_url("A", "B")
    night.api.post(url, SOCCER_TABLE)
    night.api.put(f"teams/{night.ids['A']}/squad/", [{"number": 3, "name": "Renamed"}])
    assert "Renamed" in str(night.api.call("GET", url, None, 200, {"If-None-Match": '"1"'}))
    night.api.put(url, score(1, 0), headers={"If-Match": night.api.request("GET", url)["ETag"]})
    night.api.put(url, score(2, 0), headers={"If-Match": '"2-gzip"'})
    night.api.put(url, score(3, 0), headers={"If-Match": '"2-gzip"'}, expect=412)


def changes(night):
    api, team, league = night.api, night.ids["A"], f"leagues/{night.league}/"
    api.post(f"{league}members/", username="friend", role="viewer")
    hook = api.post(f"{league}webhooks/", url="https://bot.example/")["id"]
    named = [league, f"teams/{team}/", night.url, night.phase_urls()[0]]
    named.append(f"players/{api.all('players/')[0]['id']}/")
    roles = [{"role": role} for role in ("scorekeeper", "organizer")]
    return [
        *(("PATCH", path, {"name": "One"}, {"name": "Two"}) for path in named),
        (
            "PATCH",
            f"users/{User.objects.named('friend').pk}/",
            {"username": "a"},
            {"username": "b"},
        ),
        ("PATCH", f"members/{api.all(league + 'members/')[1]['id']}/", *roles),
        ("PATCH", f"fixtures/{night.fixture('A', 'B')}/", {"round": 20}, {"round": 21}),
        ("PATCH", f"{night.url}house-rules/", *({"four_of_a_kind_goals": n} for n in (1, 2))),
        ("PATCH", f"{night.url}sheets/{team}/", {"notes": "One"}, {"notes": "Two"}),
        ("PATCH", f"webhooks/{hook}/", {"active": False}, {"active": True}),
        ("PUT", f"teams/{team}/squad/", *([{"number": 9, "name": name}] for name in "XY")),
        ("PUT", f"teams/{team}/logo/", image((5, 5)), image((6, 6))),
    ]


def test_a_change_goes_through_only_on_the_etag_that_stands(new_user):
    new_user("friend")
    night = Night(api := new_user("admin", is_admin=True))
    api.request("PUT", f"teams/{night.ids['A']}/logo/", image((4, 4)), "image/png")
    for method, path, first, second in changes(night):
        held = {"If-Match": api.request("GET", path)["ETag"].removesuffix('"') + '-gzip"'}
        changed = api.request(method, path, first, headers=held)
        assert (changed.status_code, changed["ETag"]) == (200, api.request("GET", path)["ETag"]), (
            path
        )
        before = everything()
        assert error(api.call(method, path, second, 412, held))["code"] == "precondition_failed"
        assert everything() == before, path
    api.delete(f"teams/{night.ids['D']}/", headers={"If-Match": '"abc"'}, expect=412)
    api.delete(f"teams/{night.ids['D']}/", headers={"If-Match": "*"})


def test_any_origin_may_call_the_api_but_not_with_cookies(night, client):
    origin, path = {"Origin": "https://club.example"}, f"/api/v1/{night.url}"
    asked = client.options(path, headers=origin | {"Access-Control-Request-Method": "PATCH"})
    assert {"authorization", "if-match"} < set(asked["Access-Control-Allow-Headers"].split(", "))
    answer = night.api.request("GET", night.url, headers=origin)
    assert answer["Access-Control-Allow-Origin"] == "*"
    assert "ETag" in answer["Access-Control-Expose-Headers"]
    assert "Access-Control-Allow-Credentials" not in answer
    client.force_login(User.objects.named("organizer"))
    assert [client.get(path, headers=sent).status_code for sent in ({}, origin)] == [200, 404]
    assert "Access-Control-Allow-Origin" not in client.get("/", headers=origin)


def test_the_origins_can_be_narrowed(monkeypatch):
    monkeypatch.setenv("ORIGINS", "https://Club.example/, http://localhost:3000")
    assert environment.origins("ORIGINS") == ["https://club.example", "http://localhost:3000"]
    monkeypatch.setenv("ORIGINS", "club.example")
    with pytest.raises(ImproperlyConfigured, match="ORIGINS must look like"):
        environment.origins("ORIGINS")

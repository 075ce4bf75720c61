"""Every list takes `ordering`, and those with names take `search`."""

import re

import pytest
import yaml

from tests.helpers import PASSWORD, Api, error, score
from tests.nights import Night
from tests.servers import ROOT

pytestmark = pytest.mark.database


def names(api, path):
    return [row["name"] for row in api.all(path)]


@pytest.fixture
def admin(new_user):
    return new_user("admin", is_admin=True)


def test_names_are_found_and_ordered_in_any_letter_case(organizer):
    Night(organizer, ["b (old)", "Élan", "A.C.", "ABCD"])
    assert names(organizer, "teams/?search=éLA") == ["Élan"]
    assert names(organizer, "teams/?search=a.c") == ["A.C."]
    assert names(organizer, "teams/?search=(OLD+b") == ["b (old)"]
    assert names(organizer, "teams/?ordering=-name&search=b") == ["b (old)", "ABCD"]
    assert len(organizer.all("fixtures/?search=ÉLAN")) == 6
    assert "id, name" in error(organizer.get("teams/?ordering=secret", 400))["detail"]


def test_every_list_takes_each_ordering_that_the_schema_names(admin):
    night = Night(admin)
    admin.post(f"{night.url}simulate/", seed=1, through_round=2, expect=200)
    hook = admin.post(f"leagues/{night.league}/webhooks/", url="https://example.org/", active=False)
    admin.delete(f"teams/{admin.post('teams/', league=night.league, name='Gone')['id']}/")
    night.join("E")
    ids = {"leagues": night.league, "seasons": night.id, "teams": night.ids["A"]}
    ids |= {"fixtures": night.fixtures()[0]["id"], "webhooks": hook["id"]}
    paths = yaml.load((ROOT / "docs/openapi.yaml").read_bytes(), yaml.CSafeLoader)["paths"]
    lists = {p: own["get"] for p, own in paths.items() if "Paginated" in str(own.get("get"))}
    assert len(lists) > 20
    for path, operation in lists.items():
        (about,) = (p["description"] for p in operation["parameters"] if p["name"] == "ordering")
        url = path.removeprefix("/api/v1/").format(id=ids.get(path.split("/")[3]))
        for name in re.findall(r"`(\w+)`", about):
            up, down = (admin.all(f"{url}?ordering={sign}{name}") for sign in ("", "-"))
            assert len(up) == len(down) == admin.get(url)["count"], (url, name)
            assert name != "id" or up == down[::-1], url
        if any(p["name"] == "search" for p in operation["parameters"]):
            assert admin.all(f"{url}?search=nothing-has-this") == [], url


def test_a_fixture_names_its_open_match_and_matches_are_listed(night, nobody):
    first, second = (fixture["id"] for fixture in night.fixtures()[:2])
    match = night.api.post("matches/", fixture=first)["id"]
    nobody.post("matches/", game="soccer")
    assert [fixture["match"] for fixture in night.fixtures()[:2]] == [match, None]
    assert night.api.patch(f"fixtures/{first}/", pitch=2)["match"] == match
    assert [own["id"] for own in night.api.all(f"matches/?season={night.id}")] == [match]
    assert nobody.all("matches/") == []
    night.api.delete(f"matches/{match}/")
    night.api.post(f"fixtures/{second}/result/", score(1, 0))
    assert (night.fixtures()[0]["match"], night.api.all("matches/?status=playing")) == (None, [])
    night.api.delete(f"{night.url}?confirm=Season")
    assert night.api.all("matches/") == []


def test_a_link_is_told_what_it_opens(night, nobody):
    link = Api(night.api.post(f"{night.url}links/", label="Door")["token"])
    me = link.get("auth/me/")
    assert (me["id"], me["link"]["season"], me["link"]["role"]) == (None, night.id, "scorekeeper")
    assert night.api.get("auth/me/")["link"] is None
    link.get("auth/tokens/", 403)
    nobody.get("auth/me/", 401)


def test_a_user_lists_and_revokes_only_their_own_tokens(organizer, admin, nobody):
    login = {"username": "organizer", "password": PASSWORD, "name": "Bot"}
    bot = Api(nobody.post("auth/token/", login, expect=200)["token"])
    own, other = organizer.all("auth/tokens/")
    assert (own["current"], other["current"], other["name"]) == (True, False, "Bot")
    admin.delete(f"auth/tokens/{other['id']}/", 404)
    organizer.delete(f"auth/tokens/{other['id']}/")
    bot.get("auth/me/", 401)

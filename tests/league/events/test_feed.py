from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from league.events.api import SHAPES
from league.events.services import clear_old_events
from league.models import Event, EventType
from tests.database import everything
from tests.helpers import Api, error, score
from tests.nights import Night


def feed(api, night, after=0):
    return api.get(f"leagues/{night.league}/events/?after={after}")


def types(page):
    return [event["type"] for event in page["events"]]


def test_the_schema_has_each_type_once():
    listed = [type for _, types in SHAPES.values() for type in types.split()]
    assert sorted(listed) == sorted(EventType.values)


def test_a_result_is_told_with_who_goes_top(night):
    last = feed(night.api, night)["last"]
    night.play("A 7-3 B", "C 1-0 D", "B 0-1 A", "D 0-9 C")
    page = feed(night.api, night, last)
    assert [event["text"] for event in page["events"] if event["type"] == "result.recorded"] == [
        "A beat B 7–3, and go top.",
        "C beat D 1–0.",
        "A beat B 1–0.",
        "C beat D 9–0, and go top.",
    ]
    first = page["events"][0]
    assert (first["sequence"], first["actor"], first["season"]) == (last + 1, "organizer", night.id)
    assert first["data"] == {
        **{"fixtures": [night.fixture("A", "B")], "home_score": 7, "away_score": 3},
        **{"home": night.ids["A"], "away": night.ids["B"], "home_name": "A", "away_name": "B"},
    }
    assert feed(night.api, night, page["last"])["events"] == []


def test_a_reader_that_keeps_last_misses_nothing(night, member, monkeypatch):
    viewer = member("viewer")
    night.play("A 1-0 B")
    night.api.post(f"{night.url}links/")
    whole, pieces, page = feed(viewer, night), [], {"last": 0, "more": True}
    monkeypatch.setattr("config.limits.EVENTS_AT_ONCE", 3)
    while page["more"]:
        page = feed(viewer, night, page["last"])
        pieces += page["events"]
    assert (pieces, page["last"]) == (whole["events"], whole["latest"])


def test_a_reader_is_told_when_events_are_gone(night):
    latest = feed(night.api, night)["latest"]
    Event.objects.filter(sequence__lte=2).update(at=timezone.now() - timedelta(366))
    clear_old_events()
    missed = [feed(night.api, night, after)["missed"] for after in (0, 1, 2, latest, latest + 1)]
    assert missed == [True, True, False, False, True]


def test_only_organizers_hear_of_members_links_and_webhooks(night, member, nobody, browser_of):
    scorekeeper = member("scorekeeper")
    night.api.post(f"{night.url}links/")
    night.api.post(f"leagues/{night.league}/webhooks/", url="https://bot.example/hook")
    nobody.get(f"leagues/{night.league}/events/", 404)
    night.api.patch(f"leagues/{night.league}/", visibility="public")
    private = {"member.added", "link.created", "webhook.created"}
    assert set(types(feed(night.api, night))) - set(types(feed(scorekeeper, night))) == private
    assert types(feed(nobody, night)) == ["league.changed"]
    assert "bot.example" not in str(feed(night.api, night))
    pages = [browser_of(n).get(f"/leagues/{night.league}/").text for n in ("organizer", None)]
    assert ["joins as scorekeeper" in page for page in pages] == [True, False]
    assert ["12 new fixtures" in page for page in pages] == [True, False]


@pytest.fixture
def browser_of():
    def log_in(name):
        browser = Client()
        if name:
            browser.force_login(User.objects.get(username=name))
        return browser

    return log_in


def test_a_link_hears_of_its_own_season_alone(night):
    api, own = night.api, {f["id"] for f in night.fixtures(f"team={night.ids['A']}")}
    link = Api(api.post(f"{night.url}links/", role="viewer")["token"])
    last = feed(link, night)["last"]
    outsider = api.post("teams/", league=night.league, name="Secret")["id"]
    other = api.post("seasons/", league=night.league, name="Cup", teams=[outsider, night.ids["A"]])
    api.post(f"seasons/{other['id']}/fixtures/")
    api.patch(f"teams/{outsider}/", name="Hidden")
    api.patch(f"teams/{night.ids['A']}/", name="Aces")
    night.play("C 1-0 D")
    page = feed(link, night, last)
    assert types(page) == ["team.changed", "result.recorded"]
    assert set(page["events"][0]["data"]["fixtures"]) == own


def test_a_refused_or_rolled_back_write_makes_no_event(night):
    night.api.post(f"{night.url}playoffs/", size=4, order=list(night.ids.values()))
    night.play("A 1-0 D", "B 1-0 C", "A 1-0 B", stage="playoff")
    last = feed(night.api, night)["last"]
    night.api.post("teams/", league=night.league, name="a", expect=409)
    # This one is noted as an event, and then refused when the bracket settles.
    night.api.put(night.result_url("A", "D", "playoff"), score(0, 1), expect=409)
    assert feed(night.api, night, last)["events"] == []


def test_a_list_of_teams_is_stored_whole_as_one_event_or_not_at_all(night):
    def teams(*names):
        return [{"league": night.league, "name": name} for name in names]

    api, last, before = night.api, feed(night.api, night)["last"], everything()
    assert error(api.post("teams/", teams("E", "F", "e"), expect=409))["attr"] == "2.name"
    assert error(api.post("teams/", teams("E", ""), expect=400))["attr"] == "1.name"
    api.post("teams/", [], expect=400)
    api.post("teams/", teams(*map(str, range(129))), expect=400)
    assert everything() == before
    assert [team["name"] for team in api.post("teams/", teams("E", "F", "G"))] == list("EFG")
    (event,) = feed(api, night, last)["events"]
    assert event["text"] == "E, F and G join the league."
    elsewhere = {"league": Night(api).league, "name": "I"}
    assert error(api.post("teams/", [*teams("H"), elsewhere], expect=400))["attr"] == "1.league"

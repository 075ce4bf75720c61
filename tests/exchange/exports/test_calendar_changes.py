"""A calendar app replaces an event only if its SEQUENCE has risen."""

import pytest
from icalendar import Calendar

from tests.helpers import Api, score
from tests.nights import Night

EVENING = {"start": "2027-01-08T23:45", "pitches": 1, "minutes_per_game": 15}
CHANGES = {
    "team": lambda n: n.api.patch(f"teams/{n.ids['A']}/", name="Z"),
    "league": lambda n: n.api.patch(f"leagues/{n.league}/", name="Z"),
    "season": lambda n: n.api.patch(n.url, name="Z"),
    "result": lambda n: n.play("C 1-0 D"),
    "pitch": lambda n: n.api.patch(f"fixtures/{n.fixture('C', 'D')}/", pitch=5),
    "length": lambda n: n.api.post(
        f"{n.url}schedule/", EVENING | {"minutes_per_game": 9}, expect=200
    ),
    "annulment": lambda n: n.api.post(f"{n.url}withdrawals/", team=n.ids["D"], policy="annul"),
}


def events(night):
    calendar = Calendar.from_ical(night.api.request("GET", f"{night.url}calendar.ics").content)
    return {str(event["uid"]): event for event in calendar.walk("VEVENT")}


def shown(event):
    return {k: v.to_ical() for k, v in event.items() if k not in ("SEQUENCE", "DTSTAMP")}


def starts(night):
    return [event["dtstart"].to_ical().decode() for event in events(night).values()]


@pytest.mark.parametrize("change", CHANGES)
def test_an_event_that_changes_gets_a_new_sequence(night, change):
    night.api.post(f"{night.url}schedule/", EVENING, expect=200)
    night.play("A 1-0 B")
    before = events(night)
    CHANGES[change](night)
    changed = {uid: e for uid, e in events(night).items() if shown(e) != shown(before[uid])}
    assert changed
    assert all(event["sequence"] > before[uid]["sequence"] for uid, event in changed.items())


def test_a_slot_at_midnight_is_not_an_all_day_event(night):
    night.api.post(f"{night.url}schedule/", EVENING, expect=200)
    assert starts(night)[:2] == ["20270108T234500Z", "20270109T000000Z"]


def test_a_new_time_zone_keeps_dates_as_dates_and_times_as_times(organizer):
    night = Night(organizer, "AB", legs=3)
    dated, timed, played = (f"fixtures/{fixture['id']}/" for fixture in night.fixtures())
    organizer.patch(dated, scheduled_at="2027-01-08T00:00")
    organizer.patch(timed, scheduled_at="2027-01-09T05:00")
    organizer.post(f"{played}result/", score(1, 0, played_at="2027-01-10T00:00"))
    for zone in ("America/New_York", "Asia/Tokyo", "UTC"):
        organizer.patch(f"leagues/{night.league}/", time_zone=zone)
        assert starts(night) == ["20270108", "20270109T050000Z", "20270110"]
        assert organizer.get(f"{played}result/")["played_at"].startswith("2027-01-10T00:00")


def test_only_a_read_only_links_token_works_in_the_address(night):
    link = night.api.post(f"{night.url}links/", role="viewer")
    assert Api().client.get(link["calendar_url"]).content.startswith(b"BEGIN:VCALENDAR")
    writer = night.api.post(f"{night.url}links/")
    assert "calendar_url" not in writer
    Api().get(f"{night.url}calendar.ics?token={writer['token']}", 401)
    Api().get(f"{night.url}standings/?token={link['token']}", 404)
    night.api.delete(f"links/{link['id']}/")
    assert Api().client.get(link["calendar_url"]).status_code == 401

"""Live scores, and what a stream says where it is answered and closed."""

from datetime import timedelta

import pytest
from django.test import Client

from accounts.models import User
from league.models import League
from tests.helpers import Api, error, score
from tests.nights import Night
from tests.streams import events_in

THREE_ONE = {"home_score": 3, "away_score": 1}


def stream(api, night, query="", expect=200, headers=None):
    response = api.request("GET", f"leagues/{night.league}/stream/?{query}", headers=headers)
    assert response.status_code == expect, response.content
    return list(events_in(response.text.split("\n")))


def live(night):
    games = night.api.all(f"{night.url}live/")
    return [f"{g['home_name']} {g['home_score']}-{g['away_score']} {g['away_name']}" for g in games]


def set_live(night, home, away, api=None, expect=200):
    path = f"fixtures/{night.fixture(home, away)}/live/"
    return (api or night.api).put(path, THREE_ONE, expect=expect)


@pytest.mark.parametrize("reader", ["organizer", "viewer", "outsider", "link"])
def test_a_stream_has_just_what_the_feed_shows_its_reader(night, member, reader):
    night.play("A 1-0 B")
    night.api.patch(f"leagues/{night.league}/", visibility="public")
    link = night.api.post(f"{night.url}links/", role="viewer")["token"]
    night.play("C 2-2 D")
    api = {"organizer": night.api, "outsider": Api(), "link": Api(link)}.get(reader) or member(
        reader
    )
    feed, sent = api.get(f"leagues/{night.league}/events/"), stream(api, night, "after=0")
    assert [(own.id, own.data) for own in sent if not own.name] == [
        (event["sequence"], event) for event in feed["events"]
    ]
    assert (sent[0].name == "missed") == feed["missed"] == (reader in ("outsider", "link"))


def test_a_stream_starts_now_or_after_the_last_event_that_was_heard(night):
    now = League.objects.get().last_event
    assert f"id: {now}\n\n" in night.api.request("GET", f"leagues/{night.league}/stream/").text
    night.play("A 1-0 B")
    (sent,) = stream(night.api, night, "after=0", headers={"Last-Event-ID": str(now)})
    assert (sent.data["data"]["home_name"], sent.data["data"]["away_name"]) == ("A", "B")
    assert stream(night.api, night, "after=999") == [("missed", now + 1, {"latest": now + 1})]


def test_only_a_read_only_token_may_be_in_the_address(night):
    reading, scoring = (
        night.api.post(f"{night.url}links/", role=r) for r in ("viewer", "scorekeeper")
    )
    assert stream(Api(), night, f"after=0&token={reading['token']}")
    for token in (scoring["token"], night.api.token):
        stream(Api(), night, f"token={token}", expect=401)
    stream(Api(), night, expect=404)


def test_a_stream_of_one_season_has_no_others_games(night):
    other = night.api.post("seasons/", league=night.league, name="Two", teams=[*night.ids.values()])
    set_live(night, "A", "B")
    night.play("C 1-0 D")
    guest = Api(night.api.post(f"seasons/{other['id']}/links/")["token"])
    for sent in (
        stream(night.api, night, f"after=0&season={other['id']}"),
        stream(guest, night, "after=0"),
    ):
        assert {own.data.get("season", "a score") for own in sent} <= {other["id"], None}
    stream(guest, night, f"season={night.id}", expect=404)
    assert stream(night.api, night) == [
        ("score", None, {"fixture": night.fixture("A", "B"), **THREE_ONE})
    ]


def test_the_leagues_page_has_every_seasons_live_scores_and_a_guest_only_their_own(night):
    other = night.api.post("seasons/", league=night.league, name="Two", teams=[*night.ids.values()])
    night.api.post(f"seasons/{other['id']}/fixtures/")
    for season in (night.id, other["id"]):
        game = night.api.all(f"fixtures/?season={season}&round=1")[0]
        night.api.put(f"fixtures/{game['id']}/live/", THREE_ONE)
    member, guest = Client(), Client()
    member.force_login(User.objects.get())
    guest.get(night.api.post(f"{night.url}links/", role="viewer")["url"])
    assert member.get(f"/leagues/{night.league}/").text.count("3–1<small>Live") == 2
    for phone, count in ((member, 2), (guest, 1)):
        *_, told = events_in(phone.get(f"/{night.url}stream/").text.split("\n"))
        assert (len(told.data["scores"]), told.data["panel"].count("<small>Live")) == (count, 1)


@pytest.mark.database
def test_a_live_score_counts_nowhere_and_ends_with_the_result(night):
    before = night.table(), League.objects.values_list("version", "last_event").get()
    set_live(night, "A", "B")
    assert live(night) == ["A 3-1 B"]
    assert (night.table(), League.objects.values_list("version", "last_event").get()) == before
    night.play("A 3-2 B")
    assert error(set_live(night, "A", "B", expect=409))["code"] == "already_played"
    night.api.delete(night.result_url("A", "B"))
    assert live(night) == []


def test_a_live_score_lapses_and_ends_with_a_claim_a_withdrawal_or_the_season(night, clock):
    night.api.patch(night.url, confirmation="opponent")
    manager = Api(night.api.post(f"teams/{night.ids['A']}/links/")["token"])
    set_live(night, "C", "D", manager, expect=403)
    set_live(night, "B", "A", manager)
    clock.shift(timedelta(minutes=14))
    for pair in ("AB", "CD", "BC"):
        set_live(night, *pair)
    clock.shift(timedelta(minutes=2))
    manager.post(night.result_url("A", "B"), score(3, 1), expect=202)
    night.api.post(f"{night.url}withdrawals/", team=night.ids["D"], policy="annul")
    assert live(night) == ["B 3-1 C"]
    night.api.patch(night.url, closed=True)
    assert live(night) == []
    assert error(set_live(night, "B", "C", expect=409))["code"] == "season_closed"


def test_a_match_sets_its_own_live_score(night):
    match = night.api.post("matches/", fixture=night.fixture("A", "B"), away="engine")
    result = night.api.get(f"matches/{match['id']}/")["result"]
    assert live(night) == [f"A {result['home']['score']}-{result['away']['score']} B"]
    night.api.delete(f"matches/{match['id']}/")
    assert live(night) == []


@pytest.mark.database
def test_a_ladders_keypad_is_live_though_its_game_is_not_stored(organizer):
    ladder, phone = Night(organizer, "AB", generate=False, preset="ladder"), Client()
    phone.get(organizer.post(f"{ladder.url}links/")["url"])
    phase, (home, away) = organizer.all(f"{ladder.url}phases/")[0]["id"], ladder.ids.values()
    for first, second in ((home, away), (away, home)):
        phone.post(f"/phases/{phase}/games/{first}/{second}/cards/live/", {"home": 2, "away": 0})
    assert (live(ladder), ladder.fixtures()) == (["B 2-0 A"], [])
    assert "2–0<small>Live" in phone.get(f"/{ladder.url}tv/").text
    game = {"fixture": None, "season": ladder.id, "home": away, "away": home}
    assert stream(organizer, ladder) == [("score", None, game | {"home_score": 2, "away_score": 0})]
    organizer.post(f"phases/{phase}/games/", home=home, away=away, result=score(0, 2))
    assert live(ladder) == []


def test_a_round_is_finished_by_its_last_game(night):
    def finished():
        events = night.api.get(f"leagues/{night.league}/events/")["events"]
        return [event["data"]["round"] for event in events if event["type"] == "round.finished"]

    first, second = (f"fixtures/{game['id']}/result/" for game in night.fixtures("round=2"))
    night.api.post(first, score(1, 0))
    assert finished() == []
    night.api.post(second, score(1, 0))
    night.api.put(second, score(2, 0))
    assert finished() == [2]
    night.api.post(f"{night.url}simulate/", expect=200)
    assert finished() == [2, 1, 3, 4, 5, 6]

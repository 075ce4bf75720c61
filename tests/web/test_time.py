"""The calendar, a game's date, the ladder and transfers, through their pages."""

from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client

from accounts.models import User
from tests.database import everything
from tests.helpers import score
from tests.league.fixtures.test_calendar import Club
from tests.nights import Night
from tests.web.pages import OpenForm, OpenPad, forms_in, markup_of, press

HANDS = "5 5 5 7 9 J K", "A 3 6 8 10 Q K"


def phone_of(night, team):
    phone = Client()
    phone.get(night.api.post(f"teams/{team}/links/", label=f"Manager {team}")["url"])
    return phone


@pytest.fixture
def club(organizer):
    return Club(organizer)


def test_a_tapped_holiday_names_what_moves_and_can_be_undone(browser, club):
    before, page = club.times(), browser.get(f"/{club.url}calendar/")
    action, fields = next(form for form in forms_in(page) if "2027-02-19" in form[0])
    question = browser.post(action, fields)
    for game in club.on("2027-02-19") + club.on("2027-02-26"):
        assert f"{game['home_name']} v {game['away_name']}" in question.text
    assert "From Fri 19 Feb 2027 to Fri 26 Feb 2027" in question.text
    assert club.times() == before
    calendar = browser.get(OpenForm(browser, question).send().url)
    assert (club.on("2027-02-19"), "<small>Holiday</small>" in calendar.text) == ([], True)
    browser.post(*next(form for form in forms_in(calendar) if "undo" in form[0]))
    assert club.times() == before


def test_the_schedule_form_moves_nothing_that_was_not_asked_for(browser, club):
    club.postpone(club.on("2027-01-08")[0], "2027-01-05T19:00")
    before = club.times()
    OpenForm(browser, f"/{club.url}timetable/edit/").save(pitches=3)
    assert club.times() == before
    OpenForm(browser, f"/{club.url}calendar/break/").save(first="2027-02-01", last="2027-02-14")
    assert (club.on("2027-02-05"), club.on("2027-02-12"), club.problems()) == ([], [], [])


def test_an_overdue_game_shows_its_date_and_holds_nothing_up(browser, club, clock):
    overdue, *others = club.on("2027-01-08")
    clock.move_to(datetime(2027, 1, 14, 12, tzinfo=UTC))
    browser.force_login(User.objects.get(username="organizer"))
    for game in others:
        club.api.post(f"fixtures/{game['id']}/result/", score(1, 0))
    desk = browser.get(f"/{club.url}manage/")
    assert desk.context["step"].text == "Round 2: 2 games to go."
    assert "<b>8 Jan<small>Overdue</small>" in markup_of(desk)
    assert "Round 2 of 10" in desk.text
    needs = phone_of(club, overdue["home"]).get(f"/{club.url}games/").text
    assert needs.index("Next: ") < needs.index("Overdue: ")


def test_a_manager_only_proposes_and_the_opponent_accepts_with_a_tap(club):
    game = club.on("2027-01-08")[0]
    home, away = phone_of(club, game["home"]), phone_of(club, game["away"])
    page, before = f"/fixtures/{game['id']}/", club.times()
    OpenForm(home, f"{page}date/").save(to="2027-01-12T03:00")
    assert club.times() == before
    assert not any("accept" in action for action, _ in forms_in(home.get(page)))
    assert (
        f"A new date for {game['home_name']} v {game['away_name']}?"
        in away.get(f"/{club.url}").text
    )
    assert "Agreed." in press(away, page, "accept").text
    assert club.times()[game["id"]][0] == "2027-01-12T03:00:00Z"


def test_an_organizer_is_told_of_a_clash_and_can_insist(browser, club):
    game = club.on("2027-01-08")[0]
    refused = OpenForm(browser, f"/fixtures/{game['id']}/date/").send(to="2027-01-15T19:15")
    assert ("have another game at" in refused.text, club.problems()) == (True, [])
    OpenForm(browser, refused).save(anyway="on")
    assert set(club.problems()) == {"double_booked"}


@pytest.fixture
def ladder(organizer):
    night = Night(organizer, "ABC", preset="ladder")
    (phase,) = night.phase_urls()
    night.game = lambda home, away: f"/{phase}games/{night.ids[home]}/{night.ids[away]}/"
    night.ada, night.ben = phone_of(night, night.ids["A"]), phone_of(night, night.ids["B"])
    return night


def type_score(phone, game, ours, theirs):
    return OpenForm(phone, f"{game}score/").save(home_score=ours, away_score=theirs)


def test_tapping_an_opponent_stores_nothing(ladder):
    assert f"{ladder.game('A', 'B')}cards/" in ladder.ada.get(f"/{ladder.url}play/").text
    before = everything()
    for page in ("cards/", "score/", "match/", "cards/news/"):
        assert ladder.ada.get(ladder.game("A", "B") + page).status_code == 200
    assert everything() == before
    assert ladder.ada.get(f"{ladder.game('B', 'C')}cards/").status_code == 403


@pytest.mark.parametrize("confirmation", ["none", "opponent"])
def test_a_game_that_both_record_counts_once_unless_they_say_otherwise(ladder, confirmation):
    ladder.api.patch(ladder.url, confirmation=confirmation)
    type_score(ladder.ada, ladder.game("A", "B"), 2, 1)
    told = ladder.ben.get(type_score(ladder.ben, ladder.game("B", "A"), 1, 2).url)
    assert "It was another game" in told.text
    assert [(game["home_score"], game["away_score"]) for game in ladder.fixtures()] == [(2, 1)]
    OpenForm(ladder.ben, told).save()
    assert "meanwhile" in OpenForm(ladder.ben, told.wsgi_request.get_full_path()).send().text
    assert len(ladder.fixtures()) == 2


@pytest.mark.parametrize("why", ["later", "another score", "the same player"])
def test_these_are_two_games(ladder, clock, why):
    type_score(ladder.ada, ladder.game("A", "B"), 2, 1)
    clock.shift(timedelta(minutes=11 if why == "later" else 4))
    phone = ladder.ada if why == "the same player" else ladder.ben
    type_score(phone, ladder.game("B", "A"), 1, 3 if why == "another score" else 2)
    assert ladder.table()["A"]["won"] == 2


def test_a_tapped_game_is_not_rated_as_of_an_old_plan(ladder, clock):
    pair = {"home": ladder.ids["A"], "away": ladder.ids["B"]}
    ladder.api.post("fixtures/", season=ladder.id, scheduled_at="2026-11-01T19:00", **pair)
    type_score(ladder.ada, ladder.game("A", "C"), 2, 1)
    clock.shift(timedelta(hours=1))
    type_score(ladder.ada, ladder.game("A", "B"), 0, 1)
    assert ladder.table()["A"]["form"] == "WL"


def test_cards_tapped_the_other_way_round_join_the_typed_score(ladder):
    pad = OpenPad(ladder.ben, ladder.game("B", "A"))
    sides = zip(("home", "away"), HANDS, strict=True)
    taps = " ".join(f"{side}:{card}" for side, hand in sides for card in hand.split())
    scores = pad.check(taps)["scores"]
    assert scores["home"] != scores["away"]
    type_score(ladder.ada, ladder.game("A", "B"), scores["away"], scores["home"])
    assert "/same/" in pad.save(taps)["go"]
    (game,) = ladder.fixtures()
    record = ladder.api.get(f"fixtures/{game['id']}/result/")["record"]
    assert (game["home_name"], record["away_hand"]) == ("A", HANDS[0].split())


def test_both_phones_meet_at_one_match_and_an_old_one_blocks_nothing(ladder, clock):
    forms = [OpenForm(ladder.ada, f"{ladder.game('A', 'B')}match/")]
    forms.append(OpenForm(ladder.ben, f"{ladder.game('B', 'A')}match/"))
    (match,) = {form.save().url for form in forms}
    clock.shift(timedelta(hours=1))
    assert OpenForm(ladder.ada, f"{ladder.game('A', 'B')}match/").save().url != match
    type_score(ladder.ada, ladder.game("A", "B"), 2, 1)
    assert ladder.table()["A"]["won"] == 1


def test_a_wrong_result_is_taken_back_by_both(ladder):
    type_score(ladder.ada, ladder.game("A", "B"), 2, 1)
    page = f"/fixtures/{ladder.fixtures()[0]['id']}/"
    OpenForm(ladder.ada, f"{page}cancel/").save()
    assert ladder.table()["A"]["won"] == 1
    assert "taken back" in press(ladder.ben, page, "accept").text
    assert ladder.fixtures() == []


def test_the_list_of_opponents_refreshes(ladder):
    page = f"/{ladder.url}play/"
    assert ladder.ada.get(page).context["stream_url"] == f"/{ladder.url}stream/"
    ladder.join("Newcomer")
    assert ladder.game("A", "Newcomer") in ladder.ada.get(page).text


def test_a_transfer_into_a_named_squad_says_who_makes_way(browser, night):
    night.api.put(f"teams/{night.ids['B']}/squad/", [{"number": 9, "name": "Bob"}])
    ann = night.api.put(f"teams/{night.ids['A']}/squad/", [{"number": 9, "name": "Ann"}])[8]["id"]
    question = OpenForm(browser, f"/players/{ann}/transfer/").send(team=night.ids["B"])
    assert "Bob has shirt 9, and becomes a former player of B." in question.text
    OpenForm(browser, question).save()
    assert night.api.get(f"teams/{night.ids['B']}/squad/")[8]["name"] == "Ann"

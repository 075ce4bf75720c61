"""The organizer's desk offers what applies, and says what a change does before and after."""

import re
from html import unescape

import pytest
from django.core.exceptions import ValidationError
from django.db import transaction

from league.phases.presets import PRESETS
from tests.helpers import score
from tests.nights import Night
from tests.web.pages import OpenForm, agreeing, forms_in, markup_of, press
from web.forms.fields import DateListField


def desk(browser, night):
    return browser.get(f"/{night.url}manage/")


def next_step(browser, night):
    return desk(browser, night).context["step"]


def draw_everything(night):
    for fixture in night.fixtures("status=scheduled"):
        night.api.post(f"fixtures/{fixture['id']}/result/", score(1, 1))


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("stage", ["new", "drawn", "begun", "over", "closed"])
def test_nothing_that_the_desk_offers_is_refused(browser, organizer, preset, stage):
    is_planned = preset not in ("ladder", "none")
    night = Night(organizer, "ABCDEF", preset=preset, generate=is_planned and stage != "new")
    if is_planned and stage not in ("new", "drawn"):
        rounds = {"through_round": 1} if stage == "begun" else {}
        organizer.post(f"{night.url}simulate/", seed=2, expect=200, **rounds)
    organizer.patch(night.url, closed=stage == "closed")
    page = desk(browser, night)
    links = set(re.findall(r'href="(/(?:phases/\d+|seasons/\d+)/[^"]*)"', page.text))
    for link in (own for own in links if "forecast" not in own):
        assert browser.get(unescape(link), follow=True).status_code == 200, link
    for action, fields in forms_in(page):
        with transaction.atomic():
            answer = agreeing(browser, browser.post(action, fields))
            told = [(m.level_tag, str(m)) for m in browser.get(answer.url).context["messages"]]
            assert [level for level, _ in told] == ["success"], (action, told)
            transaction.set_rollback(True)


def test_a_cup_has_no_points_to_adjust(browser, organizer):
    night = Night(organizer, preset="cup")
    assert "Adjust points" not in desk(browser, night).text
    assert browser.get(f"/{night.url}adjust/").status_code == 409
    organizer.post(
        f"{night.url}adjustments/", team=night.ids["A"], points=1, reason="x", expect=400
    )


def test_a_closed_season_says_so_before_a_form_is_filled_in(browser, night):
    night.api.patch(night.url, closed=True)
    sheet = f"/{night.url}sheets/{night.ids['A']}/"
    assert "Edit the team" not in browser.get(sheet).text
    for page in (f"{sheet}edit/", f"/{night.url}rules/", f"/{night.url}teams/add/"):
        assert "is closed" in browser.get(page).text


def test_a_change_shows_its_consequences_first_and_stores_nothing(browser, night):
    asked = browser.post(f"/{night.url}teams/{night.ids['D']}/remove/")
    assert asked.context["consequences"] == ["This removes 6 unplayed games."]
    assert len(night.fixtures()) == 12
    assert "Removed 6 unplayed games." in browser.get(agreeing(browser, asked).url).text
    assert len(night.fixtures()) == 6


def test_it_asks_again_if_the_consequences_have_changed_meanwhile(browser, night):
    form = OpenForm(browser, f"/{night.url}withdraw/?team={night.ids['D']}")
    asked = form.send()
    assert asked.context["consequences"] == ["This gives 6 walkovers."]
    night.play("A 1-0 D")
    again = agreeing(browser, asked)
    assert again.context["consequences"] == ["This gives 5 walkovers."]
    assert night.api.all(f"{night.url}withdrawals/") == []


def test_undo_takes_one_tap_and_a_double_tap_does_no_more(browser, night):
    done = OpenForm(browser, f"/{night.url}withdraw/?team={night.ids['D']}").save()
    action, fields = next(
        f for f in forms_in(browser.get(done.url)) if "as_of" in f[0] and "undo" in f[0]
    )
    assert [browser.post(action, fields).status_code for _ in "12"] == [302, 302]
    assert len(night.fixtures("status=scheduled")) == 12


def test_a_swiss_round_names_its_bye_and_can_be_paired_again(browser, organizer):
    night = Night(organizer, "ABCDE", preset="swiss", generate=False)
    step = next_step(browser, night)
    assert (step.actions[0].label, step.text[-16:]) == ("Pair round 1", "E takes the bye.")
    press(browser, f"/{night.url}manage/", "draw/?")
    OpenForm(browser, f"/{night.url}teams/add/").save(name="F")
    press(browser, f"/{night.url}manage/", "draw/again/")
    assert len(night.fixtures()) == 3
    organizer.post(f"fixtures/{night.fixtures()[0]['id']}/result/", score(1, 0))
    assert "draw/again/" not in desk(browser, night).text


def test_lots_are_drawn_by_one_button_or_ordered_by_hand(browser, organizer):
    night = Night(organizer, "ABCDEF", preset="groups_and_knockout")
    draw_everything(night)
    assert next_step(browser, night).actions[0].label == "Draw lots for Group A"
    press(browser, f"/{night.url}manage/", "lots/draw/")
    form = OpenForm(browser, f"/{night.phase_urls()[0]}lots/")
    (field,) = (name for name in form.fields if name[0].isdigit())
    assert form.fields[field] == ["B\nC\nF"]
    assert "Give F a place too." in form.send(**{field: "C\nB"}).text
    form.save(**{field: "F\nC\nB"})
    assert [name for name in night.table() if name in "BCF"] == ["F", "C", "B"]
    assert next_step(browser, night).actions[0].label == "Draw the knockout"


@pytest.mark.slow
def test_lots_between_groups_keep_those_drawn_inside_each(browser, organizer):
    night = Night(organizer, "ABCDEF", preset="groups_and_knockout")
    groups, cup = night.phase_urls()
    organizer.patch(cup, entrants=[{"position": 1, "rank": 1}, {"position": 2, "rank": 1}])
    draw_everything(night)
    organizer.patch(groups, lots=[night.ids[name] for name in "ADE"])
    for _ in range(3):
        if "lots" in next_step(browser, night).actions[0].label:
            press(browser, f"/{night.url}manage/", "lots/draw/")
    assert [name for name in night.table() if name in "ADE"] == ["A", "D", "E"]
    assert next_step(browser, night).actions[0].label == "Draw the knockout"


def test_a_renamed_group_is_renamed_in_the_knockout(browser, organizer):
    night = Night(organizer, "ABCDEF", preset="groups_and_knockout")
    groups, cup = night.phase_urls()
    first = organizer.get(groups)["groups"][0]["id"]
    OpenForm(browser, f"/{groups}groups/").save(**{f"name_{first}": "North"})
    assert [e["group"] for e in organizer.get(cup)["entrants"]] == ["North", "Group B"] * 2
    assert len(night.fixtures()) == 6


def test_a_group_left_with_one_team_is_named_and_the_draw_can_go_on(browser, organizer):
    night = Night(organizer, "ABCDEF", preset="groups_and_knockout")
    night.finish_in_order()
    for name in "DE":
        organizer.post(f"{night.url}withdrawals/", team=night.ids[name], policy="walkover")
    assert "Group A has 1 team" in next_step(browser, night).text
    press(browser, f"/{night.url}manage/", "vacant-places/")
    assert next_step(browser, night).text.endswith("A takes the bye.")


@pytest.mark.slow
@pytest.mark.parametrize("is_changed_by_hand", [False, True])
def test_a_place_that_was_dropped_is_back_in_the_next_season(
    browser, organizer, is_changed_by_hand
):
    night = Night(organizer, "ABCDEF", preset="groups_and_knockout")
    groups, cup = night.phase_urls()
    night.finish_in_order()
    for name in "DE":
        organizer.post(f"{night.url}withdrawals/", team=night.ids[name], policy="walkover")
    press(browser, f"/{night.url}manage/", "vacant-places/")
    first = organizer.get(groups)["groups"][0]["id"]
    OpenForm(browser, f"/{groups}groups/").save(**{f"name_{first}": "North"})
    wanted = [("North", 1), ("Group B", 1), ("North", 2), ("Group B", 2)]
    assert len(organizer.get(cup)["entrants"]) == 3
    if is_changed_by_hand:
        organizer.patch(cup, entrants=organizer.get(cup)["entrants"][:2])
        wanted = wanted[:2]
    following = organizer.post(f"{night.url}next/", name="Next")["id"]
    entrants = organizer.get(f"seasons/{following}/phases/")["results"][1]["entrants"]
    assert [(entrant["group"], entrant["position"]) for entrant in entrants] == wanted


def test_the_top_six_of_four_is_refused_at_once(browser, night):
    source = night.phase_urls()[0].split("/")[1]
    form = OpenForm(browser, f"/{night.url}phases/add/?format=knockout")
    fault = "League has 4 teams, so it has nobody in place 5."
    typed = form.fields | {"source": source, "top": 6}
    assert fault in browser.post(f"/{night.url}phases/plan/?format=knockout", typed).json()["plan"]
    assert fault in form.send(source=source, top=6).text
    night.add_phase("knockout", 400, entrants=[{"position": 1}, {"position": 5}])


def test_the_first_form_draws_its_format_and_asks_only_what_it_takes(browser):
    def told(preset):
        typed = {"team_names": "\n".join("ABCDEFGH"), "preset": preset, "legs": 2}
        return browser.post("/start/estimates/", typed).json()

    assert (told("league")["unused"], told("cup")["unused"]) == ([], ["legs"])
    assert "12 games in 3 rounds" in told("groups_and_knockout")["plan"]
    assert told("cup")["estimates"]["league"].startswith("56 games")


def test_seeds_are_put_in_a_new_order(browser, organizer):
    night = Night(organizer, "ABC", preset="cup")
    asked = OpenForm(browser, f"/{night.phase_urls()[0]}seeds/").send(seeds="C\nB\nA")
    assert "C takes the bye." in asked.context["consequences"]
    agreeing(browser, asked)
    assert [night.names((f["home"], f["away"])) for f in night.fixtures()] == ["BA"]


def test_a_rounds_scores_are_saved_together_or_not_at_all(browser, organizer):
    night = Night(organizer, preset="cup")
    one, two = (fixture["id"] for fixture in night.fixtures())
    form = OpenForm(browser, browser.get(f"/{night.url}scores/", follow=True))
    typed = {f"{one}-home_score": 2, f"{one}-away_score": 0}
    typed |= {f"{two}-home_score": 1, f"{two}-away_score": 1}
    refused = OpenForm(browser, form.send(**typed))
    assert (night.fixtures("status=played"), refused.fields[f"{one}-home_score"]) == ([], ["2"])
    refused.save(**{f"{two}-home_kicks": 4, f"{two}-away_kicks": 5})
    assert next_step(browser, night).text == "Final: 1 game to go."


def test_a_score_that_another_phone_got_to_first_is_a_dispute_in_every_list(browser, night):
    form = OpenForm(browser, browser.get(f"/{night.url}scores/", follow=True))
    game = night.fixtures()[0]["id"]
    night.api.post(f"fixtures/{game}/result/", score(3, 0))
    form.save(**{f"{game}-home_score": 0, f"{game}-away_score": 1})
    assert next_step(browser, night).actions[0].label == "Settle the dispute"
    team = f"teams/{night.fixtures()[0]['home']}/"
    for page in ("", "games/", "tv/", "manage/", team, f"scores/?{form.path.split('?')[1]}"):
        assert "3–0 or 0–1" in browser.get(f"/{night.url}{page}").text, page


def test_a_night_whose_opponents_confirm_gets_the_code_that_picks_a_team(browser):
    started = OpenForm(browser, "/start/?for=tonight").save(
        team_names="A\nB", confirmation="opponent"
    )
    assert browser.get(started.url).context["link"].picks_team


def test_the_plan_counts_the_games_that_there_are_at_the_schedules_pace(browser, night):
    night.play("A 1-0 D")
    OpenForm(browser, f"/{night.url}withdraw/?team={night.ids['D']}").save()
    schedule = {"start": "2099-01-08T19:00", "pitches": 1, "minutes_per_game": 30}
    night.api.post(f"{night.url}schedule/", expect=200, **schedule)
    assert "12 games, about 6 h if played on 1 table." in desk(browser, night).text


@pytest.mark.parametrize(
    ("final", "name"), [({"final_best_of": 3}, "game 2"), ({"final_legs": 2}, "second leg")]
)
def test_the_next_step_says_which_game_of_a_tie_is_due(browser, organizer, final, name):
    night = Night(organizer, "AB", preset="none", generate=False)
    organizer.post(f"{night.add_phase('knockout', **final)}fixtures/")
    organizer.post(f"fixtures/{night.fixtures()[0]['id']}/result/", score(1, 0))
    step = next_step(browser, night)
    assert step.text.startswith(f"Final, {name}:")
    assert f"Final, {name}</h2>" in browser.get(step.actions[0].url).text


def test_the_first_games_of_a_sitting_are_in_order_of_time(browser, organizer):
    night = Night(organizer, "ABCDEF")
    schedule = {"start": "2099-01-08T19:00", "pitches": 2, "minutes_per_game": 30}
    organizer.post(f"{night.url}schedule/", expect=200, **schedule)
    organizer.post(f"fixtures/{night.fixtures()[0]['id']}/result/", score(1, 0))
    playing = desk(browser, night).context["tonight"].playing
    assert [(f"{game.time:%H:%M}", game.pitch) for game in playing] == [("19:00", 2), ("19:30", 1)]


def test_a_dispute_comes_first_on_the_page_that_settles_it(browser, night):
    page = f"/fixtures/{night.fixture('A', 'B')}/"
    forms = [OpenForm(browser, f"{page}score/") for _ in "12"]
    for goals, form in enumerate(forms):
        form.save(home_score=goals, away_score=0)
    settling = markup_of(browser.get(next_step(browser, night).actions[0].url))
    assert re.search("<h2[^>]*>(.*?)</h2>", settling)[1] == "Disputed"


def test_the_timetable_keeps_a_postponed_game_in_view(browser, night):
    page = f"/fixtures/{night.fixture('A', 'B')}/"
    assert page not in browser.get(f"/{night.url}timetable/").text
    OpenForm(browser, f"{page}date/").save()
    assert page in browser.get(f"/{night.url}timetable/").text
    assert page in browser.get(f"/{night.url}manage/").text.partition("with no date")[2]


def test_a_change_that_moves_games_says_how_many(browser, organizer):
    night = Night(organizer, preset="cup")
    organizer.post(
        f"{night.url}schedule/",
        start="2027-01-08T19:00",
        pitches=2,
        minutes_per_game=20,
        expect=200,
    )
    form = OpenForm(browser, f"/{night.phase_urls()[0]}edit/")
    assert "This changes the time of 2 games." in form.send(round_dates="12 Feb 2027").text
    form.save(round_dates="12 Feb 2027")
    assert {game["scheduled_at"][:10] for game in night.fixtures()} == {"2027-02-12"}


def test_dates_may_be_typed_in_words_and_a_wrong_one_is_quoted_whole():
    field = DateListField()
    assert field.clean("2027-03-26 2027-01-01, 5 March 2027") == [
        "2027-01-01",
        "2027-03-05",
        "2027-03-26",
    ]
    with pytest.raises(ValidationError, match="“31 Feb 2027” is not a date"):
        field.clean("31 Feb 2027")


def test_a_ladder_shows_no_odds_until_it_is_ended(browser, organizer):
    night = Night(organizer, "AB", generate=False, preset="ladder")
    ladder, teams = night.phase_urls()[0], {"home": night.ids["A"], "away": night.ids["B"]}
    organizer.post(f"{ladder}games/", **teams, result=score(1, 0))
    page = browser.get(f"/{night.url}forecast/").text
    assert "so it has no odds" in page
    assert "99%" not in page
    organizer.patch(ladder, ended=True)
    assert "<b>Yes</b>" in browser.get(f"/{night.url}forecast/").text

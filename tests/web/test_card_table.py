"""The card table's pages. The browser tests play whole games through them."""

import json
import re

import pytest
from django.test import Client

from accounts.models import User
from games.engine import GAMES, RuleError
from games.engine.cards import JOKER, Card, Pile, codes
from games.engine.gridiron import chart
from games.engine.report import Names
from games.engine.steps import steps_of
from games.matches.queries.matches import MatchState
from games.models import Match
from games.results.queries.claims import agree
from tests.games.matches.test_matches import Table
from tests.helpers import score, slow_except
from tests.nights import Night
from tests.web.pages import OpenForm
from web.matches.card_table import scene_of
from web.matches.steps import has_steps
from web.templatetags.cardleague import card


def play_now(game):
    browser = Client()
    url = browser.post("/play/", {"play": f"{game}:engine"}).url
    return browser, url


def move(browser, url):
    match = Match.objects.get()
    made = json.dumps(MatchState(match).turn.legal[0])
    return match.ply, browser.post(f"{url}move/", {"ply": match.ply, "move": made}).json()


@pytest.mark.parametrize("game", GAMES)
def test_each_of_the_engines_moves_is_a_frame_with_no_move_to_make(db, game):
    browser, url = play_now(game)
    assert browser.get(f"{url}steps/").status_code == 404
    while Match.objects.get().is_playing:
        before, answer = move(browser, url)
        plies = [
            int(re.search(r'data-ply="(\d+)"', html)[1])
            for html in (*answer["frames"], answer["html"])
        ]
        assert plies == list(range(before + 1, Match.objects.get().ply + 1))[-17:]
        assert not any("data-move" in frame for frame in answer["frames"])
    assert re.search("You (win|lose)", answer["html"])
    assert "Play again" in answer["html"]
    assert re.search("(Humans|Robots) won", browser.get(f"{url}steps/?step=9999").text)
    assert (
        Client().get(f"{url}steps/").status_code == Client().get(f"{url}rules/").status_code == 404
    )


def test_a_matchs_rules_page_has_its_own_house_rules(db):
    browser, url = play_now("gridiron")
    assert "No house rule differs" in browser.get(f"{url}rules/").text
    Match.objects.update(conditions={"house_rules": {"drives_per_quarter": 1}})
    assert "No house rule differs" not in browser.get(f"{url}rules/").text


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", slow_except(range(8), 0))
def test_every_step_of_a_game_can_be_laid_out_and_the_last_has_its_score(name, seed):
    game, conditions = GAMES[name], {"needs_winner": True}
    whole = game.referee(game.simulate(seed, conditions, "random", "random"), conditions)
    for record in steps_of(whole.record):
        story = game.story(game.referee(record, conditions, partial=True), conditions)
        scene = scene_of(story, conditions, Names())
        assert scene["spotlight"].headline
        assert all(len(code) > 1 for hand in story.hands.values() for code in hand.free)
    assert scene["score"] == (whole.home.score, whole.away.score)
    if name == "gridiron":
        assert tuple(sum(points) for _, points in scene["quarters"]) == scene["score"]


def test_the_story_names_no_penalty_taker_until_one_is_chosen():
    game, names = GAMES["soccer"], Names()
    pack = [JOKER, *Pile(1, 1).all_cards()]
    dealt = game.deal({}, f"salt:{' '.join(codes(pack))}", ["home"])

    def penalty():
        story = dealt.story(game.story(game.referee(dealt.record(), partial=True), {}), names)
        return next(line.text for p in story.passages for line in p.lines if line.play == "penalty")

    assert penalty() == "The joker is a penalty for Home."
    dealt.play({"type": "penalty_taker", "number": 4})
    assert penalty() == f"{names.player('home', 4)} scores a penalty."


def test_a_suit_never_changes_whether_a_rank_is_shown_as_good():
    for step, rating, rank in (
        (s, r, n) for s in chart.STEPS for r in range(1, 13) for n in range(1, 14)
    ):
        if chart.STEPS[step].rows:
            assert len({chart.read(step, Card(rank, suit), rating).worth for suit in "SHDC"}) == 1


@pytest.mark.parametrize("seed", range(10))
def test_a_log_without_the_suits_that_decide_nothing_is_the_same_game(seed):
    game = GAMES["gridiron"]
    whole = game.referee(game.simulate(seed, None, "random", "random"))
    log, short = whole.record["log"], [entry.rstrip("SHDC") for entry in whole.record["log"]]
    while True:
        try:
            report = game.referee(whole.record | {"log": short})
            break
        except RuleError as error:
            code, place = error.code, int(error.attr.removeprefix("log."))
        assert (code, short[place] == log[place]) == ("suit_needed", False)
        short[place] = log[place]
    assert short != log
    assert (report.home, report.away) == (whole.home, whole.away)
    assert agree(report, whole)
    assert not agree(report, game.referee(game.simulate(seed + 1)))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_offers_steps_just_when_it_has_some(game):
    hands = {"kind": "soccer_table", "home": ["A"], "away": ["2"]}
    for record in (GAMES[game].simulate(1), hands, score(1, 0)):
        assert has_steps(record) == bool(steps_of(record))


def scenes_of(name, seed):
    game, conditions = GAMES[name], {"needs_winner": True}
    for record in steps_of(game.simulate(seed, conditions, "random", "random")):
        story = game.story(game.referee(record, conditions, partial=True), conditions)
        yield scene_of(story, conditions, Names())


@pytest.mark.parametrize("seed", range(8))
def test_each_gridiron_play_names_a_team_and_each_drive_says_what_it_came_to(seed):
    points = {"touchdown": (6, 7, 8), "field goal": (3,), "punt": (0,), "fumble": (0,)}
    for scene in scenes_of("gridiron", seed):
        assert re.search("Home|Away", scene["spotlight"].text)
        if len(scene["latest"]) == 2:
            (side, _, outcome, after), (*_, before) = scene["latest"]
            gain = after[side == "away"] - before[side == "away"]
            assert gain in points.get(outcome, (0, 1, 2))


@pytest.mark.parametrize(
    ("game", "told"),
    [("soccer", r"Last move\.</b> \w"), ("gridiron", r"Last drive\.</b> [AB]: [a-z ]+\.<")],
)
def test_the_ending_tells_the_last_move(browser, organizer, game, told):
    night = Night(organizer, "AB", game)
    organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    assert re.search(told, browser.get(f"/fixtures/{night.fixture('A', 'B')}/steps/?step=999").text)


def test_a_match_seats_you_with_your_own_team_and_the_engine_with_its_own(browser, night):
    def offered():
        fields = OpenForm(browser, f"/fixtures/{night.fixture('A', 'B')}/match/").fields
        return fields["home"] + fields["away"]

    assert offered() == ["here", "here"]
    night.api.patch(night.url, engine_teams=[night.ids["A"]])
    OpenForm(browser, f"/{night.url}pick/").save(team=night.ids["B"])
    assert offered() == ["engine", "here"]
    night.api.patch(night.url, engine_teams=[])
    night.api.post(f"teams/{night.ids['A']}/links/")
    assert offered() == ["link", "here"]


def test_the_card_that_decides_a_shoot_out_is_shown(browser, organizer):
    night = Night(organizer, "AB", preset="cup")
    fixture = night.fixture("A", "B", "playoff")
    level = (GAMES["soccer"].simulate(seed, {"needs_winner": True}) for seed in range(200))
    record = next(record for record in level if record.get("shootout"))
    organizer.post(f"fixtures/{fixture}/result/", record)
    ending = browser.get(f"/fixtures/{fixture}/steps/?step=999").text.partition("last-kick")[2]
    assert card(record["shootout"]["cards"][-1]) in ending


def test_whoever_wins_a_final_is_told_that_they_are_the_champion(organizer):
    night = Night(organizer, "AB", preset="cup")
    table = Table(organizer, fixture=night.fixture("A", "B", "playoff"))
    table.finish()
    verdicts = []
    for seat in table.seats.values():
        phone = Client()
        phone.force_login(User.objects.get(username="organizer"))
        verdicts.append(
            phone.get(f"/{table.url}?seat={seat.token}", follow=True).context["verdict"]
        )
    assert sorted(verdicts) == ["You are the champion!", "You lose."]

from random import Random
from statistics import fmean

import numpy as np
import pytest

from games.engine import GAMES, IllegalGame
from games.engine.gridiron.arrays import play_many
from games.engine.gridiron.ratings import rating
from games.engine.gridiron.setup import Setup
from games.engine.gridiron.strategies import STRATEGIES, play
from games.engine.report import SIDES
from tests.games.engine.gridiron_logs import ONE_DRIVE, TO_THE_FOURTH, after
from tests.games.engine.vectors import vectors

GRIDIRON = GAMES["gridiron"]
MEANS = (9.0, 13.7, 17.9, 22.2, 26.5, 30.7, 35.0, 39.3, 43.5, 47.8, 51.8, 55.6)
PUNTED_OUT = TO_THE_FOURTH + "9D 2D 9D 2D"


def setup(home=6, away=6, favorite=None, **rules):
    ratings = {"home": {"offense": home, "defense": 0}, "away": {"offense": away, "defense": 0}}
    return Setup.of(
        {"ratings": ratings, "favorite": favorite, "house_rules": GRIDIRON.house_rules(rules)}
    )


def never_call(match, call, rng):
    return False


def refusal(log):
    with pytest.raises(IllegalGame) as raised:
        GRIDIRON.referee({"kind": "gridiron_log", "log": log, "house_rules": ONE_DRIVE})
    return raised.value


@pytest.mark.parametrize("vector", vectors("gridiron"))
def test_vector(vector):
    report = GRIDIRON.referee(vector["body"])
    for side in SIDES:
        got = report.side(side)
        assert {"score": got.score, "periods": got.periods} == vector["expect"][side]
        box = got.box_score
        worth = {"touchdowns": 6, "field_goals": 3, "safeties": 2, "extra_points": 1}
        worth |= {"two_point_conversions": 2, "try_return_points": 1}
        assert sum(box[figure] * points for figure, points in worth.items()) == got.score
        assert box["tries"] == box["touchdowns"]


@pytest.mark.parametrize(
    ("average", "offense", "defense"),
    [
        (0, 1, -5),
        (5.49, 1, -5),
        (5.5, 2, -4),
        (26.5, 6, 0),
        (37.49, 6, 0),
        (74.5, 12, 6),
        (999, 12, 6),
    ],
)
def test_an_average_is_rounded_half_up_into_its_band(average, offense, defense):
    assert rating(average, average) == {"offense": offense, "defense": defense}


def test_the_extra_drives_close_their_quarters_with_the_home_team_first():
    drives = setup(favorite="away", drives_per_quarter=1, home_extra_quarters=[1, 4]).drives
    assert " ".join(f"{q}{side[0]}" for q, side, _ in drives) == "1a 1h 1h 2a 2h 3a 3h 4a 4h 4h 4a"


@pytest.mark.slow
@pytest.mark.parametrize(("base", "mean"), list(enumerate(MEANS, start=1)))
def test_mean_points_at_each_rating(base, mean):
    rng, plain = Random(base), setup(base, base, home_extra_quarters=[])
    games = (play(plain, rng, dict.fromkeys(SIDES, never_call)) for _ in range(4000))
    assert fmean(s for game in games for s in game.scores.values()) == pytest.approx(mean, abs=0.3)


@pytest.mark.slow
@pytest.mark.parametrize("rival", [STRATEGIES["random"], never_call])
def test_standard_calls_beat_other_coaches(rival):
    rng, margins = Random(1), []
    for ours, theirs in (SIDES, SIDES[::-1]) * 2000:
        scores = play(setup(), rng, {ours: STRATEGIES["standard"], theirs: rival}).scores
        margins.append(scores[ours] - scores[theirs])
    assert sum(m > 0 for m in margins) / sum(m != 0 for m in margins) > 0.54


@pytest.mark.slow
@pytest.mark.parametrize(
    "conditions",
    [
        setup(),
        setup(2, 11, "away"),
        setup(12, 1, "home", drives_per_quarter=7),
        setup(coach="conventional", drives=[1, 2, 3, 4]),
        setup(3, 9, off_deck="separate", drives_per_quarter=6),
        setup(2, 12, drives=[4, 4, 4, 5], onside_takes_drive=True),
    ],
)
def test_the_numpy_engine_plays_like_the_plain_one(conditions):
    rng, coaches = Random(1), dict.fromkeys(SIDES, STRATEGIES["standard"])
    plain = np.array([[*play(conditions, rng, coaches).scores.values()] for _ in range(3000)])
    bases = np.tile(np.array([conditions.home_base, conditions.away_base], np.int16), (30_000, 1))
    fast = play_many(conditions, bases, np.random.default_rng(1))

    def figures(scores):
        home, away = scores.T.astype(float)
        return home, away, home > away, home == away, (home + away - plain.sum(axis=1).mean()) ** 2

    for slow, quick in zip(figures(plain), figures(fast), strict=True):
        standard_error = max(slow.std(), quick.std()) * (1 / len(plain) + 1 / len(fast)) ** 0.5
        assert abs(slow.mean() - quick.mean()) <= 3.5 * standard_error


@pytest.mark.parametrize(
    ("log", "attr", "detail"),
    [
        ("9S", "log", "Entry 2: Away, block check"),
        (PUNTED_OUT + " 5H", "log.15", "Entry 16: the game is over before the 5♥"),
        ("9S two", "log.1", "two cannot be called here. Expected here: Away, block check"),
        ("go 9S 10S go", "log.3", "go cannot be called here"),
        ("3S onside", "log.1", "onside cannot be called here"),
        (TO_THE_FOURTH + "9D 2D 3S gamble", "log.14", "gamble cannot be called here"),
        ("9S 9S 9S", "log.2", "one 9♠ too many"),
        ("JK JK JK JK", "log.3", "one joker too many"),
        ("3", "log.0", "needs its suit"),
        ("9 K 9 2 K", "log.4", "needs its suit"),
    ],
)
def test_a_bad_log_is_refused_with_the_entry_and_what_was_expected(log, attr, detail):
    assert refusal(log).attr == attr
    assert detail in refusal(log).detail


def test_an_empty_shoe_is_reshuffled():
    record = GRIDIRON.simulate(1, {"house_rules": {"drives_per_quarter": 12}})
    assert max(map(record["log"].count, ["5H", "9S"])) > 2
    assert GRIDIRON.referee(record).finished


def test_the_assistant_says_what_to_do_next():
    assert after("go 8H 2S").next.prompt == (
        "Home, drive 1 of quarter 1, scores on 7 or lower. Turn a card, or call go first."
    )


def test_a_last_call_can_be_open_in_a_finished_log():
    report = after(TO_THE_FOURTH + "3H 5D 3S")
    assert (report.finished, report.home.score, report.next.turn_card) == (True, 6, False)
    assert [call["type"] for call in report.next.legal] == ["gamble", "onside"]
    assert after(PUNTED_OUT).next is None


def test_overtime_is_played_until_a_period_ends_with_a_leader():
    level = TO_THE_FOURTH + "3S 9D 2D"
    body = {"kind": "gridiron_log", "house_rules": ONE_DRIVE, "needs_winner": True}
    report = GRIDIRON.referee(body | {"log": level + " 4S 4S 5C QD 2H"})
    assert (report.outcome, report.away.periods) == ("away", [0, 0, 0, 3, 3, 3])
    assert after(level).outcome == "draw"

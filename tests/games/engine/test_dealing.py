"""Games that the engine deals, and the stories that it tells."""

import hashlib
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import GAMES, IllegalGame
from games.engine.gridiron import printed_chart
from games.engine.gridiron.chart import CALLS, STEPS
from games.engine.report import Names
from tests.games.engine.gridiron_logs import ONE_DRIVE, TO_THE_FOURTH

SOCCER, GRIDIRON = GAMES["soccer"], GAMES["gridiron"]
SETTINGS = [
    ("soccer", {"may_pass": True}),
    ("soccer", {}),
    ("gridiron", {"drives_per_quarter": 1}),
    ("gridiron", {"drives_per_quarter": 7, "onside_takes_drive": True}),
]


def seeded_reveal(game, conditions, rng):
    cards = sorted(game.deal(conditions).reveal.partition(":")[2].split())
    return f"{rng.random()}:{' '.join(rng.sample(cards, len(cards)))}"


def cards_turned(record):
    if record["kind"] == "gridiron_log":
        return [entry for entry in record["log"] if entry not in CALLS]
    draws = [move["draw"] for move in record["moves"] if "draw" in move]
    return [*record["home_hand"], *record["away_hand"], *draws]


@settings(max_examples=80)
@given(st.sampled_from(SETTINGS), st.integers(0, 2**32), st.booleans())
def test_random_legal_moves_end_in_a_record_that_fits_the_reveal(setting, seed, needs_winner):
    game, rng = GAMES[setting[0]], Random(seed)
    conditions = {"house_rules": setting[1], "needs_winner": needs_winner}
    dealt = game.deal(conditions, reveal := seeded_reveal(game, conditions, rng), ["away"])
    for _ in range(2000):
        if not (turn := dealt.turn(Names())):
            break
        dealt.play(rng.choice(turn.legal))
    report, shuffled = game.referee(dealt.record()), reveal.partition(":")[2].split()
    assert report.outcome in ("home", "away", *["draw"] * (not needs_winner))
    turned = cards_turned(report.record)[: len(shuffled)]
    assert turned == shuffled[: len(turned)]
    story = game.story(report, {})
    whistle = [passage for passage in story.passages if passage.side is None][-1]
    assert whistle.score == (report.home.score, report.away.score)
    for side, hand in story.hands.items():
        assert sum(goals for _, goals in hand.locked) == report.side(side).score


@pytest.mark.real_luck
@pytest.mark.parametrize("game", [SOCCER, GRIDIRON], ids=["soccer", "gridiron"])
def test_each_game_has_its_own_salt_and_shuffle(game):
    reveals = [game.deal({"house_rules": {}, "needs_winner": False}).reveal for _ in range(2)]
    salts, shuffles = zip(*(reveal.split(":") for reveal in reveals), strict=True)
    assert len(set(salts)) == len(set(shuffles)) == 2


def test_a_shoot_out_follows_from_the_salt_as_the_manual_says():
    pack = [rank + suit for suit in "SHDC" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()] + [
        "JK"
    ] * 2
    odd, even = (
        "AS AH 3S 3H 5S 5H 7S 7H 9S 9H KS".split(),
        "2S 2H 4S 4H 6S 6H 8S 8H 10S 10H QS".split(),
    )
    rest = (Counter(pack) - Counter(odd + even)).elements()
    conditions = {"needs_winner": True, "house_rules": {"may_pass": True}}
    dealt = SOCCER.deal(conditions, f"salt:{' '.join([*odd, *even, *rest])}")
    while turn := dealt.turn(Names()):
        if len(turn.legal) == 1:
            assert dealt.engines_move() == turn.legal[0]
        dealt.play(turn.legal[-1])
    order = sorted(
        range(54), key=lambda n: hashlib.sha256(f"salt:shootout:1:{n}".encode()).hexdigest()
    )
    kicks = dealt.record()["shootout"]["cards"]
    assert len(kicks) >= 12
    assert kicks == [pack[place] for place in order[: len(kicks)]]


def test_a_side_names_the_taker_of_a_joker_that_it_draws_last():
    hands = "AS AH 3S 3H 5S 5H 7S 7H 9S 9H KS 2S 2H 4S 4H 6S 6H 8S 8H 10S 10H QS"
    dealt = SOCCER.deal({"house_rules": {"may_pass": True}}, f"salt:{hands} JK", ["away"])
    for move in [{"type": "pass"}] * 5 + [{"type": "substitute", "discard": "QS"}]:
        dealt.play(move)
    with pytest.raises(IllegalGame, match="legal moves"):
        dealt.play({"type": "pass"})
    dealt.play({"type": "penalty_taker", "number": 11})
    assert (dealt.turn(Names()), SOCCER.referee(dealt.record()).away.scorers) == (
        None,
        [(11, 1, 1)],
    )


def log_after(log, **rules):
    return GRIDIRON.referee(
        {"kind": "gridiron_log", "log": log, "house_rules": ONE_DRIVE | rules}, partial=True
    )


def test_a_drive_tells_what_each_card_needed():
    first, second = GRIDIRON.story(log_after("go 9S 10D 7H 4C"), {}).passages
    assert (first.title, first.score, second.title) == ("Away, rating 6", (0, 7), "Home, rating 6")
    assert [(line.kind, line.needed, line.score) for line in first.lines][:4] == [
        ("call", "", None),
        ("plain", "Needed 6 or lower.", None),
        ("plain", "Fourth down: 10, J or Q makes it.", None),
        ("score", "Needed 7 or lower.", (0, 6)),
    ]


def test_off_deck_checks_come_from_a_second_pack_with_no_joker():
    assert log_after("go 9S 9S", off_deck="separate").events[-1].type == "fourth_down_failed"
    assert "second pack" in log_after("go 9S", off_deck="separate").next.prompt
    for log in ("9S 9S", "go 9S JK"):
        with pytest.raises(IllegalGame, match="too many"):
            log_after(log, off_deck="separate")
        assert log_after(log).events


def test_a_recovered_onside_kick_may_cost_the_opponent_its_drive():
    log = TO_THE_FOURTH + "3H 4D onside 10H 9D 2D"
    assert (log_after(log).finished, log_after(log, onside_takes_drive=True).finished) == (
        False,
        True,
    )


def test_a_conventional_coach_goes_for_it_only_when_behind_in_the_fourth_quarter():
    calls = 0
    for seed in range(30):
        report = GRIDIRON.referee(
            GRIDIRON.simulate(seed, {"house_rules": {"coach": "conventional"}})
        )
        before = (0, 0)
        for drive in GRIDIRON.story(report, {}).passages:
            if drive.lines and "go for it" in drive.lines[0].text:
                assert (
                    drive.period,
                    before[drive.side == "away"] < before[drive.side == "home"],
                ) == ("Quarter 4", True)
                calls += 1
            before = drive.score
    assert calls > 30


def test_the_printed_chart_has_every_step_and_says_what_the_referee_does():
    folded_in = {"drive", "go", "go_on", "field_goal", "kickoff", "try_turnover", "two_turnover"}
    assert set(printed_chart.TITLES) == set(STEPS) - folded_in
    assert printed_chart.drive_cards()[6] == ["red A–6", "black A, 2", "black 3–6", "7", "8–Q"]
    boxes = {box.title: dict(box.rows) for box in printed_chart.boxes()}
    assert boxes["Fumble return"] == {
        "2": "Return touchdown: 6 points → Extra point",
        "Any other": "No return: +2 next drive",
    }
    assert printed_chart.rating_bands()[6] == ("27–37", 6, 0)

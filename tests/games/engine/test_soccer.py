from collections import Counter
from itertools import combinations, product
from math import comb, prod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import GAMES, IllegalGame, UnreadableCard
from games.engine.cards import JOKER_RANK, read_card, read_cards
from games.engine.report import SIDES
from games.engine.soccer.hand import Hand
from games.engine.soccer.play import play
from games.engine.soccer.scoring import goals_added, total_goals
from games.engine.soccer.state import new_pack
from games.engine.soccer.strategies import STRATEGIES
from tests.games.engine.vectors import vectors

SOCCER = GAMES["soccer"]
NO_GOALS = "A A 2 2 7 7 8 8 10 Q Q"


def on_the_table(hand, **more):
    body = {"kind": "soccer_table", "home_hand": hand, "away_hand": [], **more}
    return SOCCER.referee(body).home


def scorers(hand, **more):
    return {scorer.number: scorer.goals for scorer in on_the_table(hand, **more).scorers}


def deal(home, *moves, away=NO_GOALS, **more):
    body = {"kind": "soccer_deal", "home_hand": home, "away_hand": away, "moves": list(moves)}
    return SOCCER.referee(body | more, partial=True)


def substitute(discard, draw):
    return {"type": "substitute", "discard": discard, "draw": draw}


def defend(pair, target):
    return {"type": "defend", "pair": pair, "target": target}


def refusal(home, *moves, **more):
    with pytest.raises(IllegalGame) as raised:
        deal(home, *moves, **more)
    return raised.value


@pytest.mark.parametrize("vector", vectors("soccer"))
def test_vector(vector):
    report = SOCCER.referee(vector["body"])
    for side in SIDES:
        got, expected = report.side(side), vector["expect"][side]
        named = [{"number": s.number, "goals": s.goals} for s in got.scorers]
        assert {key: getattr(got, key) for key in expected} | {"scorers": named} == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [(" th ", "10H"), ("1s", "AS"), ("5", "5"), ("Joker", "JK"), ("q♦", "QD"), ("K♥️", "KH")],
)
def test_a_card_can_be_written_in_many_ways(text, code):
    assert read_card(text).code == code


def test_an_unreadable_card_is_not_an_illegal_one():
    with pytest.raises(UnreadableCard) as raised:
        on_the_table("3 4 11H")
    assert raised.value.attr == "home_hand.2"


def test_a_card_serves_in_many_goals():
    assert scorers("3 4 5 5 5") == {3: 3, 5: 1}


def test_the_ace_is_low_only_and_picture_cards_never_score():
    assert scorers("A,2,3") == {1: 1}
    assert scorers("9 10 J Q K K K A") == {}


@pytest.mark.parametrize("goals", [1, 2, 3, 4])
def test_four_of_a_kind_follows_the_house_rule(goals):
    assert scorers("7 7 7 7", house_rules={"four_of_a_kind_goals": goals}) == {7: goals}


def test_a_penalty_goes_to_the_named_shirt_and_then_to_shirt_nine():
    assert scorers("JK JK", home_penalty_takers=[11]) == {9: 1, 11: 1}


def test_an_extra_penalty_taker_is_refused():
    with pytest.raises(IllegalGame, match="more penalty takers"):
        scorers("JK", home_penalty_takers=[4, 5])


def test_three_jacks_in_the_deal_are_two_reds():
    assert deal("JS JH JD 3 3 4 4 9 9 K K").home.red_cards == 2


def test_a_drawn_jack_is_a_red_card_at_once():
    assert deal("JS 6 6 3 3 4 4 9 9 K K", substitute("K", "JH")).home.red_cards == 1


def test_a_jack_is_named_by_any_suit_that_the_hand_has_held():
    hand = "JS JH 6 3 3 4 4 9 9 K K"
    for jack in ("J", "JS", "JH"):
        assert deal(hand, substitute(jack, "K")).next.side == "away"
    assert refusal(hand, substitute("JD", "K")).code == "card_not_held"


def test_a_discard_with_no_suit_does_not_settle_which_card_went():
    hand = "KS KH 6 6 3 3 4 4 9 9 J"
    moves = [substitute("K", "KD"), substitute("Q", "Q")]
    for kept in ("KS", "KH"):
        assert deal(hand, *moves, substitute(kept, "9")).next.side == "away"
    assert refusal(hand, *moves, defend("KS KH", "10")).code == "card_not_held"


@pytest.mark.parametrize(
    ("move", "attr", "detail"),
    [
        (
            substitute("5H", "9"),
            "moves.0.discard",
            "Move 1: the 5♥ is part of a goal, so it cannot be substituted.",
        ),
        (substitute("JK", "9"), "moves.0.discard", "the joker is part of a goal"),
        (substitute("9S", "6"), "moves.0.discard", "home does not hold the 9♠"),
        (substitute("KS", "5H"), "moves.0.draw", "one 5♥ too many"),
        (defend("KS QS", "10"), "moves.0.pair", "two kings or two queens"),
        (defend("QS Q", "10"), "moves.0.pair", "does not hold both"),
        (defend("KS KH", "6"), "moves.0.target", "away does not hold the 6"),
        ({"type": "pass"}, "moves.0.type", "cannot pass while it has a free card"),
    ],
)
def test_an_illegal_move_is_refused_with_its_card_and_rule(move, attr, detail):
    refused = refusal("3 4 5H 5 5 JK KS KH QS 9C 9D", move)
    assert refused.attr == attr
    assert detail in refused.detail


def test_a_locked_card_cannot_be_taken_by_defending():
    refused = refusal("K K 3 3 4 4 6 6 9 9 J", defend("K K", "7"), away="7 7 7 A A 2 2 10 10 Q Q")
    assert "cannot be removed" in refused.detail


def test_all_the_cards_must_fit_in_one_pack():
    assert refusal("7 7 7 3 3 4 4 9 9 K K").attr == "away_hand.5"
    assert refusal("JK JK JK 3 3 4 4 9 9 K K").attr == "home_hand.2"


def test_a_deal_has_eleven_cards_and_six_moves():
    assert refusal("3 4 5").attr == "home_hand"
    body = vectors("soccer")[0]["body"]
    for moves, attr in (
        (body["moves"][:5], "moves"),
        ([*body["moves"], {"type": "pass"}], "moves.6"),
    ):
        with pytest.raises(IllegalGame) as raised:
            SOCCER.referee(body | {"moves": moves})
        assert raised.value.attr == attr


def test_a_partial_game_lists_the_open_moves():
    up_next = deal("3 4 5 3 4 5 3 4 5 KS KH", away="6 7 8 6 7 8 6 7 8 JK 2C").next
    assert up_next.legal == [
        {"type": "substitute", "discard": "KS"},
        {"type": "substitute", "discard": "KH"},
        {"type": "defend", "pair": ["KS", "KH"], "target": "2C"},
    ]


hands = st.permutations(new_pack().all_cards()).map(lambda cards: cards[:11])


@given(hands)
def test_goals_are_the_sets_of_three_that_score(cards):
    threes = [sorted(card.rank for card in three) for three in combinations(cards, 3)]
    scoring = [a for a, b, c in threes if c <= 10 and (a == c or (b, c) == (a + 1, a + 2))]
    assert Counter(goal.shirt for goal in Hand(cards).goals(4)) == Counter(scoring)
    jokers = sum(card.rank == JOKER_RANK for card in cards)
    assert total_goals(Hand(cards).counts) == len(scoring) + jokers


@given(hands, st.integers(1, 10), st.integers(1, 4))
def test_the_gain_of_a_card_is_the_difference_that_it_makes(cards, rank, rule):
    rest = [card for card in cards if card != (rank, "S")]
    before, after = Hand(rest).counts, Hand([*rest, *read_cards(f"{rank}S")]).counts
    assert goals_added(before, rank, rule) == total_goals(after, rule) - total_goals(before, rule)


def _count_patterns(ranks, room):
    if not ranks:
        yield ()
        return
    for count in range(min(4, room) + 1):
        for rest in _count_patterns(ranks - 1, room - count):
            yield (count, *rest)


@pytest.mark.slow
def test_the_figures_of_every_possible_hand():
    by_goals = Counter()
    for numbers in _count_patterns(10, 11):
        goals = total_goals((0, *numbers, 0, 0, 0, 0))
        ways, room = prod(comb(4, count) for count in numbers), 11 - sum(numbers)
        for jokers in range(min(2, room) + 1):
            by_goals[goals + jokers] += ways * comb(2, jokers) * comb(12, room - jokers)
    total = by_goals.total()
    assert (total, by_goals[0], max(by_goals)) == (95_722_852_680, 8_452_501_596, 57)
    assert round(sum(goals * n for goals, n in by_goals.items()) / total, 4) == 4.0794
    assert [round(by_goals[g] / total, 5) for g in range(4)] == [0.0883, 0.14517, 0.15166, 0.1175]


@pytest.mark.slow
def test_random_play_ends_on_about_seven_goals_with_few_draws():
    rng = Random(1)
    games = [play(rng, dict.fromkeys(SIDES, STRATEGIES["random"])) for _ in range(4000)]
    assert sum(g.home_score + g.away_score for g in games) / 8000 == pytest.approx(7, abs=0.4)
    assert sum(g.home_score == g.away_score for g in games) / 4000 == pytest.approx(0.06, abs=0.015)


@pytest.mark.slow
def test_standard_play_beats_random_play():
    rng, margins = Random(1), []
    for _, (order, sign) in product(range(10_000), ((SIDES, 1), (SIDES[::-1], -1))):
        players = dict(zip(order, (STRATEGIES["standard"], STRATEGIES["random"]), strict=True))
        game = play(rng, players)
        margins.append(sign * (game.home_score - game.away_score))
    assert sum(m > 0 for m in margins) / sum(m != 0 for m in margins) >= 0.54


def test_standard_play_defends_against_a_threat():
    moves = [move for seed in range(100) for move in SOCCER.simulate(seed)["moves"]]
    assert 10 < sum(move["type"] == "defend" for move in moves) < 200


@given(st.integers(0, 2**53 - 1), st.integers(1, 4))
def test_scorers_and_goal_events_add_up_to_the_score(seed, rule):
    report = SOCCER.referee(SOCCER.simulate(seed, {"house_rules": {"four_of_a_kind_goals": rule}}))
    for side in SIDES:
        told = Counter(e.number for e in report.events if e.side == side and e.number)
        assert told == {scorer.number: scorer.goals for scorer in report.side(side).scorers}
        assert told.total() == report.side(side).score >= report.side(side).half_time

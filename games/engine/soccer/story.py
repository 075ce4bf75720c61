"""Tells a game of Card Football move by move, with the goals that each brought."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from games.engine.cards import ACE, JACK, JOKER_RANK, KING, RANK_CODES, codes, read_card, read_cards
from games.engine.records import Conditions, Side, SoccerRecord, hand_of
from games.engine.report import OTHER, SIDES, Incident, Names, Report
from games.engine.soccer.hand import Hand
from games.engine.soccer.notation import read_move
from games.engine.soccer.scoring import NUMBER_RANKS, is_locked, open_play_goals
from games.engine.soccer.state import TURNS, SoccerState
from games.engine.story import GoalCards, LaidHand, Line, Outlook, Passage, Score, Story

_MOVES = ("substitute", "defend", "pass")


def tell(report: Report, record: SoccerRecord, given: Conditions, names: Names) -> Story:
    dealt = {side: read_cards(hand_of(record, side)) for side in SIDES}
    state = SoccerState.under(given["house_rules"], dealt)
    jacks = []
    for move in record.get("moves", ()):
        jacks.append({side: state.hands[side].jack_shown.code for side in SIDES})
        state.apply(read_move(move))
    hands = {side: _laid_out(state.hands[side], state.four_of_a_kind_goals) for side in SIDES}
    outlook = None if report.finished else _outlook(state, record)
    return Story(list(_passages(report, record, names, jacks)), hands, outlook=outlook)


def _outlook(state: SoccerState, record: SoccerRecord) -> Outlook:
    if record["kind"] == "soccer_deal" and not state.finished:
        return Outlook(f"Turn {state.turns_taken // 2 + 1} of {TURNS // 2}", "move")
    turned = read_cards((record.get("shootout") or {}).get("cards", ()))
    moment = f"Shoot-out, kick {len(turned) // 4 + 1}"
    if len(turned) % 2 == 0:
        return Outlook(moment, "shootout")
    return Outlook(
        moment,
        "shootout",
        {
            RANK_CODES[rank]: "good" if rank >= turned[-1].rank else "plain"
            for rank in range(ACE, KING + 1)
        },
    )


def _laid_out(hand: Hand, four_of_a_kind_goals: int) -> LaidHand:
    """Locked cards of neighbouring ranks lie together, since their goals share them."""
    goals, locked = open_play_goals(hand.counts, four_of_a_kind_goals), []
    for is_in_goals, run in groupby(
        NUMBER_RANKS, lambda r: hand.counts[r] > 0 and is_locked(hand.counts, r)
    ):
        if is_in_goals:
            ranks = list(run)
            cards = [card for rank in ranks for card in hand.cards_of(rank)]
            locked.append(GoalCards(codes(cards), sum(goals.get(rank, 0) for rank in ranks)))
    if jokers := hand.cards_of(JOKER_RANK):
        locked.append(GoalCards(codes(jokers), len(jokers)))
    free = [hand.jack_shown if card.rank == JACK else card for card in hand.free_cards()]
    return LaidHand(locked, codes(free), hand.red_cards)


class _Tally:
    def __init__(self) -> None:
        self._goals = dict.fromkeys(SIDES, 0)

    @property
    def score(self) -> Score:
        return self._goals["home"], self._goals["away"]

    def line(self, event: Incident) -> Line:
        if event.side and event.type in ("goal", "penalty", "shootout_goal"):
            self._goals[event.side] += 1
            return Line(
                event.text, event.cards, event.side, "score", score=self.score, play=event.type
            )
        return Line(event.text, event.cards, event.side, play=event.type)


def _with_the_jacks_suit(move: Line, jacks: Mapping[Side, str], side: Side) -> Line:
    """A move names the jack that it removes by its rank alone."""
    cards, (place, owner) = (
        list(move.cards),
        (-1, OTHER[side]) if move.play == "defend" else (0, side),
    )
    if cards and read_card(cards[place]).code == RANK_CODES[JACK]:
        cards[place] = jacks[owner]
    return move._replace(cards=cards)


def _passages(
    report: Report, record: SoccerRecord, names: Names, jacks: Sequence[Mapping[Side, str]]
) -> Iterator[Passage]:
    """`jacks` has the jack that each side held before each move."""
    is_deal, tally = record["kind"] == "soccer_deal", _Tally()
    kicks = [event for event in report.events if event.type.startswith("shootout")]
    period = "First half" if is_deal else "The goals"

    def whistle(text: str) -> Passage:
        return Passage(period, text, None, (), tally.score)

    for side in SIDES:
        own = [e for e in report.events if e.side == side and e.period != 2 and e not in kicks]
        deal = [Line("", list(hand_of(record, side)), side)] if is_deal else []
        lines = [*deal, *map(tally.line, own)] or [Line("No goals.")]
        yield Passage(
            period, f"{'Dealt to ' * is_deal}{names.team(side)}", side, lines, tally.score
        )
    moves: list[tuple[Side, list[Incident]]] = []
    for event in report.events:
        if event.type in _MOVES:
            moves.append((SIDES[len(moves) % 2], []))
        if event.period == 2:
            moves[-1][1].append(event)
    if is_deal:
        yield whistle("Half time")
        period = "Second half"
    for number, (side, events) in enumerate(moves, 1):
        lines = list(map(tally.line, events))
        lines[0] = _with_the_jacks_suit(lines[0], jacks[number - 1], side)
        yield Passage(period, f"Move {number}: {names.team(side)}", side, lines, tally.score)
    if len(moves) == TURNS or not is_deal:
        yield whistle("Full time")
    tally = _Tally()
    for number, kick in enumerate(kicks, 1):
        title = f"Kick {(number + 1) // 2}: {names.team(SIDES[(number - 1) % 2])}"
        yield Passage("Shoot-out", title, kick.side, [tally.line(kick)], tally.score)
    turned = list((record.get("shootout") or {}).get("cards", ()))
    if len(turned) % 2:
        side = SIDES[len(kicks) % 2]
        line = Line(
            "The goalkeeper saves with an equal or higher card.",
            turned[-1:],
            side,
            play="shootout_kick",
        )
        yield Passage(
            "Shoot-out",
            f"Kick {len(kicks) // 2 + 1}: {names.team(side)}",
            side,
            [line],
            tally.score,
        )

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


def tell(report: Report, record: SoccerRecord, conditions: Conditions, names: Names) -> Story:
    dealt = {side: read_cards(hand_of(record, side)) for side in SIDES}
    state = SoccerState.under(conditions["house_rules"], dealt)
    jacks = []
    for move in record.get("moves", ()):
        jacks.append({side: state.hands[side].jack_shown.code for side in SIDES})
        state.apply(read_move(move))
    hands = {side: _laid_out(state.hands[side], state.four_of_a_kind_goals) for side in SIDES}
    outlook = None if report.finished else _outlook(state, record)
    passages = [*_passages(report, record, names, jacks), *_shootout(report, record, names)]
    return Story(passages, hands, outlook=outlook)


def _outlook(state: SoccerState, record: SoccerRecord) -> Outlook:
    if record["kind"] == "soccer_deal" and not state.finished:
        return Outlook(f"Turn {state.turns_taken // 2 + 1} of {TURNS // 2}", "move")
    turned = read_cards((record.get("shootout") or {}).get("cards", ()))
    moment = f"Shoot-out, kick {len(turned) // 4 + 1}"
    if len(turned) % 2 == 0:
        return Outlook(moment, "shootout")
    kick = turned[-1]
    return Outlook(
        moment,
        "shootout",
        ranks={
            RANK_CODES[rank]: "good" if rank >= kick.rank else "plain"
            for rank in range(ACE, KING + 1)
        },
    )


def _laid_out(hand: Hand, four_of_a_kind_goals: int) -> LaidHand:
    """Locked cards of neighbouring ranks lie together, since their goals share them."""

    def is_held_in_a_goal(rank: int) -> bool:
        return hand.counts[rank] > 0 and is_locked(hand.counts, rank)

    goals = open_play_goals(hand.counts, four_of_a_kind_goals)
    locked = []
    for is_in_goals, run in groupby(NUMBER_RANKS, is_held_in_a_goal):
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
    cards = list(move.cards)
    if move.play == "defend":
        place, owner = -1, OTHER[side]
    else:
        place, owner = 0, side
    if cards and read_card(cards[place]).code == RANK_CODES[JACK]:
        cards[place] = jacks[owner]
    return move._replace(cards=cards)


def _passages(
    report: Report, record: SoccerRecord, names: Names, jacks: Sequence[Mapping[Side, str]]
) -> Iterator[Passage]:
    """Up to full time. `jacks` has the jack that each side held before each move."""
    is_deal = record["kind"] == "soccer_deal"
    period = "First half" if is_deal else "The goals"
    tally = _Tally()
    first_half = [event for event in report.events if event.period != 2 and not _is_kick(event)]
    for side in SIDES:
        title = names.team(side)
        lines = [tally.line(event) for event in first_half if event.side == side]
        if is_deal:
            title = f"Dealt to {title}"
            lines.insert(0, Line("", list(hand_of(record, side)), side))
        yield Passage(period, title, side, lines or [Line("No goals.")], tally.score)
    if is_deal:
        yield Passage(period, "Half time", None, (), tally.score)
        period = "Second half"
    moves = _events_by_move(report.events)
    for index, events in enumerate(moves):
        side = SIDES[index % 2]
        lines = [tally.line(event) for event in events]
        lines[0] = _with_the_jacks_suit(lines[0], jacks[index], side)
        yield Passage(period, f"Move {index + 1}: {names.team(side)}", side, lines, tally.score)
    if len(moves) == TURNS or not is_deal:
        yield Passage(period, "Full time", None, (), tally.score)


def _events_by_move(events: Sequence[Incident]) -> list[list[Incident]]:
    """Each move of the second half, followed by the goals and red cards that it brought."""
    moves: list[list[Incident]] = []
    for event in events:
        if event.type in _MOVES:
            moves.append([])
        if event.period == 2:
            moves[-1].append(event)
    return moves


def _is_kick(event: Incident) -> bool:
    return event.type.startswith("shootout")


def _shootout(report: Report, record: SoccerRecord, names: Names) -> Iterator[Passage]:
    tally = _Tally()

    def passage(index: int, line: Line) -> Passage:
        side = SIDES[index % 2]
        title = f"Kick {index // 2 + 1}: {names.team(side)}"
        return Passage("Shoot-out", title, side, [line], tally.score)

    kicks = [event for event in report.events if _is_kick(event)]
    for index, kick in enumerate(kicks):
        yield passage(index, tally.line(kick))
    turned = list((record.get("shootout") or {}).get("cards", ()))
    if len(turned) % 2:  # The kicker has turned a card, and the goalkeeper has not.
        text = "The goalkeeper saves with an equal or higher card."
        kicker = SIDES[len(kicks) % 2]
        yield passage(len(kicks), Line(text, turned[-1:], kicker, play="shootout_kick"))

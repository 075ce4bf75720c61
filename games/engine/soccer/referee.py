"""Referees a `soccer_table` or `soccer_deal` record, and tells the story of the game."""

from collections import Counter

from games.engine.cards import JOKER, JOKER_RANK, Card, codes, read_cards
from games.engine.errors import IllegalGame, RuleError
from games.engine.records import (
    Conditions,
    Side,
    SoccerRecord,
    hand_of,
    state_conditions,
    takers_of,
)
from games.engine.report import (
    OTHER,
    SIDES,
    Incident,
    Names,
    Next,
    Report,
    Scorer,
    SideReport,
    outcome_of,
)
from games.engine.soccer.notation import read_move, write_move
from games.engine.soccer.scoring import HAND_SIZE, open_play_goals
from games.engine.soccer.state import TURNS, Defend, Move, Pass, SoccerState, Substitute


class Referee:
    def __init__(self, body: SoccerRecord, conditions: Conditions, names: Names) -> None:
        self.body = body
        self.conditions = conditions
        self.names = names
        self.is_deal = body["kind"] == "soccer_deal"
        self.dealt = {side: self._read_hand(side) for side in SIDES}
        self.state = SoccerState.under(conditions["house_rules"], self.dealt)
        self.half_time = {side: self.state.score(side) for side in SIDES}
        self.takers: dict[Side, list[int]] = {"home": [], "away": []}
        self.moves: list[Move] = []
        self.events: list[Incident] = []
        self.period = 1 if self.is_deal else None

    def report(self, partial: bool) -> Report:
        for side in SIDES:
            self._tell_arrivals(side)
        if self.is_deal:
            self._second_half(partial)
        finished = self.state.finished or not self.is_deal
        if finished:
            self._check_takers()
        home, away = (self._side_report(side) for side in SIDES)
        return Report(
            self._record(),
            outcome_of(home.score, away.score) if finished else None,
            home,
            away,
            self.events,
            next=None if finished else self._next(),
        )

    def _read_hand(self, side: Side) -> list[Card]:
        cards = read_cards(hand_of(self.body, side), f"{side}_hand")
        if len(cards) > HAND_SIZE or (self.is_deal and len(cards) < HAND_SIZE):
            rule = "is dealt" if self.is_deal else "holds at most"
            detail = f"The {side} hand has {len(cards)} cards, but a side {rule} {HAND_SIZE}."
            raise IllegalGame("wrong_hand_size", detail, f"{side}_hand")
        return cards

    def _second_half(self, partial: bool) -> None:
        self._tell("half_time", None, "Half time: {home}–{away}.".format(**self.half_time))
        self.period = 2
        for index, written in enumerate(self.body.get("moves", ())):
            side = self.state.side
            reds_before = self.state.hands[side].red_cards
            try:
                move = read_move(written)
                self.state.apply(move)
            except RuleError as error:
                raise error.at(f"moves.{index}", f"Move {index + 1}") from None
            self.moves.append(move)
            self._tell_move(side, move, reds_before)
        if not self.state.finished and not partial:
            detail = f"A game has {TURNS} moves, not {len(self.moves)}. {self._next().prompt}"
            raise IllegalGame("game_not_over", detail, "moves")

    def _tell_move(self, side: Side, move: Move, reds_before: int) -> None:
        team = self.names.team(side)
        if isinstance(move, Substitute) and move.draw:
            text = f"Substitution for {team}: the {move.discard} goes and the {move.draw} comes on."
            self._tell("substitute", side, text, move.discard, move.draw)
            self._tell_arrivals(side, move.draw, reds_before)
        elif isinstance(move, Defend):
            text = (
                f"Defence by {team}: {move.pair[0]} {move.pair[1]} take the {move.target} "
                f"from {self.names.team(OTHER[side])}."
            )
            self._tell("defend", side, text, *move.pair, move.target)
        else:
            why = "" if self.state.hands[side].free_ranks() else ", with no free card"
            self._tell("pass", side, f"Pass by {team}{why}.")

    def _tell_arrivals(self, side: Side, drawn: Card | None = None, reds_before: int = 0) -> None:
        """The goals and red cards that the deal, or one drawn card, brings."""
        hand = self.state.hands[side]
        for shirt, cards in hand.goals(self.state.four_of_a_kind_goals, drawn):
            text = f"{self.names.player(side, shirt)} scores with {' '.join(map(str, cards))}."
            self._tell("goal", side, text, *cards, number=shirt)
        while len(self.takers[side]) < hand.counts[JOKER_RANK]:
            shirt = self._next_taker(side)
            self.takers[side].append(shirt)
            text = f"{self.names.player(side, shirt)} scores a penalty."
            self._tell("penalty", side, text, JOKER, number=shirt)
        if self.is_deal:
            for _ in range(hand.red_cards - reds_before):
                text = f"Red card for {self.names.team(side)}: a jack leaves."
                self._tell("red_card", side, text)

    def _tell(
        self, type_: str, side: Side | None, text: str, *cards: Card, number: int | None = None
    ) -> None:
        self.events.append(Incident(type_, side, text, codes(cards), self.period, number))

    def _next_taker(self, side: Side) -> int:
        """The one that the record names, or else the corrected result, or else the usual one."""
        if side == "home":
            earlier = self.conditions.get("home_earlier_takers", ())
            usual = self.conditions["home_penalty_taker"]
        else:
            earlier = self.conditions.get("away_earlier_takers", ())
            usual = self.conditions["away_penalty_taker"]
        index = len(self.takers[side])
        for named in (takers_of(self.body, side), earlier):
            if index < len(named):
                return named[index]
        return usual

    def _check_takers(self) -> None:
        for side in SIDES:
            attr = f"{side}_penalty_takers"
            named = len(takers_of(self.body, side))
            jokers = len(self.takers[side])
            if named > jokers:
                detail = (
                    f"The {side} side has more penalty takers ({named}) than jokers ({jokers})."
                )
                raise IllegalGame("too_many_takers", detail, attr)

    def _side_report(self, side: Side) -> SideReport:
        hand = self.state.hands[side]
        penalties = Counter(self.takers[side])
        goals = Counter(open_play_goals(hand.counts, self.state.four_of_a_kind_goals)) + penalties
        return SideReport(
            score=goals.total(),
            half_time=self.half_time[side] if self.is_deal else None,
            penalties=penalties.total(),
            red_cards=hand.red_cards if self.is_deal else None,
            scorers=[Scorer(shirt, goals[shirt], penalties[shirt]) for shirt in sorted(goals)],
        )

    def _record(self) -> SoccerRecord:
        record: SoccerRecord = {
            "kind": self.body["kind"],
            "home_hand": codes(self.dealt["home"]),
            "away_hand": codes(self.dealt["away"]),
            "home_penalty_takers": self.takers["home"],
            "away_penalty_takers": self.takers["away"],
        }
        state_conditions(record, self.conditions)
        if self.is_deal:
            record["moves"] = [write_move(move) for move in self.moves]
        return record

    def _next(self) -> Next:
        legal = [write_move(move) for move in self.state.legal_moves()]
        return Next(self.state.side, move_prompt(self.state, self.names), legal)


def move_prompt(state: SoccerState, names: Names) -> str:
    advice = {
        Substitute: "substitute a free card",
        Defend: "defend with two kings or two queens",
        Pass: "pass" if state.hands[state.side].free_ranks() else "pass, as no card is free",
    }
    options = ", or ".join(dict.fromkeys(advice[type(move)] for move in state.legal_moves()))
    return f"{names.team(state.side)}, move {state.turns_taken + 1} of {TURNS}: {options}."

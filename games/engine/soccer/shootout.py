"""The penalty shoot-out that settles a level game."""

from dataclasses import replace
from random import Random
from typing import cast

from games.engine.cards import Card, codes, read_cards
from games.engine.chance import deal_from
from games.engine.errors import IllegalGame, RuleError
from games.engine.records import Record, ShootoutRecord, Side
from games.engine.report import (
    OTHER,
    SIDES,
    Incident,
    Names,
    Next,
    Report,
    ShootoutScore,
    outcome_of,
)
from games.engine.soccer.state import new_pack

KICKS_EACH = 5


class Shootout:
    def __init__(self) -> None:
        self.pile = new_pack()
        self.cards: list[Card] = []
        self.goals = dict.fromkeys(SIDES, 0)
        self._first_decided_at: int | None = None

    @property
    def kicks(self) -> int:
        return len(self.cards) // 2

    @property
    def kicker(self) -> Side:
        return SIDES[self.kicks % 2]

    @property
    def keeper_to_turn(self) -> bool:
        return len(self.cards) % 2 == 1

    @property
    def finished(self) -> bool:
        """It may stop as soon as it is decided, or after all ten kicks."""
        decided_at = self._first_decided_at
        return decided_at is not None and len(self.cards) in (decided_at, 4 * KICKS_EACH)

    def turn(self, card: Card) -> None:
        if self.finished and self.kicks >= 2 * KICKS_EACH:
            raise IllegalGame("game_over", f"the shoot-out was over after {self.kicks} kicks.")
        self.pile.take(card)
        if self.keeper_to_turn and self.cards[-1].rank > card.rank:
            self.goals[self.kicker] += 1
        self.cards.append(card)
        if self._first_decided_at is None and not self.keeper_to_turn and self._is_decided():
            self._first_decided_at = len(self.cards)

    def _is_decided(self) -> bool:
        taken = {"home": (self.kicks + 1) // 2, "away": self.kicks // 2}
        allowed = max(KICKS_EACH, taken["home"])
        return any(
            self.goals[side] + allowed - taken[side] < self.goals[OTHER[side]] for side in SIDES
        )


def play_shootout(rng: Random) -> ShootoutRecord:
    shootout = Shootout()
    pile = deal_from(shootout.pile, rng)
    while not shootout.finished:
        shootout.turn(next(pile))
    return {"cards": codes(shootout.cards)}


def with_shootout(record: Record, shootout: ShootoutRecord) -> Record:
    return cast(Record, {**record, "shootout": shootout})


def add_shootout(report: Report, written: ShootoutRecord, names: Names, partial: bool) -> Report:
    """The report of a level game, carried on through its shoot-out."""
    if "cards" not in written:
        score = _counted_score(written["home"], written["away"])
        record = with_shootout(report.record, {"home": score.home, "away": score.away})
        return replace(report, record=record, shootout=score, outcome=outcome_of(*score))

    shootout = Shootout()
    events = list(report.events)
    for index, card in enumerate(read_cards(written["cards"], "shootout.cards")):
        kicker = shootout.kicker
        goals_before = shootout.goals[kicker]
        try:
            shootout.turn(card)
        except RuleError as error:
            raise error.at(f"shootout.cards.{index}", f"Shoot-out card {index + 1}") from None
        if not shootout.keeper_to_turn:
            scored = shootout.goals[kicker] > goals_before
            events.append(_kick_event(kicker, shootout.cards[-2:], scored, names))
    if not shootout.finished and not partial:
        detail = (
            f"A shoot-out cannot end after {len(shootout.cards)} cards: it stops as soon as one "
            f"side cannot be caught, or after all ten kicks. {next_kick(shootout, names).prompt}"
        )
        raise IllegalGame("game_not_over", detail, "shootout.cards")
    score = ShootoutScore(shootout.goals["home"], shootout.goals["away"])
    return replace(
        report,
        record=with_shootout(report.record, {"cards": codes(shootout.cards)}),
        events=events,
        shootout=score,
        outcome=outcome_of(*score) if shootout.finished else None,
        next=None if shootout.finished else next_kick(shootout, names),
    )


def _counted_score(home: int, away: int) -> ShootoutScore:
    if home == away:
        raise IllegalGame("winner_needed", "A shoot-out cannot end level.", "shootout")
    if max(home, away) > KICKS_EACH and abs(home - away) > 1:
        detail = f"A shoot-out cannot end {home}–{away}: sudden death is won by one goal."
        raise IllegalGame("impossible_score", detail, "shootout")
    return ShootoutScore(home, away)


def _kick_event(kicker: Side, cards: list[Card], scored: bool, names: Names) -> Incident:
    kick, keeper = cards
    if scored:
        text = f"Shoot-out goal for {names.team(kicker)}: the {kick} beats the {keeper}."
    else:
        text = f"Save by {names.team(OTHER[kicker])}: the {keeper} stops the {kick}."
    return Incident("shootout_goal" if scored else "shootout_save", kicker, text, codes(cards))


def next_kick(shootout: Shootout, names: Names) -> Next:
    side = OTHER[shootout.kicker] if shootout.keeper_to_turn else shootout.kicker
    role = "goalkeeper" if shootout.keeper_to_turn else "kicker"
    prompt = f"Kick {shootout.kicks // 2 + 1}: {names.team(side)}, turn a card for the {role}."
    return Next(side, prompt, turn_card=True)

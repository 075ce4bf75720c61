"""The one interface through which the rest of the product meets a card game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, ClassVar

from games.engine import counted
from games.engine.dealing import DealtGame
from games.engine.errors import IllegalGame
from games.engine.records import (
    CardRecord,
    Conditions,
    HouseRules,
    Rating,
    Record,
    ScoreRecord,
    ShootoutRecord,
    Side,
    conditions_stated_in,
    is_level,
    shootout_of,
)
from games.engine.report import OTHER, Names, Report
from games.engine.story import Line, Passage, Story

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Raise this whenever a seed would give a different game.
ENGINE_VERSION = "1"
STRATEGIES = ("standard", "random")

ANONYMOUS = Names()


@dataclass(frozen=True)
class TeamFacts:
    """What a season knows about a team before a game."""

    penalty_taker: int = 9
    average_scored: float = 32
    average_allowed: float = 32
    played: int = 0
    scored: int = 0
    allowed: int = 0
    win_fraction: float = 0.5


class Game(ABC):
    name: ClassVar[str]
    card_kinds: ClassVar[tuple[str, ...]]
    walkover_score: ClassVar[int]
    default_house_rules: ClassVar[HouseRules]
    # The optional fields of a `score` record that this game has a use for.
    extra_score_fields: ClassVar[tuple[str, ...]] = ()
    # Whether `conditions` reads the teams' results so far, which cost a query to load.
    uses_past_results: ClassVar[bool] = False
    has_home_advantage: ClassVar[bool] = False

    def referee(
        self,
        body: Record,
        conditions: Conditions | None = None,
        names: Names = ANONYMOUS,
        *,
        partial: bool = False,
    ) -> Report:
        """Checks a record and reports on it, or raises `RuleError`."""
        kind = body["kind"]
        if kind not in ("score", "walkover", *self.card_kinds):
            kinds = ", ".join(("score", *self.card_kinds))
            detail = f"A {self.name} game is recorded as {kinds} or walkover, not as {kind}."
            raise IllegalGame("wrong_game", detail, "kind")
        conditions = self._complete({**(conditions or {}), **conditions_stated_in(body)})
        if body["kind"] == "walkover":
            return counted.referee_walkover(body, self.walkover_score, names)
        if body["kind"] == "score":
            self._check_score_fields(body)
            report = counted.referee_score(body)
        else:
            report = self._referee_cards(body, conditions, names, partial)
        return self._break_tie(report, shootout_of(body), conditions, names, partial)

    def simulate(
        self,
        seed: int,
        conditions: Conditions | None = None,
        home_strategy: str = "standard",
        away_strategy: str = "standard",
    ) -> Record:
        """Plays a game and gives its record, which `referee` takes as it is."""
        self._check_conditions(conditions or {})
        strategies: dict[Side, str] = {"home": home_strategy, "away": away_strategy}
        return self._play(self._complete(conditions or {}), Random(seed), strategies)

    def deal(
        self, conditions: Conditions, reveal: str | None = None, choosers: Collection[Side] = ()
    ) -> DealtGame:
        """A game to play move by move. With no `reveal`, the cards are shuffled anew.

        `choosers` are the sides that name their own penalty takers.
        """
        self._check_conditions(conditions)
        return self._deal(self._complete(conditions), reveal, choosers)

    def story(self, report: Report, conditions: Conditions, names: Names = ANONYMOUS) -> Story:
        """For a refereed record with cards."""
        conditions = self._complete({**conditions, **conditions_stated_in(report.record)})
        return self._story(report, conditions, names)

    def _check_conditions(self, conditions: Conditions) -> None:
        known = {*self._complete({}), "first_leg", "neutral"}
        if unknown := conditions.keys() - known:
            name = min(unknown)
            raise IllegalGame("wrong_game", f"A {self.name} game has no {name}.", name)

    def house_rules(self, chosen: HouseRules | None, path: str = "house_rules.") -> HouseRules:
        """All of them: the chosen ones over the defaults."""
        if unknown := (chosen or {}).keys() - self.default_house_rules.keys():
            detail = f"{min(unknown)} is not a house rule of {self.name}."
            raise IllegalGame("wrong_game", detail, path + min(unknown))
        return {**self.default_house_rules, **(chosen or {})}

    def _complete(self, conditions: Conditions) -> Conditions:
        """Fills in what is left out, as for two new teams in a league game."""
        rules = self.house_rules(conditions.get("house_rules"))
        defaults = self.conditions(rules, TeamFacts(), TeamFacts())
        return {"needs_winner": False, **defaults, **conditions, "house_rules": rules}

    def ratings(self, house_rules: HouseRules, team: TeamFacts) -> Rating:
        """The strength that a team would play its next game with."""
        raise IllegalGame("wrong_game", f"Teams have no ratings in {self.name}.")

    def swap_sides(self, report: Report) -> Record:
        """A record of the same result in the fixture with home and away the other way round."""
        if report.record["kind"] == "walkover":
            winner = report.record["winner"]
            return {"kind": "walkover", "winner": winner if winner == "neither" else OTHER[winner]}
        return counted.score_record(home=report.away, away=report.home)

    @abstractmethod
    def conditions(self, house_rules: HouseRules, home: TeamFacts, away: TeamFacts) -> Conditions:
        """What this game adds to the conditions of a fixture between two teams."""

    @abstractmethod
    def conditions_in(self, record: Record) -> Conditions:
        """The conditions that a record settles, which a correction keeps."""

    @abstractmethod
    def sample_scores(
        self, fixtures: Sequence[Conditions]
    ) -> tuple["NDArray[np.int16]", Sequence[int]]:
        """Pools of final scores under `standard` play, and the pool that each fixture draws on.

        The array is indexed by pool, sample and side (home first).
        """

    def _needs_breaking(self, report: Report, conditions: Conditions) -> bool:
        is_tied = is_level(report.home.score, report.away.score, conditions.get("first_leg"))
        return report.finished and conditions["needs_winner"] and is_tied

    def _check_score_fields(self, body: ScoreRecord) -> None:
        for field in ("home_scorers", "away_scorers", "home_periods", "away_periods", "shootout"):
            if body.get(field) and field not in self.extra_score_fields:
                raise IllegalGame("wrong_game", f"A {self.name} game has no {field}.", field)

    @abstractmethod
    def _referee_cards(
        self, body: CardRecord, conditions: Conditions, names: Names, partial: bool
    ) -> Report: ...

    @abstractmethod
    def _break_tie(
        self,
        report: Report,
        shootout: ShootoutRecord | None,
        conditions: Conditions,
        names: Names,
        partial: bool,
    ) -> Report:
        """Settles or refuses a level game that needs a winner."""

    @abstractmethod
    def _play(
        self, conditions: Conditions, rng: Random, strategies: Mapping[Side, str]
    ) -> Record: ...

    def _deal(
        self, conditions: Conditions, reveal: str | None, choosers: Collection[Side]
    ) -> DealtGame:
        raise IllegalGame("wrong_game", f"A {self.name} game cannot be dealt here.")

    def _story(self, report: Report, conditions: Conditions, names: Names) -> Story:
        lines = [Line(event.text, event.cards, event.side) for event in report.events]
        return Story(
            [Passage("Play by play", "", None, lines, (report.home.score, report.away.score))]
        )

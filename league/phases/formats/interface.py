"""What a format says: given its teams and results, which games exist, and who finishes where."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from league.phases.rules.draws import seeded_lines
from league.phases.rules.state import NewGames, PhaseState, Place, Settings
from league.phases.rules.ties import Bracket, BracketDraw, Side, places_in

TABLE_OPTIONS = ("points", "tiebreakers", "lots", "rank_by", "min_games")
BRACKET_OPTIONS = ("best_of", "final_best_of", "round_dates")


class Length(NamedTuple):
    games: int
    rounds: int
    # Those that are played only if a series goes the distance.
    further_games: int = 0


class Format(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    # The names of the `OPTIONS` that it takes, beyond those that every format does.
    options: ClassVar[tuple[str, ...]] = ()
    # A bracket's games follow from its results by themselves. A table's are made when asked for.
    is_bracket: ClassVar[bool]
    # Whether each round is paired on the results of those before it.
    is_paired_by_round: ClassVar[bool] = False
    # Whether the players add its games as they go, so that it has no schedule and no true rounds.
    is_open: ClassVar[bool] = False

    def check(self, settings: Settings, teams: int) -> None:  # noqa: B027
        """Raises `Invalid` if the settings do not suit so many teams."""

    def games_to_add(self, state: PhaseState) -> NewGames:
        """Raises `Conflict` if they cannot be known yet."""
        return NewGames()

    def missing_games(self, state: PhaseState) -> int:
        """How many should have a fixture by now, and do not."""
        return 0

    def bracket(self, state: PhaseState) -> Bracket:
        return Bracket()

    @abstractmethod
    def length(self, settings: Settings, group_sizes: Sequence[int]) -> Length: ...

    @abstractmethod
    def is_finished(self, state: PhaseState) -> bool: ...

    @abstractmethod
    def places(self, state: PhaseState, group: int | None = None) -> list[Place]:
        """Best first, as things stand."""


class TableFormat(Format):
    is_bracket = False

    def places(self, state: PhaseState, group: int | None = None) -> list[Place]:
        """A team that has withdrawn takes no place."""
        return [
            Place(row.team.id, row.position) for row in state.table(group) if not row.team.withdrawn
        ]


class BracketFormat(Format):
    is_bracket = True

    @abstractmethod
    def play(self, draw: BracketDraw, first_round: list[Side], settings: Settings) -> Side:
        """Calls `draw.meet` for each tie, always in the same order, and gives the champion.

        The odds pass a draw whose sides are arrays, so pass sides on and never look inside one.
        """

    def bracket(self, state: PhaseState) -> Bracket:
        draw = BracketDraw(state)
        champion = self.play(draw, draw.first_round(), state.settings) if state.lines else None
        return draw.finish(champion)

    def length(self, settings: Settings, group_sizes: Sequence[int]) -> Length:
        ties = self.bracket(PhaseState(settings, lines=seeded_lines(sum(group_sizes)))).ties
        return Length(
            sum(tie.legs for tie in ties),
            max((tie.last_round for tie in ties), default=0),
            sum(max(0, tie.best_of - tie.legs) for tie in ties),
        )

    def is_finished(self, state: PhaseState) -> bool:
        ties = self.bracket(state).ties
        return bool(ties) and all(tie.decided_by for tie in ties)

    def places(self, state: PhaseState, group: int | None = None) -> list[Place]:
        """A team that has withdrawn, or that went out with its opponent, takes no place."""
        bracket = self.bracket(state)
        return places_in(bracket, [team.id for team in state.teams if not team.withdrawn])

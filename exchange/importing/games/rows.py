"""What a file's rows come to: games, rows that are left out, and errors."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, TypeVar, cast

from config import limits
from config.errors import Invalid, Refusal, together
from config.text import fold
from exchange.importing.values.text import BadCell, check_has_a_value
from games.engine.records import WalkoverWinner

T = TypeVar("T")


class GameRow(NamedTuple):
    number: int
    home: str
    away: str
    score: tuple[int, int] | None = None
    time: datetime | None = None
    round: int | None = None
    walkover: WalkoverWinner | None = None
    group: str | None = None
    # False if the file does not say which team was at home.
    has_host: bool = True
    # For a file of several seasons.
    season: str = ""

    @property
    def team_keys(self) -> tuple[str, str]:
        """Equal for each spelling of a name."""
        return fold(self.home), fold(self.away)

    def with_hosts_swapped(self) -> "GameRow":
        walkover = {"home": "away", "away": "home"}.get(self.walkover or "", self.walkover)
        return self._replace(
            home=self.away,
            away=self.home,
            score=self.score and (self.score[1], self.score[0]),
            walkover=cast(WalkoverWinner | None, walkover),
        )


class LeftOut(NamedTuple):
    row: int
    reason: str


@dataclass
class Findings:
    """All that reading has to say besides the games."""

    left_out: list[LeftOut] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # The rows that `where` did not choose.
    not_chosen: int = 0
    # The row that each repeated game was taken from.
    same_as: dict[int, int] = field(default_factory=dict)
    # Those that say just what an earlier row says. In open play each is a game.
    repeats: list[GameRow] = field(default_factory=list)
    faults: list[Refusal] = field(default_factory=list)
    # Rows share one copy of each reason, which keeps a long file small.
    _reasons: dict[str, str] = field(default_factory=dict)

    def leave_out(self, number: int, reason: str) -> None:
        self.left_out.append(LeftOut(number, self._reasons.setdefault(reason, reason)))

    def leave_out_repeat(self, number: int, first: int, how: str) -> None:
        self.same_as[number] = first
        self.leave_out(number, f"row {first} {how}")

    def fault(self, number: int, heading: str, reason: str) -> None:
        detail = f"Row {number}, column “{heading}”: {reason}"
        self.faults.append(Invalid(detail, f"rows.{number}.{heading}"))
        if len(self.faults) >= limits.ERRORS_AT_ONCE:
            self.raise_faults()

    def read(
        self, number: int, heading: str, cell: object, reader: Callable[[object], T]
    ) -> T | None:
        try:
            check_has_a_value(cell)
            return reader(cell)
        except BadCell as error:
            reason = str(error)
        self.fault(number, heading, reason)
        return None

    def raise_faults(self) -> None:
        if self.faults:
            raise together(self.faults)

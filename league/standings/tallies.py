"""What a table is made of: teams, games, and each team's row."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from league.standings.elo import FIRST_ELO


class Points(NamedTuple):
    win: int
    draw: int
    loss: int


class TableTeam(NamedTuple):
    id: int
    name: str
    adjustment: int = 0
    withdrawn: bool = False
    group: int = 0
    # The rounds in which it had a bye, each worth a win's points.
    byes: tuple[int, ...] = ()
    conference: str = ""
    # In open play: it has withdrawn, or has not played for the set time.
    inactive: bool = False
    # In a replay.
    real_record: str | None = None


class PlayedGame(NamedTuple):
    home: int
    away: int
    home_score: int
    away_score: int
    outcome: str
    round: int = 1
    time: datetime | None = None
    is_walkover: bool = False


class Line(NamedTuple):
    """One game from one team's side. `result` is W, D or L."""

    opponent: int
    result: str
    goals_for: int
    goals_against: int
    is_away: bool
    time: datetime | None


class Tally(NamedTuple):
    """The forecast fills these with arrays, so a measure must stay plain arithmetic."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0
    away_goals_for: int = 0
    # These two depend on the rest of the table, and `rank` fills them in.
    group_points: int = 0
    opponents_points: int = 0

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Tally":
        results = [line.result for line in lines]
        return cls(
            won=results.count("W"),
            drawn=results.count("D"),
            lost=results.count("L"),
            goals_for=sum([line.goals_for for line in lines]),
            goals_against=sum([line.goals_against for line in lines]),
            away_goals_for=sum([line.goals_for for line in lines if line.is_away]),
        )

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against

    @property
    def win_fraction(self) -> float:
        return float((self.won + self.drawn / 2) / self.played) if self.played else 0.5

    @property
    def record(self) -> str:
        """As gridiron writes it, such as 11–5–1."""
        if self.drawn:
            return f"{self.won}–{self.lost}–{self.drawn}"
        return f"{self.won}–{self.lost}"

    @property
    def percentage(self) -> str:
        """The win fraction as gridiron writes it, such as .676."""
        return f"{self.win_fraction if self.played else 0:.3f}".removeprefix("0")

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(self, other, strict=True)))

    def earned(self, points: Points) -> int:
        return self.won * points.win + self.drawn * points.draw + self.lost * points.loss


@dataclass(eq=False)
class TableRow:
    team: TableTeam
    lines: list[Line] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    points: int = 0
    position: int = 0
    decided_by: str | None = None
    explanation: str | None = None
    # Its Elo over the table's own games, and what its latest game changed.
    rating: float = FIRST_ELO
    rating_change: float = 0
    # It has played fewer games than the table asks for.
    provisional: bool = False

    @property
    def points_per_game(self) -> float:
        games = self.tally.played + self.bye_count
        return self.points / games if games else 0

    @property
    def bye_count(self) -> int:
        return len(self.team.byes)

    @property
    def form(self) -> str:
        """By date if its games come with one, or else by round."""
        lines = self.lines
        if all(line.time for line in lines):
            lines = sorted(lines, key=lambda line: line.time or datetime.min)
        return "".join(line.result for line in lines[-FORM_LENGTH:])


RESULT_LETTERS = {"home": "WL", "away": "LW", "draw": "DD", "both_lost": "LL"}

OUTCOMES = list(RESULT_LETTERS)

FORM_LENGTH = 5


def lines_by_team(games: Iterable[PlayedGame], teams: Iterable[int]) -> dict[int, list[Line]]:
    lines: dict[int, list[Line]] = {team: [] for team in teams}
    for home, away, home_score, away_score, outcome, _, time, _ in games:
        results = RESULT_LETTERS[outcome]
        if home in lines:
            lines[home].append(Line(away, results[0], home_score, away_score, False, time))
        if away in lines:
            lines[away].append(Line(home, results[1], away_score, home_score, True, time))
    return lines


def tallies_by_team(games: Iterable[PlayedGame], teams: Iterable[int]) -> dict[int, Tally]:
    return {team: Tally.of(lines) for team, lines in lines_by_team(games, teams).items()}

"""A season's statistics and leaders, from the figures that are stored with each result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import F, Q

from games.models import Revision
from games.results.queries.conditions import teams_of
from games.results.rules.figures import SideFigures
from games.statistics.queries.games import counted_games
from games.statistics.rules import RUNS, TeamGame, games_of_each_team, runs_of
from league.models import Season, Stage, Status, Team

# Over all hands of eleven cards, where four of a kind is four goals.
MEAN_GOALS_DEALT = 4.0794


class Split(NamedTuple):
    played: int
    won: int
    drawn: int
    lost: int
    goals_for: int
    goals_against: int

    @classmethod
    def of(cls, team_games: Sequence[TeamGame]) -> "Split":
        results = [team_game.result for team_game in team_games]
        return cls(
            played=len(results),
            won=results.count("W"),
            drawn=results.count("D"),
            lost=results.count("L"),
            goals_for=sum(team_game.goals_for for team_game in team_games),
            goals_against=sum(team_game.goals_against for team_game in team_games),
        )


class Run(NamedTuple):
    result: str
    length: int


class Luck(NamedTuple):
    games: int
    dealt: int
    expected: float
    added: int

    @property
    def difference(self) -> float:
        return round(self.dealt - self.expected, 2)


class Averages(NamedTuple):
    scored: float
    allowed: float


@dataclass
class TeamStatistics:
    team: Team
    team_games: Sequence[TeamGame]
    games_with_cards: int = 0
    totals: Counter[str] = field(default_factory=Counter)
    # For each total, how many games it is known for.
    covers: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        games = self.team_games
        self.played = len(games)
        self.overall = Split.of(games)
        self.home = Split.of([game for game in games if not game.is_away])
        self.away = Split.of([game for game in games if game.is_away])
        self._contested = [team_game for team_game in games if not team_game.game.is_walkover]
        self.clean_sheets = sum(game.goals_against == 0 for game in self._contested)
        self.longest_winning_run = self._longest("longest_winning_run")
        self.longest_unbeaten_run = self._longest("longest_unbeaten_run")
        self.longest_losing_run = self._longest("longest_losing_run")

    def _longest(self, kind: str) -> int:
        return max((len(run) for run in runs_of(self.team_games, RUNS[kind])), default=0)

    @property
    def current_run(self) -> Run | None:
        if not self.team_games:
            return None
        result = self.team_games[-1].result
        return Run(result, len(runs_of(self.team_games, result)[-1]))

    @property
    def per_game(self) -> Averages | None:
        split = Split.of(self._contested)
        if not split.played:
            return None
        return Averages(
            round(split.goals_for / split.played, 2), round(split.goals_against / split.played, 2)
        )

    @property
    def averages(self) -> Averages | None:
        """What a gridiron team is rated by. In a replay, these are the real team's."""
        scored, allowed = self.team.average_scored, self.team.average_allowed
        return None if scored is None or allowed is None else Averages(scored, allowed)

    @property
    def luck(self) -> Luck | None:
        games, totals = self.covers["half_time"], self.totals
        expected = round(games * MEAN_GOALS_DEALT, 2)
        return Luck(games, totals["half_time"], expected, totals["second_half"]) if games else None

    def add(self, side: SideFigures) -> None:
        known = dict(side.get("box_score", {}))
        if "penalties" in side:
            known["penalties"] = side["penalties"]
        if known:
            self.games_with_cards += 1
        if "half_time" in side:
            second_half = side["score"] - side["half_time"]
            known |= {
                "half_time": side["half_time"],
                "second_half": second_half,
                "red_cards": side["red_cards"],
            }
        if periods := side.get("periods"):
            known |= {f"quarter_{n}": points for n, points in enumerate(periods[:4], 1)}
            known["overtime"] = sum(periods[4:])
        self.totals.update(known)
        self.covers.update(known.keys())


class Leader(NamedTuple):
    figure: str
    value: int
    teams: Sequence[Team]


@dataclass(frozen=True)
class SeasonStatistics:
    teams: Sequence[TeamStatistics]

    @property
    def total_names(self) -> list[str]:
        return sorted(
            {name for row in self.teams for name in row.totals},
            key=lambda n: (n == "overtime", "quarter" in n, n),
        )

    @property
    def leaders(self) -> list[Leader]:
        rows = [row for row in self.teams if row.played]
        return list(self._leaders(rows)) if rows else []

    def _leaders(self, rows: Sequence[TeamStatistics]) -> Iterator[Leader]:
        values_by_figure = {
            "goals_for": [row.overall.goals_for for row in rows],
            "goals_against": [row.overall.goals_against for row in rows],
            "home_wins": [row.home.won for row in rows],
            "away_wins": [row.away.won for row in rows],
        }
        for name in ("clean_sheets", *RUNS):
            values_by_figure[name] = [getattr(row, name) for row in rows]
        for name in self.total_names:
            if "quarter" not in name:
                values_by_figure[name] = [row.totals[name] for row in rows]
        for figure, values in values_by_figure.items():
            fewest_is_best = figure == "goals_against"
            best = min(values) if fewest_is_best else max(values)
            if best or fewest_is_best:
                teams = [row.team for row, value in zip(rows, values, strict=True) if value == best]
                yield Leader(figure, best, teams)


def season_statistics(season: Season, stage: str | None = None) -> SeasonStatistics:
    stages = [stage] if stage else Stage.values
    team_games = games_of_each_team(
        counted_games(Season.objects.filter(pk=season.pk), Q(stage__in=stages))
    )
    rows = {
        pk: TeamStatistics(team, team_games.get(pk, [])) for pk, team in teams_of(season).items()
    }
    current = Revision.objects.filter(
        fixture__season=season,
        fixture__stage__in=stages,
        fixture__status=Status.PLAYED,
        number=F("fixture__revision"),
    ).order_by()
    for home, away, figures in current.values_list(
        "fixture__home", "fixture__away", "figures"
    ).iterator():
        assert figures
        rows[home].add(figures["home"])
        rows[away].add(figures["away"])
    return SeasonStatistics(sorted(rows.values(), key=lambda row: row.team.name.casefold()))

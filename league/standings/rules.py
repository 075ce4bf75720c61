"""The table: plain results in, ranked rows out, each with the reason for its place."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from league.standings.conferences import LABELS, ConferenceRanking
from league.standings.elo import FIRST_ELO, elo_change
from league.standings.tallies import (
    Line,
    PlayedGame,
    Points,
    TableRow,
    TableTeam,
    Tally,
    lines_by_team,
)


@dataclass(frozen=True)
class Criterion:
    """More is better. A head-to-head criterion sees only the games among the level teams."""

    label: str
    measure: Callable[[Tally, Points], int]
    head_to_head: bool = False
    signed: bool = False
    # Fewer is better, so the measure is minus the figure that is shown.
    negated: bool = False


TIEBREAKERS: Mapping[str, Criterion] = {
    "goal_difference": Criterion("{unit} difference", lambda t, _: t.goal_difference, signed=True),
    "goals_for": Criterion("{unit}s scored", lambda t, _: t.goals_for),
    "wins": Criterion("wins", lambda t, _: t.won),
    "away_goals_for": Criterion("away {unit}s scored", lambda t, _: t.away_goals_for),
    "head_to_head_points": Criterion("head-to-head points", Tally.earned, head_to_head=True),
    "head_to_head_goal_difference": Criterion(
        "head-to-head {unit} difference",
        lambda t, _: t.goal_difference,
        head_to_head=True,
        signed=True,
    ),
    "head_to_head_goals_for": Criterion(
        "head-to-head {unit}s scored", lambda t, _: t.goals_for, head_to_head=True
    ),
    "goals_against": Criterion(
        "fewer {unit}s allowed", lambda t, _: -t.goals_against, negated=True
    ),
    "group_points": Criterion("points within the group", lambda t, _: t.group_points),
    "opponents_points": Criterion("opponents' points", lambda t, _: t.opponents_points),
}
DEFAULT_TIEBREAKERS = ("goal_difference", "goals_for")
CRITERIA = {"points": Criterion("points", Tally.earned), **TIEBREAKERS}
# What a table can rank by before its tie-breakers. These are read off a row, and not its tally.
_ROW_FIGURES: Mapping[str, Callable[[TableRow], float]] = {
    "inactive": lambda row: not row.team.inactive,
    "min_games": lambda row: not row.provisional,
    "points": lambda row: row.points,
    "points_per_game": lambda row: row.points_per_game,
    # Rounded, so that the order of a sum never parts two equal ratings.
    "elo": lambda row: round(row.rating, 6),
}
RANK_BY = {
    "points": "Points",
    "points_per_game": "Points per game",
    "elo": "Elo rating",
    "nfl": "Record, as the NFL ranks",
}
DECIDED_BY = list(dict.fromkeys([*CRITERIA, "lots", *_ROW_FIGURES, *LABELS, "division_winner"]))


class TableRules(NamedTuple):
    points: Points = Points(3, 1, 0)
    tiebreakers: tuple[str, ...] = DEFAULT_TIEBREAKERS
    scoring_unit: str = "goal"
    # Team ids in the order drawn. A team that is not among them comes after those that are.
    lots: tuple[int, ...] = ()
    rank_by: str = "points"
    # A team with fewer games is provisional, and ranks below the rest.
    min_games: int = 0
    # Whether inactive teams rank below the rest.
    has_inactive: bool = False

    def lacks_a_lot(self, team: "TableTeam") -> bool:
        """Lots order level teams only if each has one: they may have been drawn for other teams."""
        return team.id not in self.lots and not team.withdrawn

    def lot_of(self, team_id: int) -> int:
        return self.lots.index(team_id) if team_id in self.lots else len(self.lots)

    def stages(self) -> list[tuple[bool, list[str]]]:
        """The criteria in order, cut into runs that are head-to-head and runs that are not."""
        names = [self.rank_by, *self.tiebreakers]
        if self.min_games:
            names.insert(0, "min_games")
        if self.has_inactive:
            names.insert(0, "inactive")
        runs = groupby(names, lambda name: name in CRITERIA and CRITERIA[name].head_to_head)
        return [(is_head_to_head, list(run)) for is_head_to_head, run in runs]


def rank(
    teams: Sequence[TableTeam],
    games: Iterable[PlayedGame],
    rules: TableRules,
    venue: str | None = None,
    only: Container[int] | None = None,
) -> list[TableRow]:
    """With `only`, those teams are ranked, on all their games."""
    return Standings(teams, list(games), rules, venue).table(only)


class Standings:
    """A phase's games added up once, for any number of tables.

    `games` come in round order. A home or away table leaves adjustments and byes out.
    """

    def __init__(
        self,
        teams: Sequence[TableTeam],
        games: Sequence[PlayedGame],
        rules: TableRules,
        venue: str | None = None,
    ) -> None:
        lines = lines_by_team(games, (team.id for team in teams))
        self.rules = rules
        self.rows: list[TableRow] = []
        for team in sorted(teams, key=lambda team: team.name.casefold()):
            row = TableRow(team, lines[team.id])
            if venue:
                row.team = team._replace(adjustment=0, byes=())
                row.lines = [line for line in row.lines if line.is_away == (venue == "away")]
            row.tally = Tally.of(row.lines)
            row.provisional = len(lines[team.id]) < rules.min_games
            row.points = row.tally.earned(rules.points) + unplayed_points(row.team, rules)
            self.rows.append(row)
        _compare_with_opponents(self.rows, rules)
        if all(game.time for game in games):
            games = sorted(games, key=lambda game: game.time or 0)
        _rate(self.rows, games)

    def table(self, only: Container[int] | None = None) -> list[TableRow]:
        chosen = [copy(row) for row in self.rows if only is None or row.team.id in only]
        return _in_order(chosen, self.rows, self.rules)

    def seeds(self, conference: str) -> list[TableRow]:
        """Its group winners in order, and then its other teams. None of them has withdrawn."""
        teams = [
            row.team
            for row in self.rows
            if row.team.conference == conference and not row.team.withdrawn
        ]
        winners: set[int] = set()
        for group in {team.group for team in teams}:
            rows = self.table({team.id for team in teams if team.group == group})
            winners |= {row.team.id for row in rows if row.position == 1}
        first = self.table(winners)
        rest = self.table({team.id for team in teams} - winners)
        for row in rest:
            row.position += len(first)
        if first and rest:
            first[-1].decided_by = "division_winner"
            first[-1].explanation = f"Above {rest[0].team.name} as the winners of their division."
        return first + rest


def _rate(rows: Sequence[TableRow], games: Iterable[PlayedGame]) -> None:
    by_id = {row.team.id: row for row in rows}
    for game in games:
        home, away = by_id.get(game.home), by_id.get(game.away)
        if home and away and not game.is_walkover:
            change = elo_change(home.rating, away.rating, game.home_score, game.away_score)
            home.rating = home.rating + change
            home.rating_change = change
            away.rating = away.rating - change
            away.rating_change = -change


def positions_by_round(
    teams_by_round: Mapping[int, Sequence[TableTeam]],
    games: Sequence[PlayedGame],
    rules: TableRules,
) -> Iterator[dict[int, int]]:
    """The positions by team after each of these rising rounds. Each game is added up once."""
    lines: defaultdict[int, list[Line]] = defaultdict(list)
    tallies: defaultdict[int, Tally] = defaultdict(Tally)
    ratings: defaultdict[int, float] = defaultdict(lambda: FIRST_ELO)
    counted = 0
    for number, teams in teams_by_round.items():
        end = bisect_right(games, number, counted, key=lambda game: game.round)
        new_games = games[counted:end]
        for pk, added in lines_by_team(new_games, (team.id for team in teams)).items():
            lines[pk] += added
            tallies[pk] = tallies[pk].plus(Tally.of(added))
        rows = []
        for team in sorted(teams, key=lambda team: team.name.casefold()):
            points = tallies[team.id].earned(rules.points) + unplayed_points(team, rules)
            row = TableRow(team, lines[team.id], tallies[team.id], points, rating=ratings[team.id])
            row.provisional = row.tally.played < rules.min_games
            rows.append(row)
        _rate(rows, new_games)
        ratings.update({row.team.id: row.rating for row in rows})
        counted = end
        _compare_with_opponents(rows, rules)
        yield {row.team.id: row.position for row in _in_order(rows, rows, rules)}


def _in_order(
    rows: list[TableRow], everyone: Sequence[TableRow], rules: TableRules
) -> list[TableRow]:
    if rules.rank_by == "nfl":
        return ConferenceRanking(everyone, rules.lots).table(rows)
    table: list[TableRow] = []
    for level in _separate(rows, rules.stages(), rules):
        for row in level:
            row.position = len(table) + 1
        for row, below in pairwise(level):
            first = RANK_BY[rules.rank_by].replace("Points", "points")
            row.explanation = f"Level with {below.team.name} on {first} and every tie-breaker."
        table += level
    return table


def unplayed_points(team: TableTeam, rules: TableRules) -> int:
    return team.adjustment + len(team.byes) * rules.points.win


def _compare_with_opponents(rows: Sequence[TableRow], rules: TableRules) -> None:
    if {"group_points", "opponents_points"}.isdisjoint(rules.tiebreakers):
        return
    by_id = {row.team.id: row for row in rows}
    for row in rows:
        known = [line for line in row.lines if line.opponent in by_id]
        in_group = [line for line in known if by_id[line.opponent].team.group == row.team.group]
        row.tally = row.tally._replace(
            group_points=Tally.of(in_group).earned(rules.points),
            opponents_points=sum(by_id[line.opponent].points for line in known),
        )


def _by_lots(rows: list[TableRow], rules: TableRules) -> list[list[TableRow]]:
    def lot(row: TableRow) -> int:
        return rules.lot_of(row.team.id)

    if rows and any(rules.lacks_a_lot(row.team) for row in rows):
        return [rows]
    levels = [list(level) for _, level in groupby(sorted(rows, key=lot), lot)]
    for upper, lower in pairwise(levels):
        row, below = upper[-1], lower[0]
        row.decided_by = "lots"
        row.explanation = f"Above {below.team.name} by drawing lots: they are level on everything."
    return levels


def _separate(
    rows: list[TableRow], stages: list[tuple[bool, list[str]]], rules: TableRules
) -> Iterator[list[TableRow]]:
    """The groups that stay level on everything, best first."""
    if len(rows) < 2 or not stages:
        yield from _by_lots(rows, rules)
        return
    is_head_to_head, names = stages[0]
    values = {row: _values(row, rows, names, is_head_to_head, rules) for row in rows}
    ordered = sorted(rows, key=values.__getitem__, reverse=True)
    groups = [list(group) for _, group in groupby(ordered, values.__getitem__)]
    # Once head-to-head has split a group, it starts again among those still level.
    remaining = stages if is_head_to_head and len(groups) > 1 else stages[1:]
    parts = [list(_separate(group, remaining, rules)) for group in groups]
    for upper, lower in pairwise(parts):
        row, below = upper[-1][-1], lower[0][0]
        differences = zip(names, values[row], values[below], strict=True)
        name, ours, theirs = next(entry for entry in differences if entry[1] != entry[2])
        row.decided_by = name
        row.explanation = _explain(name, ours, theirs, below, len(rows), rules)
    for part in parts:
        yield from part


def _values(
    row: TableRow, level: list[TableRow], names: list[str], is_head_to_head: bool, rules: TableRules
) -> list[float]:
    tally = row.tally
    if is_head_to_head:
        rivals = {other.team.id for other in level}
        tally = Tally.of([line for line in row.lines if line.opponent in rivals])
    values = []
    for name in names:
        if name in _ROW_FIGURES:
            values.append(_ROW_FIGURES[name](row))
        else:
            values.append(CRITERIA[name].measure(tally, rules.points))
    return values


def _explain(
    name: str, ours: float, theirs: float, below: TableRow, level_count: int, rules: TableRules
) -> str:
    if name == "inactive" and below.team.withdrawn:
        return f"Above {below.team.name}, who have withdrawn."
    if name == "inactive":
        return f"Above {below.team.name}, who are inactive until they play again."
    if name == "min_games":
        played = f"{below.tally.played} of the {rules.min_games} games needed"
        return f"Above {below.team.name}, who are provisional: they have played {played}."
    if name not in CRITERIA:
        label, digits = ("Elo rating", 0) if name == "elo" else ("points per game", 2)
        while digits < 6 and f"{ours:.{digits}f}" == f"{theirs:.{digits}f}":
            digits += 1  # Until the two figures look different.
        return f"Above {below.team.name} on {label}, {ours:.{digits}f} to {theirs:.{digits}f}."
    criterion = CRITERIA[name]
    label = criterion.label.format(unit=rules.scoring_unit)
    if criterion.head_to_head and level_count > 2:
        label += f" among {level_count} level teams"
    shown = (-ours, -theirs) if criterion.negated else (ours, theirs)
    figures = (f"{n:+}" if criterion.signed and n else str(n) for n in shown)
    return f"Above {below.team.name} on {label}, {' to '.join(figures)}."

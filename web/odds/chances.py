"""Chances in words. A sample proves nothing, so only what has happened is shown as certain."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.odds.queries.odds import Odds, OddsRow
from league.seasons.queries.loading import LoadedSeason
from league.standings.tallies import TableTeam
from web.templatetags.cardleague import percent


class Chance(NamedTuple):
    value: float
    is_settled: bool

    def __str__(self) -> str:
        if self.is_settled and self.value in (0, 1):
            return "Yes" if self.value else "No"
        return percent(self.value)


class ChanceRow(NamedTuple):
    team: TableTeam
    chances: Sequence[Chance]


def champion_chance(season: LoadedSeason, row: OddsRow) -> Chance:
    deciding = season.deciding
    if deciding is None or not (deciding.is_bracket and deciding.phase.lines):
        is_over = deciding is not None and deciding.is_finished and not deciding.may_get_more_games
        return Chance(row.champion, is_over or row.team.withdrawn)
    is_still_in = any(
        row.team.id in (t.home, t.away) and not (t.decided_by or t.third_place)
        for t in deciding.bracket.ties
    )
    return Chance(row.champion, not is_still_in)


def chance_table(season: LoadedSeason, odds: Odds) -> tuple[list[str], list[ChanceRow]]:
    """The headings, and each team's chances under them."""
    columns = [dict(_chances(season, row)) for row in odds.rows]
    rows = [
        ChanceRow(row.team, list(own.values())) for row, own in zip(odds.rows, columns, strict=True)
    ]
    return list(columns[0]) if columns else [], rows


def _chances(season: LoadedSeason, row: OddsRow) -> Iterator[tuple[str, Chance]]:
    later = [
        p
        for p in season.phases.values()
        if p.phase.feeder_ids and not any(f.is_bracket for f in season.feeders(p.phase))
    ]
    if later:
        entering = [own.enters for own in row.phases if own.phase in {p.phase.pk for p in later}]
        yield (
            "Goes on",
            Chance(min(1, round(sum(entering), 9)), all(p.phase.drawn_from for p in later)),
        )
    if any(own.has_divisions for own in season.phases.values()):
        yield "Up", Chance(row.promoted, season.is_finished)
        yield "Down", Chance(row.relegated, season.is_finished)
    yield "Champion", champion_chance(season, row)

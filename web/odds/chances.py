"""Chances in words. A sample proves nothing, so only what has happened is shown as certain."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.odds.queries.odds import Odds, OddsRow
from league.standings.tallies import TableTeam
from league.state.rows import PhaseRow
from league.state.season import SeasonState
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


def champion_chance(loaded_season: SeasonState, row: OddsRow) -> Chance:
    deciding = loaded_season.deciding
    if deciding is None or not (deciding.is_bracket and deciding.phase.lines):
        is_over = bool(
            deciding and deciding.is_finished and not loaded_season.may_get_more_games(deciding)
        )
        return Chance(row.champion, is_over or row.team.withdrawn)
    is_still_in = any(
        row.team.id in (tie.home, tie.away) and not (tie.decided_by or tie.third_place)
        for tie in deciding.bracket.ties
    )
    return Chance(row.champion, not is_still_in)


def chance_table(loaded_season: SeasonState, odds: Odds) -> tuple[list[str], list[ChanceRow]]:
    """The headings, and each team's chances under them."""
    columns = [dict(_chances(loaded_season, row)) for row in odds.rows]
    rows = [
        ChanceRow(row.team, list(by_heading.values()))
        for row, by_heading in zip(odds.rows, columns, strict=True)
    ]
    return list(columns[0]) if columns else [], rows


def _chances(loaded_season: SeasonState, row: OddsRow) -> Iterator[tuple[str, Chance]]:
    if later := _phases_fed_by_tables(loaded_season):
        later_ids = {phase.pk for phase in later}
        goes_on = sum(odds.enters for odds in row.phases if odds.phase in later_ids)
        are_drawn = all(phase.drawn_from for phase in later)
        yield "Goes on", Chance(min(1, round(goes_on, 9)), are_drawn)
    if any(loaded_phase.has_divisions for loaded_phase in loaded_season.phases.values()):
        yield "Up", Chance(row.promoted, loaded_season.is_finished)
        yield "Down", Chance(row.relegated, loaded_season.is_finished)
    yield "Champion", champion_chance(loaded_season, row)


def _phases_fed_by_tables(loaded_season: SeasonState) -> list[PhaseRow]:
    phases = [loaded_phase.phase for loaded_phase in loaded_season.phases.values()]
    return [
        phase
        for phase in phases
        if phase.feeder_ids
        and not any(feeder.is_bracket for feeder in loaded_season.feeders(phase))
    ]

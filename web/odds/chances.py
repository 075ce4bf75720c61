"""Chances in words. A sample proves nothing, so only what is settled is shown as certain."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.odds.queries.odds import Odds, OddsRow, PhaseOdds
from games.odds.rules.plan import can_name_a_champion, phases_to_qualify_for
from league.standings.tallies import TableTeam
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


class ChanceTable(NamedTuple):
    question: str
    headings: Sequence[str]
    rows: Sequence[ChanceRow]


def chance_of(odds: OddsRow | PhaseOdds, name: str) -> Chance:
    return Chance(getattr(odds, name), name in odds.settled)


def chance_table(state: SeasonState, odds: Odds) -> ChanceTable:
    """In the order of the last column."""
    columns = [dict(_chances(state, row)) for row in odds.rows]
    rows = [
        ChanceRow(row.team, list(by_heading.values()))
        for row, by_heading in zip(odds.rows, columns, strict=True)
    ]
    rows.sort(key=_best_first)
    question = "Who will be champion?" if can_name_a_champion(state) else "Who will win each group?"
    return ChanceTable(question, list(columns[0]), rows)


def _best_first(row: ChanceRow) -> list[tuple[float, bool]]:
    """A chance that no run had still comes before one that is ruled out."""
    return [(-chance.value, chance.is_settled) for chance in reversed(row.chances)]


def _chances(state: SeasonState, row: OddsRow) -> Iterator[tuple[str, Chance]]:
    phases = {odds.phase: odds for odds in row.phases}
    if waiting := phases_to_qualify_for(state):
        ways = [chance_of(phases[phase.pk], "enters") for phase in waiting]
        is_settled = Chance(1, True) in ways or all(way.is_settled for way in ways)
        yield "Goes on", Chance(row.goes_on, is_settled)
    if any(loaded.has_divisions for loaded in state.phases.values()):
        yield "Up", chance_of(row, "promoted")
        yield "Down", chance_of(row, "relegated")
    if row.champion is not None:
        yield "Champion", chance_of(row, "champion")
    elif table := state.deciding or state.first_table:
        yield "Wins its group", chance_of(phases[table.phase.pk], "wins")

"""The chance of each final position in a table, as a heat map."""

import math
from collections.abc import Sequence

from django.utils.html import format_html, format_html_join

from games.odds.queries.forecast import ForecastRow
from games.odds.queries.odds import Odds
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from web.standings.chart import TEAMS_DRAWN
from web.templatetags.cardleague import percent

MOST_GROUPS = 4
HEAT_STEPS = 6


def position_panels(season: SeasonState, odds: Odds) -> list[dict[str, object]]:
    """One for each group of the first table that is being played."""
    loaded = next((phase for phase in season.phases.values() if _has_a_heat_map(phase)), None)
    if loaded is None:
        return []
    panels: list[dict[str, object]] = []
    for group in loaded.groups:
        rows = odds.tables[group.pk]
        teams = max(len(rows), 1)
        panels.append(
            {
                "group": group.name if len(loaded.groups) > 1 else loaded.phase.name,
                "rows": [(row, _heat_cells(row, rows)) for row in rows[:TEAMS_DRAWN]],
                "key": [(step, (2 * step / HEAT_STEPS) ** 2 / teams) for step in (1, 3, 5)],
            }
        )
    return panels


def _has_a_heat_map(loaded: LoadedPhase) -> bool:
    is_under_way = bool(loaded.state.fixtures) and not loaded.is_finished
    return is_under_way and not loaded.phase.rules.is_open and 0 < len(loaded.groups) <= MOST_GROUPS


def _heat_cells(row: ForecastRow, table: Sequence[ForecastRow]) -> str:
    # A leaver holds a position but no place, so the two would not agree.
    cells, teams, has_a_leaver = [], len(table), any(other.team.withdrawn for other in table)
    for position, chance in enumerate(row.positions[:TEAMS_DRAWN], 1):
        is_proved = not has_a_leaver and (len(row.possible) == 1 or position not in row.possible)
        text = percent(chance)
        if is_proved:
            text = "Certain" if chance > 0.5 else "Impossible"
        if teams > 6 or chance < 0.005 or is_proved:
            label = format_html('<span class="unseen">{}</span>', text)
        else:
            label = format_html("<span>{}</span>", text)
        # The middle step is an even share, so a large league is as readable as a small one.
        step = min(HEAT_STEPS, round(math.sqrt(chance * teams) * HEAT_STEPS / 2))
        cells.append((step, position, text, label))
    return format_html_join("", '<td class="h{}" title="Position {}: {}">{}</td>', cells)

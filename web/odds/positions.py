"""The chance of each final position in a table, as a heat map."""

import math

from django.utils.html import format_html, format_html_join

from config.errors import TooMuchWork
from games.odds.queries.forecast import ForecastRow, forecast
from games.odds.rules.costs import Allowance
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from web.standings.chart import TEAMS_DRAWN
from web.templatetags.cardleague import percent

MOST_GROUPS = 4
HEAT_STEPS = 6


def position_panels(season: SeasonState, allowance: Allowance) -> list[dict[str, object]]:
    """One for each group of the first round robin that is being played, if points alone rank it."""
    loaded = next((phase for phase in season.phases.values() if _has_a_heat_map(phase)), None)
    if loaded is None:
        return []
    panels: list[dict[str, object]] = []
    for group in loaded.groups:
        try:
            found = forecast(
                season, phase=loaded.phase.pk, group=str(group.pk), allowance=allowance
            )
        except TooMuchWork:  # The chances of being champion have used the time.
            return []
        teams = max(len(found.rows), 1)
        panels.append(
            {
                "group": group.name if len(loaded.groups) > 1 else loaded.phase.name,
                "runs": found.runs,
                "rows": [(row, _heat_cells(row, teams)) for row in found.rows[:TEAMS_DRAWN]],
                "key": [(step, (2 * step / HEAT_STEPS) ** 2 / teams) for step in (1, 3, 5)],
            }
        )
    return panels


def _has_a_heat_map(loaded: LoadedPhase) -> bool:
    return (
        loaded.phase.format == "round_robin"
        and bool(loaded.state.remaining)
        and loaded.state.rules.goes_by_points_alone
        and len(loaded.groups) <= MOST_GROUPS
    )


def _heat_cells(row: ForecastRow, teams: int) -> str:
    cells = []
    for position, chance in enumerate(row.positions[:TEAMS_DRAWN], 1):
        is_proved = not row.team.withdrawn and (row.clinched or (row.eliminated and position == 1))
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

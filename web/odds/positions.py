"""The chance of each final position in a table, as a heat map."""

import math
from html import escape

from django.utils.safestring import mark_safe

from games.odds.queries.forecast import ForecastRow, forecast
from league.seasons.queries.loading import LoadedSeason
from web.standings.chart import TEAMS_DRAWN
from web.templatetags.cardleague import percent

MOST_GROUPS = 4
HEAT_STEPS = 6


def position_panels(season: LoadedSeason) -> list[dict[str, object]]:
    """For the first round robin that is being played, if points alone rank it."""
    playing = [
        own
        for own in season.phases.values()
        if own.phase.format == "round_robin"
        and own.state.remaining
        and own.state.rules.goes_by_points_alone
        and len(own.groups) <= MOST_GROUPS
    ]
    return [
        {
            "group": group.name if len(own.groups) > 1 else own.phase.name,
            "runs": found.runs,
            "rows": [(row, _heat_cells(row, len(found.rows))) for row in found.rows[:TEAMS_DRAWN]],
            "key": [
                (step, ((2 * step / HEAT_STEPS) ** 2) / max(len(found.rows), 1))
                for step in (1, 3, 5)
            ],
        }
        for own in playing[:1]
        for group in own.groups
        for found in [forecast(season.season, phase=own.phase.pk, group=str(group.pk))]
    ]


def _heat_cells(row: ForecastRow, teams: int) -> str:
    cells = []
    for position, chance in enumerate(row.positions[:TEAMS_DRAWN], 1):
        is_proved = not row.team.withdrawn and (row.clinched or (row.eliminated and position == 1))
        text = ("Certain" if chance > 0.5 else "Impossible") if is_proved else percent(chance)
        # The middle step is an even share, so a large league is as readable as a small one.
        step = min(HEAT_STEPS, round(math.sqrt(chance * teams) * HEAT_STEPS / 2))
        shown = ' class="unseen"' * (teams > 6 or chance < 0.005 or is_proved)
        told = f'title="Position {position}: {escape(text)}"'
        cells.append(f'<td class="h{step}" {told}><span{shown}>{escape(text)}</span></td>')
    return mark_safe("".join(cells))

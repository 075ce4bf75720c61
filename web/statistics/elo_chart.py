"""The geometry of the chart of Elo ratings. A template draws it as SVG."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from games.statistics.queries.records import EloRow
from league.standings.elo import FIRST_ELO
from web.standings.chart import LEFT, RIGHT, ROW, TOP, Chart, Series, short_names, spread

TEAMS_DRAWN, MOST_POINTS, HEIGHT = 8, 80, 220


def elo_chart(rows: Sequence[EloRow]) -> Chart | None:
    """The best teams, game by game through all the seasons."""
    rows = [row for row in rows if row.history][:TEAMS_DRAWN]
    moments = sorted({step.index_in_league for row in rows for step in row.history})
    if not moments:
        return None
    drawn = spread(moments, MOST_POINTS)
    paths = [_ratings_at(drawn, row) for row in rows]
    step = 25 * math.ceil((max(map(max, paths)) - min(map(min, paths)) + 1) / 125)
    low, high = (
        step * math.floor(min(map(min, paths)) / step),
        step * (math.floor(max(map(max, paths)) / step) + 1),
    )

    def y(rating: float) -> int:
        return round(TOP + (high - rating) * HEIGHT / (high - low))

    left, series, label_y = LEFT + 14, [], -ROW
    for row, path, label in zip(
        rows, paths, short_names([row.team.name for row in rows]), strict=True
    ):
        label_y = max(y(path[-1]), label_y + 15)
        points = [
            f"{left + (RIGHT - left) * n // len(drawn)},{y(rating)}"
            for n, rating in enumerate(path)
        ]
        series.append(
            Series(
                row.team.name,
                label,
                row.team.id,
                " ".join([*points, f"{RIGHT + 14},{label_y}"]),
                label_y,
            )
        )
    levels = [(rating, y(rating)) for rating in range(low, high + 1, step)]
    return Chart(series, [], levels, max(TOP + HEIGHT, label_y) + 14, left=left)


def _ratings_at(moments: Sequence[int], row: EloRow) -> list[float]:
    ratings = [FIRST_ELO, *(step.rating for step in row.history)]
    played = [step.index_in_league for step in row.history]
    return [FIRST_ELO, *(ratings[bisect_right(played, moment)] for moment in moments)]

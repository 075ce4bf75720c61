"""The geometry of the chart of Elo ratings. A template draws it as SVG."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from games.statistics.queries.records import EloRow
from league.standings.elo import FIRST_ELO
from web.standings.chart import LEFT, RIGHT, ROW, TOP, Chart, labelled_line, short_names, spread

TEAMS_DRAWN = 8
MOST_POINTS = 80
HEIGHT = 220
# A rating is wider than a position, so the lines start further right.
LINES_LEFT = LEFT + 14
LABEL_HEIGHT = 15


def elo_chart(rows: Sequence[EloRow]) -> Chart | None:
    """The best teams, game by game through all the seasons."""
    rows = [row for row in rows if row.history][:TEAMS_DRAWN]
    moments = sorted({step.index_in_league for row in rows for step in row.history})
    if not moments:
        return None
    drawn = spread(moments, MOST_POINTS)
    paths = [_ratings_at(drawn, row) for row in rows]
    levels = _grid_levels(paths)
    low, high = levels[0], levels[-1]

    def y(rating: float) -> int:
        return round(TOP + (high - rating) * HEIGHT / (high - low))

    labels = short_names([row.team.name for row in rows])
    series = []
    label_y = -ROW
    for row, path, label in zip(rows, paths, labels, strict=True):
        # A label is level with its line's end, unless the label above is in the way.
        label_y = max(y(path[-1]), label_y + LABEL_HEIGHT)
        points = [
            f"{LINES_LEFT + (RIGHT - LINES_LEFT) * index // len(drawn)},{y(rating)}"
            for index, rating in enumerate(path)
        ]
        series.append(labelled_line(row.team.id, row.team.name, label, points, label_y))
    return Chart(
        series=series,
        rounds=[],
        positions=[(rating, y(rating)) for rating in levels],
        height=max(TOP + HEIGHT, label_y) + 14,
        left=LINES_LEFT,
    )


def _grid_levels(paths: Sequence[Sequence[float]]) -> range:
    """Round ratings, about five steps of them, from below the lowest to above the highest."""
    lowest = min(min(path) for path in paths)
    highest = max(max(path) for path in paths)
    step = 25 * math.ceil((highest - lowest + 1) / 125)
    bottom = step * math.floor(lowest / step)
    top = step * (math.floor(highest / step) + 1)
    return range(bottom, top + 1, step)


def _ratings_at(moments: Sequence[int], row: EloRow) -> list[float]:
    ratings = [FIRST_ELO, *(step.rating for step in row.history)]
    played = [step.index_in_league for step in row.history]
    return [FIRST_ELO, *(ratings[bisect_right(played, moment)] for moment in moments)]

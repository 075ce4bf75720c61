"""A table as a PNG, for a chat or for a link's preview."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from config.cache import cached
from games.reports.queries.phrases import name_in_a_table, table_name
from games.results.queries.conditions import teams_of
from league.models import Season, Team
from league.seasons.queries.loading import load_season
from league.standings.tallies import TableRow

WIDTH, LEAST_HEIGHT, BANNER, ROW, MARGIN = 1200, 630, 130, 54, 40
NAME_AT, NAME_WIDTH, COLUMN = 160, 560, 110
FELT, INK, SOFT, STRIPE = "#12452f", "#1b241f", "#56635b", "#f0f2ee"
_FONT = Path(__file__).with_name("fonts") / "DejaVuSansCondensed.ttf"


def table_picture(season: Season, phase: int | None = None, group: str | None = None) -> bytes:
    def draw() -> bytes:
        state = load_season(season)
        loaded, only = state.table(phase, group)
        groups = [only] if only else loaded.groups
        tables = [
            (table_name(state, loaded, shown.name), loaded.state.table(shown.pk))
            for shown in groups
        ]
        return _drawn(season, tables, loaded.phase.rank_by, teams_of(season))

    return cached(
        ("picture", season.league.version, season.pk, phase, group, season.league.today()), draw
    )


def _figures(row: TableRow, rank_by: str) -> dict[str, str]:
    """By heading. The last is what the table ranks by."""
    tally = row.tally
    figures = {"P": str(tally.played), "+/−": f"{tally.goal_difference:+}".replace("-", "−")}
    match rank_by:
        case "elo":
            return figures | {"Rating": f"{row.rating:.0f}"}
        case "nfl":
            return figures | {"Record": tally.record}
        case "points":
            return figures | {"Points": str(row.points).replace("-", "−")}
    return figures | {"Per game": f"{row.points_per_game:.2f}"}


def _drawn(
    season: Season,
    tables: Sequence[tuple[str, Sequence[TableRow]]],
    rank_by: str,
    teams: Mapping[int, Team],
) -> bytes:
    height = BANNER + ROW * sum(1 + len(rows) for _, rows in tables) + MARGIN // 2
    image = Image.new("RGB", (WIDTH, max(height, LEAST_HEIGHT)), "#fff")
    pen = ImageDraw.Draw(image)
    small, usual, large = (ImageFont.truetype(_FONT, size) for size in (24, 32, 46))
    columns = (WIDTH - MARGIN - 3 * COLUMN, WIDTH - MARGIN - 7 * COLUMN // 4, WIDTH - MARGIN)

    pen.rectangle((0, 0, WIDTH, BANNER), FELT)
    pen.text(
        (MARGIN, 36), _cut(season.league.name, small, WIDTH - 2 * MARGIN), "#cfe3d6", small, "lm"
    )
    pen.text((MARGIN, 86), _cut(season.name, large, WIDTH - 2 * MARGIN), "#fff", large, "lm")

    y = BANNER + ROW // 2
    for name, rows in tables:
        pen.text((MARGIN, y), _cut(name, small, NAME_WIDTH), SOFT, small, "lm")
        for x, heading in zip(columns, _figures(rows[0], rank_by) if rows else (), strict=False):
            pen.text((x, y), heading, SOFT, small, "rm")
        for index, row in enumerate(rows):
            y += ROW
            if index % 2 == 0:
                pen.rectangle((0, y - ROW // 2, WIDTH, y + ROW // 2), STRIPE)
            pen.text((MARGIN + 50, y), str(row.position), SOFT, usual, "rm")
            main, second = teams[row.team.id].colours
            pen.ellipse((NAME_AT - 50, y - 17, NAME_AT - 16, y + 17), main, second, 4)
            pen.text((NAME_AT, y), _cut(name_in_a_table(row), usual, NAME_WIDTH), INK, usual, "lm")
            for x, figure in zip(columns, _figures(row, rank_by).values(), strict=True):
                pen.text((x, y), figure, INK if x == columns[-1] else SOFT, usual, "rm")
        y += ROW

    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def _cut(text: str, font: ImageFont.FreeTypeFont, width: int) -> str:
    while font.getlength(text) > width:
        text = f"{text[:-2]}…"
    return text

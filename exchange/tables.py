"""Reports as rows of cells, for a CSV file and for the workbook alike."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time

from django.db.models import F, QuerySet

from games.models import Revision
from games.scorers import ScorerRow
from games.sheets import Sheet
from league.models import Fixture
from league.standings import Row

Cell = str | int | float | date | datetime | None
Cells = Sequence[Cell]


class Heading(list[Cell]):
    """A row that the workbook sets in bold."""


def standings_table(rows: Iterable[Row], scoring_unit: str) -> Iterator[Cells]:
    unit = scoring_unit.capitalize()
    yield Heading(
        [
            *("Position", "Team", "Played", "Won", "Drawn", "Lost"),
            *(f"{unit}s for", f"{unit}s against", f"{unit} difference"),
            *("Adjustment", "Points", "Win fraction", "Form", "Why"),
        ]
    )
    for row in rows:
        tally = row.tally
        yield [
            *(row.position, row.team.name, tally.played, tally.won, tally.drawn, tally.lost),
            *(tally.goals_for, tally.goals_against, tally.goal_difference),
            *(
                row.team.adjustment,
                row.points,
                round(tally.win_fraction, 4),
                row.form,
                row.explanation,
            ),
        ]


def scorers_table(rows: Iterable[ScorerRow]) -> Iterator[Cells]:
    yield Heading(["Position", "Player", "Number", "Team", "Goals", "Penalties"])
    for row in rows:
        yield [
            row.position,
            row.player.name,
            row.player.number,
            row.team.name,
            row.goals,
            row.penalties,
        ]


def fixtures_table(fixtures: QuerySet[Fixture]) -> Iterator[Cells]:
    """The importer reads this back."""
    current = Revision.objects.filter(
        fixture__in=fixtures.values("pk"), number=F("fixture__revision")
    )
    walkovers = dict(
        current.filter(record__kind="walkover").values_list("fixture", "record__winner")
    )
    yield Heading(
        [
            *("Round", "Date", "Home", "Away", "Home score", "Away score"),
            *("Outcome", "Walkover", "Stage", "Status"),
        ]
    )
    named = fixtures.select_related("season__league").annotate(
        home_name=F("home__name"), away_name=F("away__name")
    )
    for f in named.iterator():
        yield [
            *(f.round, _wall_clock(f.time), f.home_name, f.away_name, f.home_score, f.away_score),
            *(f.outcome, walkovers.get(f.pk), f.stage, f.status),
        ]


def _wall_clock(when: datetime | None) -> Cell:
    if when is None:
        return None
    return (
        when.date() if when.time() == time() else when.replace(tzinfo=None, second=0, microsecond=0)
    )


def sheet_table(sheet: Sheet) -> Iterator[Cells]:
    games, unit = sheet.games, sheet.season.league.sport.scoring_unit
    opponents = [f"{'v' if game.venue == 'home' else 'at'} {game.opponent.name}" for game in games]
    yield Heading(["Number", "Name", "Position", *opponents, "Total"])
    for player in sheet.squad:
        yield [player.number, player.name, player.position, *player.goals, player.total]
    if sheet.squad and sheet.unassigned_goals:
        yield [
            None,
            "No scorer named",
            None,
            *(g.unassigned_goals for g in games),
            sheet.unassigned_goals,
        ]
    yield [None, f"Total {unit}s", None, *(game.goals for game in games), sheet.total_goals]
    yield [
        None,
        f"Opposition {unit}s",
        None,
        *(g.opposition_goals for g in games),
        sheet.opposition_goals,
    ]
    yield []
    details: dict[str, Cell] = {
        "Team": sheet.team.name,
        "Owner": sheet.team.owner,
        "Season": sheet.season.name,
        "Date": sheet.date,
        "Finished": sheet.finished,
        "Notes": sheet.notes,
    }
    yield from ([None, label, value] for label, value in details.items())

"""The table and the fixtures as rows of cells."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from config.spreadsheets import Cell, Cells, Heading
from config.times import starts_its_day
from league.fixtures.queries import ListedFixture
from league.standings.tallies import TableRow


def standings_cells(rows: Iterable[TableRow], scoring_unit: str) -> Iterator[Cells]:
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
            *(tally.goals_for, tally.goals_against, tally.goal_difference, row.team.adjustment),
            *(row.points, round(tally.win_fraction, 4), row.form, row.explanation),
        ]


def fixtures_cells(fixtures: Iterable[ListedFixture]) -> Iterator[Cells]:
    """The importer reads this back."""
    yield Heading(
        [
            *("Round", "Date", "Home", "Away", "Home score", "Away score"),
            *("Outcome", "Walkover", "Stage", "Status", "Group or tie"),
            *("Home shoot-out", "Away shoot-out", "Table"),
        ]
    )
    for fixture in fixtures:
        walkover = None
        if fixture.outcome == "both_lost":
            walkover = "neither"
        elif fixture.is_walkover:
            walkover = fixture.outcome
        yield [
            *(
                fixture.round,
                _wall_clock(fixture.time),
                fixture.home_name,
                fixture.away_name,
                fixture.home_score,
                fixture.away_score,
            ),
            *(fixture.outcome, walkover, fixture.stage, fixture.status, fixture.title),
            *(fixture.home_shootout, fixture.away_shootout, fixture.pitch),
        ]


def _wall_clock(when: datetime | None) -> Cell:
    if when is None:
        return None
    if starts_its_day(when):
        return when.date()
    return when.replace(tzinfo=None, second=0, microsecond=0)

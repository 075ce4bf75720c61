"""A result's figures as they are stored. They are never worked out again."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict, cast

from games.engine.records import Record
from games.engine.report import Outcome, Report, Scorer, ShootoutScore, SideReport


class SideFigures(TypedDict):
    """What a kind of record cannot know is left out."""

    score: int
    half_time: NotRequired[int]
    penalties: NotRequired[int]
    red_cards: NotRequired[int]
    periods: NotRequired[Sequence[int]]
    box_score: NotRequired[Mapping[str, int]]
    # Each is a shirt, its goals, and how many of those were penalties.
    scorers: NotRequired[Sequence[Sequence[int]]]


class Figures(TypedDict):
    outcome: Outcome
    home: SideFigures
    away: SideFigures
    shootout: NotRequired[Sequence[int]]


def figures_of(report: Report) -> Figures:
    assert report.outcome is not None
    figures = Figures(outcome=report.outcome, home=_side(report.home), away=_side(report.away))
    if report.shootout:
        figures["shootout"] = list(report.shootout)
    return figures


def _side(side: SideReport) -> SideFigures:
    known = {**vars(side), "scorers": [list(scorer) for scorer in side.scorers] or None}
    return cast(SideFigures, {name: value for name, value in known.items() if value is not None})


def stored_report(record: Record, figures: Figures) -> Report:
    """It has no commentary."""
    home, away = _side_report(figures["home"]), _side_report(figures["away"])
    shootout = ShootoutScore(*figures["shootout"]) if "shootout" in figures else None
    return Report(record, figures["outcome"], home, away, shootout=shootout)


def _side_report(side: SideFigures) -> SideReport:
    return SideReport(
        score=side["score"],
        half_time=side.get("half_time"),
        penalties=side.get("penalties"),
        red_cards=side.get("red_cards"),
        periods=side.get("periods"),
        box_score=side.get("box_score"),
        scorers=[Scorer(*scorer) for scorer in side.get("scorers", ())],
    )

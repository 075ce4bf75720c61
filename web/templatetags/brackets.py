"""The words on a tie of a bracket."""

from typing import NamedTuple

from django import template

from league.phases.queries.brackets import BracketReport, TieReport
from league.phases.rules.ties import Awaited, Tie
from web.standings.sections import Section
from web.templatetags.cardleague import briefly_when

register = template.Library()

_CAPTIONS = {
    "aggregate": "On aggregate",
    "away_goals": "On away goals",
    "shootout": "On penalties",
    "better_seed": "Level, so the better seed goes through",
}


class ShownSide(NamedTuple):
    team: int | None
    name: str
    score: str
    has_won: bool


@register.filter
def sides_in(line: TieReport, section: Section) -> list[ShownSide]:
    sides = []
    for index, team in enumerate((line.home, line.away)):
        score = _score(line.tie, index)
        if team:
            # Until the bracket is drawn, a side stands for a place in a table, and has no crest.
            team_id = team.id if section.phase.lines else None
            sides.append(ShownSide(team_id, team.name, score, has_won=team == line.winner))
        elif line.tie.decided_by:
            sides.append(ShownSide(None, "Nobody", score, has_won=False))
        else:
            name = _awaited_name(line.tie.awaited[index], section)
            sides.append(ShownSide(None, name, score, has_won=False))
    return sides


def _score(tie: Tie, side_index: int) -> str:
    """Games won in a series, or else the aggregate, with any shoot-out in brackets."""
    score = ""
    scores = tie.wins or tie.aggregate
    if tie.played and scores:
        score = str(scores[side_index])
    if tie.shootout:
        score += f" ({tie.shootout[side_index]})"
    return score


def _awaited_name(awaited: Awaited | None, section: Section) -> str:
    if awaited is None or section.bracket is None:
        return "By seed, after the round before" if section.phase.reseed else "To be drawn"
    outcome = "Winner" if awaited.is_winner else "Loser"
    return f"{outcome} of {_tie_name(section.bracket, awaited)}"


def _tie_name(bracket: BracketReport, awaited: Awaited) -> str:
    """Such as "final", "semi-final 2" or "round of 16, tie 3"."""
    for round_report in bracket.rounds:
        for number, line in enumerate(round_report.ties, start=1):
            if line.tie.slot != awaited.slot:
                continue
            name = line.tie.name.lower()
            if len(round_report.ties) == 1:
                return name
            if name[-1].isdigit():
                return f"{name}, tie {number}"
            return f"{name} {number}"
    raise LookupError(f"The bracket has no tie in slot {awaited.slot}.")


@register.filter
def caption_in(line: TieReport, section: Section) -> str:
    tie = line.tie
    if tie.decided_by == "walkover":
        return "Walkover" if line.winner else "Neither team came"
    if tie.decided_by in _CAPTIONS:
        return _CAPTIONS[tie.decided_by]

    parts = []
    if tie.best_of > 1:
        parts.append(f"Best of {tie.best_of}")
    elif tie.played and not tie.decided_by:
        parts.append("After the first leg")
    if line.fixture_due and not tie.decided_by:
        next_leg = section.due.get(line.fixture_due)
        when = briefly_when(next_leg) if next_leg else ""
        if when:
            parts.append(when)
    return " · ".join(parts)

"""The words on a tie of a bracket."""

from typing import NamedTuple

from django import template

from league.phases.queries.brackets import TieReport
from league.phases.rules.ties import Awaited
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
    tie, sides = line.tie, []
    scores = (tie.wins or tie.aggregate) if tie.played else None
    for index, team in enumerate((line.home, line.away)):
        score = f"{scores[index]}" if scores else ""
        score += f" ({tie.shootout[index]})" if tie.shootout else ""
        name = (
            team.name
            if team
            else "Nobody"
            if tie.decided_by
            else _source(tie.awaited[index], section)
        )
        pk = team.id if team and section.phase.lines else None
        sides.append(ShownSide(pk, name, score, bool(team and team == line.winner)))
    return sides


def _source(awaited: Awaited | None, section: Section) -> str:
    if awaited is None or section.bracket is None:
        return "By seed, after the round before" if section.phase.reseed else "To be drawn"
    ties = next(
        own.ties
        for own in section.bracket.rounds
        if any(t.tie.slot == awaited.slot for t in own.ties)
    )
    number, tie = next((n, t.tie) for n, t in enumerate(ties, 1) if t.tie.slot == awaited.slot)
    which = "" if len(ties) == 1 else f", tie {number}" if tie.name[-1].isdigit() else f" {number}"
    return f"{'Winner' if awaited.is_winner else 'Loser'} of {tie.name.lower()}{which}"


@register.filter
def caption_in(line: TieReport, section: Section) -> str:
    tie = line.tie
    if tie.decided_by == "walkover":
        return "Walkover" if line.winner else "Neither team came"
    parts = [f"Best of {tie.best_of}"] * (tie.best_of > 1)
    if tie.decided_by:
        return _CAPTIONS.get(tie.decided_by, "".join(parts))
    parts += ["After the first leg"] * bool(tie.played and tie.best_of == 1)
    due = section.due.get(line.fixture_due or 0)
    return " · ".join(filter(None, [*parts, due and briefly_when(due)]))

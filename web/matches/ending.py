"""The end of a game at the card table: who won, how, and what it did to the table."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import pluralize

from games.engine.records import Conditions, Side
from games.engine.report import SIDES, Names, Report
from league.models import Fixture
from league.seasons.queries.loading import load_season

_SCORES = {
    "touchdowns": ("touchdown", "s"),
    "field_goals": ("field goal", "s"),
    "safeties": ("safet", "y,ies"),
}


def verdict_on(report: Report, conditions: Conditions, names: Names, own: Collection[Side]) -> str:
    if first := conditions.get("first_leg"):
        home, away = report.home.score, report.away.score
        # Level on aggregate with no shoot-out, it has gone to away goals.
        deciders = [
            (home + first["home"], away + first["away"]),
            report.shootout or (first["home"], away),
        ]
        for ours, theirs in deciders:
            if ours != theirs:
                return f"{names.team('home' if ours > theirs else 'away')} win the tie."
    if report.outcome not in ("home", "away"):
        return "A draw."
    winner: Side = "home" if report.outcome == "home" else "away"
    if len(own) == 1:
        return "You win!" if winner in own else "You lose."
    return f"{names.team(winner)} win."


def how_each_scored(report: Report, names: Names) -> Iterator[tuple[str, str]]:
    for side in SIDES:
        own = report.side(side)
        parts = [names.player(side, s.number) + f" ×{s.goals}" * (s.goals > 1) for s in own.scorers]
        parts += [
            f"{count} {word}{pluralize(count, ending)}"
            for figure, (word, ending) in _SCORES.items()
            if (count := (own.box_score or {}).get(figure))
        ]
        told = ", ".join(parts) or "No score"
        if own.half_time is not None and own.score:
            told += f" ({own.half_time} from the deal, {own.score - own.half_time} from swaps)"
        yield names.team(side), f"{told}."


def what_it_changed(fixture: Fixture) -> Iterator[str]:
    """Each team's place in its table, beside where it would be without this game."""
    phase = load_season(fixture.season).phases[fixture.phase_id]
    without = replace(phase.state, fixtures=[f for f in phase.state.fixtures if f.id != fixture.pk])
    for team in () if phase.is_bracket else (fixture.home_id, fixture.away_id):
        if not (group := phase.group_of.get(team)):
            continue
        now, before = (
            next((row for row in state.table(group.pk) if row.team.id == team), None)
            for state in (phase.state, without)
        )
        if not (now and before):
            continue
        told = f"{now.team.name} are {ordinal(now.position)}"
        if before.tally.played and before.position != now.position:
            told += (
                f", {'up' if now.position < before.position else 'down'} from"
                f" {ordinal(before.position)}"
            )
        if phase.phase.rank_by == "elo" and now.rating and before.rating:
            yield f"{told}, rated {now.rating:.0f} ({round(now.rating) - round(before.rating):+})."
        elif phase.phase.rank_by == "nfl":
            yield f"{told}, at {now.tally.record}."
        else:
            yield f"{told}, with {now.points} point{pluralize(now.points)}."

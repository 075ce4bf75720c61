"""The end of a game at the card table: who won, how, and what it did to the table."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import pluralize

from games.engine.records import Conditions, Side
from games.engine.report import SIDES, Names, Report
from league.models import Fixture
from league.seasons.queries.loading import load_season
from league.standings.tallies import TableTeam

_SCORES = {
    "touchdowns": ("touchdown", "s"),
    "field_goals": ("field goal", "s"),
    "safeties": ("safet", "y,ies"),
}


def verdict_on(
    report: Report, conditions: Conditions, names: Names, viewers_sides: Collection[Side]
) -> str:
    if first_leg := conditions.get("first_leg"):
        home, away = report.home.score, report.away.score
        # Level on aggregate with no shoot-out, it has gone to away goals.
        deciders = [
            (home + first_leg["home"], away + first_leg["away"]),
            report.shootout or (first_leg["home"], away),
        ]
        for ours, theirs in deciders:
            if ours != theirs:
                return f"{names.team('home' if ours > theirs else 'away')} win the tie."
    if report.outcome not in ("home", "away"):
        return "A draw."
    winner: Side = "home" if report.outcome == "home" else "away"
    if len(viewers_sides) == 1:
        return "You win!" if winner in viewers_sides else "You lose."
    return f"{names.team(winner)} won."


def how_each_scored(report: Report, names: Names) -> Iterator[tuple[str, str]]:
    for side in SIDES:
        figures = report.side(side)
        parts = []
        for scorer in figures.scorers:
            name = names.player(side, scorer.number)
            parts.append(f"{name} ×{scorer.goals}" if scorer.goals > 1 else name)
        box_score = figures.box_score or {}
        for figure, (word, ending) in _SCORES.items():
            if count := box_score.get(figure):
                parts.append(f"{count} {word}{pluralize(count, ending)}")
        told = ", ".join(parts) or "No score"
        if figures.half_time is not None and figures.score:
            from_swaps = figures.score - figures.half_time
            told += f" ({figures.half_time} from the deal, {from_swaps} from swaps)"
        yield names.team(side), f"{told}."


def champion_after(fixture: Fixture) -> TableTeam | None:
    """None unless the season has one, and no later game of people's came after this one."""
    state = load_season(fixture.season)
    theirs = (game for game in state.fixtures if not state.is_for_the_engine(game))
    return state.champion if all(game.round <= fixture.round for game in theirs) else None


def what_it_changed(fixture: Fixture) -> Iterator[str]:
    """Each team's place in its table, beside where it would be without this game."""
    state = load_season(fixture.season)
    loaded_phase = state.phases[fixture.phase_id]
    if champion := champion_after(fixture):
        yield f"{champion.name} are the champions."
    if loaded_phase.is_bracket:
        return
    other_games = [game for game in loaded_phase.state.fixtures if game.id != fixture.pk]
    without = replace(loaded_phase, state=replace(loaded_phase.state, fixtures=other_games))
    for team in (fixture.home_id, fixture.away_id):
        now, before = loaded_phase.row_of(team), without.row_of(team)
        if not (now and before):
            continue
        verb = "is" if loaded_phase.phase.rules.is_open else "are"
        told = f"{now.team.name} {verb} {ordinal(now.position)}"
        if before.tally.played and before.position != now.position:
            direction = "up" if now.position < before.position else "down"
            told += f", {direction} from {ordinal(before.position)}"
        if loaded_phase.phase.rank_by == "elo" and now.rating and before.rating:
            yield f"{told}, rated {now.rating:.0f} ({round(now.rating) - round(before.rating):+})."
        elif loaded_phase.phase.rank_by == "nfl":
            yield f"{told}, at {now.tally.record}."
        else:
            yield f"{told}, with {now.points} point{pluralize(now.points)}."

"""What every reader of a season's page sees alike. It is worked out once for each version."""

import math
from collections import Counter
from collections.abc import Sequence
from html import escape
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from games.odds.queries.forecast import ForecastRow, forecast
from games.results.queries.claims import open_claims
from games.statistics.queries.scorers import scorers_of, top_scorers
from league.fixtures.queries import listed
from league.models import Adjustment, Season, Stage
from league.phases.services.draws import phases_ready
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, load_season
from league.seasons.queries.problems import Problem, problems_of
from web.standings.chart import TEAMS_DRAWN, positions_chart
from web.standings.sections import sections_of, titles_of
from web.templatetags.cardleague import percent

FIXTURES_SHOWN = 500
SCORERS_SHOWN = 10
ADJUSTMENTS_SHOWN = 10
GROUPS_WITH_ODDS = 8
HEAT_STEPS = 6


class SharedPart(NamedTuple):
    html: str
    team_names: dict[int, str]
    has_games_left: bool
    is_finished: bool
    may_have_playoffs: bool
    open_claims: int


class ReadyPhase(NamedTuple):
    pk: int
    name: str
    has_fixtures: bool


class ToDo(NamedTuple):
    ready: Sequence[ReadyPhase]
    problems: Sequence[Problem]


def shared_part(season: Season, first_round: int | None, with_league_links: bool) -> SharedPart:
    """Call it in the `snapshot` that the season was read in. It holds no form, and so no token."""
    loaded = load_season(season)
    table, adjustments = loaded.first_table, list(season.adjustments.all())
    has_games_left = any(phase.state.remaining for phase in loaded.phases.values())
    is_one_table = table is not None and len(table.groups) == 1

    context = {
        "season": season,
        "sections": sections_of(loaded),
        "titles": titles_of(loaded),
        "has_games_left": has_games_left,
        "has_odds": bool(_with_odds(loaded)),
        "scorers": top_scorers(scorers_of(season), SCORERS_SHOWN)
        if season.league.sport.has_squads
        else None,
        "chart": positions_chart(table.state) if table and is_one_table else None,
        "may_see_league": with_league_links,
        **_adjustments(adjustments, loaded),
        **_rounds(loaded, first_round),
    }
    return SharedPart(
        render_to_string("seasons/templates/shared.html", context),
        {pk: team.name for pk, team in loaded.teams.items()},
        has_games_left,
        loaded.is_finished,
        loaded.is_finished and is_one_table and not loaded.playoffs,
        open_claims(season).count(),
    )


def organizers_part(season: Season) -> ToDo:
    loaded = load_season(season)
    problems = problems_of(loaded)
    level = {problem.phase for problem in problems if problem.code == "shared_position"}
    ready = [
        ready
        for ready in ready_phases(loaded)
        if level.isdisjoint(f.phase.pk for f in loaded.feeders(loaded.phases[ready.pk].phase))
    ]
    return ToDo(ready, problems)


def ready_phases(season: LoadedSeason) -> list[ReadyPhase]:
    return [
        ReadyPhase(p.phase.pk, p.phase.name, bool(p.state.fixtures)) for p in phases_ready(season)
    ]


def _adjustments(adjustments: Sequence[Adjustment], loaded: LoadedSeason) -> dict[str, object]:
    """The latest with their reasons, and what the earlier ones add up to."""
    earlier: Counter[str] = Counter()
    for made in adjustments[:-ADJUSTMENTS_SHOWN]:
        earlier[loaded.teams[made.team_id].name] += made.points
    latest = [(loaded.teams[made.team_id].name, made) for made in adjustments[-ADJUSTMENTS_SHOWN:]]
    return {"adjustments": latest, "earlier_adjustments": sorted(earlier.items())}


def _rounds(loaded: LoadedSeason, wanted: int | None) -> dict[str, Any]:
    """A long season is shown some rounds at a time, from the one being played."""
    tables = [phase.state for phase in loaded.phases.values() if not phase.is_bracket]
    sizes = Counter(fixture.round for state in tables for fixture in state.fixtures)
    numbers = sorted(sizes)
    current = min(
        (f.round for state in tables for f in state.remaining), default=max(numbers, default=1)
    )
    first = wanted or (1 if sizes.total() <= FIXTURES_SHOWN else current)
    shown = _that_fit([number for number in numbers if number >= first], sizes)
    before = _that_fit([number for number in reversed(numbers) if number < first], sizes)
    fixtures = loaded.season.fixtures.filter(stage=Stage.LEAGUE, round__in=shown)[:FIXTURES_SHOWN]
    return {
        "rounds": [
            (n, list(games), sizes[n]) for n, games in groupby(listed(fixtures), lambda f: f.round)
        ],
        "current_round": current,
        "previous_round": max((number for number in numbers if number < current), default=None),
        "earlier": before[-1] if before else None,
        "later": next((number for number in numbers if shown and number > shown[-1]), None),
    }


def _that_fit(numbers: Sequence[int], sizes: Counter[int]) -> Sequence[int]:
    totals = accumulate(sizes[number] for number in numbers)
    return numbers[: max(1, sum(total <= FIXTURES_SHOWN for total in totals))]


def _with_odds(season: LoadedSeason) -> list[LoadedPhase]:
    """A Swiss phase has none, since most of its games are not known."""
    playing = (
        p for p in season.phases.values() if p.phase.format == "round_robin" and p.state.remaining
    )
    return [phase for phase in playing if len(phase.groups) <= GROUPS_WITH_ODDS][:1]


def odds_part(season: Season) -> str:
    loaded = load_season(season)
    outlooks = [
        (
            group.name if len(phase.groups) > 1 else phase.phase.name,
            phase is loaded.deciding
            and (len(phase.groups) == 1 or group.name == phase.phase.top_division),
            forecast(season, phase=phase.phase.pk, group=str(group.pk)),
        )
        for phase in _with_odds(loaded)
        for group in phase.groups
    ]
    panels = [
        {
            "group": group,
            "is_for_the_title": is_for_the_title,
            "runs": found.runs,
            "rows": [(row, _heat_cells(row, len(found.rows))) for row in found.rows[:TEAMS_DRAWN]],
            "key": [
                (step, ((2 * step / HEAT_STEPS) ** 2) / max(len(found.rows), 1))
                for step in (1, 3, 5)
            ],
        }
        for group, is_for_the_title, found in outlooks
    ]
    return render_to_string("seasons/templates/forecast.html", {"season": season, "panels": panels})


def _heat_cells(row: ForecastRow, teams: int) -> str:
    cells = []
    for position, chance in enumerate(row.positions[:TEAMS_DRAWN], 1):
        is_proved = not row.team.withdrawn and (row.clinched or (row.eliminated and position == 1))
        text = ("Certain" if chance > 0.5 else "Impossible") if is_proved else percent(chance)
        # The middle step is an even share, so a large league is as readable as a small one.
        step = min(HEAT_STEPS, round(math.sqrt(chance * teams) * HEAT_STEPS / 2))
        shown = ' class="unseen"' * (teams > 6 or chance < 0.005 or is_proved)
        told = f'title="Position {position}: {escape(text)}"'
        cells.append(f'<td class="h{step}" {told}><span{shown}>{escape(text)}</span></td>')
    return mark_safe("".join(cells))

"""What a season's tabs show to every reader alike."""

from collections import Counter
from collections.abc import Sequence

from django.template.loader import render_to_string

from games.statistics.queries.games import latest_results
from games.statistics.queries.scorers import scorers_of, top_scorers
from league.fixtures.queries import listed
from league.models import Adjustment, Fixture, Season
from league.seasons.queries.loading import LoadedSeason
from web.fixtures.listing import claim_states
from web.seasons.frame import shared_season
from web.standings.chart import positions_chart
from web.standings.sections import sections_of, titles_of

GAMES_BESIDE_THE_TABLE = 5
SCORERS_BESIDE_THE_TABLE, SCORERS_SHOWN = 3, 50
ADJUSTMENTS_SHOWN = 10


def overview_tab(season: Season, may_see_league: bool) -> str:
    """The tables, or the brackets of a season that has no table."""
    loaded_season = shared_season(season)
    table = loaded_season.first_table
    sections = sections_of(loaded_season)
    due = season.fixtures.filter(Fixture.playable(), ~Fixture.put_off()).order_by(
        *Fixture.soonest_first()
    )
    scorers = scorers_of(season) if season.league.sport.has_squads else []
    context = {
        "season": season,
        "sections": [section for section in sections if not section.bracket] or sections,
        "titles": titles_of(loaded_season),
        "due": list(listed(due[:GAMES_BESIDE_THE_TABLE])),
        "latest": latest_results(season, GAMES_BESIDE_THE_TABLE),
        "scorers": top_scorers(scorers, SCORERS_BESIDE_THE_TABLE)[: 2 * SCORERS_BESIDE_THE_TABLE],
        "chart": positions_chart(table.state) if table and len(table.groups) == 1 else None,
        "has_table": table is not None,
        "states": claim_states(season),
        "may_see_league": may_see_league,
        **_adjustments(list(season.adjustments.all()), loaded_season),
    }
    return render_to_string("seasons/templates/overview.html", context)


def brackets_tab(season: Season) -> str:
    sections = [section for section in sections_of(shared_season(season)) if section.bracket]
    return render_to_string(
        "seasons/templates/brackets.html",
        {"season": season, "sections": sections, "states": claim_states(season)},
    )


def scorers_tab(season: Season, may_see_league: bool) -> str:
    scorers = (
        top_scorers(scorers_of(season), SCORERS_SHOWN) if season.league.sport.has_squads else []
    )
    context = {"season": season, "scorers": scorers, "may_see_league": may_see_league}
    return render_to_string("seasons/templates/scorers.html", context)


def _adjustments(
    adjustments: Sequence[Adjustment], loaded_season: LoadedSeason
) -> dict[str, object]:
    """The latest with their reasons, and what the earlier ones add up to."""
    earlier: Counter[str] = Counter()
    for made in adjustments[:-ADJUSTMENTS_SHOWN]:
        earlier[loaded_season.teams[made.team_id].name] += made.points
    latest = [
        (loaded_season.teams[made.team_id].name, made) for made in adjustments[-ADJUSTMENTS_SHOWN:]
    ]
    return {"adjustments": latest, "earlier_adjustments": sorted(earlier.items())}

"""What a season's tabs show to every reader alike."""

from collections import Counter

from django.template.loader import render_to_string

from games.statistics.queries.people import PersonRow, table_by_person
from games.statistics.queries.scorers import scorers_of, top_scorers
from league.fixtures.queries import listed_from
from league.models import Season
from league.people.queries import teams_by_person
from league.seasons.queries.loading import load_season
from league.state.due import games_due, latest_results
from league.state.season import SeasonState
from web.fixtures.listing import byes_of, claim_states
from web.standings.chart import positions_chart
from web.standings.sections import sections_of, titles_of

GAMES_BESIDE_THE_TABLE = 5
SCORERS_BESIDE_THE_TABLE, SCORERS_SHOWN = 3, 50
ADJUSTMENTS_SHOWN = 10


def overview_tab(season: Season, may_see_league: bool, may_see_names: bool) -> str:
    """The tables, or the brackets of a season that has no table."""
    loaded_season = load_season(season)
    table = loaded_season.first_table
    sections = sections_of(loaded_season)
    scorers = scorers_of(season) if season.league.sport.has_squads else []
    context = {
        "season": season,
        "sections": [section for section in sections if not section.bracket] or sections,
        "titles": titles_of(loaded_season),
        "due": listed_from(loaded_season, games_due(loaded_season)[:GAMES_BESIDE_THE_TABLE]),
        "latest": listed_from(
            loaded_season, latest_results(loaded_season)[:GAMES_BESIDE_THE_TABLE]
        ),
        "scorers": top_scorers(scorers, SCORERS_BESIDE_THE_TABLE)[: 2 * SCORERS_BESIDE_THE_TABLE],
        "chart": positions_chart(table.state) if table and len(table.groups) == 1 else None,
        "by_person": _by_person(season) if may_see_names else [],
        "states": claim_states(season),
        "byes": byes_of(loaded_season),
        "may_see_league": may_see_league,
        **_adjustments(loaded_season),
    }
    return render_to_string("seasons/templates/overview.html", context)


def _by_person(season: Season) -> list[PersonRow]:
    """Only where someone runs several teams. Otherwise it would repeat the table."""
    teams = teams_by_person(season)
    if len(teams) < 2 or all(len(own) < 2 for own in teams.values()):
        return []
    return table_by_person(season)


def brackets_tab(season: Season) -> str:
    sections = [section for section in sections_of(load_season(season)) if section.bracket]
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


def _adjustments(loaded_season: SeasonState) -> dict[str, object]:
    """The latest with their reasons, and what the earlier ones add up to."""
    adjustments = loaded_season.adjustments
    earlier: Counter[str] = Counter()
    for made in adjustments[:-ADJUSTMENTS_SHOWN]:
        earlier[loaded_season.teams[made.team_id].name] += made.points
    latest = [
        (loaded_season.teams[made.team_id].name, made) for made in adjustments[-ADJUSTMENTS_SHOWN:]
    ]
    return {"adjustments": latest, "earlier_adjustments": sorted(earlier.items())}

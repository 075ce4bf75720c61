"""Each league on the front page at a glance: its latest season, and who leads it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count

from games.reports.queries.phrases import measure
from league.models import Fixture, League, Season
from league.seasons.queries.loading import load_seasons
from league.standings.tallies import TableTeam
from league.state.season import SeasonState
from web.seasons.frame import progress_of

LEADERS_SHOWN = 3
# Anyone can ask for the front page, so it loads no season that is larger.
MOST_GAMES = 1000


class Glance(NamedTuple):
    season: Season
    progress: str = ""
    champion: TableTeam | None = None
    # Each one's position, and what the table ranks it by.
    leaders: Sequence[tuple[int, TableTeam, str]] = ()

    @property
    def team_ids(self) -> list[int]:
        return [self.champion.id] if self.champion else [team.id for _, team, _ in self.leaders]


def current_season(latest_first: Sequence[Season]) -> Season | None:
    """The latest that is open, or else the latest."""
    return min(latest_first, key=lambda season: season.closed, default=None)


def glances_at(leagues: Sequence[League]) -> dict[int, Glance]:
    """By league id. Each league has its `latest_seasons`."""
    seasons = list(filter(None, (current_season(vars(one)["latest_seasons"]) for one in leagues)))
    games = Fixture.objects.filter(season__in=seasons).order_by()
    sizes = dict(games.values_list("season").annotate(Count("pk")))
    states = load_seasons([season for season in seasons if sizes.get(season.pk, 0) <= MOST_GAMES])
    return {season.league_id: _glance(season, states.get(season.pk)) for season in seasons}


def _glance(season: Season, state: SeasonState | None) -> Glance:
    if state is None:
        return Glance(season)
    table, leaders = state.first_table, []
    if table and table.state.games and len(table.groups) == 1:
        rows = table.state.table()[:LEADERS_SHOWN]
        leaders = [(row.position, row.team, measure(table, row)) for row in rows]
    return Glance(season, progress_of(state), state.champion, leaders)

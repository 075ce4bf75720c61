"""A team's all-time record."""

from dataclasses import dataclass

from django.db.models import Q

from league.models import Entry, Fixture, League, Stage, Status, Team
from league.standings.tallies import PlayedGame, Tally, tallies_by_team

# The columns of a fixture that make a `PlayedGame`.
GAME_COLUMNS = ("home_id", "away_id", "home_score", "away_score", "outcome")


@dataclass(frozen=True)
class AllTimeTally:
    team: Team
    opponent: Team | None
    league_games: Tally
    playoffs: Tally


def all_time_tally(team: Team, opponent: Team | None = None) -> AllTimeTally:
    fixtures = Fixture.objects.filter(
        Fixture.involving(team.pk), status=Status.PLAYED, season__is_deleted=False
    )
    if opponent:
        fixtures = fixtures.filter(Fixture.involving(opponent.pk))

    rows = list(fixtures.order_by().values_list("stage", *GAME_COLUMNS))

    def tally(stage: Stage) -> Tally:
        games = [PlayedGame(*row[1:]) for row in rows if row[0] == stage]
        return tallies_by_team(games, [team.pk])[team.pk]

    return AllTimeTally(team, opponent, tally(Stage.LEAGUE), tally(Stage.PLAYOFF))


def teams_held_by_seasons(league: League) -> set[int]:
    """Those with a result, a place in a bracket or a closed season, which cannot be deleted."""
    games = Fixture.objects.filter(season__in=league.seasons.all()).order_by()
    holding = games.filter(Q(outcome__isnull=False, is_given_away=False) | Q(slot__isnull=False))
    closed = Entry.objects.filter(season__in=league.seasons.filter(closed=True)).order_by()
    sides = holding.values_list("home", flat=True), holding.values_list("away", flat=True)
    return set(closed.values_list("team", flat=True).union(*sides))

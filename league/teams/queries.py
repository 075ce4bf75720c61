"""A team's all-time record."""

from dataclasses import dataclass

from league.models import Fixture, Stage, Status, Team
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

"""A team's all-time record."""

from dataclasses import dataclass

from league import standings
from league.models import Fixture, Stage, Status, Team
from league.tables import GAME_COLUMNS


@dataclass(frozen=True)
class TeamRecord:
    team: Team
    opponent: Team | None
    league_games: standings.Tally
    playoffs: standings.Tally


def team_record(team: Team, opponent: Team | None = None) -> TeamRecord:
    fixtures = Fixture.objects.filter(Fixture.involving(team.pk), status=Status.PLAYED)
    if opponent:
        fixtures = fixtures.filter(Fixture.involving(opponent.pk))

    def tally(stage: Stage) -> standings.Tally:
        rows = fixtures.filter(stage=stage).values_list(*GAME_COLUMNS)
        games = [standings.Game(*row) for row in rows]
        return standings.tallies_by_team(games, [team.pk])[team.pk]

    return TeamRecord(team, opponent, tally(Stage.LEAGUE), tally(Stage.PLAYOFF))

"""What a season's next games are played under: house rules, ratings and the favorite."""

from collections.abc import Collection
from functools import cached_property

from games.engine.interface import TeamFacts
from games.engine.report import Record
from games.refereeing import by_the_rules, game_of, house_rules_of
from league import standings
from league.models import Fixture, Season, Stage, Status, Team
from league.tables import GAME_COLUMNS


class SeasonConditions:
    """Reads the teams' league results at most once, and only if the game asks for them."""

    def __init__(self, season: Season, team_ids: Collection[int]) -> None:
        self.season = season
        self.game = game_of(season)
        self.house_rules = house_rules_of(season)
        self._team_ids = team_ids

    @cached_property
    def _tallies(self) -> dict[int, standings.Tally]:
        played = self.season.fixtures.filter(
            Fixture.involving(*self._team_ids), stage=Stage.LEAGUE, status=Status.PLAYED
        )
        games = (standings.Game(*row) for row in played.values_list(*GAME_COLUMNS))
        return standings.tallies_by_team(games, self._team_ids)

    def count(self, game: standings.Game) -> None:
        """Takes in a league result that is not stored yet."""
        if self.game.uses_past_results:
            for team, tally in standings.tallies_by_team([game], (game.home, game.away)).items():
                self._tallies[team] = self._tallies[team].plus(tally)

    def facts(self, team: Team) -> TeamFacts:
        own = {field: getattr(team, field) for field in self.season.league.sport.team_defaults}
        if not self.game.uses_past_results:
            return TeamFacts(**own)
        tally = self._tallies[team.pk]
        return TeamFacts(
            **own,
            played=tally.played,
            scored=tally.goals_for,
            allowed=tally.goals_against,
            win_fraction=tally.win_fraction,
        )

    def between(self, home: Team, away: Team, needs_winner: bool = False) -> Record:
        own = self.game.conditions(self.house_rules, self.facts(home), self.facts(away))
        return {"house_rules": self.house_rules, "needs_winner": needs_winner, **own}

    def of(self, fixture: Fixture) -> Record:
        return self.between(fixture.home, fixture.away, fixture.is_playoff)


def teams_of(season: Season) -> dict[int, Team]:
    teams = Team.objects.filter(entries__season=season).order_by("entries__id")
    return {team.pk: team for team in teams}


def season_ratings(season: Season) -> list[Record]:
    teams = teams_of(season)
    conditions = SeasonConditions(season, teams)
    with by_the_rules():
        # Asked before any team, so that a game without ratings says so in an empty season too.
        conditions.game.ratings(conditions.house_rules, TeamFacts())
    rows = []
    for team in teams.values():
        facts = conditions.facts(team)
        ratings = conditions.game.ratings(conditions.house_rules, facts)
        rows.append({"team": team, **ratings, "win_fraction": facts.win_fraction})
    return rows

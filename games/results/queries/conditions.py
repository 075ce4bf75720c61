"""What a season's games are played under: house rules, ratings and the favorite."""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from games.engine import GAMES, Game
from games.engine.interface import TeamFacts
from games.engine.records import Conditions, HouseRules
from games.results.rules.refereeing import by_the_rules
from league.models import Fixture, Season, Stage, Status, Team
from league.standings.tallies import PlayedGame, Tally, tallies_by_team
from league.teams.queries import GAME_COLUMNS


def game_of(season: Season) -> Game:
    return GAMES[season.league.game]


def house_rules_of(season: Season) -> HouseRules:
    return game_of(season).house_rules(season.house_rules)


class SeasonConditions:
    """Ratings and the favorite come from earlier rounds. Ask about rounds in rising order."""

    def __init__(self, season: Season, team_ids: Collection[int]) -> None:
        self.season = season
        self.game = game_of(season)
        self.house_rules = house_rules_of(season)
        self._team_ids = team_ids
        self._tallies: defaultdict[int, Tally] = defaultdict(Tally)

    @cached_property
    def _uncounted(self) -> list[tuple[int, PlayedGame]]:
        """A heap by round. It is read at most once, and only if the game asks for results."""
        played = self.season.fixtures.filter(
            Fixture.involving(*self._team_ids), stage=Stage.LEAGUE, status=Status.PLAYED
        )
        games = (PlayedGame(*row) for row in played.values_list(*GAME_COLUMNS, "round"))
        return sorted((game.round, game) for game in games)

    def add_result(self, fixture: Fixture) -> None:
        """Takes in a result that is not stored yet."""
        if self.game.uses_past_results and not fixture.is_playoff:
            game = PlayedGame(*(getattr(fixture, name) for name in (*GAME_COLUMNS, "round")))
            heapq.heappush(self._uncounted, (game.round, game))

    def facts(self, team: Team, before_round: float = math.inf) -> TeamFacts:
        team_fields = {
            field: getattr(team, field) for field in self.season.league.sport.team_defaults
        }
        if not self.game.uses_past_results:
            return TeamFacts(**team_fields)
        while self._uncounted and self._uncounted[0][0] < before_round:
            _, game = heapq.heappop(self._uncounted)
            for team_id, added in tallies_by_team([game], (game.home, game.away)).items():
                self._tallies[team_id] = self._tallies[team_id].plus(added)
        tally = self._tallies[team.pk]
        return TeamFacts(
            **team_fields,
            played=tally.played,
            scored=tally.goals_for,
            allowed=tally.goals_against,
            win_fraction=tally.win_fraction,
        )

    @cached_property
    def _neutral_phases(self) -> set[int]:
        neutral = self.season.phases.filter(neutral=True).values_list("pk", flat=True)
        return set(neutral)

    def between(
        self, home: Team, away: Team, phase_id: int, before_round: float = math.inf
    ) -> Conditions:
        facts = self.facts(home, before_round), self.facts(away, before_round)
        conditions = self.game.conditions(self.house_rules, *facts)
        if self.game.has_home_advantage and phase_id in self._neutral_phases:
            conditions["neutral"] = True
        return {"house_rules": self.house_rules, "needs_winner": False, **conditions}

    def of(self, fixture: Fixture) -> Conditions:
        conditions = self.between(fixture.home, fixture.away, fixture.phase_id, fixture.round)
        if fixture.is_playoff:
            conditions = in_a_bracket(conditions)
        return conditions | stakes_of(fixture)


def in_a_bracket(conditions: Conditions) -> Conditions:
    """Without `league_overtime`: in a bracket, the tie says whether a level game goes on."""
    if conditions["house_rules"].get("league_overtime"):
        return conditions | {"house_rules": conditions["house_rules"] | {"league_overtime": False}}
    return conditions


def stakes_of(fixture: Fixture) -> Conditions:
    stakes = Conditions(needs_winner=fixture.needs_winner)
    if fixture.first_leg:
        stakes["first_leg"] = fixture.first_leg
    return stakes


def conditions_of(fixture: Fixture) -> Conditions:
    return SeasonConditions(fixture.season, (fixture.home_id, fixture.away_id)).of(fixture)


def teams_of(season: Season) -> dict[int, Team]:
    return {entry.team_id: entry.team_then for entry in season.entries.select_related("team")}


class TeamRating(NamedTuple):
    team: Team
    offense: int
    defense: int
    win_fraction: float


def season_ratings(season: Season) -> list[TeamRating]:
    teams = teams_of(season)
    conditions = SeasonConditions(season, teams)
    with by_the_rules():
        # Asked before any team, so that a game without ratings says so in an empty season too.
        conditions.game.ratings(conditions.house_rules, TeamFacts())
    rows = []
    for team in teams.values():
        facts = conditions.facts(team)
        rating = conditions.game.ratings(conditions.house_rules, facts)
        rows.append(TeamRating(team, **rating, win_fraction=facts.win_fraction))
    return rows

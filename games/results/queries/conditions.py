"""What a season's games are played under: house rules, ratings and the favorite."""

import heapq
import math
from collections import defaultdict
from typing import NamedTuple

from games.engine import GAMES, Game
from games.engine.interface import TeamFacts
from games.engine.records import Conditions, HouseRules
from games.results.rules.refereeing import by_the_rules
from league.models import Fixture, Season, Team
from league.phases.rules.state import FixtureRow
from league.seasons.queries.loading import load_season
from league.standings.tallies import PlayedGame, Tally, tallies_by_team
from league.state.rows import SeasonRow
from league.state.season import SeasonState


def game_of(season: Season | SeasonRow) -> Game:
    return GAMES[season.league.game]


def house_rules_of(season: Season | SeasonRow) -> HouseRules:
    return game_of(season).house_rules(season.house_rules)


class SeasonConditions:
    """Ratings and the favorite come from earlier rounds. Ask about rounds in rising order."""

    def __init__(self, state: SeasonState) -> None:
        self.state = state
        self.game = game_of(state.season)
        self.house_rules = house_rules_of(state.season)
        self._facts = {entry.team_id: entry.facts for entry in state.entries}
        self._neutral_phases = {phase.pk for phase in state.phase_rows if phase.neutral}
        self._tallies: defaultdict[int, Tally] = defaultdict(Tally)
        # A heap by round, of the results that are in no tally yet.
        self._uncounted: list[tuple[int, PlayedGame]] = []
        if self.game.uses_past_results:
            for game in state.fixtures:
                self.add_result(game)

    def add_result(self, game: FixtureRow) -> None:
        """Takes in a result that the season does not have yet."""
        if self.game.uses_past_results and game.outcome and not (game.is_playoff or game.is_void):
            scores = game.home_score or 0, game.away_score or 0
            played = PlayedGame(game.home, game.away, *scores, game.outcome, game.round)
            heapq.heappush(self._uncounted, (game.round, played))

    def facts(self, team: int, before_round: float = math.inf) -> TeamFacts:
        if not self.game.uses_past_results:
            return TeamFacts(**self._facts[team])
        while self._uncounted and self._uncounted[0][0] < before_round:
            _, game = heapq.heappop(self._uncounted)
            for team_id, added in tallies_by_team([game], (game.home, game.away)).items():
                self._tallies[team_id] = self._tallies[team_id].plus(added)
        tally = self._tallies[team]
        return TeamFacts(
            **self._facts[team],
            played=tally.played,
            scored=tally.goals_for,
            allowed=tally.goals_against,
            win_fraction=tally.win_fraction,
        )

    def between(
        self, home: int, away: int, phase_id: int, before_round: float = math.inf
    ) -> Conditions:
        facts = self.facts(home, before_round), self.facts(away, before_round)
        conditions = self.game.conditions(self.house_rules, *facts)
        if self.game.has_home_advantage and phase_id in self._neutral_phases:
            conditions["neutral"] = True
        return {"house_rules": self.house_rules, "needs_winner": False, **conditions}

    def of(self, game: FixtureRow) -> Conditions:
        conditions = self.between(game.home, game.away, game.phase, game.round)
        if game.is_playoff:
            conditions = in_a_bracket(conditions)
        return conditions | stakes_of(game)


def in_a_bracket(conditions: Conditions) -> Conditions:
    """Without `league_overtime`: in a bracket, the tie says whether a level game goes on."""
    if conditions["house_rules"].get("league_overtime"):
        return conditions | {"house_rules": conditions["house_rules"] | {"league_overtime": False}}
    return conditions


def stakes_of(fixture: Fixture | FixtureRow) -> Conditions:
    stakes = Conditions(needs_winner=fixture.needs_winner)
    if fixture.first_leg:
        stakes["first_leg"] = fixture.first_leg
    return stakes


def conditions_of(fixture: Fixture, state: SeasonState | None = None) -> Conditions:
    """A write gives its own state of the season."""
    state = state or load_season(fixture.season)
    if fixture.pk is None:  # A game of open play that is not stored yet.
        teams = fixture.home_id, fixture.away_id
        return SeasonConditions(state).between(*teams, fixture.phase_id, fixture.round)
    return SeasonConditions(state).of(state.game(fixture.pk))


def teams_of(season: Season) -> dict[int, Team]:
    return {entry.team_id: entry.team_then for entry in season.entries.select_related("team")}


class TeamRating(NamedTuple):
    team: Team
    offense: int
    defense: int
    win_fraction: float


def season_ratings(season: Season) -> list[TeamRating]:
    teams = teams_of(season)
    conditions = SeasonConditions(load_season(season))
    with by_the_rules():
        # Asked before any team, so that a game without ratings says so in an empty season too.
        conditions.game.ratings(conditions.house_rules, TeamFacts())
    rows = []
    for team in teams.values():
        facts = conditions.facts(team.pk)
        rating = conditions.game.ratings(conditions.house_rules, facts)
        rows.append(TeamRating(team, **rating, win_fraction=facts.win_fraction))
    return rows

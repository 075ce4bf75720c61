"""A team across its seasons, and a player across theirs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q

from games.models import Goals
from games.statistics.queries.games import counted_games
from games.statistics.queries.records import LeagueNames
from games.statistics.queries.scorers import Name, scorers_by_season
from games.statistics.queries.statistics import Split
from games.statistics.rules import TeamGame, games_of_each_team
from league.models import Fixture, Season, Status, Team
from league.seasons.queries.loading import load_seasons
from league.state.rows import SeasonRow
from league.state.season import SeasonState
from players.models import Player

BEST_GAMES = 5


class TeamSeason(NamedTuple):
    season: SeasonRow
    record: Split
    # In its group of the season's first table as things stand, or else in the season's bracket.
    position: int | None
    finished: bool
    # The names of the phases and the groups that it won.
    honours: Sequence[str]
    champion: bool


class Rivalry(NamedTuple):
    opponent: Name
    record: Split


@dataclass(frozen=True)
class TeamCareer:
    team: Team
    record: Split
    seasons: Sequence[TeamSeason]
    rivals: Sequence[Rivalry]


def team_career(team: Team) -> TeamCareer:
    games = counted_games(team.league.seasons.all(), Fixture.involving(team.pk))
    team_games = games_of_each_team(games).get(team.pk, [])
    by_season = defaultdict(list)
    by_rival = defaultdict(list)
    for team_game in team_games:
        by_season[team_game.game.season].append(team_game)
        by_rival[team_game.opponent].append(team_game)
    entered = Season.objects.filter(entries__team=team).select_related("league")
    seasons = [
        season_of_team(loaded_season, team.pk, by_season[pk])
        for pk, loaded_season in load_seasons(list(entered.in_order_of_play())).items()
    ]
    names = LeagueNames(team.league).teams
    rivals = [Rivalry(names[pk], Split.of(meetings)) for pk, meetings in by_rival.items()]
    rivals.sort(key=lambda rival: (-rival.record.played, rival.opponent.name.casefold()))
    return TeamCareer(team, Split.of(team_games), seasons, rivals)


def season_of_team(state: SeasonState, team_id: int, games: Sequence[TeamGame]) -> TeamSeason:
    return TeamSeason(
        season=state.season,
        record=Split.of(games),
        position=_position(state, team_id),
        finished=state.is_finished,
        honours=list(_honours(state, team_id)),
        champion=state.champion is not None and state.champion.id == team_id,
    )


def _position(loaded_season: SeasonState, team_id: int) -> int | None:
    table = loaded_season.first_table
    if table is None or team_id not in table.group_of:
        bracket = loaded_season.playoffs
        return dict(bracket.final_places).get(team_id) if bracket else None
    if not table.state.games:
        return None
    row = table.row_of(team_id)
    return row.position if row else None


def _honours(loaded_season: SeasonState, team_id: int) -> Iterator[str]:
    for loaded_phase in loaded_season.phases.values():
        group = loaded_phase.group_of.get(team_id) if len(loaded_phase.groups) > 1 else None
        if any(
            winner.id == team_id for winner in loaded_phase.winners(group.pk if group else None)
        ):
            yield group.name if group else loaded_phase.phase.name


class PlayerSeason(NamedTuple):
    season: Name
    goals: int
    penalties: int
    games_scored_in: int
    # Among the season's scorers.
    position: int


class ScoringGame(NamedTuple):
    fixture: Fixture
    goals: int


@dataclass(frozen=True)
class PlayerCareer:
    player: Player
    goals: int
    penalties: int
    seasons: Sequence[PlayerSeason]
    best_games: Sequence[ScoringGame]


def player_career(player: Player) -> PlayerCareer:
    scored = Goals.objects.filter(
        player=player, fixture__status=Status.PLAYED, fixture__season__is_deleted=False
    )
    league = player.team.league
    played = counted_games(league.seasons.all(), Q(pk__in=scored.values("fixture")))
    order = {game.fixture: index for index, game in enumerate(played)}
    tallies = sorted(scored.select_related("fixture__season"), key=lambda t: order[t.fixture_id])
    games_scored_in = Counter(tally.fixture.season for tally in tallies)
    scorers = scorers_by_season(list(games_scored_in))
    seasons = []
    for season, count in games_scored_in.items():
        name = Name(season.pk, season.name)
        for row in scorers[season.pk]:
            if row.player.id == player.pk:
                seasons.append(PlayerSeason(name, row.goals, row.penalties, count, row.position))
    best = sorted(tallies, key=lambda tally: -tally.goals)[:BEST_GAMES]
    return PlayerCareer(
        player,
        sum(season.goals for season in seasons),
        sum(season.penalties for season in seasons),
        seasons,
        [ScoringGame(tally.fixture, tally.goals) for tally in best],
    )

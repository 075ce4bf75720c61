"""A person across their seasons, and a season's table by person."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q

from games.statistics.queries.careers import TeamSeason, season_of_team
from games.statistics.queries.games import counted_games
from games.statistics.queries.statistics import Split
from games.statistics.rules import TeamGame, games_of_each_team
from league.models import Fixture, Person, Season
from league.people.names import people_today
from league.people.queries import teams_by_person, teams_by_season
from league.seasons.models import SeasonQuerySet
from league.seasons.queries.loading import load_season, load_seasons
from league.standings.tallies import TableRow, TableTeam

LATEST_GAMES = 10


class Spell(NamedTuple):
    """One team that they managed in one season."""

    team: TableTeam
    record: TeamSeason


@dataclass(frozen=True)
class PersonCareer:
    record: Split
    spells: Sequence[Spell]
    latest_games: Sequence[Fixture]


def person_career(person: Person, readable: SeasonQuerySet) -> PersonCareer:
    """A game between two of their own teams is in each team's record, and not in theirs."""
    teams = teams_by_season(person)
    seasons = readable.filter(pk__in=teams).select_related("league")
    every_team = set().union(*teams.values())
    games = counted_games(seasons, Fixture.involving(*every_team) if every_team else Q(pk=0))
    by_team = games_of_each_team(games)
    spells, against_others = [], []
    for pk, state in load_seasons(list(seasons.in_order_of_play())).items():
        for team in sorted(teams[pk]):
            played = [game for game in by_team.get(team, ()) if game.game.season == pk]
            spells.append(Spell(state.teams[team], season_of_team(state, team, played)))
            against_others += _against_others(played, teams[pk])
    theirs = [game.fixture for game in games if teams[game.season] & {game.home, game.away}]
    latest = Fixture.objects.select_related("season__league").in_bulk(theirs[-LATEST_GAMES:])
    latest_first = [latest[pk] for pk in reversed(theirs[-LATEST_GAMES:])]
    return PersonCareer(Split.of(against_others), spells, latest_first)


def _against_others(games: Sequence[TeamGame], own_teams: Collection[int]) -> list[TeamGame]:
    return [game for game in games if game.opponent not in own_teams]


@dataclass
class PersonRow:
    id: int
    name: str
    rows: Sequence[TableRow]
    position: int = 0

    def __post_init__(self) -> None:
        self.teams = [row.team for row in self.rows]
        tallies = [row.tally for row in self.rows]
        self.played = sum(tally.played for tally in tallies)
        self.won = sum(tally.won for tally in tallies)
        self.drawn = sum(tally.drawn for tally in tallies)
        self.lost = sum(tally.lost for tally in tallies)
        self.goal_difference = sum(tally.goals_for - tally.goals_against for tally in tallies)
        self.points = sum(row.points for row in self.rows)
        games = self.played + sum(row.bye_count for row in self.rows)
        self.points_per_game = self.points / games if games else 0


def table_by_person(season: Season) -> list[PersonRow]:
    """It adds up the rows of the season's first table. People may run different numbers of teams,
    so it goes by points per game.
    """
    table, teams = load_season(season).first_table, teams_by_person(season)
    if table is None:
        return []
    rows = {row.team.id: row for row in table.state.table()}
    people = [
        PersonRow(pk, name, [rows[team] for team in sorted(teams[pk]) if team in rows])
        for pk, name in people_today(teams).values()
    ]
    ranked = sorted(
        (person for person in people if person.rows),
        key=lambda person: (-person.points_per_game, person.name.casefold()),
    )
    for place, person in enumerate(ranked):
        is_level = place > 0 and ranked[place - 1].points_per_game == person.points_per_game
        person.position = ranked[place - 1].position if is_level else place + 1
    return ranked

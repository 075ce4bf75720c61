"""Team sheets: a team's games and who scored in each."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

from django.urls import reverse

from config.errors import NotFound
from games.models import Goals
from league.fixtures.queries import ListedFixture, listed
from league.models import Entry, Fixture, PhaseStatus, Season, Status, Team
from league.seasons.queries.loading import load_season
from players.queries import SquadMember, players_in


@dataclass(frozen=True)
class SheetGame:
    """The figures are None in a game that is still to be played."""

    fixture: int
    round: int
    opponent: Team
    venue: str
    goals: int | None
    opposition_goals: int | None
    # Those of a walkover, or of a score that names no scorer.
    unassigned_goals: int | None
    played_on: datetime.date | None
    # Such as "Final". Empty for a game in a table.
    tie: str = ""

    @property
    def label(self) -> str:
        label = f"v {self.opponent.name}" if self.venue == "home" else f"at {self.opponent.name}"
        return f"{label}*" if self.tie else label


@dataclass(frozen=True)
class SheetPlayer:
    id: int
    number: int | None
    name: str
    position: str
    goals: Sequence[int | None]

    @property
    def total(self) -> int:
        return sum(filter(None, self.goals))


@dataclass(frozen=True)
class Sheet:
    """The games of tables and of brackets stand side by side."""

    team: Team
    season: Season
    opponents: Sequence[Team]
    finished: int | None
    games: Sequence[SheetGame]
    squad: Sequence[SheetPlayer]
    notes: str

    @cached_property
    def in_tables(self) -> "Sheet":
        return self._with_only([not game.tie for game in self.games])

    @cached_property
    def knockout(self) -> "Sheet":
        return self._with_only([bool(game.tie) for game in self.games])

    def _with_only(self, chosen: Sequence[bool]) -> "Sheet":
        squad = (
            replace(player, goals=list(compress(player.goals, chosen))) for player in self.squad
        )
        games = list(compress(self.games, chosen))
        return replace(
            self, games=games, squad=[player for player in squad if player.number or player.total]
        )

    @property
    def date(self) -> datetime.date | None:
        return max((game.played_on for game in self.games if game.played_on), default=None)

    @property
    def has_ties(self) -> bool:
        return any(game.tie for game in self.games)

    @property
    def logo_path(self) -> str | None:
        if self.season.keeps_teams:
            return reverse("api-sheet-logo", args=[self.season.pk, self.team.pk])
        return reverse("api-logo", args=[self.team.pk])

    @property
    def total_goals(self) -> int:
        return sum(game.goals or 0 for game in self.games)

    @property
    def opposition_goals(self) -> int:
        return sum(game.opposition_goals or 0 for game in self.games)

    @property
    def unassigned_goals(self) -> int:
        return sum(game.unassigned_goals or 0 for game in self.games)


def team_sheet(season: Season, team_id: int, with_unplayed: bool = False) -> Sheet:
    for sheet in team_sheets(season, team_id, with_unplayed):
        return sheet
    raise NotFound


def team_sheets(
    season: Season, only: int | None = None, with_unplayed: bool = False
) -> Iterator[Sheet]:
    finishes = _finishes(season)
    entries = list(Entry.objects.filter(season=season).select_related("team"))
    teams = {entry.team_id: entry.team_then for entry in entries}
    wanted = [entry for entry in entries if only in (None, entry.team_id)]
    team_ids = [entry.team_id for entry in wanted]

    statuses = [Status.PLAYED, Status.SCHEDULED] if with_unplayed else [Status.PLAYED]
    shown = season.fixtures.filter(Fixture.involving(*team_ids), status__in=statuses)
    fixtures = defaultdict(list)
    for fixture in listed(shown):
        fixtures[fixture.home_id].append(fixture)
        fixtures[fixture.away_id].append(fixture)
    goals: defaultdict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    tallies = Goals.objects.filter(fixture__in=shown, team__in=team_ids)
    for team_id, player_id, fixture_id, scored in tallies.values_list(
        "team", "player", "fixture", "goals"
    ).iterator():
        goals[team_id, player_id][fixture_id] += scored
    squads = defaultdict(list)
    for player in sorted(
        players_in(season, team_ids), key=lambda p: (p.number is None, p.number, p.id)
    ):
        if player.number or goals[player.team_id, player.id]:
            squads[player.team_id].append(player)
    for entry in wanted:
        team_fixtures = fixtures[entry.team_id]
        squad = [
            _player_row(player, team_fixtures, goals[player.team_id, player.id])
            for player in squads[entry.team_id]
        ]
        games = []
        for index, fixture in enumerate(team_fixtures):
            assigned = sum(player.goals[index] or 0 for player in squad)
            games.append(_game_column(fixture, entry.team_id, teams, assigned))
        opponents = [team for team in teams.values() if team != entry.team]
        finished = finishes.get(entry.team_id)
        yield Sheet(entry.team, season, opponents, finished, games, squad, entry.notes)


def _finishes(season: Season) -> dict[int, int]:
    """Final positions by team, once the first table is over."""
    if not season.phases.filter(status=PhaseStatus.FINISHED).exists():
        return {}
    table = load_season(season).first_table
    if table is None or not table.is_finished:
        return {}
    return {
        row.team.id: row.position for group in table.groups for row in table.state.table(group.pk)
    }


def _player_row(
    player: SquadMember, fixtures: list[ListedFixture], goals: Counter[int]
) -> SheetPlayer:
    scored = [goals[fixture.pk] if fixture.has_result else None for fixture in fixtures]
    return SheetPlayer(player.id, player.number, player.name, player.position, scored)


def _game_column(
    fixture: ListedFixture,
    team_id: int,
    teams: dict[int, Team],
    assigned: int,
) -> SheetGame:
    if fixture.home_id == team_id:
        venue, opponent_id = "home", fixture.away_id
        scored, allowed = fixture.home_score, fixture.away_score
    else:
        venue, opponent_id = "away", fixture.home_id
        scored, allowed = fixture.away_score, fixture.home_score
    played_on = None
    if fixture.has_result and fixture.recorded_at:
        played_on = (fixture.time or fixture.local(fixture.recorded_at)).date()
    return SheetGame(
        fixture=fixture.pk,
        round=fixture.round,
        opponent=teams[opponent_id],
        venue=venue,
        goals=scored,
        opposition_goals=allowed,
        unassigned_goals=None if scored is None else scored - assigned,
        played_on=played_on,
        tie=fixture.title if fixture.is_playoff else "",
    )

"""Starts a replay: a new league of real teams, its fixtures, and drives that fit their averages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from config.text import fold
from exchange.importing.change.destination import Destination
from exchange.importing.change.plan import ImportPlan, ImportReport
from exchange.importing.change.services import store_import
from exchange.importing.games.reading import GamesFile
from exchange.importing.games.rows import GameRow
from exchange.replays.plans import RealGame, ReplayPlan
from games.house_rules.services import calibration_of, set_drives
from league.leagues.services import create_league
from league.models import League, Season, Team
from league.people.services.managers import appoint
from league.phases.presets import GroupFields
from league.phases.rules.state import Entrant
from league.phases.services.draws import generate_fixtures
from league.phases.services.phases import change_phase, create_phase
from league.phases.services.playoffs import add_conference_playoffs
from league.seasons.changes import change_season
from league.seasons.services.seasons import create_season
from league.state.season import SeasonState
from league.teams.services import TeamFields, create_teams
from league.writes import Write

if TYPE_CHECKING:
    from games.engine.gridiron.calibration import Calibration


class Replay(NamedTuple):
    season: Season
    own_team: Team | None
    calibration: "Calibration"


def start_replay(
    write: Write,
    league: League,
    *,
    name: str,
    plan: ReplayPlan,
    coach: str = "conventional",
    engine_plays_the_others: bool = False,
) -> Replay:
    create_league(write, league, name=name, game="gridiron", time_zone=plan.time_zone)
    listed = [
        TeamFields(name=team.name, average_scored=team.scored, average_allowed=team.allowed)
        for team in plan.teams
    ]
    made = {fold(team.name): team for team in create_teams(write, league, listed=listed)}
    own_team = made.get(fold(plan.own_team))
    others = [team.pk for team in made.values() if team != own_team]
    season = create_season(
        write,
        league,
        name="Replay",
        team_ids=[team.pk for team in made.values()],
        engine_teams=others if own_team and engine_plays_the_others else [],
        legs=2 if plan.schedule == "divisions" else 1,
        house_rules={"coach": coach, "league_overtime": True},
    )
    groups = [
        GroupFields(
            name=title,
            teams=[made[key].pk for key in folded_names],
            conference=plan.conferences.get(title),
        )
        for title, folded_names in plan.divisions.items()
    ]
    _make_fixtures(write, season, groups, plan)
    change_season(write, season.pk, lambda state: _beside_the_real_season(state, plan, made))
    if plan.conferences:
        change_phase(write, season.phases.get(), rank_by="nfl")
    if plan.playoffs and plan.has_conference_playoffs:
        add_conference_playoffs(write, season, size=plan.playoffs)
    elif plan.playoffs:
        places = [Entrant(position=number + 1) for number in range(plan.playoffs)]
        create_phase(
            write, season, name="Playoffs", format="knockout", reseed=True, entrants=places
        )
    if own_team:
        appoint(write, league.people.get(), own_team)
    calibration = set_drives(write, season, calibration_of(write.season_state(season.pk)))
    return Replay(season, own_team, calibration)


def _make_fixtures(
    write: Write, season: Season, groups: Sequence[GroupFields], plan: ReplayPlan
) -> None:
    phase = season.phases.get()
    if groups and plan.schedule == "divisions":
        change_phase(write, phase, groups=groups)
        generate_fixtures(write, season)
        return
    if plan.games:
        _import(write, season, plan.games)
    else:
        generate_fixtures(write, season)
    # So that the games between divisions stay, and the season ends with its last game.
    change_phase(write, phase, custom_schedule=bool(plan.games or groups))
    if groups:
        change_phase(write, phase, groups=groups)


def _import(write: Write, season: Season, games: Sequence[RealGame]) -> None:
    rows = [
        GameRow(number, game.home, game.away, time=game.time, round=game.round)
        for number, game in enumerate(games, 1)
    ]
    report = ImportReport(False, GamesFile(season.name, [], rows, [], [], []))
    store_import(
        ImportPlan(Destination(write.season_state(season.pk)), report, write.author), write
    )
    season.imports.all().delete()


def _beside_the_real_season(
    state: SeasonState, plan: ReplayPlan, made: Mapping[str, Team]
) -> SeasonState:
    records = {made[fold(team.name)].pk: team.record for team in plan.teams}
    entries = tuple(replace(entry, real_record=records[entry.team_id]) for entry in state.entries)
    if plan.schedule != "real":
        return replace(state, entries=entries)
    scores = {
        (game.round, made[fold(game.home)].pk, made[fold(game.away)].pk): game.score
        for game in plan.games
    }
    games = []
    for game in state.fixtures:
        score = scores.get((game.round, *game.teams)) or ()
        games.append(
            game._replace(real_scores=dict(zip(map(str, game.teams), score, strict=False)))
        )
    return replace(state, entries=entries).with_games(games)

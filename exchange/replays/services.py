"""Starts a replay: a new league of real teams, its fixtures, and drives that fit their averages."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from config import limits
from config.errors import Invalid
from config.text import fold, listed_in_words
from exchange.importing.change.destination import Destination
from exchange.importing.change.plan import ImportPlan, ImportReport
from exchange.importing.change.services import store_import
from exchange.importing.games.reading import GamesFile
from exchange.importing.games.rows import GameRow
from exchange.replays.averages import RealTeam
from games.house_rules.services import calibration_of, set_drives
from games.results.queries.conditions import teams_of
from league.leagues.services import create_league
from league.models import League, Season, Stage, Status, Team
from league.people.services.managers import appoint
from league.phases.presets import GroupFields
from league.phases.rules.state import Entrant
from league.phases.services.draws import generate_fixtures
from league.phases.services.phases import change_phase, create_phase
from league.phases.services.playoffs import add_conference_playoffs
from league.seasons.services.seasons import create_season
from league.teams.services import TeamFields, create_teams
from league.writes import Write

if TYPE_CHECKING:
    from games.engine.gridiron.calibration import Calibration

SCHEDULES = {
    "everyone": "Everyone plays everyone once",
    "divisions": "Division rivals play each other twice",
}


_AREAS = ("east", "west", "north", "south", "central")


class Replay(NamedTuple):
    season: Season
    own_team: Team | None
    calibration: "Calibration"


def start_replay(
    write: Write,
    league: League,
    *,
    name: str,
    teams: Sequence[RealTeam],
    fixtures_of: Season | None = None,
    schedule: str = "everyone",
    coach: str = "conventional",
    own_team: str = "",
    playoffs: int | None = None,
) -> Replay:
    own_team = check_replay(teams, own_team, schedule if not fixtures_of else "")
    divisions = _divisions(teams)
    create_league(write, league, name=name, game="gridiron")
    listed = [
        TeamFields(name=team.name, average_scored=team.scored, average_allowed=team.allowed)
        for team in teams
    ]
    made = {fold(team.name): team for team in create_teams(write, league, listed=listed)}
    season = create_season(
        write,
        league,
        name="Replay",
        team_ids=[team.pk for team in made.values()],
        legs=2 if schedule == "divisions" else 1,
        house_rules={"coach": coach, "league_overtime": True},
    )
    conferences = _conferences(divisions)
    groups = [
        GroupFields(
            name=title,
            teams=[made[key].pk for key in folded_names],
            conference=conferences.get(title),
        )
        for title, folded_names in divisions.items()
    ]
    _make_fixtures(write, season, groups, fixtures_of, schedule)
    if conferences:
        change_phase(write, season.phases.get(), rank_by="nfl")
    if playoffs:
        _add_playoffs(write, season, playoffs, len(set(conferences.values())) > 1)
    if own_team:
        appoint(write, league.people.get(), made[fold(own_team)])
    return Replay(
        season,
        made.get(fold(own_team)),
        set_drives(write, season, calibration_of(write.season_state(season.pk))),
    )


def check_replay(teams: Sequence[RealTeam], own_team: str = "", schedule: str = "") -> str:
    """Gives the whole name of the player's own team. `own_team` may be only some of its words."""
    lone = [
        division for division, folded_names in _divisions(teams).items() if len(folded_names) < 2
    ]
    if lone and schedule == "divisions":
        raise Invalid(f"{lone[0]} has only one team, which would have no games.", "schedule")
    if not own_team:
        return ""
    exact = [team.name for team in teams if fold(team.name) == fold(own_team)]
    holding = exact or [
        team.name for team in teams if f" {fold(own_team)} " in f" {fold(team.name)} "
    ]
    if len(holding) > 1:
        raise Invalid(
            f"{own_team} could be {listed_in_words(holding)}. Give the whole name.", "own_team"
        )
    if not holding:
        raise Invalid(f"None of the teams is named {own_team}.", "own_team")
    return holding[0]


def _divisions(teams: Sequence[RealTeam]) -> dict[str, list[str]]:
    spellings: dict[str, str] = {}
    divisions: dict[str, list[str]] = {}
    for team in teams:
        first_spelling = spellings.setdefault(fold(team.division), team.division)
        divisions.setdefault(first_spelling, []).append(fold(team.name))
    if len(divisions) == 1:
        return {}
    if lacking := [team.name for team in teams if not team.division]:
        raise Invalid(f"{lacking[0]} has no division. Give every team one, or none.", "teams")
    if len(divisions) > limits.GROUPS_IN_PHASE:
        raise Invalid(f"A season has at most {limits.GROUPS_IN_PHASE} divisions.", "teams")
    return divisions


def _conferences(divisions: Collection[str]) -> dict[str, str]:
    """By division, if all are named like "AFC East"."""
    parts = {title: title.rpartition(" ") for title in divisions}
    if all(name and fold(area) in _AREAS for name, _, area in parts.values()):
        return {title: name for title, (name, _, _) in parts.items()}
    return {}


def _add_playoffs(write: Write, season: Season, size: int, by_conference: bool) -> None:
    if not by_conference:
        if size > len(season.team_ids):
            raise Invalid(f"There are too few teams for {size} seeds.", "playoffs")
        places = [Entrant(position=number + 1) for number in range(size)]
        create_phase(
            write, season, name="Playoffs", format="knockout", reseed=True, entrants=places
        )
        return
    try:
        add_conference_playoffs(write, season, size=size)
    except Invalid as refusal:
        raise Invalid(str(refusal), "playoffs", refusal.reasons[0].code) from None


def _make_fixtures(
    write: Write,
    season: Season,
    groups: Sequence[GroupFields],
    source: Season | None,
    schedule: str,
) -> None:
    phase = season.phases.get()
    if groups and schedule == "divisions" and not source:
        change_phase(write, phase, groups=groups)
        generate_fixtures(write, season)
        return
    if source:
        names = {fold(team.name) for team in teams_of(season).values()}
        real = source.fixtures.filter(stage=Stage.LEAGUE).exclude(status=Status.VOID)
        rows = [
            GameRow(number, home, away, round=week)
            for number, (home, away, week) in enumerate(
                real.values_list("home_name", "away_name", "round"), 1
            )
            if {fold(home), fold(away)} <= names
        ]
        report = ImportReport(False, GamesFile(source.name, [], rows, [], [], []))
        plan = ImportPlan(Destination(write.season_state(season.pk)), report, write.author)
        store_import(plan, write)
        season.imports.all().delete()
    else:
        generate_fixtures(write, season)
    # So that the games between divisions stay, and the season ends with its last game.
    change_phase(write, phase, custom_schedule=bool(source or groups))
    if groups:
        change_phase(write, phase, groups=groups)

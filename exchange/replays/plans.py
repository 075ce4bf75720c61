"""All that a replay will be, checked before anything is stored. Its preview shows this."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from statistics import mode
from typing import NamedTuple

from config import limits
from config.errors import Invalid
from config.text import fold, listed_in_words
from exchange.replays.averages import RealTeam
from exchange.replays.real_seasons import RealSeason
from exchange.replays.schedules import schedule_of_length
from league.models import Season, Stage, Status
from league.state.playoffs import check_seeds

SCHEDULES = {
    "real_length": "As many games as the real teams played",
    "everyone": "Everyone plays everyone once",
    "divisions": "Division rivals play each other twice",
}
LONGEST_REAL_LENGTH = 40
_AREAS = ("east", "west", "north", "south", "central")


class RealGame(NamedTuple):
    round: int
    home: str
    away: str
    time: datetime | None = None
    score: tuple[int, int] | None = None


class ReplayPlan(NamedTuple):
    teams: Sequence[RealTeam]
    # The folded names in each division, and each division's conference.
    divisions: Mapping[str, Sequence[str]]
    conferences: Mapping[str, str]
    # One of `SCHEDULES`, or "real".
    schedule: str
    # Empty for a round robin.
    games: Sequence[RealGame]
    own_team: str
    playoffs: int | None
    time_zone: str

    @property
    def has_conference_playoffs(self) -> bool:
        return len(set(self.conferences.values())) > 1

    @property
    def game_count(self) -> int:
        sizes = [len(self.teams)]
        if self.schedule == "divisions":
            sizes = [len(names) for names in self.divisions.values()] or sizes
            return sum(size * (size - 1) for size in sizes)
        return len(self.games) or sizes[0] * (sizes[0] - 1) // 2


def plan_replay(
    real: RealSeason, schedule: str = "everyone", own_team: str = "", playoffs: int | None = None
) -> ReplayPlan:
    teams, divisions = real.teams, _divisions(real.teams)
    conferences = _conferences(divisions)
    games: list[RealGame] = []
    if real.stored:
        schedule, games = "real", _real_games(real.stored, teams)
    elif schedule == "real_length":
        games = _games_of_the_real_length(teams, divisions, conferences)
    for division, names in divisions.items():
        if schedule == "divisions" and len(names) < 2:
            raise Invalid(f"{division} has only one team, which would have no games.", "schedule")
    time_zone = real.stored.league.time_zone if real.stored else "UTC"
    own_team = _whole_name(teams, own_team)
    plan = ReplayPlan(teams, divisions, conferences, schedule, games, own_team, playoffs, time_zone)
    if playoffs:
        _check_playoffs(plan, playoffs)
    return plan


def _real_games(season: Season, teams: Sequence[RealTeam]) -> list[RealGame]:
    names = {fold(team.name) for team in teams}
    games = []
    for game in season.fixtures.filter(stage=Stage.LEAGUE).exclude(status=Status.VOID):
        if {fold(game.home_name), fold(game.away_name)} <= names:
            score = (game.home_score or 0, game.away_score or 0) if game.has_result else None
            games.append(RealGame(game.round, game.home_name, game.away_name, game.time, score))
    return games


def _games_of_the_real_length(
    teams: Sequence[RealTeam],
    divisions: Mapping[str, Sequence[str]],
    conferences: Mapping[str, str],
) -> list[RealGame]:
    games_each = mode(team.games for team in teams)
    if not 0 < games_each <= LONGEST_REAL_LENGTH:
        detail = (
            "The table must say how many games the teams played, in a Games column or in W and L, "
            f"and that can be at most {LONGEST_REAL_LENGTH}."
        )
        raise Invalid(detail, "schedule")
    division_of = {key: title for title, keys in divisions.items() for key in keys}
    titles = [division_of.get(fold(team.name), "") for team in teams]
    places = [(conferences.get(title, ""), title) for title in titles]
    return [
        RealGame(pairing.round, teams[pairing.home].name, teams[pairing.away].name)
        for pairing in schedule_of_length(places, games_each)
    ]


def _check_playoffs(plan: ReplayPlan, size: int) -> None:
    if not plan.has_conference_playoffs:
        if size > len(plan.teams):
            raise Invalid(f"There are too few teams for {size} seeds.", "playoffs")
        return
    teams: Counter[str] = Counter()
    for division, conference in plan.conferences.items():
        teams[conference] += len(plan.divisions[division])
    for conference, divisions in Counter(plan.conferences.values()).items():
        check_seeds(conference, teams[conference], divisions, size, "playoffs")


def _whole_name(teams: Sequence[RealTeam], own_team: str) -> str:
    """`own_team` may be only some of its words."""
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

"""What an archive may hold: its tables, and the type of each column, down to the ids in its JSON.

The reader takes nothing that is not described here. A new column with a default needs no change,
since an older archive then gets that default. A new JSON column needs its type below.
"""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Any, ClassVar, Literal, NotRequired, TypedDict

from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations
from msgspec import Meta

from config import limits
from config.database.fields import column_fields
from games.engine.records import Conditions, FirstLeg, HouseRules, MoveRecord, Side
from games.engine.report import Outcome
from games.models import Claim, Goals, Match, Proposal, Revision
from games.results.rules.figures import Figures
from league.leagues.rules import SPORTS
from league.leagues.services import time_zones
from league.models import (
    Adjustment,
    Entry,
    Event,
    EventType,
    Fixture,
    Grant,
    Group,
    KeptLogo,
    KeptManager,
    League,
    Logo,
    Manager,
    Person,
    Phase,
    Season,
    Team,
    Withdrawal,
)
from league.people.models import GUEST_ROLES
from league.phases.formats import FORMATS
from league.phases.rules import options
from league.standings.rules import TIEBREAKERS
from players.models import Player, Transfer

FORMAT = "cardleague-archive"

# Each with the way to its league. A table comes after those whose rows it cannot do without.
TABLES: Mapping[type[models.Model], str] = {
    League: "pk",
    Team: "league",
    Logo: "team__league",
    Player: "team__league",
    Transfer: "team__league",
    Person: "league",
    Manager: "team__league",
    Season: "league",
    Grant: "league",
    Entry: "season__league",
    KeptLogo: "entry__season__league",
    KeptManager: "entry__season__league",
    Phase: "season__league",
    Group: "phase__season__league",
    Adjustment: "season__league",
    Withdrawal: "season__league",
    Fixture: "season__league",
    Revision: "fixture__season__league",
    Goals: "fixture__season__league",
    Claim: "fixture__season__league",
    Proposal: "fixture__season__league",
    Match: "fixture__season__league",
    Event: "league",
}

# What belongs to one server: accounts, secrets, the trash, and what follows from other columns.
_LEFT_BEHIND = {
    *("user_id", "given_by_id", "link_id", "calendar_number", "home_seat", "away_seat"),
    *("uid", "version", "visibility", "public_since", "event_gaps", "is_hidden", "is_deleted"),
    "name_key",
}


class Id(int):
    """The id of a row of `model`. The reader gives each a new one."""

    model: ClassVar[type[models.Model]]


ID_OF: Mapping[type[models.Model], Any] = {
    model: type(f"{model.__name__}Id", (Id,), {"model": model}) for model in TABLES
}


class TeamId(Id):
    model = Team


class PlayerId(Id):
    model = Player


class PersonId(Id):
    model = Person


class PhaseId(Id):
    model = Phase


class FixtureId(Id):
    model = Fixture


class AdjustmentId(Id):
    model = Adjustment


class ClaimId(Id):
    model = Claim


class ProposalId(Id):
    model = Proposal


class MatchId(Id):
    model = Match


# The reader checks a key, a wording and a record itself.
class TeamKey(str):
    """A team's id as the key of an object."""


class Checked:
    def __init__(self, value: object) -> None:
        self.value = value


class StoredWording(Checked):
    pass


class StoredRecord(Checked):
    pass


def _between(least: int, most: int) -> Any:
    return Annotated[int, Meta(ge=least, le=most)]


def _list_of(item: Any, most: int) -> Any:
    return Annotated[list[item], Meta(max_length=most)]


def _one_of(values: Any) -> Any:
    return Literal[tuple(values)]


_ONE_LINE = r"\A[^\x00-\x1f\x7f-\x9f\ufffe\uffff]*\Z"
_PRINTABLE = r"\A[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]*\Z"
Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH, pattern=_ONE_LINE)]
Text = Annotated[str, Meta(max_length=10 * limits.NOTES_LENGTH, pattern=_PRINTABLE)]
Time = Annotated[datetime, Meta(tz=True)]
Score = Annotated[int, Meta(ge=0, le=limits.SCORE)]
Shirt = Annotated[int, Meta(ge=1, le=11)]
Average = Annotated[float, Meta(ge=0, le=limits.SCORE)]
Place = Annotated[int, Meta(ge=1, le=limits.TEAMS_IN_SEASON)]
_Points = Annotated[int, Meta(ge=-limits.POINTS, le=limits.POINTS)]
_Colours = dict[Literal["main", "second"], Annotated[str, Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")]]
_Shirts = Annotated[list[PlayerId | None], Meta(max_length=11)]
_Teams = _list_of(TeamId, limits.TEAMS_IN_SEASON)
_Tiebreakers = _list_of(_one_of(TIEBREAKERS), len(TIEBREAKERS))


class _SeasonPoints(TypedDict):
    win: _Points
    draw: _Points
    loss: _Points


class _Schedule(TypedDict):
    start: datetime
    pitches: Annotated[int, Meta(ge=1, le=limits.PITCHES)]
    minutes_per_game: Annotated[int, Meta(ge=1, le=limits.MINUTES_PER_GAME)]
    slots_per_day: Annotated[int, Meta(ge=1, le=limits.SLOTS_PER_DAY)] | None
    games_per_day: NotRequired[Annotated[int, Meta(ge=1, le=limits.SLOTS_PER_DAY)]]
    days_between: Annotated[int, Meta(ge=1, le=limits.DAYS_BETWEEN_ROUNDS)]
    skip: NotRequired[Annotated[list[date], Meta(max_length=10 * limits.DATES_TO_SKIP)]]


class _KeptTeam(TypedDict):
    name: Name
    owner: Name
    has_logo: bool
    penalty_taker: Shirt | None
    average_scored: Average | None
    average_allowed: Average | None
    chosen_colours: NotRequired[_Colours]


class _Entrant(TypedDict, total=False):
    team: TeamId
    phase: PhaseId
    group: Name
    position: Place
    rank: Place
    conference: Name
    seed: Place


class _EarlierShirt(TypedDict):
    team: TeamId
    number: Shirt | None
    until: Time


class _EventData(TypedDict):
    fixtures: list[FixtureId]
    teams: NotRequired[list[TeamId]]
    team: NotRequired[TeamId]
    home: NotRequired[TeamId]
    away: NotRequired[TeamId]
    home_score: NotRequired[Score | None]
    away_score: NotRequired[Score | None]
    phase: NotRequired[PhaseId]
    round: NotRequired[Annotated[int, Meta(ge=1)]]
    member: NotRequired[PersonId]
    adjustment: NotRequired[AdjustmentId]
    claim: NotRequired[ClaimId]
    proposal: NotRequired[ProposalId]
    match: NotRequired[MatchId]


# They tell of what an archive does not hold.
EVENTS_LEFT_BEHIND = [
    type
    for type in EventType.values
    if type.startswith(("link.", "bot.", "invitation.", "webhook.", "trash."))
]
_Entrants = _list_of(_Entrant, limits.TEAMS_IN_SEASON)
_LARGEST_SEQUENCE = 2**52

# By table and column, or by column alone. Any other column has the type of its field.
_TYPES: Mapping[str, Any] = {
    "game": _one_of(SPORTS),
    "time_zone": _one_of(time_zones()),
    "last_event": _between(0, _LARGEST_SEQUENCE),
    "chosen_colours": _Colours,
    "penalty_taker": Shirt,
    "earlier_shirts": _list_of(_EarlierShirt, 1000),
    "role": _one_of(GUEST_ROLES),
    "season.legs": _between(1, limits.LEGS),
    "season.points": _SeasonPoints,
    "days_between_rounds": _between(0, limits.DAYS_BETWEEN_ROUNDS),
    "tiebreakers": _Tiebreakers,
    "house_rules": HouseRules,
    "schedule": _Schedule,
    "divisions_given": dict[TeamKey, Name],
    "kept_team": _KeptTeam,
    "kept_players": _list_of(tuple[PlayerId, Shirt | None, Name, Name], 2 * limits.PLAYERS_IN_TEAM),
    "after_draws": _list_of(PhaseId, 1000),
    "format": _one_of(FORMATS),
    "entrants": _Entrants,
    "planned_entrants": _Entrants,
    "phase.points": dict[Literal["win", "draw", "loss"], _Points],
    "lots": _Teams,
    "round_dates": _list_of(date, 1000),
    "drawn_from": _Teams,
    "lines": _list_of(_between(0, limits.TEAMS_IN_SEASON) | None, limits.TEAMS_IN_SEASON),
    "byes": _list_of(tuple[Annotated[int, Meta(ge=1, le=2 * limits.ROUND)], TeamId], 10_000),
    "seeded_from": PhaseId,
    "rounds_begun_with": _between(0, limits.TEAMS_IN_SEASON),
    # Its checksum depends on ids, so an archive says only whether it still fits.
    "drawn_on": bool,
    "announced_winners": _Teams,
    "teams": tuple[TeamId, TeamId],
    "group.teams": _Teams,
    "fixture.round": _between(1, 2 * limits.ROUND),
    "first_leg": FirstLeg,
    "real_scores": dict[TeamKey, Score],
    "outcome": Outcome,
    "home_score": Score,
    "away_score": Score,
    "made_by": StoredWording,
    "revision.home_id": TeamId,
    "revision.away_id": TeamId,
    "record": StoredRecord,
    "figures": Figures,
    "conditions": Conditions,
    "lineup": dict[Side, _Shirts],
    "earlier_lineups": dict[TeamKey, _Shirts],
    "moves": _list_of(tuple[Side, MoveRecord], 10 * limits.LOG_ENTRIES),
    "match.status": Literal["finished"],
    "sequence": _between(1, _LARGEST_SEQUENCE),
    "event.type": _one_of(set(EventType.values) - set(EVENTS_LEFT_BEHIND)),
    "event.season_id": ID_OF[Season],
    "wording": StoredWording,
    "data": _EventData,
}


def fields_of(model: type[models.Model]) -> "dict[str, models.Field[Any, Any]]":
    """Those that an archive holds, by column."""
    return {f.attname: f for f in column_fields(model) if f.attname not in _LEFT_BEHIND}


def type_of(model: type[models.Model], field: "models.Field[Any, Any]") -> Any:
    column = field.attname
    own = _TYPES.get(f"{model._meta.model_name}.{column}", _TYPES.get(column))
    own = own or _type_by_its_field(model, field)
    return own | None if field.null else own


def _type_by_its_field(model: type[models.Model], field: "models.Field[Any, Any]") -> Any:
    option = options.OPTIONS.get(field.attname) if model is Phase else None
    if field.primary_key:
        return ID_OF[model]
    if isinstance(field, models.ForeignKey):
        return ID_OF[field.target_field.model]
    if isinstance(option, options.Number):
        return _between(option.least, option.most)
    if isinstance(option, options.TextChoice | options.NumberChoice):
        return _one_of(option.choices)
    if field.choices:
        return _one_of({value for value, _ in field.flatchoices} | ({""} if field.blank else set()))
    if isinstance(field, models.CharField):
        return Annotated[str, Meta(max_length=field.max_length, pattern=_ONE_LINE)]
    if isinstance(field, models.IntegerField):
        least, most = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
        # A counter must have room to go on counting.
        return _between(least, most if field.attname == "seed" else most // 2)
    plain = {
        models.BooleanField: bool,
        models.TextField: Text,
        models.DateTimeField: Time,
        models.FloatField: Average,
        models.BinaryField: bytes,
    }
    return plain[type(field)]

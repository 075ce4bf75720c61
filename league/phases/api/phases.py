"""`phases/`, and what is wrong with a season's."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, DatesField, IdField, NameField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.database.transactions import snapshot
from games.writes import run_write
from league.access import find_phase, find_season
from league.models import Phase, PhaseStatus, Role
from league.phases.formats import FORMATS
from league.phases.queries.entrants import is_outdated
from league.phases.queries.settings import settings_shown
from league.phases.rules.draws import DRAWS
from league.phases.rules.ties import LEVEL_TIES, SERIES_LENGTHS
from league.phases.services import phases
from league.phases.services.conferences import add_conference_playoffs
from league.seasons.api.seasons import PointsSerializer, TiebreakersField
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, load_phase, load_season
from league.seasons.queries.problems import problems_of
from league.standings.rules import RANK_BY


def _count(most: int, least: int = 1, **kwargs: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=most, required=False, **kwargs)


def _team_ids(**kwargs: Any) -> BoundedList:
    return BoundedList(child=IdField(), max_length=limits.TEAMS_IN_SEASON, required=False, **kwargs)


class EntrantSerializer(StrictSerializer):
    """A `team`, or a `position` in an earlier phase: overall, in a `group`, or by `rank` across
    groups. Or a `seed` in a `conference`.
    """

    team = IdField(required=False)
    phase = IdField(required=False, help_text="By default the phase before.")
    group = NameField(required=False)
    position = _count(limits.TEAMS_IN_SEASON)
    rank = _count(limits.GROUPS_IN_PHASE)
    conference = NameField(required=False)
    seed = _count(limits.TEAMS_IN_SEASON)


class GroupSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    name = NameField()
    teams = _team_ids(help_text="Leave them all out to have the draw deal them.")
    conference = NameField(required=False, allow_null=True, allow_blank=True)

    def validate(self, attrs: dict[str, object]) -> dict[str, object]:
        if "name" not in attrs:  # In a PATCH, every nested field is optional.
            raise serializers.ValidationError({"name": "A group needs one."}, "required")
        return attrs


_CUP = {"name": "Cup", "format": "knockout", "entrants": [{"position": 1}, {"position": 2}]}


@extend_schema_serializer(examples=[sent("A final for the top two", _CUP)])
class PhaseSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    season = serializers.IntegerField(read_only=True)
    name = NameField(required=False)
    format = serializers.ChoiceField(sorted(FORMATS))
    entrants = BoundedList(
        child=EntrantSerializer(),
        max_length=limits.TEAMS_IN_SEASON,
        required=False,
        allow_null=True,
        help_text="Best seed first. By default the season's teams.",
    )
    draw = serializers.ChoiceField(DRAWS, required=False)
    seed = _count(limits.SEED, 0, allow_null=True, help_text="For a random draw.")
    groups = BoundedList(child=GroupSerializer(), max_length=limits.GROUPS_IN_PHASE, required=False)
    group_count = _count(limits.GROUPS_IN_PHASE)
    legs = _count(
        limits.LEGS, allow_null=True, help_text="In a round robin, by default the season's."
    )
    final_legs = _count(2)
    away_goals = serializers.BooleanField(required=False)
    third_place = serializers.BooleanField(required=False)
    grand_final_reset = serializers.BooleanField(
        required=False, help_text="The unbeaten finalist must lose twice."
    )
    rounds = _count(limits.TEAMS_IN_SEASON // 2, allow_null=True, help_text="Swiss.")
    points = PointsSerializer(required=False, allow_null=True)
    tiebreakers = TiebreakersField(allow_null=True)
    lots = _team_ids(
        help_text="In the order drawn. It settles what every tie-breaker leaves level."
    )
    promotion = _count(
        limits.TEAMS_IN_SEASON // 2, 0, help_text="How many go up and down between groups."
    )
    neutral = serializers.BooleanField(required=False, help_text="No home advantage.")
    custom_schedule = serializers.BooleanField(
        required=False, help_text="Its fixtures are all its games, though not everyone meets."
    )
    ended = serializers.BooleanField(
        required=False, help_text="It gets no more games, so the feed can announce its winner."
    )
    rank_by = serializers.ChoiceField(list(RANK_BY), required=False)
    min_games = _count(
        limits.GAMES_IN_OPEN_PHASE, 0, help_text="A team with fewer is provisional, and ranks last."
    )
    best_of = serializers.ChoiceField(
        SERIES_LENGTHS, required=False, help_text="Games in a series."
    )
    final_best_of = serializers.ChoiceField(
        SERIES_LENGTHS, required=False, allow_null=True, help_text="By default `best_of`."
    )
    level_tie = serializers.ChoiceField(LEVEL_TIES, required=False)
    reseed = serializers.BooleanField(
        required=False, help_text="After each round, the best seed left meets the worst."
    )
    plays_for = NameField(
        required=False, allow_null=True, help_text="The division that its winner is in next season."
    )
    round_dates = DatesField(required=False, help_text="A date for each round, from the first.")
    status = serializers.ChoiceField(PhaseStatus.values, read_only=True)
    outdated = serializers.BooleanField(
        read_only=True, help_text="A later change disagrees with its entrants."
    )


def _phase_data(season: LoadedSeason, loaded: LoadedPhase) -> dict[str, object]:
    phase = loaded.phase
    return settings_shown(season, loaded) | {
        "id": phase.pk,
        "season": phase.season_id,
        "groups": [
            {
                "id": g.pk,
                "name": g.name,
                "teams": loaded.members[g.pk],
                "conference": g.conference or None,
            }
            for g in loaded.groups
        ],
        "status": phase.status,
        "outdated": is_outdated(season, loaded),
    }


class PhaseEndpoint(Endpoint):
    serializer_class = PhaseSerializer

    def phase_answer(self, phase: Phase, status: int = 200) -> Response:
        with snapshot():
            return self.answer(_phase_data(*load_phase(phase)), status)


class PhasesView(PhaseEndpoint):
    ordering_fields = {"id": "id", "name": "name"}
    search_fields = ("name",)
    error_codes = {"post": codes.IN_A_SEASON | codes.PLANNING_PHASES}

    @extend_schema(summary="List a season's phases, in order", responses=PhaseSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            season = load_season(find_season(actor_of(request), pk))
        return self.collection([_phase_data(season, loaded) for loaded in season.phases.values()])

    @extend_schema(summary="Add a phase", responses={201: PhaseSerializer})
    def post(self, request: Request, pk: int) -> Response:
        season = find_season(actor := actor_of(request), pk, Role.ORGANIZER)
        return self.phase_answer(run_write(actor, phases.create_phase, season, **self.body()), 201)


class PhaseView(PhaseEndpoint):
    error_codes = {
        "patch": codes.IN_A_SEASON | codes.PLANNING_PHASES,
        "delete": codes.IN_A_SEASON | codes.PLANNING_PHASES,
    }

    @extend_schema(summary="Read a phase")
    def get(self, request: Request, pk: int) -> Response:
        return self.phase_answer(find_phase(actor_of(request), pk))

    @extend_schema(summary="Change a phase", examples=[sent("A new name", {"name": "First half"})])
    def patch(self, request: Request, pk: int) -> Response:
        """A new format, draw or set of entrants takes its fixtures away, and is a 409 once it has a
        result.
        """
        phase = find_phase(actor := actor_of(request), pk, Role.ORGANIZER)
        return self.phase_answer(
            run_write(actor, phases.change_phase, phase, **self.body(partial=True))
        )

    @extend_schema(summary="Remove a phase that has no result")
    def delete(self, request: Request, pk: int) -> Response:
        run_write(
            actor := actor_of(request), phases.delete_phase, find_phase(actor, pk, Role.ORGANIZER)
        )
        return Response(status=204)


class ConferencePlayoffsSerializer(StrictSerializer):
    size = serializers.IntegerField(
        min_value=2, max_value=limits.TEAMS_IN_SEASON, help_text="Seeds in each conference."
    )


class ConferencePlayoffsView(Endpoint):
    serializer_class = ConferencePlayoffsSerializer
    pagination_class = None
    error_codes = {
        "post": (
            codes.IN_A_SEASON
            | codes.PLANNING_PHASES
            | codes.invalid("no_conferences")
            | codes.conflict("playoffs_exist")
        )
    }

    @extend_schema(
        summary="Add a playoff for each conference, and a final",
        responses={200: PhaseSerializer(many=True), 201: PhaseSerializer(many=True)},
        examples=[sent("Two seeds each", {"size": 2})],
    )
    def post(self, request: Request, pk: int) -> Response:
        """The final is last. Draw each with `phases/{id}/fixtures/`. A repeat is a 200."""
        season = find_season(actor := actor_of(request), pk, Role.ORGANIZER)
        added, is_new = run_write(actor, add_conference_playoffs, season, **self.body())
        with snapshot():
            loaded = load_season(season)
            data = [_phase_data(loaded, loaded.phases[phase.pk]) for phase in added]
        return Response(PhaseSerializer(data, many=True).data, 201 if is_new else 200)


class ProblemSerializer(PlainSerializer):
    code = serializers.CharField(
        help_text="Such as `missing_fixtures`, `double_booked` or `outdated_phase`."
    )
    detail = serializers.CharField()
    phase = serializers.IntegerField(allow_null=True)
    fixtures = serializers.ListField(child=serializers.IntegerField())
    teams = serializers.ListField(child=serializers.IntegerField())
    link = serializers.IntegerField(allow_null=True)


class ProblemsView(Endpoint):
    serializer_class = ProblemSerializer
    ordering_fields = {"code": "code"}

    @extend_schema(summary="What is unfinished or uneven", responses=ProblemSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            return self.collection(problems_of(load_season(find_season(actor_of(request), pk))))

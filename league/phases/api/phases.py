"""`phases/`, and what is wrong with a season's."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, IdField, NameField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.database.transactions import snapshot
from league.access import find_phase, find_season
from league.models import PhaseStatus, Role, Season
from league.phases.api.options import option_field
from league.phases.formats import FORMATS
from league.phases.rules.options import OPTIONS
from league.phases.services import phases
from league.phases.services.playoffs import add_conference_playoffs
from league.seasons.queries.loading import load_season
from league.seasons.queries.problems import problems_of
from league.state.entrants import is_outdated
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from league.state.settings import settings_shown
from league.writes import run_write


def _count(most: int) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=most, required=False)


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

    def get_fields(self) -> dict[str, Any]:
        return {
            **super().get_fields(),
            **{name: option_field(name) for name in OPTIONS},
            "status": serializers.ChoiceField(PhaseStatus.values, read_only=True),
            "outdated": serializers.BooleanField(
                read_only=True, help_text="A later change disagrees with its entrants."
            ),
        }


def _phase_data(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> dict[str, object]:
    phase = loaded_phase.phase
    return settings_shown(loaded_season, loaded_phase) | {
        "id": phase.pk,
        "season": phase.season_id,
        "groups": [
            {
                "id": group.pk,
                "name": group.name,
                "teams": loaded_phase.members[group.pk],
                "conference": group.conference or None,
            }
            for group in loaded_phase.groups
        ],
        "status": phase.status,
        "outdated": is_outdated(loaded_season, loaded_phase),
    }


class PhaseEndpoint(Endpoint):
    serializer_class = PhaseSerializer

    def phase_answer(self, season: Season, pk: int, status: int = 200) -> Response:
        with snapshot():
            state = load_season(season)
            return self.answer(_phase_data(state, state.phase(pk)), status)


class PhasesView(PhaseEndpoint):
    ordering_fields = {"id": "id", "name": "name"}
    search_fields = ("name",)
    error_codes = {"post": codes.IN_A_SEASON | codes.PLANNING_PHASES}

    @extend_schema(summary="List a season's phases, in order", responses=PhaseSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            season = load_season(find_season(actor_of(request), pk))
        return self.collection(
            [_phase_data(season, loaded_phase) for loaded_phase in season.phases.values()]
        )

    @extend_schema(summary="Add a phase", responses={201: PhaseSerializer})
    def post(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        season = find_season(actor, pk, Role.ORGANIZER)
        made = run_write(actor, phases.create_phase, season, **self.body())
        return self.phase_answer(season, made.pk, 201)


class PhaseView(PhaseEndpoint):
    error_codes = {
        "patch": codes.IN_A_SEASON | codes.PLANNING_PHASES,
        "delete": codes.IN_A_SEASON | codes.PLANNING_PHASES,
    }

    @extend_schema(summary="Read a phase")
    def get(self, request: Request, pk: int) -> Response:
        return self.phase_answer(find_phase(actor_of(request), pk).season, pk)

    @extend_schema(summary="Change a phase", examples=[sent("A new name", {"name": "First half"})])
    def patch(self, request: Request, pk: int) -> Response:
        """A new format, draw or set of entrants takes its fixtures away, and is a 409 once it has a
        result.
        """
        actor = actor_of(request)
        phase = find_phase(actor, pk, Role.ORGANIZER)
        run_write(actor, phases.change_phase, phase, **self.body(partial=True))
        return self.phase_answer(phase.season, pk)

    @extend_schema(summary="Remove a phase that has no result")
    def delete(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        run_write(actor, phases.delete_phase, find_phase(actor, pk, Role.ORGANIZER))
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
        actor = actor_of(request)
        season = find_season(actor, pk, Role.ORGANIZER)
        added, is_new = run_write(actor, add_conference_playoffs, season, **self.body())
        with snapshot():
            loaded_season = load_season(season)
            data = [_phase_data(loaded_season, loaded_season.phases[phase.pk]) for phase in added]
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

"""`seasons/`, and their points adjustments."""

from typing import Any

from django_filters.rest_framework.filterset import FilterSet
from drf_spectacular.utils import extend_schema, extend_schema_serializer, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from accounts.api.authentication import actor_of
from config import limits
from config.api.fields import BoundedList, IdField, IdFilter, NameField, NotesField, VisibleField
from config.api.schema import sent
from config.api.serializers import Body
from config.api.views import Endpoint
from league.access import find, find_season
from league.api.base import CONFIRM, LeagueResource, instance_of
from league.models import Adjustment, Confirmation, League, Phase, Role, Season, Team
from league.models.seasons import SeasonQuerySet
from league.rules.presets import PRESETS
from league.rules.standings import TIEBREAKERS
from league.services import adjustments, seasons


class PointsSerializer(Body):
    win = serializers.IntegerField(
        min_value=-limits.POINTS, max_value=limits.POINTS, required=False
    )
    draw = serializers.IntegerField(
        min_value=-limits.POINTS, max_value=limits.POINTS, required=False
    )
    loss = serializers.IntegerField(
        min_value=-limits.POINTS, max_value=limits.POINTS, required=False
    )


class TiebreakersField(BoundedList):
    def __init__(self, **kwargs: Any) -> None:
        choice = serializers.ChoiceField(list(TIEBREAKERS))
        super().__init__(child=choice, max_length=len(TIEBREAKERS), required=False, **kwargs)


@extend_schema_serializer(
    examples=[sent("A season", {"league": 1, "name": "Winter", "teams": [1, 2, 3, 4], "legs": 2})]
)
class SeasonSerializer(Body):
    id = serializers.IntegerField(read_only=True)
    league = VisibleField(queryset=League.objects.all())
    name = NameField()
    teams = BoundedList(
        source="team_ids", child=IdField(), max_length=limits.TEAMS_IN_SEASON, required=False
    )
    legs = serializers.IntegerField(min_value=1, max_value=limits.LEGS, required=False)
    points = PointsSerializer(required=False)
    tiebreakers = TiebreakersField()
    preset = serializers.ChoiceField(
        list(PRESETS), required=False, write_only=True, help_text="The phases of a new season."
    )
    confirmation = serializers.ChoiceField(
        Confirmation.values,
        required=False,
        help_text="With `opponent`, a manager's result is a claim until it is confirmed.",
    )
    closed = serializers.BooleanField(
        required=False, help_text="A closed season takes no other change."
    )

    deciding_phase = IdField(
        source="deciding_phase_id",
        required=False,
        allow_null=True,
        help_text="Its winner is the champion. Send null to follow first place through the phases.",
    )

    def validate_preset(self, preset: str) -> str:
        if self.instance:
            raise serializers.ValidationError("Only a new season takes one. Change its phases.")
        return preset


class SeasonFilter(FilterSet):
    league = IdFilter(method="of_league", help_text="Its seasons come in the order of play.")

    def of_league(self, queryset: SeasonQuerySet, name: str, value: int) -> SeasonQuerySet:
        return queryset.filter(league=value).in_order_of_play()


@extend_schema_view(
    update=extend_schema(examples=[sent("A new name", {"league": 1, "name": "Spring"})]),
    partial_update=extend_schema(examples=[sent("Two for a win", {"points": {"win": 2}})]),
    destroy=extend_schema(parameters=[CONFIRM]),
)
class SeasonViewSet(LeagueResource[Season]):
    """Teams rank by points, then by `tiebreakers` in order."""

    queryset = Season.objects.prefetch_related("entries", "phases__groups")
    serializer_class = SeasonSerializer
    filterset_class = SeasonFilter
    write_parameters = {"DELETE": ["confirm"]}

    def perform_create(self, serializer: BaseSerializer[Season]) -> None:
        serializer.instance = seasons.create_season(actor=self.actor, **serializer.validated_data)

    def perform_update(self, serializer: BaseSerializer[Season]) -> None:
        seasons.change_season(
            actor=self.actor, season=instance_of(serializer), **serializer.validated_data
        )

    def perform_destroy(self, instance: Season) -> None:
        confirm = self.request.query_params.get("confirm")
        seasons.delete_season(actor=self.actor, season=instance, confirm=confirm)


@extend_schema_serializer(
    examples=[sent("A deduction", {"team": 2, "points": -3, "reason": "Peeked at the pack."})]
)
class AdjustmentSerializer(Body):
    id = serializers.IntegerField(read_only=True)
    season = serializers.IntegerField(source="season_id", read_only=True)
    team = VisibleField(queryset=Team.objects.all())
    phase = VisibleField(
        queryset=Phase.objects.all(),
        required=False,
        allow_null=True,
        help_text="By default the first table.",
    )
    points = serializers.IntegerField(min_value=-limits.SCORE, max_value=limits.SCORE)
    reason = NotesField(required=True, allow_blank=False)
    round = serializers.IntegerField(
        min_value=0,
        max_value=limits.ROUND,
        required=False,
        help_text="It counts from this round on. By default the latest with a result.",
    )


class AdjustmentsView(Endpoint):
    serializer_class = AdjustmentSerializer

    @extend_schema(summary="List the points adjustments", responses=AdjustmentSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        return self.collection(find_season(actor_of(request), pk).adjustments.all())

    @extend_schema(summary="Add or take away points", responses={201: AdjustmentSerializer})
    def post(self, request: Request, pk: int) -> Response:
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        made = adjustments.adjust_points(actor=actor_of(request), season=season, **self.body())
        return self.answer(made, 201)


class AdjustmentView(Endpoint):
    serializer_class = AdjustmentSerializer

    @extend_schema(summary="Undo a points adjustment")
    def delete(self, request: Request, pk: int) -> Response:
        found = find(Adjustment.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        adjustments.undo_adjustment(actor=actor, adjustment=found)
        return Response(status=204)

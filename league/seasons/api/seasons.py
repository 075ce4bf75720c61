"""`seasons/`."""

from typing import Any

from django_filters.rest_framework.filterset import FilterSet
from drf_spectacular.utils import extend_schema, extend_schema_serializer, extend_schema_view
from rest_framework import serializers
from rest_framework.serializers import BaseSerializer

from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, IdField, IdFilter, NameField, VisibleField
from config.api.schema import sent
from config.api.serializers import StrictSerializer
from league.api import CONFIRM, LeagueResource, instance_of
from league.models import Confirmation, League, Season
from league.phases.presets import PRESETS
from league.seasons.models import SeasonQuerySet
from league.seasons.services import seasons
from league.standings.rules import TIEBREAKERS
from league.trash.services.trash import delete_season
from league.writes import run_write


class PointsSerializer(StrictSerializer):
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
class SeasonSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    league = VisibleField(queryset=League.objects.all())
    name = NameField()
    teams = BoundedList(
        source="team_ids", child=IdField(), max_length=limits.TEAMS_IN_SEASON, required=False
    )
    engine_teams = BoundedList(
        child=IdField(),
        max_length=limits.TEAMS_IN_SEASON,
        required=False,
        help_text="After each result, the engine plays the games between these that are due.",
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
    sign_up = serializers.BooleanField(
        required=False, help_text="The holder of any of its links may add a team."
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
    ordering_fields = {"id": "id", "name": "name"}
    search_fields = ("name",)
    write_parameters = {"DELETE": ["confirm"]}
    error_codes = {
        "update": (
            codes.IN_A_SEASON
            | codes.GAMES_AT_STAKE
            | codes.invalid("fixed")
            | codes.conflict("feeds_a_phase")
        ),
        "destroy": codes.GAMES_AT_STAKE | codes.conflict("season_closed"),
    }

    def perform_create(self, serializer: BaseSerializer[Season]) -> None:
        serializer.instance = self.create_in("league", seasons.create_season, serializer)

    def perform_update(self, serializer: BaseSerializer[Season]) -> None:
        run_write(
            self.actor, seasons.edit_season, instance_of(serializer), **serializer.validated_data
        )

    def perform_destroy(self, instance: Season) -> None:
        confirm = self.request.query_params.get("confirm")
        run_write(self.actor, delete_season, instance, confirm=confirm)

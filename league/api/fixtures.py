"""`fixtures/`, and generating a season's round robin."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from accounts.api.authentication import actor_of
from accounts.api.throttling import charged, check_budget
from config import limits
from config.api.downloads import JSON_OR_CSV, csv_response, streamed_csv, wants_csv
from config.api.fields import TimeField, VisibleField
from config.api.schema import sent
from config.api.serializers import Body, Shape, validated
from config.api.views import Endpoint
from league.access import find_phase, find_season
from league.api.base import LeagueResource, instance_of
from league.api.caching import cached_json
from league.api.fixture_filters import FixtureFilter
from league.api.queries import TableQuery
from league.api.schedules import PitchesField
from league.models import Fixture, Phase, Role, Season, Stage, Status, Team
from league.reports.cells import fixtures_cells
from league.reports.fixture_rows import ListedFixture, as_columns
from league.rules.standings import OUTCOMES
from league.services import fixtures
from league.services.draws import generate_fixtures
from league.services.phases import take_back_fixtures

# A longer file is sent as it is made.
CSV_ROWS_HELD = 5000
_FRIENDLY = {"season": 1, "home": 1, "away": 2, "round": 7, "scheduled_at": "2027-03-05T19:00:00Z"}


@extend_schema_serializer(examples=[sent("A fixture", _FRIENDLY)])
class FixtureSerializer(Body):
    id = serializers.IntegerField(read_only=True)
    season = VisibleField(queryset=Season.objects.all())
    home = VisibleField(queryset=Team.objects.all())
    away = VisibleField(queryset=Team.objects.all())
    home_name = serializers.CharField(read_only=True)
    away_name = serializers.CharField(read_only=True)
    phase = VisibleField(
        queryset=Phase.objects.all(), required=False, help_text="By default the first table."
    )
    group = serializers.IntegerField(
        source="group_id",
        read_only=True,
        allow_null=True,
        help_text="Null in a bracket, or between groups.",
    )
    leg = serializers.IntegerField(read_only=True)
    heading = serializers.CharField(read_only=True, help_text="Such as `Round 3` or `Final`.")
    round = serializers.IntegerField(
        min_value=1, max_value=limits.ROUND, required=False, help_text="A new round if unset."
    )
    scheduled_at = TimeField(required=False, allow_null=True)
    pitch = PitchesField(
        required=False, allow_null=True, help_text="The card table. A new time alone clears it."
    )
    stage = serializers.ChoiceField(Stage.values, read_only=True)
    status = serializers.ChoiceField(Status.values, read_only=True)
    home_score = serializers.IntegerField(read_only=True, allow_null=True)
    away_score = serializers.IntegerField(read_only=True, allow_null=True)
    outcome = serializers.ChoiceField(OUTCOMES, read_only=True, allow_null=True)

    revision = serializers.IntegerField(
        read_only=True, help_text="The last step in its result's history, or 0."
    )
    played_at = TimeField(read_only=True, allow_null=True)
    updated_at = TimeField(source="edited_at", read_only=True)

    def to_representation(self, instance: Fixture) -> dict[str, Any]:
        return fixture_data(instance)


@lru_cache(maxsize=1024)
def _on_the_clock(utc: datetime, zone: str) -> str:
    """Many fixtures share a time."""
    return utc.astimezone(ZoneInfo(zone)).isoformat().replace("+00:00", "Z")


def fixture_data(f: Fixture | ListedFixture) -> dict[str, Any]:
    """What `FixtureSerializer` describes. Its fields would take most of a long list's time."""

    zone = f.time_zone if isinstance(f, ListedFixture) else f.season.league.time_zone
    return {
        "id": f.pk,
        "season": f.season_id,
        "home": f.home_id,
        "away": f.away_id,
        "home_name": f.home_name,
        "away_name": f.away_name,
        "phase": f.phase_id,
        "group": f.group_id,
        "leg": f.leg,
        "heading": f.heading,
        "round": f.round,
        "scheduled_at": f.scheduled_at and _on_the_clock(f.scheduled_at.astimezone(UTC), zone),
        "pitch": f.pitch,
        "stage": f.stage,
        "status": f.status,
        "home_score": f.home_score,
        "away_score": f.away_score,
        "outcome": f.outcome,
        "revision": f.revision,
        "played_at": f.played_at and _on_the_clock(f.played_at.astimezone(UTC), zone),
        "updated_at": _on_the_clock(f.edited_at, zone),
    }


class FixtureViewSet(LeagueResource[Fixture]):
    """A time with no offset is in the league's time zone."""

    queryset = Fixture.objects.select_related("season__league")
    serializer_class = FixtureSerializer
    filterset_class = FixtureFilter
    renderer_classes = JSON_OR_CSV

    def get_renderers(self) -> list[BaseRenderer]:
        return super().get_renderers()[: 1 if self.detail else None]

    def list(self, request: Request, *args: object, **kwargs: object) -> HttpResponseBase:  # type: ignore[override]
        def chosen() -> QuerySet[Fixture]:
            return self.filter_queryset(self.get_queryset())

        def page() -> object:
            rows = map(ListedFixture._make, self.paginate_queryset(as_columns(chosen())) or ())
            return self.get_paginated_response([*map(fixture_data, rows)]).data

        if wants_csv(request):
            fixtures = chosen()
            if fixtures.order_by()[CSV_ROWS_HELD:].exists():
                check_budget(request, self.actor)
                return streamed_csv(
                    charged(request, self.actor, fixtures_cells(fixtures)), "fixtures"
                )
            return csv_response(fixtures_cells(fixtures), "fixtures")
        season = request.query_params.get("season", "")
        if season.isascii() and season.isdecimal() and len(season) < 19:
            return cached_json(request, int(season), page)
        return Response(page())

    def perform_create(self, serializer: BaseSerializer[Fixture]) -> None:
        serializer.instance = fixtures.create_fixture(actor=self.actor, **serializer.validated_data)

    def perform_update(self, serializer: BaseSerializer[Fixture]) -> None:
        fixtures.change_fixture(
            actor=self.actor, fixture=instance_of(serializer), **serializer.validated_data
        )

    def perform_destroy(self, instance: Fixture) -> None:
        fixtures.delete_fixture(actor=self.actor, fixture=instance)


@extend_schema_serializer(
    examples=[
        sent("Weekly", {"legs": 2, "start": "2027-01-08T19:00:00Z", "days_between_rounds": 7})
    ]
)
class RoundRobinSerializer(Body):
    legs = serializers.IntegerField(min_value=1, max_value=limits.LEGS, required=False)
    start = TimeField(required=False, allow_null=True)
    days_between_rounds = serializers.IntegerField(
        min_value=0, max_value=limits.DAYS_BETWEEN_ROUNDS, required=False
    )


class CreatedSerializer(Shape):
    created = serializers.IntegerField()


class FixtureMaker(Endpoint):
    serializer_class = RoundRobinSerializer

    def make(self, season: Season, **where: Any) -> Response:
        created = generate_fixtures(
            actor=actor_of(self.request), season=season, **where, **self.body()
        )
        return Response({"created": created}, 201 if created else 200)


_CREATED = {200: CreatedSerializer, 201: CreatedSerializer}


class SeasonFixturesView(FixtureMaker):
    write_parameters = {"POST": list(TableQuery().fields)}

    @extend_schema(summary="Generate the fixtures", parameters=[TableQuery], responses=_CREATED)
    def post(self, request: Request, pk: int) -> Response:
        """Creates only what the first table lacks, so a repeat does no harm."""
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        return self.make(season, **validated(TableQuery, request.query_params))


class PhaseFixturesView(FixtureMaker):
    @extend_schema(summary="Create the fixtures that a phase can have now", responses=_CREATED)
    def post(self, request: Request, pk: int) -> Response:
        """A whole round robin, the next Swiss round, or a bracket's draw.

        An outdated phase with no result is drawn again.
        """
        return self.make(find_phase(actor_of(request), pk, Role.ORGANIZER).season, phase=pk)

    @extend_schema(summary="Take back a round or a draw that has not begun", responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """The latest Swiss round, or else all the fixtures of the phase."""
        phase = find_phase(actor := actor_of(request), pk, Role.ORGANIZER)
        take_back_fixtures(actor=actor, phase=phase)
        return Response(status=204)

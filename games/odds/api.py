"""`seasons/{id}/forecast/`."""

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from accounts.authentication import actor_of
from accounts.throttling import check_forecast_rate
from config import limits
from config.api.serializers import Named, PlainSerializer, validated
from config.api.views import Endpoint
from games.odds.queries.forecast import forecast
from games.results.api.fields import SeedField
from league.access import find_season
from league.api import TableQuery, cached_json


class ForecastQuery(TableQuery):
    runs = serializers.IntegerField(
        min_value=1,
        max_value=limits.FORECAST_RUNS,
        required=False,
        help_text="10,000 if unset, or what fits: runs times unplayed games is at most 20 million.",
    )
    seed = SeedField(help_text="0 if unset.")


class ForecastRowSerializer(PlainSerializer):
    team = Named()
    title = serializers.FloatField(
        help_text="The chance of being the best team that has not withdrawn."
    )
    positions = serializers.ListField(child=serializers.FloatField(), help_text="First to last.")
    expected_points = serializers.FloatField()
    clinched = serializers.BooleanField(help_text="Proved to finish first, alone.")
    eliminated = serializers.BooleanField(help_text="Proved unable even to share first place.")


class ForecastSerializer(PlainSerializer):
    runs = serializers.IntegerField()
    seed = serializers.IntegerField()
    rows = ForecastRowSerializer(many=True)


class ForecastView(Endpoint):
    serializer_class = ForecastSerializer

    @extend_schema(
        summary="How the league stage may end",
        parameters=[ForecastQuery],
    )
    def get(self, request: Request, pk: int) -> HttpResponseBase:
        """Plays the remaining games many times. Gridiron ratings and favorites stay fixed."""

        def build() -> object:
            season = find_season(actor_of(request), pk)
            options = validated(ForecastQuery, request.query_params)
            check_forecast_rate(request)
            return ForecastSerializer(forecast(season, **options)).data

        return cached_json(request, pk, build)

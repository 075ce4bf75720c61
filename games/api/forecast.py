"""`seasons/{id}/forecast/`."""

from typing import Any

from django.http import HttpResponse, QueryDict
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.throttling import AnonRateThrottle

from accounts.actor import Actor
from config import limits
from config.api.serializers import Named, Shape, validated
from config.api.views import Endpoint
from config.database import snapshot
from games.api.fields import SeedField
from games.forecast import forecast
from league.access import find_season
from league.api.keeping import KeptAnswers


class ForecastQuery(Shape):
    runs = serializers.IntegerField(
        min_value=1,
        max_value=limits.FORECAST_RUNS,
        required=False,
        help_text="10,000 if unset, or what fits: runs times unplayed games is at most 20 million.",
    )
    seed = SeedField(help_text="0 if unset.")


class ForecastRowSerializer(Shape):
    team = Named()
    title = serializers.FloatField(help_text="The chance of finishing first in the table.")
    positions = serializers.ListField(child=serializers.FloatField(), help_text="First to last.")
    expected_points = serializers.FloatField()
    clinched = serializers.BooleanField(help_text="Proved to finish first, alone.")
    eliminated = serializers.BooleanField(help_text="Proved unable even to share first place.")


class ForecastSerializer(Shape):
    runs = serializers.IntegerField()
    seed = serializers.IntegerField()
    rows = ForecastRowSerializer(many=True)


class ForecastThrottle(AnonRateThrottle):
    scope = "forecast"


def _forecast(actor: Actor, season_id: int, query: QueryDict) -> Any:
    with snapshot():
        outlook = forecast(find_season(actor, season_id), **validated(ForecastQuery, query))
    return ForecastSerializer(outlook).data


class ForecastView(Endpoint):
    serializer_class = ForecastSerializer
    kept = KeptAnswers(_forecast, most=16)
    throttle_classes = [ForecastThrottle]

    @extend_schema(
        summary="How the league stage may end",
        parameters=[ForecastQuery],
        responses={200: ForecastSerializer, 304: None},
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        """Plays the remaining games many times. Gridiron ratings and favorites stay fixed."""
        return self.kept.response(request, pk)

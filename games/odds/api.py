"""`seasons/{id}/odds/`, and `forecast/` for one table."""

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import IdField
from config.api.serializers import Named, PlainSerializer, validated
from config.api.views import Endpoint
from config.errors import Invalid
from games.odds.allowances import allowance_for
from games.odds.queries.forecast import forecast
from games.odds.queries.odds import OUTCOMES_OF_A_GAME, odds_of
from games.results.api.fields import SeedField
from league.access import find_season
from league.api import TableQuery, cached_json
from league.models import Status
from league.seasons.queries.loading import load_season

_ABOUT_THE_RUNS = "10,000 if unset, or 2,500 for a large season."
_ABOUT_SETTLED = "The chances that no score can change. Each of them is exactly 0 or 1."
_ABOUT_THE_SEED = (
    "0 if unset. It repeats its figures only while the season and the installed versions of "
    "Cardleague and NumPy stay the same."
)


class ForecastQuery(TableQuery):
    runs = serializers.IntegerField(
        min_value=1,
        max_value=limits.FORECAST_RUNS,
        required=False,
        help_text=_ABOUT_THE_RUNS,
    )
    seed = SeedField(help_text=_ABOUT_THE_SEED)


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
        """One table's part of the runs behind `odds/`."""

        def build() -> object:
            season = find_season(actor_of(request), pk)
            options = validated(ForecastQuery, request.query_params)
            allowance = allowance_for(request, actor_of(request), season, is_usual=not options)
            return ForecastSerializer(
                forecast(load_season(season), allowance=allowance, **options)
            ).data

        return cached_json(request, pk, build)


class OddsQuery(PlainSerializer):
    runs = serializers.IntegerField(
        min_value=1,
        max_value=limits.ODDS_RUNS,
        required=False,
        help_text=_ABOUT_THE_RUNS,
    )
    seed = SeedField(help_text=_ABOUT_THE_SEED)
    fixture = IdField(required=False, help_text="Adds each team's chance after each outcome of it.")


class PhaseOddsSerializer(PlainSerializer):
    phase = serializers.IntegerField()
    enters = serializers.FloatField()
    wins = serializers.FloatField(help_text="In a phase with several groups, of winning its own.")
    reaches = serializers.ListField(
        child=serializers.FloatField(), help_text="Each round of a bracket."
    )
    settled = serializers.ListField(
        child=serializers.ChoiceField(["enters", "wins"]), help_text=_ABOUT_SETTLED
    )


class OddsRowSerializer(PlainSerializer):
    team = Named()
    champion = serializers.FloatField(
        allow_null=True, help_text="Null in open play, and for groups that lead nowhere."
    )
    promoted = serializers.FloatField()
    relegated = serializers.FloatField()
    phases = PhaseOddsSerializer(many=True)
    settled = serializers.ListField(
        child=serializers.ChoiceField(["champion", "promoted", "relegated"]),
        help_text=_ABOUT_SETTLED,
    )
    if_home = serializers.FloatField(required=False, help_text="Null if no run had that outcome.")
    if_draw = serializers.FloatField(required=False)
    if_away = serializers.FloatField(required=False)


class OddsSerializer(PlainSerializer):
    runs = serializers.IntegerField()
    seed = serializers.IntegerField()
    rows = OddsRowSerializer(many=True, help_text="The likeliest champion first.")


class OddsView(Endpoint):
    serializer_class = OddsSerializer
    error_codes = {"get": codes.conflict("too_few_teams", "entered_twice")}

    @extend_schema(
        summary="Each team's chances, all the way to the champion", parameters=[OddsQuery]
    )
    def get(self, request: Request, pk: int) -> HttpResponseBase:
        """Plays all that is left of every phase many times. Gridiron ratings stay fixed."""

        def build() -> object:
            season = find_season(actor_of(request), pk)
            options = validated(OddsQuery, request.query_params)
            fixture = options.get("fixture")
            if fixture and not season.fixtures.filter(pk=fixture, status=Status.SCHEDULED).exists():
                raise Invalid("This season has no such game still to play.", "fixture")
            allowance = allowance_for(request, actor_of(request), season, is_usual=not options)
            odds = odds_of(load_season(season), allowance=allowance, **options)
            data = OddsSerializer(odds).data
            if fixture:
                for row in data["rows"]:
                    for outcome in OUTCOMES_OF_A_GAME:
                        chance = odds.swings.get((fixture, outcome, row["team"]["id"]))
                        row[f"if_{outcome}"] = chance
            return data

        return cached_json(request, pk, build)

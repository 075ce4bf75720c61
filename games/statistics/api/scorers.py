"""The top scorers, and the honours list."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.downloads import JSON_OR_CSV, csv_response, wants_csv
from config.api.fields import IdField
from config.api.ordering import OrderingAndSearch
from config.api.schema import answered
from config.api.serializers import Named, PlainSerializer, validated
from config.api.views import Endpoint
from config.database.transactions import snapshot
from games.statistics.queries.honours import honours_of
from games.statistics.queries.scorers import ScorerRow, scorers_of
from games.statistics.spreadsheets import scorers_cells
from league.access import find
from league.costs import TALLYING_PACE, check_cost
from league.models import Fixture, League, Stage


class ScoringPlayerSerializer(Named):
    number = serializers.IntegerField(allow_null=True, help_text="Null for a former player.")


_EXAMPLE = {
    "position": 1,
    "player": {"id": 25, "number": 3, "name": "Player 3"},
    "team": {"id": 4, "name": "Rovers"},
    "goals": 19,
    "penalties": 0,
}


@extend_schema_serializer(examples=[answered("A scorer", _EXAMPLE)])
class ScorerSerializer(PlainSerializer):
    position = serializers.IntegerField()
    player = ScoringPlayerSerializer()
    team = Named()
    goals = serializers.IntegerField(help_text="Penalties included.")
    penalties = serializers.IntegerField()


class ScorersQuery(PlainSerializer):
    stage = serializers.ChoiceField(Stage.values, required=False, help_text="Both if unset.")
    team = IdField(
        required=False,
        help_text="Only the goals for it. Its players keep their positions among all.",
    )


class ScorersView(Endpoint):
    """Its route gives it the `queryset` of seasons or of leagues."""

    serializer_class = ScorerSerializer
    renderer_classes = JSON_OR_CSV
    ordering_fields = {
        "goals": "goals",
        "penalties": "penalties",
        "name": "player__name",
        "team": "team__name",
    }
    search_fields = ("player__name", "team__name")
    error_codes = {"get": codes.invalid("wrong_game")}

    def scorers(self, pk: int) -> list[ScorerRow]:
        scope = find(self.get_queryset(), actor_of(self.request), pk)
        query = validated(ScorersQuery, self.request.query_params)
        check_cost(self.request, actor_of(self.request), scope, TALLYING_PACE)
        with snapshot():
            return scorers_of(scope, query.get("stage"), query.get("team"))

    @extend_schema(
        summary="The top scorers",
        description="Those with no goal are left out. Equal goals share a position.",
        parameters=[ScorersQuery],
        responses=ScorerSerializer(many=True),
    )
    def get(self, request: Request, pk: int) -> Response:
        if wants_csv(request):
            rows = OrderingAndSearch().filter_queryset(request, self.scorers(pk), self)
            return csv_response(scorers_cells(rows), "scorers")
        return self.collection(self.scorers(pk))


class GroupHonoursSerializer(Named):
    winners = Named(many=True)


class PhaseHonoursSerializer(Named):
    format = serializers.CharField()
    finished = serializers.BooleanField()
    winners = Named(many=True, help_text="The champion, or first in the one table or top division.")
    groups = GroupHonoursSerializer(many=True)


class HonoursSerializer(PlainSerializer):
    season = Named()
    finished = serializers.BooleanField(help_text="Every phase of it.")
    champion = Named(allow_null=True, help_text="The winner of the season's `deciding_phase`.")
    table_winner = Named(allow_null=True, help_text="Null until the end, or if first is shared.")
    table_winners = Named(many=True, help_text="Everyone in first place.")
    playoff_champion = Named(allow_null=True)
    top_scorer = ScorerSerializer(allow_null=True, help_text="The first of `top_scorers`.")
    top_scorers = ScorerSerializer(many=True, help_text="Everyone with the most goals.")
    phases = PhaseHonoursSerializer(many=True)


class HonoursView(Endpoint):
    serializer_class = HonoursSerializer
    ordering_fields = {"id": "id", "name": "name"}
    search_fields = ("name",)

    def usual_ordering(self) -> tuple[str, ...]:
        return ("starts_at",)

    @extend_schema(summary="Who won each season", responses=HonoursSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            league = find(League.objects.all(), actor_of(request), pk)
            seasons = self.page_of(league.seasons.in_order_of_play())
            games = Fixture.objects.filter(season__in=seasons)
            check_cost(request, actor_of(request), games, TALLYING_PACE)
            honours = honours_of(seasons)
        return self.get_paginated_response(self.get_serializer(honours, many=True).data)

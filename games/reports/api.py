"""`fixtures/{id}/report/`, `seasons/{id}/report/` and `seasons/{id}/standings.png`."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.schema import a_file
from config.api.serializers import PlainSerializer, validated
from config.api.views import Endpoint
from config.database.transactions import snapshot
from games.reports.pictures import table_picture
from games.reports.queries.games import game_report
from games.reports.queries.seasons import season_report
from league.access import find_fixture, find_season, may_see_league
from league.api import TableQuery
from league.costs import STATISTICS_PACE, check_cost


class ArticleSerializer(PlainSerializer):
    title = serializers.CharField()
    text = serializers.CharField(help_text="All of it, with its title.")
    markdown = serializers.CharField()
    bbcode = serializers.CharField()


class RoundQuery(PlainSerializer):
    round = serializers.IntegerField(
        min_value=1,
        max_value=2 * limits.ROUND,
        required=False,
        help_text="As its fixtures have it.",
    )


class GameReportView(Endpoint):
    serializer_class = ArticleSerializer

    @extend_schema(summary="A game's preview, or its report")
    def get(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        with snapshot():
            fixture = find_fixture(actor, pk)
            return self.answer(game_report(fixture, may_see_league(actor, fixture.season)))


class SeasonReportView(Endpoint):
    serializer_class = ArticleSerializer
    error_codes = {"get": codes.invalid("too_large")}

    @extend_schema(summary="A round's report, or the season's", parameters=[RoundQuery])
    def get(self, request: Request, pk: int) -> Response:
        """With no `round`, the season so far. Once it is finished, its review and awards."""
        actor = actor_of(request)
        with snapshot():
            season = find_season(actor, pk)
            number = validated(RoundQuery, request.query_params).get("round")
            check_cost(request, actor, season, STATISTICS_PACE)
            return self.answer(season_report(season, number))


class TablePictureView(Endpoint):
    @extend_schema(
        summary="The table as a picture",
        operation_id="seasons_standings_png_retrieve",
        parameters=[TableQuery],
        responses=a_file("image/png"),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        with snapshot():
            season = find_season(actor_of(request), pk)
            picture = table_picture(season, **validated(TableQuery, request.query_params))
        return HttpResponse(picture, "image/png")

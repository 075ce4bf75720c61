"""Brackets: `phases/{id}/bracket/` and `seasons/{id}/playoffs/`."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, IdField
from config.api.schema import sent
from config.api.serializers import Named, PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.database.transactions import snapshot
from config.errors import NotFound
from league.access import find_phase, find_season
from league.models import Role, Season
from league.phases.api.options import option_field
from league.phases.queries.brackets import bracket_report
from league.phases.rules.ties import DECIDERS
from league.phases.services import playoffs
from league.seasons.queries.loading import load_phase, load_season
from league.writes import run_write


@extend_schema_serializer(examples=[sent("The top four", {"size": 4, "third_place": True})])
class SeedingSerializer(StrictSerializer):
    size = serializers.IntegerField(min_value=2, max_value=limits.TEAMS_IN_SEASON)
    order = BoundedList(
        child=IdField(),
        max_length=limits.TEAMS_IN_SEASON,
        required=False,
        help_text="Team ids, best first. Overrides the table, even with league games left.",
    )
    third_place = option_field("third_place")


class TiePairSerializer(PlainSerializer):
    home = serializers.IntegerField(allow_null=True)
    away = serializers.IntegerField(allow_null=True)


class TieSerializer(PlainSerializer):
    home = Named(allow_null=True, help_text="At home in the last leg, or in a series' odd games.")
    away = Named(allow_null=True)
    fixture = serializers.IntegerField(allow_null=True, help_text="The last leg.")
    fixtures = serializers.ListField(child=serializers.IntegerField(), help_text="In order of leg.")
    winner = Named(allow_null=True)
    third_place = serializers.BooleanField(source="tie.third_place")
    seeds = TiePairSerializer()
    aggregate = TiePairSerializer(source="tie.aggregate", allow_null=True, help_text="So far.")
    shootout = TiePairSerializer(source="tie.shootout", allow_null=True)
    best_of = serializers.IntegerField(source="tie.best_of")
    wins = TiePairSerializer(source="tie.wins", allow_null=True, help_text="In a series, so far.")
    decided_by = serializers.ChoiceField(DECIDERS, source="tie.decided_by", allow_null=True)


class PlayoffRoundSerializer(PlainSerializer):
    round = serializers.IntegerField(help_text="Of its first legs. It follows the earlier phases'.")
    name = serializers.CharField()
    side = serializers.ChoiceField(
        ["winners", "losers", "final"], allow_null=True, help_text="In double elimination."
    )
    ties = TieSerializer(many=True, help_text="A bye is not listed.")


class BracketPlaceSerializer(PlainSerializer):
    position = serializers.IntegerField(help_text="Teams that went out at one stage share it.")
    team = Named()


class PlayoffSerializer(PlainSerializer):
    phase = serializers.IntegerField()
    seeds = Named(many=True, help_text="Empty before the draw.")
    third_place = serializers.BooleanField()
    rounds = PlayoffRoundSerializer(many=True)
    champion = Named(allow_null=True)
    places = BracketPlaceSerializer(many=True, help_text="Those that are known, best first.")
    seeding_outdated = serializers.BooleanField()


class BracketView(Endpoint):
    serializer_class = PlayoffSerializer

    @extend_schema(summary="A phase's bracket")
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            loaded_season, loaded_phase = load_phase(find_phase(actor_of(request), pk))
        if not loaded_phase.is_bracket:
            raise NotFound("This phase has a table, not a bracket. Read its standings.")
        return self.answer(bracket_report(loaded_season, loaded_phase))


class PlayoffView(Endpoint):
    serializer_class = SeedingSerializer
    error_codes = {
        "post": codes.IN_A_SEASON | codes.PLANNING_PHASES | codes.conflict("league_not_over"),
        "delete": codes.IN_A_SEASON | codes.PLANNING_PHASES,
    }

    def _bracket(self, season: Season, status: int = 200) -> Response:
        with snapshot():
            loaded_season = load_season(season)
        if loaded_season.playoffs is None:
            raise NotFound("This season has no playoffs yet.")
        return Response(
            PlayoffSerializer(bracket_report(loaded_season, loaded_season.playoffs)).data, status
        )

    @extend_schema(summary="The deciding bracket, or else the first", responses=PlayoffSerializer)
    def get(self, request: Request, pk: int) -> Response:
        return self._bracket(find_season(actor_of(request), pk))

    @extend_schema(
        summary="Seed the playoffs", responses={200: PlayoffSerializer, 201: PlayoffSerializer}
    )
    def post(self, request: Request, pk: int) -> Response:
        """Replaces a bracket that has no result. The same seeds again are a 200."""
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        is_new = run_write(actor_of(request), playoffs.seed_playoff, season, **self.body())
        return self._bracket(season, 201 if is_new else 200)

    @extend_schema(summary="Remove a bracket that has no result")
    def delete(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        season = find_season(actor, pk, Role.ORGANIZER)
        run_write(actor, playoffs.delete_playoff, season)
        return Response(status=204)

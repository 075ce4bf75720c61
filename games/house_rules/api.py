"""A season's house rules and ratings."""

from typing import cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.schema import sent
from config.api.serializers import Named, PlainSerializer
from config.api.views import Endpoint
from games.engine.records import HouseRules
from games.house_rules.services import change_house_rules
from games.results.api.bodies import HouseRulesSerializer
from games.results.queries.conditions import house_rules_of, season_ratings
from league.access import find_season
from league.models import Role
from league.writes import run_write


class HouseRulesView(Endpoint):
    serializer_class = HouseRulesSerializer
    error_codes = {"patch": codes.IN_A_SEASON | codes.BROKEN_RULES}

    @extend_schema(summary="The house rules")
    def get(self, request: Request, pk: int) -> Response:
        return self.answer(house_rules_of(find_season(actor_of(request), pk)))

    @extend_schema(
        summary="Change house rules", examples=[sent("Soccer", {"four_of_a_kind_goals": 2})]
    )
    def patch(self, request: Request, pk: int) -> Response:
        """A stored result keeps the rules that it was played under."""
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        return self.answer(
            run_write(
                actor_of(request), change_house_rules, season, changes=cast(HouseRules, self.body())
            )
        )


class RatingsRowSerializer(PlainSerializer):
    team = Named()
    offense = serializers.IntegerField()
    defense = serializers.IntegerField()
    win_fraction = serializers.FloatField(help_text="The higher of two is the favorite.")


class RatingsSerializer(PlainSerializer):
    rows = RatingsRowSerializer(many=True)


class RatingsView(Endpoint):
    serializer_class = RatingsSerializer
    error_codes = {"get": codes.invalid("wrong_game")}

    @extend_schema(summary="Gridiron ratings, as the next game would use them")
    def get(self, request: Request, pk: int) -> Response:
        return self.answer({"rows": season_ratings(find_season(actor_of(request), pk))})

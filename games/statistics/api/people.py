"""A season's table by person."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api.serializers import Named, PlainSerializer
from config.api.views import Endpoint
from config.database.transactions import snapshot
from games.statistics.queries.people import table_by_person
from league.access import find_season
from league.models import Role


class PersonRowSerializer(PlainSerializer):
    position = serializers.IntegerField()
    person = Named(source="*")
    teams = Named(many=True)
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    goal_difference = serializers.IntegerField()
    points = serializers.IntegerField()
    points_per_game = serializers.FloatField()


class PeopleStandingsView(Endpoint):
    serializer_class = PersonRowSerializer
    ordering_fields = {"position": "position", "name": "name"}
    search_fields = ("name",)

    @extend_schema(summary="The table by person", responses=PersonRowSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """It adds up each person's teams in the first table. An outsider sees no names."""
        with snapshot():
            return self.collection(table_by_person(find_season(actor_of(request), pk, Role.VIEWER)))

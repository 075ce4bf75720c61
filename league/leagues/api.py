"""`leagues/`."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer, extend_schema_view
from rest_framework import serializers
from rest_framework.serializers import BaseSerializer

from config.api import error_codes as codes
from config.api.fields import NameField
from config.api.schema import sent
from config.api.serializers import StrictModelSerializer
from league.api import CONFIRM, LeagueResource, instance_of
from league.leagues import services as leagues
from league.leagues.rules import SPORTS
from league.models import League
from league.trash.services.trash import delete_league
from league.writes import run_write


@extend_schema_serializer(
    examples=[sent("A league", {"name": "Friday Night", "game": "soccer", "visibility": "public"})]
)
class LeagueSerializer(StrictModelSerializer):
    name = NameField()
    game = serializers.ChoiceField(list(SPORTS), help_text="Fixed once set.")

    class Meta:
        model = League
        fields = ["id", "name", "game", "visibility", "time_zone"]
        extra_kwargs = {"time_zone": {"help_text": "An IANA name. UTC if unset."}}


@extend_schema_view(destroy=extend_schema(parameters=[CONFIRM]))
class LeagueViewSet(LeagueResource[League]):
    """Any user may create a league, and becomes its organizer."""

    queryset = League.objects.all()
    serializer_class = LeagueSerializer
    ordering_fields = {"id": "id", "name": "name"}
    search_fields = ("name",)
    write_parameters = {"DELETE": ["confirm"]}
    error_codes = {
        "update": codes.invalid("fixed"),
        "destroy": codes.GAMES_AT_STAKE | codes.conflict("season_closed"),
    }

    def perform_create(self, serializer: BaseSerializer[League]) -> None:
        serializer.instance = run_write(
            self.actor, leagues.create_league, League(), **serializer.validated_data
        )

    def perform_update(self, serializer: BaseSerializer[League]) -> None:
        run_write(
            self.actor, leagues.change_league, instance_of(serializer), **serializer.validated_data
        )

    def perform_destroy(self, instance: League) -> None:
        confirm = self.request.query_params.get("confirm")
        run_write(self.actor, delete_league, instance, confirm=confirm)

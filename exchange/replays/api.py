"""`replays/`."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api.fields import NameField, VisibleField
from config.api.schema import sent
from config.api.serializers import Named, PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.errors import Invalid
from exchange.replays.averages import averages_in, read_averages
from exchange.replays.services import SCHEDULES, start_replay
from games.engine.gridiron.strategies import CALLERS
from games.simulation.api import CalibrationSerializer
from games.writes import run_write
from league.models import League, Season

_EXAMPLE = {"name": "North", "table": "Bears, 23.3, 23.1\nLions, 23.6, 32.4", "own_team": "Bears"}


class NewReplaySerializer(StrictSerializer):
    name = NameField(help_text="Of the new league.")
    table = serializers.CharField(
        required=False,
        max_length=limits.JSON_BYTES,
        help_text="Each line has a team, its points scored and allowed, and any division.",
    )
    season = VisibleField(
        queryset=Season.objects.all(),
        required=False,
        help_text="Or take this season's averages, divisions and fixtures.",
    )
    schedule = serializers.ChoiceField(list(SCHEDULES.items()), required=False)
    coach = serializers.ChoiceField(
        list(CALLERS), required=False, help_text="`conventional` if unset."
    )
    own_team = NameField(required=False, help_text="You become its manager.")


class ReplaySerializer(PlainSerializer):
    league = Named(source="season.league")
    season = Named()
    own_team = Named(allow_null=True)
    calibration = CalibrationSerializer()


class ReplaysView(Endpoint):
    serializer_class = NewReplaySerializer

    @extend_schema(
        summary="Start a replay of a real season",
        responses={201: ReplaySerializer},
        examples=[sent("Two teams", _EXAMPLE)],
    )
    def post(self, request: Request) -> Response:
        """A new gridiron league with its teams and fixtures, and `drives` calibrated."""
        (actor := actor_of(request)).account()
        body = self.body()
        table, source = body.pop("table", None), body.pop("season", None)
        if bool(table) == bool(source):
            raise Invalid("Give either a table or a season.", "table")
        teams = averages_in(source) if source else read_averages(table.encode(errors="replace"))
        return Response(
            ReplaySerializer(
                run_write(actor, start_replay, League(), teams=teams, fixtures_of=source, **body)
            ).data,
            201,
        )

"""`replays/`."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import NameField, VisibleField
from config.api.schema import sent
from config.api.serializers import DryRunQuery, Named, PlainSerializer, StrictSerializer, validated
from config.api.views import Endpoint
from config.errors import Invalid
from exchange.replays.averages import averages_in, read_averages
from exchange.replays.services import SCHEDULES, check_replay, start_replay
from games.engine.gridiron.strategies import CALLERS
from games.simulation.api import CalibrationSerializer
from league.models import League, Season
from league.writes import run_write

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
    playoffs = serializers.IntegerField(
        min_value=2,
        max_value=limits.TEAMS_IN_SEASON,
        required=False,
        help_text="Seeds in each conference, or in all if there are none.",
    )
    dry_run = serializers.BooleanField(
        required=False, help_text="Answer the teams as read, and store nothing."
    )


class RealTeamSerializer(PlainSerializer):
    name = serializers.CharField()
    average_scored = serializers.FloatField(source="scored")
    average_allowed = serializers.FloatField(source="allowed")
    division = serializers.CharField()


class ReplayPreviewSerializer(PlainSerializer):
    teams = RealTeamSerializer(many=True)
    own_team = serializers.CharField(allow_null=True)


class ReplaySerializer(PlainSerializer):
    league = Named(source="season.league")
    season = Named()
    own_team = Named(allow_null=True)
    calibration = CalibrationSerializer()


class ReplaysView(Endpoint):
    serializer_class = NewReplaySerializer
    write_parameters = {"POST": ["dry_run"]}
    error_codes = {
        "post": (
            codes.UNREADABLE_FILE
            | codes.invalid("no_conferences", "too_few_teams")
            | codes.conflict("unique")
        )
    }

    @extend_schema(
        summary="Start a replay of a real season",
        parameters=[DryRunQuery],
        responses={200: ReplayPreviewSerializer, 201: ReplaySerializer},
        examples=[sent("Two teams", _EXAMPLE)],
    )
    def post(self, request: Request) -> Response:
        """A new gridiron league with its teams and fixtures, and `drives` calibrated."""
        actor = actor_of(request)
        actor.account()
        body = self.body()
        table = body.pop("table", None)
        source = body.pop("season", None)
        if bool(table) == bool(source):
            raise Invalid("Give either a table or a season.", "table")
        teams = (
            averages_in(source) if source else read_averages(table.encode(errors="replace")).teams
        )
        if body.pop("dry_run", False) or validated(DryRunQuery, request.query_params).get(
            "dry_run"
        ):
            own_team = check_replay(
                teams, body.get("own_team", ""), "" if source else body.get("schedule", "")
            )
            return Response(
                ReplayPreviewSerializer({"teams": teams, "own_team": own_team or None}).data
            )
        replay = run_write(actor, start_replay, League(), teams=teams, fixtures_of=source, **body)
        return Response(ReplaySerializer(replay).data, 201)

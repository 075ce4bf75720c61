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
from exchange.replays.plans import SCHEDULES, plan_replay
from exchange.replays.real_seasons import real_season
from exchange.replays.services import start_replay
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
        help_text="It gives the schedule, dates and real scores, and whatever `table` does not.",
    )
    schedule = serializers.ChoiceField(
        list(SCHEDULES.items()), required=False, help_text="With no `season`. `everyone` if unset."
    )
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
    games = serializers.IntegerField(help_text="Before any playoffs.")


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
        table = body.pop("table", "").encode(errors="replace")
        real = real_season(table, body.pop("season", None))
        choices = {
            key: body.pop(key) for key in ("schedule", "own_team", "playoffs") if key in body
        }
        plan = plan_replay(real, **choices)
        is_dry_run = body.pop("dry_run", False)
        if is_dry_run or validated(DryRunQuery, request.query_params).get("dry_run"):
            shown = {
                "teams": plan.teams,
                "own_team": plan.own_team or None,
                "games": plan.game_count,
            }
            return Response(ReplayPreviewSerializer(shown).data)
        replay = run_write(actor, start_replay, League(), plan=plan, **body)
        return Response(ReplaySerializer(replay).data, 201)

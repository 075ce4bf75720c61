"""The engine's routes: simulating what is stored, and refereeing or playing what is not."""

from typing import cast

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from accounts.throttling import EngineThrottle
from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, IdField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer, validated
from config.api.views import Endpoint
from config.errors import NotFound
from games.engine import ENGINE_VERSION, GAMES, STRATEGIES, Game
from games.engine.records import Conditions, shootout_of
from games.house_rules.services import calibrate_drives
from games.results.api.answers import ResultSerializer, report_data
from games.results.api.bodies import CARD_BODY, GridironConditions, read_submission
from games.results.api.examples import CARD_BODIES
from games.results.api.fields import SeedField
from games.results.api.results import result_response
from games.results.rules.refereeing import by_the_rules
from games.simulation import services as simulation
from league.access import find_fixture, find_season
from league.models import Role
from league.writes import run_write

GAME = OpenApiParameter("game", str, OpenApiParameter.PATH, enum=list(GAMES))


class SeedSerializer(StrictSerializer):
    seed = SeedField(allow_null=True, help_text="A random one if unset.")


class SimulateFixtureView(Endpoint):
    serializer_class = SeedSerializer
    error_codes = {"post": codes.IN_A_SEASON | codes.RECORDING_A_RESULT}

    @extend_schema(
        summary="Have the engine play the fixture",
        responses={201: ResultSerializer},
        examples=[sent("With a seed", {"seed": 7})],
    )
    def post(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        fixture = find_fixture(actor, pk, Role.SCOREKEEPER)
        return result_response(
            run_write(actor, simulation.simulate_fixture, fixture, **self.body()), 201
        )


class SeasonSimulationSerializer(SeedSerializer):
    through_round = serializers.IntegerField(min_value=0, max_value=limits.ROUND, required=False)
    except_teams = BoundedList(
        child=IdField(),
        max_length=limits.TEAMS_IN_SEASON,
        required=False,
        help_text="Their games are left to play by hand.",
    )
    dry_run = serializers.BooleanField(required=False, help_text="Count, and store nothing.")


class SeasonRunSerializer(PlainSerializer):
    played = serializers.IntegerField()
    remaining = serializers.IntegerField()
    seed = serializers.IntegerField()


class SimulateSeasonView(Endpoint):
    serializer_class = SeasonSimulationSerializer
    error_codes = {"post": codes.IN_A_SEASON | codes.UNDRAWABLE | codes.invalid("too_few_teams")}

    @extend_schema(
        summary="Have the engine play the unplayed fixtures",
        responses=SeasonRunSerializer,
        examples=[
            sent("The first three rounds", {"seed": 7, "through_round": 3}),
            sent("All", {"seed": 7}),
        ],
    )
    def post(self, request: Request, pk: int) -> Response:
        """In order, playoffs too, and at most 5,000 a call."""
        actor = actor_of(request)
        season = find_season(actor, pk, Role.SCOREKEEPER)
        return Response(
            simulation.simulate_season(actor=actor, season=season, **self.body())._asdict()
        )


class SimulatedResultsView(Endpoint):
    error_codes = {
        "delete": (
            codes.IN_A_SEASON
            | codes.GAMES_AT_STAKE
            | codes.conflict("changed_since", "feeds_a_phase")
        )
    }

    @extend_schema(summary="Take back the results that the engine played", responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Those that someone has corrected stay."""
        actor = actor_of(request)
        run_write(actor, simulation.take_back_simulated, find_season(actor, pk, Role.SCOREKEEPER))
        return Response(status=204)


class CalibrationSerializer(PlainSerializer):
    drives = serializers.ListField(child=serializers.IntegerField())
    expected_mean = serializers.FloatField(help_text="Points a team in a simulated game.")
    target_mean = serializers.FloatField(help_text="By the teams' averages.")


class CalibrateView(Endpoint):
    serializer_class = CalibrationSerializer
    error_codes = {"post": codes.IN_A_SEASON | codes.invalid("too_few_teams", "wrong_game")}

    @extend_schema(summary="Fit the number of drives to the teams' averages", request=None)
    def post(self, request: Request, pk: int) -> Response:
        """Gridiron: sets the house rule `drives`, given the fixtures and the other rules."""
        actor = actor_of(request)
        return self.answer(
            calibrate_drives(actor=actor, season=find_season(actor, pk, Role.ORGANIZER))
        )


class OpenEngineView(Endpoint):
    """Needs no login and stores nothing."""

    permission_classes = [AllowAny]
    throttle_classes = [EngineThrottle]

    def game(self) -> Game:
        if self.kwargs["game"] not in GAMES:
            raise NotFound(f"The games are: {', '.join(GAMES)}.")
        return GAMES[self.kwargs["game"]]


class RefereeQuery(PlainSerializer):
    partial = serializers.BooleanField(
        required=False, help_text="Also take a game that is not over."
    )  # type: ignore[assignment]


class RefereeView(OpenEngineView):
    serializer_class = ResultSerializer
    write_parameters = {"POST": ["partial"]}
    error_codes = {"post": codes.BROKEN_RULES}

    @extend_schema(
        summary="Referee a game",
        request=CARD_BODY.schema,
        parameters=[GAME, RefereeQuery],
        examples=CARD_BODIES,
    )
    def post(self, request: Request, game: str) -> Response:
        """Stores nothing. With `partial`, `next` says whose turn it is and what is open to them."""
        referee = self.game().referee
        partial = validated(RefereeQuery, request.query_params).get("partial", False)
        record = read_submission(request.data, CARD_BODY).record
        with by_the_rules():
            report = referee(record, {"needs_winner": bool(shootout_of(record))}, partial=partial)
        return Response(report_data(report))


class GameSimulationSerializer(SeedSerializer, GridironConditions):
    home_strategy = serializers.ChoiceField(STRATEGIES, default=STRATEGIES[0])
    away_strategy = serializers.ChoiceField(STRATEGIES, default=STRATEGIES[0])


class SimulateGameView(OpenEngineView):
    serializer_class = GameSimulationSerializer
    error_codes = {"post": codes.BROKEN_RULES}

    @extend_schema(
        summary="Have the engine play a game",
        parameters=[GAME],
        responses=ResultSerializer,
        examples=[sent("Against random play", {"seed": 7, "away_strategy": "random"})],
    )
    def post(self, request: Request, game: str) -> Response:
        """Stores nothing. `ratings` and `favorite` are gridiron's."""
        engine = self.game()
        conditions = self.body()
        seed = simulation.seed_or_random(conditions.pop("seed", None))
        strategies = conditions.pop("home_strategy"), conditions.pop("away_strategy")
        with by_the_rules():
            report = engine.referee(
                engine.simulate(seed, cast(Conditions, conditions), *strategies)
            )
        return Response(report_data(report) | {"seed": seed, "engine_version": ENGINE_VERSION})

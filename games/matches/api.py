"""`matches/`."""

from typing import Any, cast

from django.http import HttpResponse
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticatedOrReadOnly
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import BaseThrottle

from accounts.actor import Actor
from accounts.authentication import BearerAuthentication, actor_of, bearer_secret
from accounts.secrets import SEAT_PREFIX
from accounts.throttling import MatchThrottle
from config.api import error_codes as codes
from config.api.fields import IdField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer, validated
from config.api.views import Endpoint
from config.cache import cached
from config.errors import Forbidden, Invalid, NotLoggedIn
from config.server.network import shareable_url
from games.engine import GAMES
from games.engine.dealing import commitment_to
from games.engine.records import Conditions
from games.engine.report import SIDES
from games.matches import services as matches
from games.matches.queries.matches import MatchState, find_match
from games.matches.queries.seats import seated_sides
from games.models import Match, MatchStatus, PlayedBy
from games.results.api.answers import ResultSerializer, report_data
from games.results.api.bodies import HouseRulesSerializer, RatingPairSerializer, SeenTeamsSerializer
from league.access import RECORDER, find_fixture
from league.writes import run_write

_FRIENDLY_CONDITIONS = ("house_rules", "ratings", "needs_winner")


class SeatAuthentication(BearerAuthentication):
    """A seat's token logs nobody in. It becomes `request.auth`."""

    def authenticate(self, request: Request) -> tuple[Actor, Any] | None:
        secret = bearer_secret(request)
        return (Actor(), secret) if secret and secret.startswith(SEAT_PREFIX) else None


class NewMatchSerializer(StrictSerializer):
    fixture = IdField(required=False)
    teams = SeenTeamsSerializer(required=False, help_text="The fixture's, as you saw them.")
    game = serializers.ChoiceField(list(GAMES), required=False, help_text="For a friendly.")
    house_rules = HouseRulesSerializer(required=False)
    ratings = RatingPairSerializer(required=False)
    needs_winner = serializers.BooleanField(required=False)
    home = serializers.ChoiceField(PlayedBy.values, default=PlayedBy.PERSON.value)
    away = serializers.ChoiceField(PlayedBy.values, default=PlayedBy.PERSON.value)
    choose_takers = serializers.BooleanField(
        default=False, help_text="Soccer: a person gets a turn to name the taker of each penalty."
    )


class LegalMoveSerializer(StrictSerializer):
    type = serializers.CharField(
        max_length=20,
        help_text=(
            "`substitute`, `defend`, `pass`, `penalty_taker`, `turn_card`, a gridiron call, "
            "or `no_call`."
        ),
    )
    discard = serializers.CharField(required=False, max_length=4)
    pair = serializers.ListField(
        child=serializers.CharField(max_length=4), max_length=2, required=False
    )
    target = serializers.CharField(required=False, max_length=4)
    number = serializers.IntegerField(required=False, help_text="The penalty taker's shirt.")


class MatchMoveSerializer(StrictSerializer):
    ply = serializers.IntegerField(
        min_value=0, help_text="The match's `ply` when you chose this move."
    )
    move = LegalMoveSerializer()


class TurnSerializer(PlainSerializer):
    side = serializers.ChoiceField(SIDES)
    prompt = serializers.CharField()
    legal = LegalMoveSerializer(many=True)


class SeatSerializer(PlainSerializer):
    token = serializers.CharField()
    url = serializers.CharField(help_text="The card table, from this seat.")


class SeatsSerializer(PlainSerializer):
    home = SeatSerializer(allow_null=True)
    away = SeatSerializer(allow_null=True)


class MatchSerializer(PlainSerializer):
    id = serializers.IntegerField()
    game = serializers.CharField()
    fixture = serializers.IntegerField(allow_null=True)
    home = serializers.ChoiceField(PlayedBy.values)
    away = serializers.ChoiceField(PlayedBy.values)
    status = serializers.ChoiceField(MatchStatus.values)
    ply = serializers.IntegerField(help_text="How many moves have been made.")
    commitment = serializers.CharField(help_text="The SHA-256 of `reveal`, in hex.")
    reveal = serializers.CharField(
        allow_null=True, help_text="At the end: the salt and the shuffle."
    )
    seats = SeatsSerializer(required=False, help_text="Only in the answer that starts it.")
    turn = TurnSerializer(allow_null=True)
    result = ResultSerializer(help_text="The game so far.")


def match_data(match: Match) -> dict[str, object]:
    state = MatchState(match)
    return {
        "id": match.pk,
        "game": match.game,
        "fixture": match.fixture_id,
        "home": match.home,
        "away": match.away,
        "status": match.status,
        "ply": match.ply,
        "commitment": commitment_to(match.reveal),
        "reveal": state.reveal,
        "turn": state.turn and state.turn._asdict(),
        "result": report_data(state.report, state.wearers)
        | {"fixture": match.fixture_id, "revision": match.revision},
    }


def _match_response(match: Match) -> HttpResponse:
    """Both sides poll, so each ply is worked out once."""
    names = match.fixture.season.league.names_changed_at if match.fixture else 0
    asked = ("match", match.reveal, match.ply, str(match.status), names)
    content = cached(asked, lambda: JSONRenderer().render(match_data(match)))
    return HttpResponse(content, content_type="application/json")


class ListedMatchSerializer(PlainSerializer):
    id = serializers.IntegerField()
    game = serializers.CharField()
    season = serializers.IntegerField(source="fixture.season_id")
    fixture = serializers.IntegerField(source="fixture_id")
    home = serializers.ChoiceField(PlayedBy.values)
    away = serializers.ChoiceField(PlayedBy.values)
    status = serializers.ChoiceField(MatchStatus.values)
    ply = serializers.IntegerField()
    moved_at = serializers.DateTimeField()


class MatchesQuery(PlainSerializer):
    season = IdField(required=False, source="fixture__season")
    fixture = IdField(required=False)
    status = serializers.ChoiceField(MatchStatus.values, required=False)


_MATCH_ERRORS = (
    codes.IN_A_SEASON
    | codes.RECORDING_A_RESULT
    | codes.forbidden("wrong_seat")
    | codes.conflict("match_over", "wrong_ply")
)


class MatchesView(Endpoint):
    permission_classes = [AllowAny]
    ordering_fields = {"id": "id", "moved_at": "moved_at"}
    error_codes = {"post": _MATCH_ERRORS}

    def get_serializer_class(self) -> type[PlainSerializer]:
        return NewMatchSerializer if self.request.method == "POST" else ListedMatchSerializer

    def get_throttles(self) -> list[BaseThrottle]:
        return [MatchThrottle()] if self.request.method == "POST" else []

    @extend_schema(
        summary="List the matches",
        operation_id="matches_list",
        parameters=[MatchesQuery],
        responses=ListedMatchSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """Those of the fixtures that you may read. A friendly is open only to its seats."""
        found = Match.objects.visible_to(actor_of(request)).select_related("fixture")
        return self.collection(found.filter(**validated(MatchesQuery, request.query_params)))

    @extend_schema(
        summary="Start a match",
        responses={201: MatchSerializer},
        examples=[sent("A friendly against the engine", {"game": "soccer", "away": "engine"})],
    )
    def post(self, request: Request) -> Response:
        """For a `fixture`, or as a friendly of a `game`, which needs no login."""
        actor = actor_of(request)
        body = self.body()
        seen = body.pop("teams", None)
        if "fixture" in body:
            for name in ("game", *_FRIENDLY_CONDITIONS):
                if name in body:
                    raise Invalid(f"A fixture's season settles its {name}. Leave it out.", name)
            if not actor.is_authenticated:
                raise NotLoggedIn
            fixture = find_fixture(actor, body.pop("fixture"), RECORDER)
            teams = seen and (seen["home"], seen["away"])
            started = run_write(actor, matches.start_match, fixture, teams=teams, **body)
        elif "game" in body:
            conditions = {name: body.pop(name) for name in _FRIENDLY_CONDITIONS if name in body}
            started = matches.start_friendly(
                actor=actor, conditions=cast(Conditions, conditions), **body
            )
        else:
            raise Invalid("Give a fixture, or else a game for a friendly.", "fixture", "required")
        page = reverse("match", args=[started.match.pk])
        seats = {
            side: {"token": token, "url": shareable_url(request, f"{page}?seat={token}")}
            for side, token in started.tokens.items()
        }
        return Response(match_data(started.match) | {"seats": dict.fromkeys(SIDES) | seats}, 201)


class HasASeat(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        return bool(request.auth)


class SeatView(Endpoint):
    authentication_classes = [SeatAuthentication, *Endpoint.authentication_classes]
    permission_classes = [HasASeat | IsAuthenticatedOrReadOnly]

    @property
    def tokens(self) -> list[str]:
        return [str(self.request.auth)] if self.request.auth else []

    def match(self) -> Match:
        return find_match(actor_of(self.request), self.kwargs["pk"], self.tokens)


class MatchView(SeatView):
    serializer_class = MatchSerializer
    error_codes = {"delete": _MATCH_ERRORS}

    @extend_schema(summary="Read a match")
    def get(self, request: Request, pk: int) -> HttpResponse:
        """It is open to its seats, and to whoever may read its fixture."""
        return _match_response(self.match())

    @extend_schema(summary="Abandon a match")
    def delete(self, request: Request, pk: int) -> Response:
        """Only a scorekeeper can, and the fixture's history says so."""
        if self.tokens:
            raise Forbidden("A seat cannot abandon its match. That needs a scorekeeper.")
        matches.abandon_match(actor=actor_of(request), match=self.match())
        return Response(status=204)


class MatchMovesView(SeatView):
    serializer_class = MatchMoveSerializer
    error_codes = {"post": _MATCH_ERRORS}

    @extend_schema(summary="Make a move", responses=MatchSerializer)
    def post(self, request: Request, pk: int) -> HttpResponse:
        """One entry of `turn.legal`, with the seat's token or as the team's manager.

        The same move again is a 200 that changes nothing. Any other old `ply` is a 409.
        """
        match = self.match()
        sides = seated_sides(actor_of(request), self.tokens, match)
        return _match_response(
            matches.make_move(actor=actor_of(request), match=match, sides=sides, **self.body())
        )

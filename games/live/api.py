"""`leagues/{id}/stream/`, and the live scores."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from accounts.streams import login_topics, sender_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import MAX_ID, IdField, TimeField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer, validated
from config.api.views import Endpoint
from config.database.transactions import snapshot
from config.errors import NotFound
from config.streams.events import MEDIA_TYPE, stream_response
from games.live.listeners import FeedListener, pulse_of
from games.live.queries import live_games
from games.live.services import end_live_score, set_live_score
from league.access import RECORDER, find_fixture, find_season
from league.events.queries import reader_of
from league.people.authentication import AddressAuthentication

_STREAM = f"""Server-sent events, each with JSON as its `data`.

| `event` | `data` |
|---|---|
| None | An event of the feed. Its `id` is its `sequence` |
| `missed` | `{{latest}}`. It means what the feed's `missed` does |
| `score` | `{{fixture, home_score, away_score}}`, at the start and at each change |
| `score_ended` | `{{fixture}}`. The game has its result, or its score has lapsed |

A game of open play has no fixture until it is saved. Its `fixture` is null, and both events add
the ids of its `season`, `home` and `away`.

It ends when its reader's access does. A token can hold {limits.STREAMS_OF_A_TOKEN} streams, and an
address with no token {limits.STREAMS_OF_AN_ADDRESS}."""
_AN_EVENT = {
    "type": "object",
    "properties": {
        "event": {"type": "string", "description": "An event of the feed has no name."},
        "id": {"type": "string"},
        "data": {"type": "string", "description": "JSON."},
    },
}


class StreamQuery(PlainSerializer):
    season = IdField(required=False, help_text="Only what concerns this season.")
    after = serializers.IntegerField(
        min_value=0, max_value=MAX_ID, required=False, help_text="A sequence. By default, now."
    )
    token = serializers.CharField(required=False, help_text="A read-only link's.")


class StreamView(Endpoint):
    authentication_classes = [AddressAuthentication, *Endpoint.authentication_classes]

    @extend_schema(
        summary="The feed and the live scores, as they happen",
        operation_id="leagues_stream_retrieve",
        parameters=[
            StreamQuery,
            OpenApiParameter(
                "Last-Event-ID", int, "header", description="It takes the place of `after`."
            ),
        ],
        responses={(200, MEDIA_TYPE): OpenApiResponse(_AN_EVENT, _STREAM)},
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        actor, asked = actor_of(request), request.query_params.dict()
        if last_event_id := request.headers.get("Last-Event-ID"):
            asked["after"] = last_event_id
        query = validated(StreamQuery, asked)
        with snapshot():
            league, reader = reader_of(actor, pk)
            if "season" in query and find_season(actor, query["season"]).league_id != pk:
                raise NotFound
            listener = FeedListener(
                topics=login_topics(request, actor),
                pulse=pulse_of(league),
                reader=reader,
                season=query.get("season"),
                last_event_id=query.get("after", league.last_event),
            )
            # So that a listener that is cut off before any event still knows where it was.
            start = b"" if "after" in query else b"id: %d\n\n" % league.last_event
            so_far = start + listener.news(has_a_new_version="after" in query)
        return stream_response(request, so_far, listener, sender_of(request, actor))


class LiveScoreSerializer(StrictSerializer):
    home_score = serializers.IntegerField(min_value=0, max_value=limits.SCORE)
    away_score = serializers.IntegerField(min_value=0, max_value=limits.SCORE)


class LiveGameSerializer(PlainSerializer):
    fixture = serializers.IntegerField(
        allow_null=True, help_text="Null in open play, until the game is saved."
    )
    home = serializers.IntegerField()
    away = serializers.IntegerField()
    home_name = serializers.CharField()
    away_name = serializers.CharField()
    home_score = serializers.IntegerField()
    away_score = serializers.IntegerField()
    pitch = serializers.IntegerField(allow_null=True)
    changed_at = TimeField()


class LiveScoreView(Endpoint):
    serializer_class = LiveScoreSerializer
    error_codes = {
        "put": codes.IN_A_SEASON | codes.conflict("already_played", "first_leg_unplayed", "void")
    }

    @extend_schema(
        summary="Set the score of a game in progress",
        examples=[sent("At half time", {"home_score": 3, "away_score": 1})],
    )
    def put(self, request: Request, pk: int) -> Response:
        """It counts nowhere, and lapses with the result or after 15 quiet minutes."""
        actor = actor_of(request)
        game, body = find_fixture(actor, pk, RECORDER), self.body()
        set_live_score(actor=actor, game=game, **body)
        return self.answer(body)

    @extend_schema(summary="Take a live score away")
    def delete(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        end_live_score(actor=actor, game=find_fixture(actor, pk, RECORDER))
        return Response(status=204)


class LiveGamesView(Endpoint):
    serializer_class = LiveGameSerializer
    ordering_fields = {"changed_at": "changed_at"}

    @extend_schema(summary="The games in progress", responses=LiveGameSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        league = find_season(actor_of(request), pk).league
        games = [game for game in live_games(league.pk) if game.season == pk]
        return self.collection([g._replace(changed_at=league.local(g.changed_at)) for g in games])

"""`fixtures/{id}/result/`, its history, and moving it."""

from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.etags import tags_in
from config.api.fields import TimeField, VisibleField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.database.transactions import snapshot
from games.models import Action, Claim, Revision
from games.results.api.answers import (
    BriefResultSerializer,
    ResultSerializer,
    brief_result_data,
    result_data,
)
from games.results.api.bodies import RESULT_BODY, read_submission
from games.results.api.claims import ClaimSerializer
from games.results.api.examples import RESULT_BODIES
from games.results.queries.results import (
    BY_FIXTURE,
    Result,
    current_revisions,
    history_shown_to,
    read_result,
    results_of,
)
from games.results.services import results
from league.access import RECORDER, find_fixture, find_season
from league.models import Fixture, Role
from league.writes import run_write


def result_response(result: Result, status: int = 200) -> Response:
    """The ETag is the revision, and after a dot the time of any later change to a name."""
    tag = str(result.revision.number)
    renamed = result.fixture.season.league.names_changed_at
    if renamed and renamed > result.revision.made_at:
        tag += f".{renamed:%Y%m%d%H%M%S%f}"
    return Response(result_data(result), status, headers={"ETag": f'"{tag}"'})


def _expected_revisions(request: Request) -> set[int] | None:
    header = request.headers.get("If-Match", "*").strip()
    if header == "*":
        return None
    numbers = (tag.strip('"').partition(".")[0] for tag in tags_in(header))
    return {int(number) for number in numbers if number.isdecimal()}


class SeasonResultsView(Endpoint):
    ordering_fields = {
        "fixture": "fixture_id",
        "round": "fixture__round",
        "played_at": "fixture__played_at",
    }
    search_fields = ("fixture__home_name", "fixture__away_name")

    def usual_ordering(self) -> tuple[str, ...]:
        return BY_FIXTURE

    @extend_schema(summary="List a season's results", responses=BriefResultSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """In the order of their fixtures, and without their `events`."""
        with snapshot():
            season = find_season(actor_of(request), pk)
            page = self.page_of(current_revisions(season))
            return self.get_paginated_response([*map(brief_result_data, results_of(season, page))])


class ResultView(Endpoint):
    has_content_etag = False
    serializer_class = ResultSerializer
    error_codes = {
        "post": codes.IN_A_SEASON | codes.RECORDING_A_RESULT,
        "put": codes.IN_A_SEASON | codes.RECORDING_A_RESULT,
        "delete": codes.IN_A_SEASON | codes.RECORDING_A_RESULT,
    }

    @extend_schema(summary="Read the result")
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            return result_response(read_result(find_fixture(actor_of(request), pk)))

    @extend_schema(
        summary="Record the result",
        request=RESULT_BODY.schema,
        responses={200: ResultSerializer, 201: ResultSerializer, 202: ClaimSerializer},
        examples=RESULT_BODIES,
    )
    def post(self, request: Request, pk: int) -> Response:
        """The same body again is a 200 and changes nothing. A different one is a 409.

        Where the opponent must confirm, a manager's result is a 202 with a claim.
        """
        actor = actor_of(request)
        fixture = find_fixture(actor, pk, RECORDER)
        result, is_new = run_write(
            actor, results.record_result, fixture, sent=read_submission(request.data)
        )
        if isinstance(result, Claim):
            return Response(ClaimSerializer(result).data, 202)
        return result_response(result, 201 if is_new else 200)

    @extend_schema(
        summary="Correct the result",
        request=RESULT_BODY.schema,
        examples=RESULT_BODIES,
    )
    def put(self, request: Request, pk: int) -> Response:
        """It keeps the stored house rules, and whatever else you leave out."""
        actor = actor_of(request)
        expected = _expected_revisions(request)
        fixture = find_fixture(actor, pk, Role.SCOREKEEPER)
        submission = read_submission(request.data)
        return result_response(
            run_write(actor, results.correct_result, fixture, sent=submission, expected=expected)
        )

    @extend_schema(summary="Delete the result")
    def delete(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        fixture = find_fixture(actor, pk, Role.SCOREKEEPER)
        run_write(actor, results.delete_result, fixture, expected=_expected_revisions(request))
        return Response(status=204)


class DestinationSerializer(StrictSerializer):
    fixture = VisibleField(queryset=Fixture.objects.all())


class MoveView(Endpoint):
    serializer_class = DestinationSerializer
    error_codes = {"post": codes.IN_A_SEASON | codes.RECORDING_A_RESULT}

    @extend_schema(
        summary="Move the result to an unplayed fixture",
        responses=ResultSerializer,
        examples=[sent("To the return game", {"fixture": 8})],
    )
    def post(self, request: Request, pk: int) -> Response:
        """Between the two meetings of one pair, each team keeps its goals."""
        actor = actor_of(request)
        source = find_fixture(actor, pk, Role.SCOREKEEPER)
        return result_response(
            run_write(actor, results.move_result, source, target=self.body()["fixture"])
        )


@extend_schema_field(RESULT_BODY.schema)
class StoredRecordField(serializers.JSONField):
    pass


class RevisionSerializer(PlainSerializer):
    revision = serializers.IntegerField(source="number")
    action = serializers.ChoiceField(Action.values)
    by = serializers.CharField(source="by.text", help_text="A person's name, or a link's.")
    person = serializers.IntegerField(
        source="by.person", allow_null=True, help_text="The id of the person that `by` starts with."
    )
    at = TimeField(source="made_at")
    kind = serializers.CharField(source="record.kind", allow_null=True)
    home = serializers.IntegerField(source="home_id", help_text="The fixture's team at the time.")
    away = serializers.IntegerField(source="away_id")
    home_score = serializers.IntegerField(allow_null=True)
    away_score = serializers.IntegerField(allow_null=True)
    played_at = TimeField(allow_null=True)
    notes = serializers.CharField(allow_blank=True)
    record = StoredRecordField(allow_null=True)

    def to_representation(self, instance: Revision) -> dict[str, Any]:
        local = instance.fixture.season.league.local
        instance.made_at = local(instance.made_at)
        instance.played_at = instance.played_at and local(instance.played_at)
        return super().to_representation(instance)


class HistoryView(Endpoint):
    serializer_class = RevisionSerializer
    ordering_fields = {"revision": "number"}

    @extend_schema(summary="Every revision and deletion", responses=RevisionSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        fixture = find_fixture(actor, pk)
        return self.collection(fixture.revisions.all(), partial(history_shown_to, actor, fixture))

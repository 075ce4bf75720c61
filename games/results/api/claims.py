"""A season's claims, and answering one."""

from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.fields import IdField, TimeField
from config.api.serializers import PlainSerializer, validated
from config.api.views import Endpoint
from games.models import Claim, ClaimState
from games.results.api.answers import ResultSerializer, report_data
from games.results.queries.claims import claimed_report, claimed_wearers, claims_shown_to
from games.results.services import claims
from league.access import find, find_season
from league.people.names import with_authors
from league.writes import run_write


@extend_schema_field(ResultSerializer)
class ClaimedResultField(serializers.Field[Any, Any, Any, Any]):
    def to_representation(self, value: Claim) -> dict[str, object]:
        played_at = value.played_at and value.fixture.season.league.local(value.played_at)
        return report_data(claimed_report(value), claimed_wearers(value)) | {
            "fixture": value.fixture_id,
            "played_at": played_at and TimeField().to_representation(played_at),
            "notes": value.notes,
        }


class ClaimSerializer(PlainSerializer):
    id = serializers.IntegerField()
    fixture = serializers.IntegerField(source="fixture_id")
    team = serializers.SerializerMethodField(
        help_text="Whose manager made it. The home team's id if `by_manager` is false."
    )
    by_manager = serializers.BooleanField(source="team_id")
    state = serializers.ChoiceField(ClaimState.values)
    by = serializers.CharField(source="by.text")
    person = serializers.IntegerField(
        source="by.person", allow_null=True, help_text="The id of the person that `by` starts with."
    )
    result = ClaimedResultField(source="*", help_text="It has no `events`.")

    def to_representation(self, instance: Claim) -> dict[str, Any]:
        if not hasattr(instance, "by"):  # A write answers its sender, who is an insider.
            with_authors([instance])
        return super().to_representation(instance)

    def get_team(self, claim: Claim) -> int:
        return int(claim.team_id or claim.teams[0])


class ClaimQuery(PlainSerializer):
    state = serializers.ChoiceField(ClaimState.values, required=False)
    fixture = IdField(required=False)


class ClaimsView(Endpoint):
    serializer_class = ClaimSerializer

    @extend_schema(
        summary="List the claims", parameters=[ClaimQuery], responses=ClaimSerializer(many=True)
    )
    def get(self, request: Request, pk: int) -> Response:
        season = find_season(actor_of(request), pk)
        found = Claim.objects.filter(**validated(ClaimQuery, request.query_params))
        found = found.filter(fixture__season=season, fixture__is_dormant=False)
        return self.collection(
            found.select_related("fixture__season__league"),
            partial(claims_shown_to, actor_of(request), season),
        )


class ClaimView(Endpoint):
    serializer_class = ClaimSerializer

    @extend_schema(summary="Read a claim")
    def get(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        claim = find(Claim.objects.all(), actor, pk)
        return self.answer(claims_shown_to(actor, claim.fixture.season, [claim])[0])


class ConfirmView(Endpoint):
    serializer_class = ClaimSerializer
    error_codes = {
        "post": codes.IN_A_SEASON | codes.RECORDING_A_RESULT | codes.CLAIM_ALREADY_ANSWERED
    }

    @extend_schema(summary="Make the claim the result", request=None)
    def post(self, request: Request, pk: int) -> Response:
        """For the opponent's manager, a scorekeeper or an organizer."""
        actor = actor_of(request)
        claim = find(Claim.objects.all(), actor, pk)
        return self.answer(run_write(actor, claims.confirm_claim, claim))


class DisputeView(Endpoint):
    serializer_class = ClaimSerializer
    error_codes = {
        "post": codes.IN_A_SEASON | codes.RECORDING_A_RESULT | codes.CLAIM_ALREADY_ANSWERED
    }

    @extend_schema(summary="Dispute the claim", request=None)
    def post(self, request: Request, pk: int) -> Response:
        """Either manager can still accept the other's result. So can a scorekeeper."""
        actor = actor_of(request)
        claim = find(Claim.objects.all(), actor, pk)
        return self.answer(run_write(actor, claims.dispute_claim, claim))


class RejectView(Endpoint):
    serializer_class = ClaimSerializer
    error_codes = {
        "post": codes.IN_A_SEASON | codes.RECORDING_A_RESULT | codes.CLAIM_ALREADY_ANSWERED
    }

    @extend_schema(summary="Reject the claim", request=None)
    def post(self, request: Request, pk: int) -> Response:
        """For a scorekeeper or an organizer. The fixture keeps its result, or stays unplayed."""
        actor = actor_of(request)
        claim = find(Claim.objects.all(), actor, pk)
        return self.answer(run_write(actor, claims.reject_claim, claim))


class WithdrawView(Endpoint):
    serializer_class = ClaimSerializer
    error_codes = {"post": codes.IN_A_SEASON | codes.CLAIM_ALREADY_ANSWERED}

    @extend_schema(summary="Withdraw your own claim", request=None)
    def post(self, request: Request, pk: int) -> Response:
        """The fixture keeps its result. If it has none, the other claim is `pending` again."""
        actor = actor_of(request)
        claim = find(Claim.objects.all(), actor, pk)
        return self.answer(run_write(actor, claims.withdraw_claim, claim))

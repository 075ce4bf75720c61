"""`fixtures/{id}/proposals/` and `proposals/{id}/`."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.fields import TimeField
from config.api.schema import sent
from config.api.serializers import StrictSerializer
from config.api.views import Endpoint
from games.models import Proposal
from games.proposals import services
from games.proposals.queries import find_proposal, standing
from league.access import RECORDER, find_fixture
from league.writes import run_write

_ERRORS = codes.IN_A_SEASON | codes.POSTPONING | codes.conflict("proposal_lapsed")


class ProposalSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    fixture = serializers.IntegerField(source="fixture_id", read_only=True)
    team = serializers.IntegerField(
        source="team_id", read_only=True, allow_null=True, help_text="Whose manager made it."
    )
    at = TimeField(required=False, allow_null=True, help_text="Null postpones it with no date.")
    cancel = serializers.BooleanField(
        required=False, help_text="In open play, in place of `at`: remove it, with its result."
    )
    state = serializers.SerializerMethodField(help_text="`open`, `accepted` or `lapsed`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("cancel") and attrs.get("at"):
            raise serializers.ValidationError({"at": "A game that is cancelled has no new time."})
        if "at" not in attrs and not attrs.get("cancel"):
            raise serializers.ValidationError({"at": "Give a time, or null."}, "required")
        return attrs

    def get_state(self, proposal: Proposal) -> str:
        if proposal.accepted:
            return "accepted"
        return "open" if proposal.stands else "lapsed"

    def to_representation(self, instance: Proposal) -> dict[str, Any]:
        instance.at = instance.at and instance.fixture.local(instance.at)
        return super().to_representation(instance)


class ProposalsView(Endpoint):
    serializer_class = ProposalSerializer
    error_codes = {"post": _ERRORS}

    @extend_schema(summary="A game's open proposal", responses=ProposalSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        fixture = find_fixture(actor_of(request), pk)
        return self.collection(standing(Proposal.objects.filter(fixture=fixture)))

    @extend_schema(
        summary="Propose a time",
        responses={201: ProposalSerializer},
        examples=[sent("A later day", {"at": "2040-03-19T19:00:00Z"})],
    )
    def post(self, request: Request, pk: int) -> Response:
        """It replaces the game's last proposal. Nothing moves until it is accepted."""
        actor = actor_of(request)
        fixture = find_fixture(actor, pk, RECORDER)
        proposal = run_write(actor, services.propose, fixture, **self.body())
        return Response(ProposalSerializer(proposal).data, 201)


class ProposalView(Endpoint):
    serializer_class = ProposalSerializer
    error_codes = {"delete": codes.IN_A_SEASON | codes.conflict("proposal_accepted")}

    @extend_schema(summary="Read a proposal")
    def get(self, request: Request, pk: int) -> Response:
        return self.answer(find_proposal(actor_of(request), pk))

    @extend_schema(summary="Withdraw or decline a proposal", responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        run_write(actor, services.drop_proposal, find_proposal(actor, pk))
        return Response(status=204)


class AcceptProposalView(Endpoint):
    serializer_class = ProposalSerializer
    error_codes = {"post": _ERRORS}

    @extend_schema(summary="Accept a proposal", request=None)
    def post(self, request: Request, pk: int) -> Response:
        """For the opponent's manager or an organizer. The game's time is then `fixed`."""
        actor = actor_of(request)
        return self.answer(run_write(actor, services.accept_proposal, find_proposal(actor, pk)))

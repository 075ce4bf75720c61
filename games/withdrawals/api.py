"""A season's withdrawals."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.fields import VisibleField
from config.api.schema import sent
from config.api.serializers import StrictSerializer
from config.api.views import Endpoint
from games.withdrawals import services as withdrawals
from league.access import find, find_season
from league.models import Policy, Role, Team, Withdrawal
from league.writes import run_write


@extend_schema_serializer(examples=[sent("Gone home early", {"team": 3, "policy": "walkover"})])
class WithdrawalSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    season = serializers.IntegerField(source="season_id", read_only=True)
    team = VisibleField(queryset=Team.objects.all())
    policy = serializers.ChoiceField(
        Policy.values,
        help_text="`annul` voids all its games. `walkover` gives away those still to play.",
    )


class WithdrawalsView(Endpoint):
    serializer_class = WithdrawalSerializer
    error_codes = {
        "post": codes.IN_A_SEASON | codes.invalid("not_in_season") | codes.conflict("unique")
    }

    @extend_schema(summary="List the withdrawals", responses=WithdrawalSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        return self.collection(find_season(actor_of(request), pk).withdrawals.all())

    @extend_schema(summary="Withdraw a team", responses={201: WithdrawalSerializer})
    def post(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        season = find_season(actor, pk, Role.ORGANIZER)
        return self.answer(run_write(actor, withdrawals.withdraw, season, **self.body()), 201)


class WithdrawalView(Endpoint):
    serializer_class = WithdrawalSerializer
    error_codes = {
        "delete": (
            codes.IN_A_SEASON
            | codes.GAMES_AT_STAKE
            | codes.conflict("changed_since", "feeds_a_phase")
        )
    }

    @extend_schema(summary="Undo a withdrawal")
    def delete(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        run_write(
            actor,
            withdrawals.undo_withdrawal,
            find(Withdrawal.objects.all(), actor, pk, Role.ORGANIZER),
        )
        return Response(status=204)

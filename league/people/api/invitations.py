"""Invitations to a league, and accepting one."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import PasswordField, TokenSerializer
from accounts.authentication import actor_of
from accounts.services import issue_token
from config.api import error_codes as codes
from config.api.fields import NameField, VisibleField
from config.api.schema import sent
from config.api.serializers import StrictSerializer
from config.api.views import Endpoint
from config.server.network import shareable_url
from league.access import find
from league.models import Invitation, League, Role, Team
from league.people.services import invitations
from league.writes import run_write


@extend_schema_serializer(examples=[sent("A manager", {"role": "viewer", "team": 1})])
class InvitationSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    league = serializers.IntegerField(source="league_id", read_only=True)
    role = serializers.ChoiceField(Role.values)
    team = VisibleField(
        queryset=Team.objects.all(), required=False, allow_null=True, help_text="To manage."
    )
    expires_at = serializers.DateTimeField(read_only=True)


class NewInvitationSerializer(InvitationSerializer):
    token = serializers.CharField(help_text="For `auth/accept/`. Shown this once.")
    url = serializers.CharField(help_text="Accepts it in a browser.")


class InvitationsView(Endpoint):
    serializer_class = InvitationSerializer

    @extend_schema(summary="List the open invitations", responses=InvitationSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        league = find(League.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        return self.collection(invitations.open_invitations().filter(league=league))

    @extend_schema(summary="Invite someone", responses={201: NewInvitationSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """Good for one use in 14 days, while its maker is an organizer."""
        league = find(League.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        secret, made = run_write(actor, invitations.invite, league, **self.body())
        url = shareable_url(request, invitations.invitation_path(secret))
        shown = {**vars(made), "team": made.team, "token": secret, "url": url}
        return Response(NewInvitationSerializer(shown).data, 201)


class InvitationView(Endpoint):
    serializer_class = InvitationSerializer

    @extend_schema(summary="Revoke an invitation")
    def delete(self, request: Request, pk: int) -> Response:
        found = find(Invitation.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        run_write(actor, invitations.revoke_invitation, found)
        return Response(status=204)


@extend_schema_serializer(
    examples=[sent("A new user", {"token": "invite_…", "username": "friend", "password": "…"})]
)
class AcceptanceSerializer(StrictSerializer):
    token = serializers.CharField(max_length=100)
    username = NameField(required=False)
    password = PasswordField(required=False)


class AcceptView(Endpoint):
    serializer_class = AcceptanceSerializer
    permission_classes = [AllowAny]
    error_codes = {
        "post": codes.invalid("invalid_invitation", "too_many_people") | codes.conflict("unique")
    }

    @extend_schema(summary="Accept an invitation", responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        """As the user who is logged in, or as a new one."""
        actor, body = actor_of(request), self.body()
        invitation = invitations.invitation_for(body.pop("token"))
        newcomer = invitations.newcomer_for(actor, **body)
        user = run_write(actor, invitations.accept_invitation, invitation, newcomer)
        secret, token = issue_token(user=user, name="From an invitation")
        return Response(TokenSerializer({"token": secret, "expiry": token.expiry}).data, 201)

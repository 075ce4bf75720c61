"""A league's members, a team's managers, and `auth/me/`, which lists one's own."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.fields import NameField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.errors import NotLoggedIn
from league.access import find, find_to_remove, managed_teams
from league.models import Appointment, League, Link, Member, Role, Team
from league.people.services import members
from league.writes import run_write


@extend_schema_serializer(examples=[sent("A manager", {"username": "friend"})])
class ManagerSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    team = serializers.IntegerField(source="team_id", read_only=True)
    username = NameField()

    def to_representation(self, instance: Any) -> dict[str, Any]:
        instance.username = instance.member.user.username
        return super().to_representation(instance)


class ManagersView(Endpoint):
    ordering_fields = {"id": "id", "username": "member__user__username"}
    search_fields = ("member__user__username",)
    serializer_class = ManagerSerializer
    error_codes = {"post": codes.conflict("unique")}

    @extend_schema(summary="List the team's managers", responses=ManagerSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        team = find(Team.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        return self.collection(team.appointments.select_related("member__user"))

    @extend_schema(summary="Appoint a manager", responses={201: ManagerSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """A user who is not a member yet becomes a viewer."""
        team = find(Team.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        return self.answer(run_write(actor, members.appoint_manager, team, **self.body()), 201)


class ManagerView(Endpoint):
    serializer_class = ManagerSerializer

    @extend_schema(summary="Remove a manager")
    def delete(self, request: Request, pk: int) -> Response:
        found = find(Appointment.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        run_write(actor, members.remove_manager, found)
        return Response(status=204)


class MembershipSerializer(PlainSerializer):
    id = serializers.IntegerField()
    league = serializers.IntegerField(source="league_id")
    role = serializers.ChoiceField(Role.values)


class HeldLinkSerializer(PlainSerializer):
    id = serializers.IntegerField()
    label = serializers.CharField()  # type: ignore[assignment]
    role = serializers.ChoiceField(Role.values)
    league = serializers.IntegerField(source="league_id")
    season = serializers.IntegerField(
        source="season_id", allow_null=True, help_text="Null if it opens the whole league."
    )
    team = serializers.IntegerField(
        source="held.team_id", allow_null=True, help_text="That it manages."
    )
    picks_team = serializers.BooleanField()
    expires_at = serializers.DateTimeField(allow_null=True)


class MeSerializer(PlainSerializer):
    id = serializers.IntegerField(source="user_id", allow_null=True, help_text="Null for a link.")
    username = serializers.CharField(allow_null=True)
    link = HeldLinkSerializer(
        allow_null=True, help_text="What your token opens, if it is a link's."
    )
    is_admin = serializers.BooleanField()
    memberships = MembershipSerializer(many=True)
    teams = serializers.ListField(child=serializers.IntegerField(), help_text="That you manage.")


class MeView(Endpoint):
    serializer_class = MeSerializer

    @extend_schema(summary="Who you are")
    def get(self, request: Request) -> Response:
        if not (actor := actor_of(request)).is_authenticated:
            raise NotLoggedIn
        held = [] if actor.user_id else [link.id for link in actor.links]
        about = {
            "username": actor.name if actor.user_id else None,
            "link": Link.objects.filter(pk__in=held).last(),
            "memberships": Member.objects.visible_to(actor).filter(user=actor.user_id or 0),
            "teams": sorted(managed_teams(actor)),
        }
        return self.answer(vars(actor) | about)


class MemberSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    league = serializers.IntegerField(source="league_id", read_only=True)
    username = NameField()
    role = serializers.ChoiceField(Role.values)

    def to_representation(self, instance: Any) -> dict[str, Any]:
        instance.username = instance.user.username
        return super().to_representation(instance)


class MembersView(Endpoint):
    ordering_fields = {"id": "id", "username": "user__username", "role": "role"}
    search_fields = ("user__username",)
    serializer_class = MemberSerializer
    error_codes = {"post": codes.conflict("unique")}

    @extend_schema(summary="List the members", responses=MemberSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        league = find(League.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        return self.collection(league.members.select_related("user"))

    @extend_schema(
        summary="Add a member",
        responses={201: MemberSerializer},
        examples=[sent("A member", {"username": "friend", "role": "scorekeeper"})],
    )
    def post(self, request: Request, pk: int) -> Response:
        league = find(League.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        return self.answer(
            run_write(actor_of(request), members.add_member, league, **self.body()), 201
        )


class MemberView(Endpoint):
    serializer_class = MemberSerializer
    error_codes = {
        "patch": codes.invalid("fixed") | codes.conflict("last_organizer"),
        "delete": codes.conflict("last_organizer"),
    }

    def get_object(self) -> Member:
        return find(Member.objects.all(), actor_of(self.request), self.kwargs["pk"], Role.ORGANIZER)

    @extend_schema(summary="Read a member")
    def get(self, request: Request, pk: int) -> Response:
        return self.answer(self.get_object())

    @extend_schema(
        summary="Change a member's role", examples=[sent("A role", {"role": "organizer"})]
    )
    def patch(self, request: Request, pk: int) -> Response:
        member, changes = self.get_object(), self.body(partial=True)
        return self.answer(run_write(actor_of(request), members.change_member, member, **changes))

    @extend_schema(summary="Remove a member, or leave the league yourself")
    def delete(self, request: Request, pk: int) -> Response:
        run_write(actor := actor_of(request), members.remove_member, find_to_remove(actor, pk))
        return Response(status=204)

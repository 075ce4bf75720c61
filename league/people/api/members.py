"""`members/` and `managers/`, which show the people who have accounts, and `auth/me/`."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from accounts.models import User
from config.api import error_codes as codes
from config.api.fields import NameField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.errors import Invalid, NotLoggedIn
from league.access import PERSON_EDITOR, Need, find, managed_teams
from league.models import Grant, League, Link, Manager, Person, Role, Team
from league.people.api.people import PersonSerializer
from league.people.queries import people_of
from league.people.services import managers, people
from league.writes import run_write


@extend_schema_serializer(examples=[sent("A manager", {"username": "friend"})])
class ManagerSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    team = serializers.IntegerField(source="team_id", read_only=True)
    username = NameField()

    def to_representation(self, instance: Any) -> dict[str, Any]:
        instance.username = instance.person.username
        return super().to_representation(instance)


class ManagersView(Endpoint):
    ordering_fields = {"id": "id", "username": "person__user__username"}
    search_fields = ("person__user__username",)
    serializer_class = ManagerSerializer
    error_codes = {"post": codes.conflict("unique") | codes.invalid("too_many_people")}

    @extend_schema(summary="List the team's managers", responses=ManagerSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Those who have an account. `people/` has the guests too."""
        team = find(Team.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        with_accounts = team.managers.filter(person__user__isnull=False)
        return self.collection(with_accounts.select_related("person__user"))

    @extend_schema(summary="Appoint a manager", responses={201: ManagerSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """A user who is not a member yet becomes a viewer."""
        team = find(Team.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        return self.answer(run_write(actor, people.appoint_manager, team, **self.body()), 201)


class ManagerView(Endpoint):
    serializer_class = ManagerSerializer

    @extend_schema(summary="Remove a manager")
    def delete(self, request: Request, pk: int) -> Response:
        found = find(Manager.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        run_write(actor, managers.remove_manager, found)
        return Response(status=204)


class MembershipSerializer(PlainSerializer):
    id = serializers.IntegerField()
    league = serializers.IntegerField(source="league_id")
    role = serializers.ChoiceField(Role.values)


class HeldLinkSerializer(PlainSerializer):
    id = serializers.IntegerField()
    label = serializers.CharField(source="label_or_guest")  # type: ignore[assignment]
    role = serializers.ChoiceField(Role.values)
    league = serializers.IntegerField(source="league_id")
    season = serializers.IntegerField(
        source="season_id", allow_null=True, help_text="Null if it opens the whole league."
    )
    team = serializers.IntegerField(source="team_id", allow_null=True, help_text="That it manages.")
    picks_team = serializers.BooleanField()
    expires_at = serializers.DateTimeField(allow_null=True)


class MeSerializer(PlainSerializer):
    id = serializers.IntegerField(
        source="user_id", allow_null=True, help_text="Null with no account."
    )
    username = serializers.CharField(allow_null=True)
    link = HeldLinkSerializer(
        allow_null=True, help_text="What your token was made for, if it is not an account's."
    )
    is_admin = serializers.BooleanField()
    memberships = MembershipSerializer(many=True)
    people = PersonSerializer(many=True, help_text="Who you are in each of your leagues.")
    teams = serializers.ListField(child=serializers.IntegerField(), help_text="That you manage.")


class MeView(Endpoint):
    serializer_class = MeSerializer

    @extend_schema(summary="Who you are")
    def get(self, request: Request) -> Response:
        if not (actor := actor_of(request)).is_authenticated:
            raise NotLoggedIn
        held = [] if actor.user_id else [link.id for link in actor.links]
        grants = Grant.objects.live().held_by(actor)
        in_sight = {"league__is_deleted": False, "league__is_hidden": False}
        selves = list(Person.objects.filter(pk__in=grants.values("person"), **in_sight).described())
        teams = managed_teams(actor).filter(
            managers__person__in=grants.exclude(season__closed=True).values("person")
        )
        about = {
            "username": actor.name if actor.user_id else None,
            "link": Link.objects.filter(pk__in=held).last(),
            "memberships": [one for one in selves if one.league_role and not one.is_guest],
            "people": selves,
            "teams": sorted(set(teams.values_list("pk", flat=True))),
        }
        return self.answer(vars(actor) | about)


class MemberSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    league = serializers.IntegerField(source="league_id", read_only=True)
    username = NameField()
    role = serializers.ChoiceField(Role.values)


class MembersView(Endpoint):
    ordering_fields = {"id": "id", "username": "username", "role": "role"}
    search_fields = ("username",)
    serializer_class = MemberSerializer
    error_codes = {"post": codes.conflict("unique") | codes.invalid("too_many_people")}

    @extend_schema(summary="List the members", responses=MemberSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The people who have an account, and read the whole league."""
        league = find(League.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        return self.collection(list(people_of(league).members()))

    @extend_schema(
        summary="Add a member",
        responses={201: MemberSerializer},
        examples=[sent("A member", {"username": "friend", "role": "scorekeeper"})],
    )
    def post(self, request: Request, pk: int) -> Response:
        league = find(League.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        return self.answer(run_write(actor, people.add_member, league, **self.body()), 201)


class MemberView(Endpoint):
    serializer_class = MemberSerializer
    error_codes = {
        "patch": codes.invalid("fixed") | codes.conflict("last_organizer"),
        "delete": codes.conflict("last_organizer"),
    }

    def member(self, need: Need) -> Person:
        members = Person.objects.members().described()
        return find(members, actor_of(self.request).across_seasons(), self.kwargs["pk"], need)

    @extend_schema(summary="Read a member")
    def get(self, request: Request, pk: int) -> Response:
        return self.answer(self.member(Role.ORGANIZER))

    @extend_schema(
        summary="Change a member's role", examples=[sent("A role", {"role": "organizer"})]
    )
    def patch(self, request: Request, pk: int) -> Response:
        member, changes = self.member(Role.ORGANIZER), self.body(partial=True)
        if "username" in changes and User.objects.named(changes.pop("username")) != member.user:
            raise Invalid("A member's username cannot change.", "username", "fixed")
        return self.answer(run_write(actor_of(request), people.change_person, member, **changes))

    @extend_schema(summary="Remove a member, or leave the league yourself")
    def delete(self, request: Request, pk: int) -> Response:
        run_write(actor_of(request), people.remove_person, self.member(PERSON_EDITOR))
        return Response(status=204)

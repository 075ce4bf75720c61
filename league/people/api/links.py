"""Links to a season, and to a team."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.fields import NameField, TimeField, VisibleField
from config.api.schema import sent
from config.api.serializers import Named, PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.errors import Forbidden
from config.server.network import shareable_url
from league.access import find, find_season
from league.models import Link, Role, Team
from league.people.api.people import SecretSerializer, secret_data
from league.people.models import GUEST_ROLES
from league.people.rights import rights_in
from league.people.services import links
from league.seasons.services.sign_ups import sign_up_a_guest
from league.writes import run_write


class TeamLinkSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    team = serializers.IntegerField(source="team_id", read_only=True, allow_null=True)
    label = NameField(required=False, allow_blank=True, help_text="Shown in a result's history.")  # type: ignore[assignment]
    person = serializers.IntegerField(
        source="person_id", read_only=True, allow_null=True, help_text="The guest that it is for."
    )
    open = serializers.BooleanField(read_only=True, help_text="Whether anyone else may come in.")
    created_at = serializers.DateTimeField(read_only=True)
    made_by = serializers.CharField(source="made_by.username", read_only=True, allow_null=True)
    expires_at = TimeField(required=False, allow_null=True, help_text="By default it never does.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        shown = super().to_representation(instance)
        if isinstance(instance, Link):
            shown["label"] = instance.label_or_guest
        return shown


class LinkSerializer(TeamLinkSerializer):
    season = serializers.IntegerField(source="season_id", read_only=True)
    role = serializers.ChoiceField(GUEST_ROLES, required=False, help_text="`scorekeeper` if unset.")
    picks_team = serializers.BooleanField(
        required=False, help_text="With `viewer`: whoever opens it chooses a team to manage."
    )


class NewTeamLinkSerializer(TeamLinkSerializer, SecretSerializer):
    pass


class NewLinkSerializer(LinkSerializer, SecretSerializer):
    calendar_url = serializers.CharField(
        required=False, help_text="For a read-only link. A calendar app can subscribe to it."
    )


def new_link_data(request: Request, link: Link, secret: str) -> dict[str, object]:
    data = {
        **vars(link),
        "made_by": link.made_by,
        "label": link.label_or_guest,
        **secret_data(request, secret),
    }
    if link.is_read_only:
        data["calendar_url"] = shareable_url(request, links.calendar_path(link, secret))
    return data


class LinksView(Endpoint):
    ordering_fields = {"id": "id", "label": "label_or_guest", "expires_at": "expires_at"}
    search_fields = ("label_or_guest",)
    serializer_class = LinkSerializer

    @extend_schema(summary="List the season's links", responses=LinkSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        return self.collection(list(season.links.unexpired().select_related("made_by", "person")))

    @extend_schema(summary="Make a link to the season", responses={201: NewLinkSerializer})
    def post(self, request: Request, pk: int) -> Response:
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        secret, link = run_write(actor_of(request), links.create_link, season, **self.body())
        return Response(NewLinkSerializer(new_link_data(request, link, secret)).data, 201)


class TeamLinksView(Endpoint):
    ordering_fields, search_fields = LinksView.ordering_fields, LinksView.search_fields
    serializer_class = TeamLinkSerializer
    error_codes = {"post": codes.invalid("too_many_people")}

    @extend_schema(summary="List the team's links", responses=TeamLinkSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        team = find(Team.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        return self.collection(list(team.links.unexpired().select_related("made_by", "person")))

    @extend_schema(summary="Make a team link", responses={201: NewTeamLinkSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """It adds a guest who reads the league and manages the team."""
        team = find(Team.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        secret, link = run_write(actor, links.create_team_link, team, **self.body())
        return Response(NewTeamLinkSerializer(new_link_data(request, link, secret)).data, 201)


class OpeningSerializer(StrictSerializer):
    open = serializers.BooleanField()


class ChangedLinkSerializer(LinkSerializer):
    season = serializers.IntegerField(source="season_id", read_only=True, allow_null=True)


class LinkView(Endpoint):
    serializer_class = OpeningSerializer

    @extend_schema(
        summary="Close a link, or open it again",
        responses=ChangedLinkSerializer,
        examples=[sent("Closed", {"open": False})],
    )
    def patch(self, request: Request, pk: int) -> Response:
        """Nobody else comes in by a closed link. Those who have keep their access."""
        link = find(Link.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        changed = run_write(actor, links.change_link, link, **self.body(partial=True))
        return Response(ChangedLinkSerializer(changed).data)

    @extend_schema(summary="Revoke a link")
    def delete(self, request: Request, pk: int) -> Response:
        """It also removes the guests who came by it."""
        link = find(Link.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        run_write(actor, links.revoke_link, link)
        return Response(status=204)


class PickSerializer(StrictSerializer):
    team = VisibleField(queryset=Team.objects.all())
    label = NameField(
        required=False, allow_blank=True, help_text="Your name, for the games' history."
    )  # type: ignore[assignment]


class PicksView(Endpoint):
    serializer_class = PickSerializer
    error_codes = {
        "post": (
            codes.IN_A_SEASON
            | codes.invalid("not_in_season", "too_many_people", "too_many_tokens")
            | codes.conflict("team_taken")
        )
    }

    @extend_schema(
        summary="Pick a team",
        responses={201: NewTeamLinkSerializer},
        examples=[sent("A team", {"team": 1})],
    )
    def post(self, request: Request, pk: int) -> Response:
        """With the token of a `picks_team` link, or of a guest who came by one.

        The new token is the guest's own, and manages the team.
        """
        season = find_season(actor := actor_of(request), pk)
        if season.pk not in rights_in(actor, season.league_id).picks_by:
            raise Forbidden(
                "Send the token of a link that picks teams, or of a guest who came by one."
            )
        secret, link = run_write(actor, links.pick_with_a_token, season, **self.body())
        return Response(NewTeamLinkSerializer(new_link_data(request, link, secret)).data, 201)


class SignUpSerializer(StrictSerializer):
    name = NameField()
    owner = NameField(required=False, allow_blank=True)


class SignedUpSerializer(PlainSerializer):
    team = Named()
    person = serializers.IntegerField(help_text="The new guest who manages it.")
    token = serializers.CharField(help_text="It manages the team. It is shown only once.")
    url = serializers.CharField()


class SignUpsView(Endpoint):
    serializer_class = SignUpSerializer
    error_codes = {
        "post": (
            codes.IN_A_SEASON
            | codes.forbidden("sign_up_off")
            | codes.invalid("too_many_games", "too_many_people")
            | codes.conflict("season_over", "unique")
        )
    }

    @extend_schema(
        summary="Sign a team up",
        responses={201: SignedUpSerializer},
        examples=[sent("A team", {"name": "Walk-ins"})],
    )
    def post(self, request: Request, pk: int) -> Response:
        """For a member, or a link that picks teams or keeps score, while `sign_up` is on."""
        season = find_season(actor := actor_of(request), pk, Role.VIEWER)
        secret, link = run_write(actor, sign_up_a_guest, season, **self.body())
        signed_up = {"team": link.team, "person": link.person_id, **secret_data(request, secret)}
        return Response(SignedUpSerializer(signed_up).data, 201)

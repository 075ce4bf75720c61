"""Links to a season, and to a team."""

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
from config.server.network import shareable_url
from league.access import find, find_season
from league.models import Link, Role, Team
from league.people.models import LINK_ROLES
from league.people.services import links
from league.seasons.services.sign_ups import sign_up
from league.writes import run_write


class TeamLinkSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    team = serializers.IntegerField(source="team_id", read_only=True, allow_null=True)
    label = NameField(required=False, allow_blank=True, help_text="Shown in a result's history.")  # type: ignore[assignment]
    created_at = serializers.DateTimeField(read_only=True)
    made_by = serializers.CharField(source="made_by.username", read_only=True, allow_null=True)
    expires_at = TimeField(required=False, allow_null=True, help_text="By default it never does.")


class LinkSerializer(TeamLinkSerializer):
    season = serializers.IntegerField(source="season_id", read_only=True)
    role = serializers.ChoiceField(LINK_ROLES, required=False, help_text="`scorekeeper` if unset.")
    picks_team = serializers.BooleanField(
        required=False, help_text="With `viewer`: whoever opens it chooses a team to manage."
    )


class SecretSerializer(PlainSerializer):
    token = serializers.CharField(help_text="A bearer token. Shown this once.")
    url = serializers.CharField(help_text="Opens the pages in a browser.")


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
        "token": secret,
        "url": shareable_url(request, links.link_path(secret)),
    }
    if link.is_read_only:
        data["calendar_url"] = shareable_url(request, links.calendar_path(link, secret))
    return data


class LinksView(Endpoint):
    ordering_fields = {"id": "id", "label": "label", "expires_at": "expires_at"}
    search_fields = ("label",)
    serializer_class = LinkSerializer

    @extend_schema(summary="List the season's links", responses=LinkSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        return self.collection(
            find_season(actor_of(request), pk, Role.ORGANIZER)
            .links.live()
            .select_related("made_by")
        )

    @extend_schema(summary="Make a link to the season", responses={201: NewLinkSerializer})
    def post(self, request: Request, pk: int) -> Response:
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        secret, link = run_write(actor_of(request), links.create_link, season, **self.body())
        return Response(NewLinkSerializer(new_link_data(request, link, secret)).data, 201)


class TeamLinksView(Endpoint):
    ordering_fields, search_fields = LinksView.ordering_fields, LinksView.search_fields
    serializer_class = TeamLinkSerializer

    @extend_schema(summary="List the team's links", responses=TeamLinkSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        team = find(Team.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        return self.collection(team.links.live().select_related("made_by"))

    @extend_schema(summary="Make a team link", responses={201: NewTeamLinkSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """Its holder reads the league and manages the team, with no account."""
        team = find(Team.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        secret, link = run_write(actor, links.create_team_link, team, **self.body())
        return Response(NewTeamLinkSerializer(new_link_data(request, link, secret)).data, 201)


class LinkView(Endpoint):
    serializer_class = LinkSerializer

    @extend_schema(summary="Revoke a link")
    def delete(self, request: Request, pk: int) -> Response:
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
            | codes.invalid("not_in_season")
            | codes.forbidden("pick_revoked")
            | codes.conflict("team_taken")
        )
    }

    @extend_schema(
        summary="Pick a team",
        responses={201: NewTeamLinkSerializer},
        examples=[sent("A team", {"team": 1})],
    )
    def post(self, request: Request, pk: int) -> Response:
        """With the token of a `picks_team` link. Use the new token to manage the team."""
        season = find_season(actor := actor_of(request), pk)
        links.picking_link(actor, season)
        secret, link = run_write(actor, links.pick_team, season, **self.body())
        return Response(NewTeamLinkSerializer(new_link_data(request, link, secret)).data, 201)


class SignUpSerializer(StrictSerializer):
    name = NameField()
    owner = NameField(required=False, allow_blank=True)


class SignedUpSerializer(PlainSerializer):
    team = Named()
    token = serializers.CharField(help_text="It manages the team. It is shown only once.")
    url = serializers.CharField()


class SignUpsView(Endpoint):
    serializer_class = SignUpSerializer
    error_codes = {
        "post": (
            codes.IN_A_SEASON
            | codes.forbidden("pick_revoked", "sign_up_off")
            | codes.invalid("too_many_games")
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
        secret, link = run_write(actor, sign_up, season, **self.body())
        signed_up = {
            "team": link.team,
            "token": secret,
            "url": shareable_url(request, links.link_path(secret)),
        }
        return Response(SignedUpSerializer(signed_up).data, 201)

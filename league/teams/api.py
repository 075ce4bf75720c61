"""`teams/`, their logos and their records."""

import base64
import math
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse, HttpResponseBase
from django.urls import reverse
from django_filters.rest_framework.filterset import FilterSet
from drf_spectacular.utils import (
    extend_schema,
    extend_schema_field,
    extend_schema_serializer,
)
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, IdField, IdFilter, NameField, VisibleField
from config.api.parsers import BoundedJSONParser, RawFileParser, uploaded_file
from config.api.schema import FILE_BODY, a_file, sent
from config.api.serializers import Named, PlainSerializer, StrictSerializer, validated
from config.api.views import Endpoint
from config.errors import Invalid
from league.access import TEAM_EDITOR, find
from league.api import LeagueResource, instance_of
from league.models import League, Logo, Team
from league.teams import services as teams
from league.teams.crests import check_colour, crest_svg
from league.teams.logos import EncodedLogo, encode_logo
from league.teams.queries import all_time_tally
from league.trash.services.trash import delete_team
from league.writes import run_write


@extend_schema_field(str)
class LogoField(serializers.Field[Any, Any, Any, Any]):
    def get_attribute(self, instance: Any) -> Any:
        team = getattr(instance, "team", instance)
        return team if team.has_logo else None

    def to_representation(self, value: Team) -> str:
        return str(self.context["request"].build_absolute_uri(reverse("api-logo", args=[value.pk])))

    def to_internal_value(self, data: Any) -> bytes:
        if isinstance(data, UploadedFile):
            return bytes(data.read())
        team = self.parent.instance
        if team and isinstance(data, str) and data.endswith(reverse("api-logo", args=[team.pk])):
            raise serializers.SkipField  # Its own address, sent back.
        try:
            header, _, content = data.partition(";base64,")
            if header.startswith("data:"):
                return base64.b64decode(content, validate=True)
        except (AttributeError, ValueError):
            pass
        raise serializers.ValidationError(
            "Send the logo as a multipart file or a base64 data: URL."
        )


class AverageField(serializers.FloatField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            min_value=0, max_value=limits.SCORE, required=False, allow_null=True, **kwargs
        )

    def to_internal_value(self, data: Any) -> float:
        value = super().to_internal_value(data)
        if isinstance(data, bool) or math.isnan(value):
            self.fail("invalid")
        return value


class ColoursSerializer(StrictSerializer):
    main = serializers.CharField(validators=[check_colour], required=False, help_text="`#rrggbb`.")
    second = serializers.CharField(validators=[check_colour], required=False)


@extend_schema_serializer(examples=[sent("A new name", {"league": 1, "name": "Wanderers"})])
class TeamSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    league = VisibleField(queryset=League.objects.all())
    name = NameField()
    owner = NameField(required=False, allow_blank=True)
    colours = ColoursSerializer(required=False, help_text="Chosen for it if unset.")
    logo = LogoField(
        required=False,
        allow_null=True,
        help_text="Read as its address. Written as a `data:` URL, a multipart file, or null.",
    )
    penalty_taker = serializers.IntegerField(
        min_value=1, max_value=11, required=False, allow_null=True, help_text="Soccer; 9 if unset."
    )
    average_scored = AverageField(help_text="Gridiron; 32 if unset.")
    average_allowed = AverageField(help_text="Gridiron; 32 if unset.")

    def validate_logo(self, upload: bytes | None) -> EncodedLogo | None:
        return None if upload is None else encode_logo(upload)


class TeamFilter(FilterSet):
    league = IdFilter()


class TeamViewSet(LeagueResource[Team]):
    """A team's name is unique in its league, whatever its letter case or spacing."""

    queryset = Team.objects.all()
    serializer_class = TeamSerializer
    filterset_class = TeamFilter
    ordering_fields = {"id": "id", "name": "name", "owner": "owner"}
    search_fields = ("name", "owner")
    editor = TEAM_EDITOR
    parser_classes = [BoundedJSONParser, MultiPartParser]
    error_codes = {
        "create": codes.invalid("too_large", "wrong_game") | codes.conflict("unique"),
        "update": codes.invalid("fixed", "too_large", "wrong_game") | codes.conflict("unique"),
        "destroy": (
            codes.GAMES_AT_STAKE | codes.conflict("feeds_a_phase", "has_transfers", "season_closed")
        ),
        "bulk": codes.invalid("too_large", "wrong_game") | codes.conflict("unique"),
    }

    @extend_schema(examples=[sent("A team", {"league": 1, "name": "Rovers"})])
    def create(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """To add several at once, use `teams/bulk/`."""
        return self.bulk(request) if isinstance(request.data, list) else super().create(request)

    @extend_schema(
        summary="Add several teams",
        request=TeamSerializer(many=True),
        responses={201: TeamSerializer(many=True)},
        filters=False,
        examples=[sent("Each team", {"league": 1, "name": "City"})],
    )
    @action(detail=False, methods=["post"], pagination_class=None)
    def bulk(self, request: Request) -> Response:
        """The list holds teams of one league, and all are stored or none."""
        shape = BoundedList(
            child=self.get_serializer(), min_length=1, max_length=limits.TEAMS_IN_SEASON
        )
        shape.bind("teams", PlainSerializer(context=self.get_serializer_context()))
        listed = shape.run_validation(request.data)
        league = listed[0]["league"]
        for index, fields in enumerate(listed):
            if fields.pop("league") != league:
                raise Invalid("A list holds the teams of one league.", f"{index}.league")
        made = run_write(self.actor, teams.create_teams, league, listed=listed)
        return Response(self.get_serializer(made, many=True).data, 201)

    def list(self, request: Request, *args: object, **kwargs: object) -> HttpResponseBase:  # type: ignore[override]
        return self.cached_list(request, "league", League)

    def perform_create(self, serializer: BaseSerializer[Team]) -> None:
        serializer.instance = self.create_in("league", teams.create_team, serializer)

    def perform_update(self, serializer: BaseSerializer[Team]) -> None:
        run_write(
            self.actor, teams.change_team, instance_of(serializer), **serializer.validated_data
        )

    def perform_destroy(self, instance: Team) -> None:
        run_write(self.actor, delete_team, instance)


class LogoView(Endpoint):
    serializer_class = TeamSerializer
    parser_classes = [MultiPartParser, RawFileParser]
    error_codes = {"put": codes.invalid("too_large", "wrong_game")}

    def current_etag(self, answer: HttpResponseBase | None = None) -> str:
        """The image's, though an upload is answered with the team."""
        return super().current_etag()

    @extend_schema(summary="The team's logo", responses=a_file("image/png"))
    def get(self, request: Request, pk: int) -> HttpResponse:
        logo = Logo.objects.get(team=find(Team.objects.all(), actor_of(request), pk))
        return HttpResponse(bytes(logo.png), "image/png")

    @extend_schema(summary="Upload the team's logo", request=FILE_BODY)
    def put(self, request: Request, pk: int) -> Response:
        team = find(Team.objects.all(), actor_of(request), pk, TEAM_EDITOR)
        logo = encode_logo(uploaded_file(request))
        return self.answer(run_write(actor_of(request), teams.change_team, team, logo=logo))


class CrestView(Endpoint):
    @extend_schema(
        summary="A crest drawn from the team's name and colours",
        operation_id="teams_crest_retrieve",
        responses=a_file("image/svg+xml"),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        team = find(Team.objects.all(), actor_of(request), pk)
        return HttpResponse(crest_svg(team.pk, team.name, team.colours), "image/svg+xml")


class TallySerializer(PlainSerializer):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    goals_for = serializers.IntegerField()
    goals_against = serializers.IntegerField()
    goal_difference = serializers.IntegerField()
    win_fraction = serializers.FloatField(help_text="(wins + ties / 2) / played; 0.5 at first.")


class TeamRecordSerializer(TallySerializer):
    team = Named()
    opponent = Named(allow_null=True)
    playoffs = TallySerializer(help_text="Playoff games, which the other figures leave out.")


class RecordQuery(PlainSerializer):
    opponent = IdField(required=False)


class RecordView(Endpoint):
    serializer_class = TeamRecordSerializer

    @extend_schema(summary="All-time record, overall or against one team", parameters=[RecordQuery])
    def get(self, request: Request, pk: int) -> Response:
        team = find(Team.objects.all(), actor_of(request).across_seasons(), pk)
        opponent = None
        if opponent_id := validated(RecordQuery, request.query_params).get("opponent"):
            others = Team.objects.filter(league=team.league_id).exclude(pk=pk)
            if (opponent := others.filter(pk=opponent_id).first()) is None:
                raise Invalid("The opponent must be another team of this league.", "opponent")
        record = all_time_tally(team, opponent)
        return self.answer({**TallySerializer(record.league_games).data, **vars(record)})

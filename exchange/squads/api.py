"""`leagues/{id}/squads/`."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.parsers import RawFileParser, uploaded_file
from config.api.schema import FILE_BODY
from config.api.serializers import DryRunQuery, PlainSerializer, validated
from config.api.views import Endpoint
from exchange.importing.api import LeftOutSerializer
from exchange.squads.reading import ROLES, read_squads
from exchange.squads.services import import_squads, preview_squads
from league.access import find
from league.models import League, Role
from league.writes import run_write


class SquadsReportSerializer(PlainSerializer):
    dry_run = serializers.BooleanField()
    players_created = serializers.IntegerField(help_text="Names that their team did not have.")
    players_updated = serializers.IntegerField(help_text="Given another shirt or position.")
    new_teams = serializers.ListField(child=serializers.CharField())
    left_out = LeftOutSerializer(many=True)
    warnings = serializers.ListField(child=serializers.CharField())


class SquadsQuery(DryRunQuery):
    columns = serializers.CharField(
        required=False,
        max_length=limits.NOTES_LENGTH,
        help_text=f"Such as `team:#1,number:#2,name:Pelaaja`. The keys are: {', '.join(ROLES)}.",
    )


class SquadsView(Endpoint):
    serializer_class = SquadsReportSerializer
    write_parameters = {"POST": ["dry_run", "columns"]}
    parser_classes = [MultiPartParser, RawFileParser]
    error_codes = {"post": codes.UNREADABLE_FILE | codes.invalid("too_many_players")}

    @extend_schema(
        summary="Import players from CSV or xlsx",
        request=FILE_BODY,
        parameters=[SquadsQuery],
        responses={200: SquadsReportSerializer, 201: SquadsReportSerializer},
    )
    def post(self, request: Request, pk: int) -> Response:
        """The columns are team, shirt, name and position. A dry run is a 200."""
        actor = actor_of(request)
        league = find(League.objects.all(), actor, pk, Role.ORGANIZER)
        options = validated(SquadsQuery, request.query_params)
        file = read_squads(uploaded_file(request), options.get("columns", ""))
        if options.get("dry_run"):
            return self.answer(preview_squads(league, file))
        return self.answer(run_write(actor, import_squads, league, file=file), 201)

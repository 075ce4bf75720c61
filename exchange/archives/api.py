"""`leagues/{id}/archive/` and `archives/`."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import NameField
from config.api.parsers import RawFileParser, uploaded_file
from config.api.schema import FILE_BODY, a_file
from config.api.serializers import PlainSerializer, validated
from config.api.views import Endpoint
from config.attachments import attachment
from config.database.transactions import snapshot
from exchange.archives.services import load_archive
from exchange.archives.writing import EXTENSION, MEDIA_TYPE, archive_of
from league.access import find
from league.leagues.api import LeagueSerializer
from league.models import League, Role


class ArchiveView(Endpoint):
    @extend_schema(
        summary="The whole league as one file",
        operation_id="leagues_archive_retrieve",
        responses=a_file(MEDIA_TYPE),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        """It holds no password, token, link, webhook or unfinished match, and no trash."""
        with snapshot():
            league = find(League.objects.all(), actor_of(request), pk, Role.ORGANIZER)
            file = archive_of(league)
        return HttpResponse(file, MEDIA_TYPE, headers=attachment(league.name, EXTENSION))


class ArchiveParser(RawFileParser):
    most_bytes = limits.ARCHIVE_BYTES


class ArchiveQuery(PlainSerializer):
    name = NameField(required=False, help_text="By default the name that it had.")


class ArchivesView(Endpoint):
    serializer_class = LeagueSerializer
    write_parameters = {"POST": ["name"]}
    parser_classes = [MultiPartParser, ArchiveParser]
    error_codes = {"post": codes.invalid("damaged_archive", "wrong_format")}

    @extend_schema(
        summary="Make a new league of an archive",
        request=FILE_BODY,
        parameters=[ArchiveQuery],
        responses={201: LeagueSerializer},
    )
    def post(self, request: Request) -> Response:
        """It is private. You are its organizer, and its other people are guests with no token."""
        actor = actor_of(request)
        actor.account()
        options = validated(ArchiveQuery, request.query_params)
        return self.answer(load_archive(actor=actor, file=uploaded_file(request), **options), 201)

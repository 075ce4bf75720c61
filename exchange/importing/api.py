"""Importing into a season or a league, and the imports that can be taken back."""

from dataclasses import fields
from typing import Any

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
from config.api.serializers import PlainSerializer, StrictModelSerializer, validated
from config.api.views import Endpoint
from exchange.importing.change.history import import_seasons
from exchange.importing.change.services import import_games
from exchange.importing.change.undo import undo_import
from exchange.importing.choices import Choices
from exchange.importing.games.reading import GamesFile
from exchange.importing.reading import read_games
from exchange.importing.values.headings import ROLES
from exchange.models import Import
from league.access import find, find_season
from league.api import TableQuery
from league.models import League, Role
from league.people.names import with_authors
from league.writes import run_write


class ChoicesQuery(PlainSerializer):
    dry_run = serializers.BooleanField(required=False, help_text="Report, and store nothing.")
    date_order = serializers.ChoiceField(
        ["dmy", "mdy"], required=False, help_text="For dates that do not settle it themselves."
    )
    year = serializers.IntegerField(
        required=False,
        min_value=limits.YEARS[0],
        max_value=limits.YEARS[-1],
        help_text="That of the first game, for dates that have none.",
    )
    sheet = serializers.CharField(
        required=False, max_length=100, help_text="For a workbook with games on several sheets."
    )

    columns = serializers.CharField(
        required=False,
        max_length=limits.NOTES_LENGTH,
        help_text="Such as `home:Casa,away:Fuera`. Each key is a value of `read_as`, and `#3` "
        "names the third column.",
    )
    where = serializers.ListField(
        child=serializers.CharField(max_length=300),
        required=False,
        max_length=200,
        help_text="`HEADING:VALUE`, to take only those rows. For one heading, any value will do.",
    )
    keep = serializers.ListField(
        child=serializers.CharField(max_length=200),
        required=False,
        max_length=200,
        help_text="A stage or a round that would be left out, and should count.",
    )
    count_as = serializers.ListField(
        child=serializers.CharField(max_length=20),
        required=False,
        max_length=200,
        help_text="`ROW:WAY`, for a game whose remark may overrule its score. The ways are "
        "`written`, `unplayed`, and a walkover to `home`, `away` or `neither`.",
    )
    lines = serializers.CharField(
        required=False,
        max_length=limits.NOTES_LENGTH,
        help_text="`ROW:READING,…` for a typed list's unclear lines. Reading 0 is no game.",
    )
    dates = serializers.CharField(
        required=False, max_length=30, help_text="Only the games of `2027-01-01/2027-06-30`."
    )


class ImportQuery(ChoicesQuery, TableQuery):
    complete = serializers.BooleanField(
        required=False,
        help_text="The file has all the games of a round robin that has none yet. It gets the "
        "`legs` that they show, or `custom_schedule`.",
    )


class LeagueImportQuery(ChoicesQuery):
    seasons = serializers.CharField(
        required=False,
        max_length=10,
        help_text="If no column names them: `sheets`, or the month in which each starts, as 8.",
    )
    complete = serializers.BooleanField(
        required=False, help_text="False if the last season has more games to come."
    )


class ColumnValueSerializer(PlainSerializer):
    value = serializers.CharField()
    rows = serializers.IntegerField()


class ColumnSerializer(PlainSerializer):
    heading = serializers.CharField()
    read_as = serializers.CharField(help_text=f"One of: {', '.join(ROLES)}.")
    values = ColumnValueSerializer(many=True, help_text="If it splits the rows into a few kinds.")


class LeftOutSerializer(PlainSerializer):
    row = serializers.IntegerField()
    reason = serializers.CharField()


class ImportReportSerializer(PlainSerializer):
    id = serializers.IntegerField(allow_null=True, help_text="Null if nothing was stored.")
    dry_run = serializers.BooleanField()
    teams_created = serializers.IntegerField()
    fixtures_created = serializers.IntegerField()
    fixtures_updated = serializers.IntegerField(help_text="Given the row's round, date or venue.")
    fixtures_rearranged = serializers.IntegerField(
        help_text="Not in the file, but given another round or host to fit it."
    )
    results_recorded = serializers.IntegerField()
    unchanged = serializers.IntegerField(help_text="Rows that were stored already.")
    stored = serializers.IntegerField(help_text="Rows that made or changed a fixture or a result.")
    left_out = LeftOutSerializer(source="file.left_out", many=True)
    not_chosen = serializers.IntegerField(
        source="file.not_chosen", help_text="Rows that `where` left out."
    )
    rows = serializers.IntegerField(
        help_text="`stored`, `unchanged`, `left_out` and `not_chosen` together."
    )
    read_from = serializers.CharField(source="file.description")
    columns = ColumnSerializer(source="file.columns", many=True)
    new_teams = serializers.ListField(child=serializers.CharField())
    warnings = serializers.ListField(child=serializers.CharField())


class ImportedSeasonSerializer(PlainSerializer):
    id = serializers.IntegerField(allow_null=True, help_text="Null if a dry run would make it.")
    name = serializers.CharField()
    is_new = serializers.BooleanField(help_text="False if the league had a season of this name.")
    legs = serializers.IntegerField(source="report.phase.state.settings.legs")
    custom_schedule = serializers.BooleanField(source="report.phase.phase.custom_schedule")
    champion = serializers.CharField(source="champion.name", allow_null=True)
    stored = serializers.IntegerField(source="report.stored")
    import_id = serializers.IntegerField(
        source="report.id", allow_null=True, help_text="To take this season's games back."
    )


class LeagueImportReportSerializer(ImportReportSerializer):
    id = None  # type: ignore[assignment]
    seasons = ImportedSeasonSerializer(many=True)


class _ImportEndpoint(Endpoint):
    parser_classes = [MultiPartParser, RawFileParser]
    error_codes = {
        "post": (
            codes.IN_A_SEASON
            | codes.UNREADABLE_FILE
            | codes.GAMES_AT_STAKE
            | codes.invalid(
                "ambiguous_dates",
                "columns_needed",
                "mixed_dates",
                "not_in_phase",
                "several_competitions",
                "several_seasons",
                "too_many_games",
                "unclear_lines",
                "wrong_group",
                "year_needed",
            )
            | codes.conflict("already_played", "phase_ended")
        )
    }

    def read(self, query: type[ChoicesQuery]) -> tuple[GamesFile, dict[str, Any]]:
        """The file's games, and the parameters that are not about reading it."""
        request = self.request
        options = validated(query, request.query_params)
        file = uploaded_file(request)
        if extra := [field for field in request.data if field != "file"]:
            raise serializers.ValidationError({extra[0][:100]: "Put this in the query string."})
        names = {field.name for field in fields(Choices)} & options.keys()
        choices = Choices(**{name: options.pop(name) for name in names})
        if "complete" not in request.query_params:
            options.pop("complete", None)
        return read_games(file, choices, may_be_seasons=query is LeagueImportQuery), options


class ImportView(_ImportEndpoint):
    serializer_class = ImportReportSerializer
    write_parameters = {"POST": list(ImportQuery().fields)}

    @extend_schema(
        summary="Import results or fixtures from a table or a typed list",
        request=FILE_BODY,
        parameters=[ImportQuery],
        responses={200: ImportReportSerializer, 201: ImportReportSerializer},
    )
    def post(self, request: Request, pk: int) -> Response:
        """Takes every row or none. It is a 200 if nothing was stored."""
        actor = actor_of(request)
        season = find_season(actor, pk, Role.ORGANIZER)
        games, options = self.read(ImportQuery)
        report = import_games(actor=actor, season=season, games=games, **options)
        return self.answer(report, 201 if report.stored_anything else 200)


class LeagueImportView(_ImportEndpoint):
    serializer_class = LeagueImportReportSerializer
    write_parameters = {"POST": list(LeagueImportQuery().fields)}

    @extend_schema(
        summary="Import a file of several seasons",
        request=FILE_BODY,
        parameters=[LeagueImportQuery],
        responses={200: LeagueImportReportSerializer, 201: LeagueImportReportSerializer},
    )
    def post(self, request: Request, pk: int) -> Response:
        """Makes a season of each, or adds to the one of that name. It stores all or none."""
        actor = actor_of(request)
        league = find(League.objects.all(), actor, pk, Role.ORGANIZER)
        games, options = self.read(LeagueImportQuery)
        report = import_seasons(actor=actor, league=league, games=games, **options)
        return self.answer(report, 201 if report.stored_anything else 200)


class PastImportSerializer(StrictModelSerializer):
    made_by = serializers.CharField(source="by.text", read_only=True)

    class Meta:
        model = Import
        fields = read_only_fields = [
            *("id", "season", "phase", "made_by", "made_at"),
            *("fixtures_created", "fixtures_updated", "results_recorded"),
        ]


class PastImportsView(Endpoint):
    serializer_class = PastImportSerializer

    @extend_schema(summary="The season's imports", responses=PastImportSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        return self.collection(season.imports.defer("changes"), with_authors)


class PastImportView(Endpoint):
    serializer_class = PastImportSerializer
    error_codes = {
        "delete": (
            codes.IN_A_SEASON
            | codes.GAMES_AT_STAKE
            | codes.conflict("changed_since", "feeds_a_phase")
        )
    }

    @extend_schema(summary="Take an import back")
    def delete(self, request: Request, pk: int) -> Response:
        """It is a 409 if one of its fixtures has changed since."""
        actor = actor_of(request)
        run_write(actor, undo_import, find(Import.objects.all(), actor, pk, Role.ORGANIZER))
        return Response(status=204)

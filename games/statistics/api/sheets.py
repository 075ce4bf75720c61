"""`seasons/{id}/sheets/{team}/`."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.downloads import JSON_OR_CSV, csv_response, wants_csv
from config.api.fields import NotesField
from config.api.schema import a_file, sent
from config.api.serializers import Named, PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from config.database.transactions import snapshot
from games.engine.report import SIDES
from games.statistics.queries.sheets import Sheet, team_sheet
from games.statistics.spreadsheets import sheet_cells
from league.access import TEAM_EDITOR, find_season, require
from league.seasons.services.seasons import set_sheet_notes
from league.writes import run_write


class SheetGameSerializer(PlainSerializer):
    fixture = serializers.IntegerField()
    round = serializers.IntegerField()
    opponent = Named()
    venue = serializers.ChoiceField(SIDES)
    goals = serializers.IntegerField()
    opposition_goals = serializers.IntegerField()
    unassigned_goals = serializers.IntegerField(help_text="Those that no player is credited with.")


class SheetPlayerSerializer(Named):
    number = serializers.IntegerField(allow_null=True, help_text="Null for a former player.")
    position = serializers.CharField(allow_blank=True)
    goals = serializers.ListField(child=serializers.IntegerField(), help_text="One for each game.")
    total = serializers.IntegerField()


class KnockoutGameSerializer(SheetGameSerializer):
    tie = serializers.CharField(help_text="Such as `Semi-final, second leg`.")


class KnockoutSheetSerializer(PlainSerializer):
    games = KnockoutGameSerializer(many=True)
    squad = SheetPlayerSerializer(many=True)
    total_goals = serializers.IntegerField()
    opposition_goals = serializers.IntegerField()


class SheetSerializer(StrictSerializer):
    team = Named(read_only=True)
    owner = serializers.CharField(source="team.owner", read_only=True)
    logo = serializers.SerializerMethodField()
    season = serializers.IntegerField(source="season.pk", read_only=True)
    season_name = serializers.CharField(source="season.name", read_only=True)
    date = serializers.DateField(
        source="in_tables.date", read_only=True, allow_null=True, help_text="Of its latest game."
    )
    opponents = Named(many=True, read_only=True)
    finished = serializers.IntegerField(
        read_only=True, allow_null=True, help_text="Its position, once the league stage ends."
    )
    games = SheetGameSerializer(
        source="in_tables.games", many=True, read_only=True, help_text="Its played league games."
    )
    squad = SheetPlayerSerializer(source="in_tables.squad", many=True, read_only=True)
    total_goals = serializers.IntegerField(source="in_tables.total_goals", read_only=True)
    opposition_goals = serializers.IntegerField(source="in_tables.opposition_goals", read_only=True)
    knockout = KnockoutSheetSerializer(
        read_only=True, help_text="The same for its games in brackets."
    )
    notes = NotesField()

    def get_logo(self, sheet: Sheet) -> str | None:
        return (
            self.context["request"].build_absolute_uri(sheet.logo_path)
            if sheet.team.has_logo
            else None
        )


class SheetView(Endpoint):
    serializer_class = SheetSerializer
    renderer_classes = JSON_OR_CSV
    error_codes = {"patch": codes.IN_A_SEASON}

    def sheet(self, pk: int, team_id: int) -> Sheet:
        with snapshot():
            return team_sheet(find_season(actor_of(self.request), pk), team_id)

    @extend_schema(summary="The team sheet")
    def get(self, request: Request, pk: int, team: int) -> Response:
        with snapshot():
            sheet = self.sheet(pk, team)
            if wants_csv(request):
                return csv_response(sheet_cells(sheet.in_tables), f"{sheet.team.name} sheet")
            return self.answer(sheet)

    @extend_schema(
        summary="Set the sheet's notes", examples=[sent("Notes", {"notes": "Plays in red."})]
    )
    def patch(self, request: Request, pk: int, team: int) -> Response:
        entry = find_season(actor_of(request), pk).entries.get(team=team)
        require(actor_of(request), TEAM_EDITOR, entry)
        if "notes" in (changes := self.body()):
            run_write(actor_of(request), set_sheet_notes, entry, notes=changes["notes"])
        return self.answer(self.sheet(pk, team))


class SheetLogoView(Endpoint):
    @extend_schema(
        summary="The team's logo as it was in this season", responses=a_file("image/png")
    )
    def get(self, request: Request, pk: int, team: int) -> HttpResponse:
        entry = find_season(actor_of(request), pk).entries.get(team=team)
        logo = entry.kept_logo if entry.kept_team else entry.team.logo
        return HttpResponse(bytes(logo.png), "image/png")

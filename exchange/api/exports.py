"""The workbook, the calendar, and the routes of the lower apps that also answer as CSV."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.actor import actor_of
from config.api.fields import IdField
from config.api.schema import FORMATS, a_file
from config.api.serializers import Shape, validated
from config.api.views import Endpoint
from config.database import snapshot
from config.errors import Invalid
from exchange import tables
from exchange.downloads import csv_download, download
from games.api.scorers import ScorersView
from games.api.sheets import SheetView
from league.access import find_season
from league.api.fixtures import FixtureViewSet
from league.api.standings import StandingsView, requested_table
from league.models import Team

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class AlsoCsv(APIView):
    # Has `as_csv` answer a GET with `?format=csv`, after the same checks as any other.
    as_csv: Any

    @property
    def offers_csv(self) -> bool:
        return not getattr(self, "detail", False)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if "format" in request.META.get("QUERY_STRING", "") and self.offers_csv:
            wanted = request.query_params.get("format", "json")
            if wanted not in FORMATS:
                raise Invalid("The format is json or csv.", "format")
            if wanted == "csv":
                self.get = self.head = self.as_csv


class StandingsExportView(AlsoCsv, StandingsView):
    def as_csv(self, request: Request, pk: int) -> HttpResponse:
        season = find_season(actor_of(request), pk)
        rows = requested_table(actor_of(request), pk, request.query_params)
        table = tables.standings_table(rows, season.league.sport.scoring_unit)
        return csv_download(table, f"{season.name} table")


class ScorersExportView(AlsoCsv, ScorersView):
    def as_csv(self, request: Request, pk: int) -> HttpResponse:
        return csv_download(tables.scorers_table(self.scorers(pk)), "scorers")


class SheetExportView(AlsoCsv, SheetView):
    def as_csv(self, request: Request, pk: int, team: int) -> HttpResponse:
        sheet = self.sheet(pk, team)
        return csv_download(tables.sheet_table(sheet), f"{sheet.team.name} sheet")


class FixtureExportViewSet(AlsoCsv, FixtureViewSet):
    __doc__ = FixtureViewSet.__doc__

    def as_csv(self, request: Request) -> HttpResponse:
        with snapshot():
            fixtures = self.filter_queryset(self.get_queryset())
            return csv_download(tables.fixtures_table(fixtures), "fixtures")


class WorkbookView(Endpoint):
    @extend_schema(
        summary="The table, fixtures, scorers and team sheets as a workbook",
        operation_id="seasons_workbook_retrieve",
        responses=a_file(XLSX),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        from exchange.workbook import season_workbook

        with snapshot():
            season = find_season(actor_of(request), pk)
            return download(season_workbook(season), XLSX, season.name, "xlsx")


class CalendarQuery(Shape):
    team = IdField(required=False)


class CalendarView(Endpoint):
    @extend_schema(
        summary="The dated fixtures as a calendar",
        operation_id="seasons_calendar_retrieve",
        parameters=[CalendarQuery],
        responses={(200, "text/calendar"): str},
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        from exchange.calendar import season_calendar

        season, team = find_season(actor_of(request), pk), None
        if team_id := validated(CalendarQuery, request.query_params).get("team"):
            team = Team.objects.filter(entries__season=season, pk=team_id).first()
            if team is None:
                raise Invalid(f"Team {team_id} is not in this season.", "team")
        return download(
            season_calendar(season, team), "text/calendar; charset=utf-8", season.name, "ics"
        )

"""The workbook and the calendar."""

from collections.abc import Iterable, Mapping

from django.db.models import Q, QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.actor import Actor
from accounts.authentication import actor_of
from config.api.fields import IdField
from config.api.schema import a_file
from config.api.serializers import PlainSerializer, validated
from config.api.views import Endpoint
from config.attachments import attachment
from config.cache import cached
from config.database.transactions import snapshot
from config.errors import Invalid, WrongCredentials
from league.access import PERSON_EDITOR, find, find_person, find_season, may_see_league, visible
from league.costs import HISTORY_PACE, LISTING_PACE, WORKBOOK_PACE, check_cost
from league.models import Fixture, League, Person, Season, Team
from league.people.authentication import AddressAuthentication
from league.people.calendars import opens_calendar_of
from league.people.queries import teams_by_season

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class WorkbookView(Endpoint):
    @extend_schema(
        summary="The table, fixtures, scorers, team sheets and record book as a workbook",
        operation_id="seasons_workbook_retrieve",
        responses=a_file(XLSX),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        from exchange.exports.workbook import season_workbook

        actor = actor_of(request)

        def build() -> bytes:
            check_cost(request, actor, season, WORKBOOK_PACE)
            if with_all_time:
                check_cost(request, actor, season.league, HISTORY_PACE)
            return season_workbook(season, with_all_time)

        with snapshot():
            season = find_season(actor, pk)
            with_all_time = may_see_league(actor, season)
            workbook = cached(("workbook", season.league.version, pk, with_all_time), build)
        return HttpResponse(workbook, XLSX, headers=attachment(season.name, "xlsx"))


class CalendarQuery(PlainSerializer):
    team = IdField(required=False)
    token = serializers.CharField(required=False, help_text="A read-only link's, for subscribing.")


class CalendarView(Endpoint):
    def get_authenticators(self) -> list[BaseAuthentication]:
        return [AddressAuthentication(), *super().get_authenticators()]

    @extend_schema(
        summary="The dated fixtures as a calendar",
        operation_id="seasons_calendar_retrieve",
        parameters=[CalendarQuery],
        responses={(200, "text/calendar"): str},
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        season = find_season(actor_of(request), pk)
        team = self.team_among(Team.objects.filter(entries__season=season), "season")
        return self.calendar(
            f"{(team or season.league).name}: {season.name}", season.name, [season], team
        )

    def team_among(self, teams: QuerySet[Team], place: str) -> Team | None:
        team_id = validated(CalendarQuery, self.request.query_params).get("team")
        team = teams.filter(pk=team_id).first() if team_id else None
        if team_id and team is None:
            raise Invalid(f"Team {team_id} is not in this {place}.", "team")
        return team

    def calendar(
        self, name: str, file_name: str, seasons: Iterable[Season], team: Team | None
    ) -> HttpResponse:
        wanted = Fixture.involving(team.pk) if team else Q()
        games = Fixture.objects.filter(wanted, season__in=seasons)
        check_cost(self.request, actor_of(self.request), games, LISTING_PACE)
        return calendar_answer(name, file_name, dict.fromkeys(seasons, wanted))


def calendar_answer(
    name: str, file_name: str, games: Mapping[Season, Q], has_alarms: bool = False
) -> HttpResponse:
    from exchange.exports.calendar import calendar_of

    calendar = calendar_of(name, games, has_alarms)
    headers = attachment(file_name, "ics")
    return HttpResponse(calendar, "text/calendar; charset=utf-8", headers=headers)


class LeagueCalendarView(CalendarView):
    @extend_schema(
        summary="The dated fixtures of every season as a calendar",
        operation_id="leagues_calendar_retrieve",
        parameters=[CalendarQuery],
        responses={(200, "text/calendar"): str},
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        actor = actor_of(request)
        league = find(League.objects.all(), actor, pk)
        team = self.team_among(visible(Team.objects.filter(league=league), actor), "league")
        seasons = visible(Season.objects.filter(league=league), actor).select_related("league")
        return self.calendar(
            f"{league.name}: {team.name}" if team else league.name, league.name, seasons, team
        )


class PersonCalendarQuery(PlainSerializer):
    token = serializers.CharField(required=False, help_text="From `people/{id}/calendar/`.")


class PersonCalendarView(Endpoint):
    @extend_schema(
        summary="A person's games in every season, with alarms",
        operation_id="people_calendar_file_retrieve",
        parameters=[PersonCalendarQuery],
        responses={(200, "text/calendar"): str},
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        """For that person, or an organizer."""
        actor = actor_of(request)
        if "token" in request.query_params:
            owner = Person.objects.filter(pk=pk).first()
            if not (owner and opens_calendar_of(owner, request.query_params["token"])):
                raise WrongCredentials("This is not the token of that calendar, or it has ended.")
            actor = Actor(person_id=pk)
        person = find_person(actor, pk, PERSON_EDITOR)
        teams = teams_by_season(person)
        seasons = visible(Season.objects.filter(pk__in=teams), actor).select_related("league")
        games = Fixture.objects.filter(Fixture.involving(*set().union(*teams.values())))
        check_cost(request, actor, games.filter(season__in=seasons), LISTING_PACE)
        wanted = {season: Fixture.involving(*teams[season.pk]) for season in seasons}
        name = f"{person.league.name}: {person.shown_name}"
        return calendar_answer(name, person.league.name, wanted, has_alarms=True)

from django.urls import path

from config.api.views import csv_route, resource_routes
from league.events import api as events
from league.fixtures.api import fixtures, schedules
from league.leagues import api as leagues
from league.people.api import invitations, links, people
from league.people.api import members as managers
from league.people.api.bots import TokensView
from league.phases.api import brackets as playoffs
from league.phases.api import phases
from league.seasons.api import nights, seasons
from league.standings import api as standings
from league.teams import api as teams
from league.trash.api import RestoreView, TrashItemView, TrashView

urlpatterns = [
    path("auth/tokens/", TokensView.as_view()),
    *resource_routes(
        leagues=leagues.LeagueViewSet,
        teams=teams.TeamViewSet,
        seasons=seasons.SeasonViewSet,
        fixtures=fixtures.FixtureViewSet,
    ),
    path("seasons/<id:pk>/standings/", standings.StandingsView.as_view()),
    csv_route("seasons/<id:pk>/standings.csv", standings.StandingsView),
    csv_route("fixtures.csv", fixtures.FixtureViewSet, {"get": "list"}),
    path("leagues/<id:pk>/events/", events.EventsView.as_view()),
    path("leagues/<id:pk>/members/", managers.MembersView.as_view()),
    path("leagues/<id:pk>/people/", people.PeopleView.as_view()),
    path("people/<id:pk>/", people.PersonView.as_view()),
    path("people/<id:pk>/tokens/", people.GuestTokensView.as_view()),
    path("people/<id:pk>/tokens/<id:token>/", people.GuestTokenView.as_view()),
    path("people/<id:pk>/account/", people.AccountView.as_view()),
    path("people/<id:pk>/calendar/", people.CalendarAddressView.as_view()),
    path("seasons/<id:pk>/keep-guests/", people.KeepGuestsView.as_view()),
    path("members/<id:pk>/", managers.MemberView.as_view()),
    path("teams/<id:pk>/logo/", teams.LogoView.as_view(), name="api-logo"),
    path("teams/<id:pk>/crest.svg", teams.CrestView.as_view()),
    path("teams/<id:pk>/record/", teams.RecordView.as_view()),
    path("seasons/<id:pk>/fixtures/", fixtures.SeasonFixturesView.as_view()),
    path("nights/", nights.NightsView.as_view()),
    path("seasons/<id:pk>/next/", nights.NextSeasonView.as_view()),
    path("seasons/<id:pk>/phases/", phases.PhasesView.as_view()),
    path("seasons/<id:pk>/problems/", phases.ProblemsView.as_view()),
    path("phases/<id:pk>/", phases.PhaseView.as_view()),
    path("phases/<id:pk>/fixtures/", fixtures.PhaseFixturesView.as_view()),
    path("phases/<id:pk>/standings/", standings.PhaseStandingsView.as_view()),
    path("phases/<id:pk>/bracket/", playoffs.BracketView.as_view()),
    path("seasons/<id:pk>/playoffs/", playoffs.PlayoffView.as_view()),
    path("seasons/<id:pk>/adjustments/", standings.AdjustmentsView.as_view()),
    path("adjustments/<id:pk>/", standings.AdjustmentView.as_view()),
    path("seasons/<id:pk>/schedule/", schedules.ScheduleView.as_view()),
    path("seasons/<id:pk>/links/", links.LinksView.as_view()),
    path("teams/<id:pk>/links/", links.TeamLinksView.as_view()),
    path("links/<id:pk>/", links.LinkView.as_view()),
    path("teams/<id:pk>/managers/", managers.ManagersView.as_view()),
    path("managers/<id:pk>/", managers.ManagerView.as_view()),
    path("leagues/<id:pk>/invitations/", invitations.InvitationsView.as_view()),
    path("invitations/<id:pk>/", invitations.InvitationView.as_view()),
    path("seasons/<id:pk>/picks/", links.PicksView.as_view()),
    path("seasons/<id:pk>/sign-ups/", links.SignUpsView.as_view()),
    path("seasons/<id:pk>/conference-playoffs/", phases.ConferencePlayoffsView.as_view()),
    path("fixtures/<id:pk>/postpone/", fixtures.PostponeView.as_view()),
    path("trash/", TrashView.as_view()),
    path("trash/<id:pk>/", TrashItemView.as_view()),
    path("trash/<id:pk>/restore/", RestoreView.as_view()),
    path("auth/accept/", invitations.AcceptView.as_view()),
    path("auth/join/", people.JoinView.as_view()),
    path("auth/me/guests/", people.OwnGuestsView.as_view()),
    path("auth/me/", managers.MeView.as_view()),
]

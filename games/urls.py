from django.urls import path

from config.api.views import csv_route
from games.house_rules import api as seasons
from games.live import api as live
from games.matches import api as matches
from games.odds import api as forecast
from games.proposals import api as proposals
from games.reports import api as reports
from games.results.api import claims, results
from games.results.api.open_play import OpenGamesView
from games.simulation import api as engine
from games.statistics.api import scorers, sheets, statistics
from games.statistics.api.people import PeopleStandingsView
from games.withdrawals.api import WithdrawalsView, WithdrawalView
from league.models import League, Season

urlpatterns = [
    path("fixtures/<id:pk>/result/", results.ResultView.as_view()),
    path("fixtures/<id:pk>/result/move/", results.MoveView.as_view()),
    path("phases/<id:pk>/games/", OpenGamesView.as_view()),
    path("seasons/<id:pk>/odds/", forecast.OddsView.as_view()),
    path("fixtures/<id:pk>/history/", results.HistoryView.as_view()),
    path("seasons/<id:pk>/results/", results.SeasonResultsView.as_view()),
    path("seasons/<id:pk>/claims/", claims.ClaimsView.as_view()),
    path("claims/<id:pk>/", claims.ClaimView.as_view()),
    path("claims/<id:pk>/confirm/", claims.ConfirmView.as_view()),
    path("claims/<id:pk>/dispute/", claims.DisputeView.as_view()),
    path("claims/<id:pk>/withdraw/", claims.WithdrawView.as_view()),
    path("claims/<id:pk>/reject/", claims.RejectView.as_view()),
    path("fixtures/<id:pk>/proposals/", proposals.ProposalsView.as_view()),
    path("proposals/<id:pk>/", proposals.ProposalView.as_view()),
    path("proposals/<id:pk>/accept/", proposals.AcceptProposalView.as_view()),
    path("fixtures/<id:pk>/simulate/", engine.SimulateFixtureView.as_view()),
    path("seasons/<id:pk>/simulate/", engine.SimulateSeasonView.as_view()),
    path("seasons/<id:pk>/simulated/", engine.SimulatedResultsView.as_view()),
    path("seasons/<id:pk>/calibrate/", engine.CalibrateView.as_view()),
    path("seasons/<id:pk>/standings/people/", PeopleStandingsView.as_view()),
    path("seasons/<id:pk>/stats/", statistics.StatisticsView.as_view()),
    path("leagues/<id:pk>/records/", statistics.RecordsView.as_view()),
    path("leagues/<id:pk>/elo/", statistics.EloView.as_view()),
    path("teams/<id:pk>/career/", statistics.TeamCareerView.as_view()),
    path("players/<id:pk>/career/", statistics.PlayerCareerView.as_view()),
    path("leagues/<id:pk>/stream/", live.StreamView.as_view()),
    path("fixtures/<id:pk>/live/", live.LiveScoreView.as_view()),
    path("seasons/<id:pk>/live/", live.LiveGamesView.as_view()),
    path("fixtures/<id:pk>/report/", reports.GameReportView.as_view()),
    path("seasons/<id:pk>/report/", reports.SeasonReportView.as_view()),
    path(
        "seasons/<id:pk>/standings.png",
        reports.TablePictureView.as_view(),
        name="api-table-picture",
    ),
    path("matches/", matches.MatchesView.as_view()),
    path("matches/<id:pk>/", matches.MatchView.as_view()),
    path("matches/<id:pk>/moves/", matches.MatchMovesView.as_view()),
    path("games/<str:game>/replay/", engine.RefereeView.as_view()),
    path("games/<str:game>/simulate/", engine.SimulateGameView.as_view()),
    path("seasons/<id:pk>/house-rules/", seasons.HouseRulesView.as_view()),
    path("seasons/<id:pk>/ratings/", seasons.RatingsView.as_view()),
    path("seasons/<id:pk>/withdrawals/", WithdrawalsView.as_view()),
    path("withdrawals/<id:pk>/", WithdrawalView.as_view()),
    path("seasons/<id:pk>/forecast/", forecast.ForecastView.as_view()),
    path("seasons/<id:pk>/scorers/", scorers.ScorersView.as_view(queryset=Season.objects.all())),
    path("leagues/<id:pk>/scorers/", scorers.ScorersView.as_view(queryset=League.objects.all())),
    path("seasons/<id:pk>/sheets/<id:team>/", sheets.SheetView.as_view()),
    path(
        "seasons/<id:pk>/sheets/<id:team>/logo/",
        sheets.SheetLogoView.as_view(),
        name="api-sheet-logo",
    ),
    csv_route("seasons/<id:pk>/scorers.csv", scorers.ScorersView, queryset=Season.objects.all()),
    csv_route("leagues/<id:pk>/scorers.csv", scorers.ScorersView, queryset=League.objects.all()),
    csv_route("seasons/<id:pk>/sheets/<id:team>.csv", sheets.SheetView),
    path("leagues/<id:pk>/honours/", scorers.HonoursView.as_view()),
]

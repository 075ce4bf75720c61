from django.urls import path

from config.api.views import resource_routes
from exchange.api import exports, imports
from league.models import League, Season

urlpatterns = [
    path("seasons/<id:pk>/standings/", exports.StandingsExportView.as_view()),
    *resource_routes(fixtures=exports.FixtureExportViewSet),
    path(
        "seasons/<id:pk>/scorers/", exports.ScorersExportView.as_view(queryset=Season.objects.all())
    ),
    path(
        "leagues/<id:pk>/scorers/", exports.ScorersExportView.as_view(queryset=League.objects.all())
    ),
    path("seasons/<id:pk>/sheets/<id:team>/", exports.SheetExportView.as_view()),
    path("seasons/<id:pk>/workbook.xlsx", exports.WorkbookView.as_view()),
    path("seasons/<id:pk>/calendar.ics", exports.CalendarView.as_view()),
    path("seasons/<id:pk>/import/", imports.ImportView.as_view()),
]

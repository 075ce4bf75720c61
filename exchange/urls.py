from django.urls import path

from config.api.views import resource_routes
from exchange.archives import api as archives
from exchange.exports import api as exports
from exchange.importing import api as imports
from exchange.replays import api as replays
from exchange.squads.api import SquadsView
from exchange.users.api import DeleteAccountView, ResetLinkView, UserViewSet
from exchange.webhooks import api as webhooks

urlpatterns = [
    path("users/<id:pk>/reset-link/", ResetLinkView.as_view()),
    path("auth/me/delete/", DeleteAccountView.as_view()),
    *resource_routes(users=UserViewSet),
    path("leagues/<id:pk>/webhooks/", webhooks.WebhooksView.as_view()),
    path("webhooks/<id:pk>/", webhooks.WebhookView.as_view()),
    path("webhooks/<id:pk>/deliveries/", webhooks.DeliveriesView.as_view()),
    path("webhooks/<id:pk>/test/", webhooks.WebhookTestView.as_view()),
    path("seasons/<id:pk>/workbook.xlsx", exports.WorkbookView.as_view()),
    path("seasons/<id:pk>/calendar.ics", exports.CalendarView.as_view()),
    path("leagues/<id:pk>/calendar.ics", exports.LeagueCalendarView.as_view()),
    path("people/<id:pk>/calendar.ics", exports.PersonCalendarView.as_view()),
    path("seasons/<id:pk>/import/", imports.ImportView.as_view()),
    path("seasons/<id:pk>/imports/", imports.PastImportsView.as_view()),
    path("leagues/<id:pk>/import/", imports.LeagueImportView.as_view()),
    path("leagues/<id:pk>/archive/", archives.ArchiveView.as_view(), name="api-archive"),
    path("archives/", archives.ArchivesView.as_view()),
    path("leagues/<id:pk>/squads/", SquadsView.as_view()),
    path("replays/", replays.ReplaysView.as_view()),
    path("imports/<id:pk>/", imports.PastImportView.as_view()),
]

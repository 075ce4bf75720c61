"""The root of the URL map."""

from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.urls import include, path, re_path, register_converter
from django.urls.converters import IntConverter
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

from config import views


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # What fits in a database integer.


register_converter(IdConverter, "id")

schema = SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation)
# Swagger UI styles itself inline. Its scripts are files, like ours.
docs = csp_update({"style-src": [SELF, UNSAFE_INLINE]})(
    TemplateView.as_view(template_name="templates/api_docs.html")
)
api_apps = ("accounts", "league", "players", "games", "exchange")

urlpatterns = [
    path("healthz", views.health),
    path("api/schema/", schema, name="schema"),
    path("api/docs/", docs, name="api-docs"),
    *(path("api/v1/", include(f"{app}.urls")) for app in api_apps),
    # Without this a missing slash is redirected, and a client would lose its body on the way.
    re_path(r"^api/v1/", views.not_found),
    path("", include("web.urls")),
]

handler400 = handler403 = handler500 = views.failure
handler404 = views.not_found

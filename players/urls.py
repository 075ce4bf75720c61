from django.urls import path

from config.api.views import resource_routes
from players import api

urlpatterns = [
    *resource_routes(players=api.PlayerViewSet),
    path("teams/<id:pk>/squad/", api.SquadView.as_view()),
]

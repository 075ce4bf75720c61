from django.urls import path

from config.api.views import resource_routes
from players import api

urlpatterns = [
    *resource_routes(players=api.PlayerViewSet),
    path("players/<id:pk>/transfer/", api.TransferView.as_view()),
    path("teams/<id:pk>/squad/", api.SquadView.as_view()),
]

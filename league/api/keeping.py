"""Keeps a season's costly answers in a worker's memory."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.http import HttpResponse, QueryDict
from rest_framework.request import Request

from accounts.actor import Actor, actor_of
from config.api.views import Rendered
from league.versions import season_version


class KeptAnswers:
    """Each is for one reader and one version, so neither access nor figures can be out of date."""

    def __init__(self, build: Callable[[Actor, int, QueryDict], Any], most: int) -> None:
        @lru_cache(most)
        def render(version: int, actor: Actor, season_id: int, query: str) -> Rendered:
            return Rendered.of(build(actor, season_id, QueryDict(query)))

        self._render = render

    def response(self, request: Request, season_id: int) -> HttpResponse:
        version, query = season_version(season_id), request.META.get("QUERY_STRING", "")
        return self._render(version, actor_of(request), season_id, query).response(request)

"""Renders a page that follows its season. `live.js` does the rest."""

import re
from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html

from games.live.queries import LiveGame, live_games
from league.models import Season

# What is cached for a league's version has these empty places for the live scores.
_SCORE_PLACE = re.compile(r'data-live="(\d+)" hidden><')
_PANEL_PLACE = '<div id="live-games"></div>'


def version_of(league_version: int, today: date) -> str:
    """Games fall overdue with no write, so the day is part of it."""
    return f"{league_version}.{today}"


def live_score(game: LiveGame) -> str:
    return format_html("{}<small>Live</small>", game.score)


def live_panel(games: list[LiveGame], season_id: int) -> str:
    games = [game for game in games if game.season == season_id]
    return render_to_string("live/templates/games.html", {"games": games}) if games else ""


def is_a_refresh(request: HttpRequest) -> bool:
    return "X-Live-Refresh" in request.headers


def render_following(
    request: HttpRequest, season: Season, template: str, context: dict[str, Any], stream: str = ""
) -> HttpResponse:
    following = {
        "stream_url": stream or reverse("season-stream", args=[season.pk]),
        "version": version_of(season.league.version, season.league.today()),
        "is_a_refresh": is_a_refresh(request),
    }
    response = render(request, template, context | following)
    # In a refresh, the script has the scores already.
    if not is_a_refresh(request) and (games := live_games(season.league_id)):
        response.content = _with_scores(response.text, games, season.pk)
    return response


def _with_scores(html: str, games: list[LiveGame], season_id: int) -> str:
    scores = {str(game.fixture): live_score(game) for game in games}

    def filled(place: re.Match[str]) -> str:
        score = scores.get(place[1])
        return f'data-live="{place[1]}">{score}<' if score else place[0]

    html = _SCORE_PLACE.sub(filled, html)
    return html.replace(_PANEL_PLACE, f'<div id="live-games">{live_panel(games, season_id)}</div>')

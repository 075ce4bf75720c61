"""The streams that pages follow. Each says that something has changed, and the page asks what."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest, HttpResponse

from accounts.actor import Actor
from accounts.streams import login_topics, sender_of
from config.cache import cached
from config.database.transactions import snapshot
from config.streams.events import Listener, Source, Topic, event, stream_response
from games.live.listeners import LeagueListener, games_at, pulse_of
from games.matches.queries.matches import find_match
from games.models import Match
from league.access import find_season, may_see_league
from web.base import script_view
from web.live.following import live_panel, live_score, version_of
from web.matches.card_table import stamp_of
from web.matches.views import seat_tokens

# A script cannot see a comment, and has to know that the connection is alive.
HEARTBEAT = event(None, "heartbeat")


@dataclass(eq=False, kw_only=True)
class SeasonListener(LeagueListener):
    season: int
    # The league's page lists the games of several seasons.
    reads_all_seasons: bool
    today: date
    scores: bytes = b""

    def news(self, has_a_new_version: bool) -> bytes:
        news = b""
        if has_a_new_version:
            news = event(version_of(self.pulse.version, self.today), "changed")
        scores = cached(
            ("live page", self.pulse, self.season, self.reads_all_seasons), self._scores
        )
        if scores != self.scores:
            news, self.scores = news + scores, scores
        return news

    def _scores(self) -> bytes:
        games = games_at(self.pulse)
        if not self.reads_all_seasons:
            games = [game for game in games if game.season == self.season]
        by_fixture = {game.fixture: live_score(game) for game in games if game.fixture}
        return event({"scores": by_fixture, "panel": live_panel(games, self.season)}, "scores")


def season_stream(
    request: HttpRequest, actor: Actor, season_id: int, sender: Actor
) -> HttpResponse:
    """It counts against `sender`, and ends with their login."""
    with snapshot():
        season = find_season(actor, season_id)
        listener = SeasonListener(
            topics=login_topics(request, sender),
            pulse=pulse_of(season.league),
            heartbeat=HEARTBEAT,
            season=season_id,
            reads_all_seasons=may_see_league(actor, season),
            today=season.league.today(),
        )
        so_far = listener.news(has_a_new_version=True)
    return stream_response(request, so_far, listener, sender_of(request, sender))


@script_view("GET")
def of_season(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    return season_stream(request, actor, season_id, actor)


def stamp_stream(request: HttpRequest, actor: Actor, topic: Topic, stamp: str) -> HttpResponse:
    """Its view is asked again at each change, so it tells nobody who may no longer watch."""
    listener = Listener(topics={topic: stamp, **login_topics(request, actor)}, heartbeat=HEARTBEAT)
    return stream_response(request, event(stamp, "changed"), listener, sender_of(request, actor))


def _stamps(ids: Collection[int]) -> dict[int, str]:
    matches = Match.objects.filter(pk__in=ids).only("ply", "status", "rematch")
    return {match.pk: stamp_of(match) for match in matches}


MATCHES = Source(_stamps, seconds_between_reads=0)


@script_view("GET")
def of_match(request: HttpRequest, actor: Actor, match_id: int) -> HttpResponse:
    stamp = stamp_of(find_match(actor, match_id, seat_tokens(request)))
    return stamp_stream(request, actor, Topic(MATCHES, match_id), stamp)

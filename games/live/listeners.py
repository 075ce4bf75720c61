"""A league's listeners. What has happened is read once, and shared by all of them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Q, Sum
from django.utils import timezone

from config.cache import cached
from config.database.transactions import snapshot
from config.streams.events import Listener, Source, Topic, event
from games.live.models import LAPSES_AFTER
from games.live.queries import LiveGame, live_games
from league.events.queries import FeedReader, event_data, read_feed, within
from league.models import Event, Grant, League, Link

# After any other event, each listener's access is checked again.
EVENTS_OF_PLAY = ("result.", "claim.", "match.", "proposal.", "fixtures.", "round.", "phase.")
CHECKED_AGAIN_AFTER = timedelta(minutes=15)


class Pulse(NamedTuple):
    """It changes whenever a league's listeners may have something to hear."""

    league: int
    version: int
    last_event: int
    is_hidden: bool
    live: int | None


def _pulses(ids: Collection[int]) -> dict[int, Pulse]:
    is_live = Q(live_scores__changed_at__gt=timezone.now() - LAPSES_AFTER)
    rows = League.objects.filter(pk__in=ids).values_list("pk", "version", "last_event", "is_hidden")
    with_live = rows.annotate(live=Sum("live_scores__stamp", filter=is_live)).order_by()
    return {row[0]: Pulse(*row) for row in with_live}


LEAGUES = Source(_pulses, seconds_between_reads=0)


def pulse_of(league: League) -> Pulse:
    """Call it in the `snapshot` that checked the reader's access."""
    return _pulses([league.pk])[league.pk]


def games_at(pulse: Pulse) -> list[LiveGame]:
    if pulse.live is None:
        return []
    return cached(("live", pulse), lambda: live_games(pulse.league))


def next_expiry(pulse: Pulse) -> datetime:
    """A link or a role can run out with no write."""

    def all_of_them() -> list[datetime]:
        expiring = {"league": pulse.league, "expires_at__gt": timezone.now()}
        links = Link.objects.filter(**expiring).values_list("expires_at", flat=True)
        grants = Grant.objects.filter(**expiring).values_list("expires_at", flat=True)
        return [time for time in (*links, *grants) if time]

    now = timezone.now()
    times = cached(("expiries", pulse.league, pulse.version), all_of_them)
    return min([now + CHECKED_AGAIN_AFTER, *(time for time in times if time > now)])


def _is_only_play(before: Pulse, after: Pulse) -> bool:
    def check() -> bool:
        events = Event.objects.filter(
            league=after.league, sequence__gt=before.last_event, sequence__lte=after.last_event
        )
        types = set(events.order_by().values_list("type", flat=True).distinct())
        return bool(types) and all(type.startswith(EVENTS_OF_PLAY) for type in types)

    if before.is_hidden != after.is_hidden:
        return False
    asked = ("only play", after.league, after.version, before.last_event)
    return before.version == after.version or cached(asked, check)


@dataclass(eq=False, kw_only=True)
class LeagueListener(Listener):
    pulse: Pulse

    def __post_init__(self) -> None:
        self.topics[Topic(LEAGUES, self.pulse.league)] = self.pulse
        self.good_until = next_expiry(self.pulse)

    def catch_up(self, changed: Mapping[Topic, Any]) -> bytes | None:
        topic = Topic(LEAGUES, self.pulse.league)
        pulse = changed.get(topic)
        if pulse is None or len(changed) > 1 or not _is_only_play(self.pulse, pulse):
            return None
        has_a_new_version = pulse.version != self.pulse.version
        self.topics[topic] = self.pulse = pulse
        return self.news(has_a_new_version)

    def news(self, has_a_new_version: bool) -> bytes:
        """What it has not been told, up to its pulse."""
        raise NotImplementedError


class _Told(NamedTuple):
    events: bytes
    last: int
    has_more: bool


class _Game(NamedTuple):
    """A game of open play is not stored until it is saved, so its season and teams stand for it."""

    fixture: int | None
    season: int
    home: int
    away: int

    @property
    def data(self) -> dict[str, int | None]:
        return {"fixture": self.fixture} if self.fixture else self._asdict()


@dataclass(eq=False, kw_only=True)
class FeedListener(LeagueListener):
    """A program's stream: the feed, and the live scores."""

    reader: FeedReader
    season: int | None
    last_event_id: int
    # The last score that it was told, by the game.
    scores: dict[_Game, str] = field(default_factory=dict)

    def news(self, has_a_new_version: bool) -> bytes:
        events = b""
        if has_a_new_version:
            asked = (self.pulse.league, self.pulse.version, self.reader, self.season)
            told = cached(("stream", asked, self.last_event_id), self._read_the_feed)
            events, self.last_event_id = told.events, told.last
            if told.has_more:
                self.good_until = timezone.now()
        return events + self._new_scores()

    def _read_the_feed(self) -> _Told:
        with snapshot():
            league = League.with_deleted.get(pk=self.pulse.league)
            page = read_feed(league, self.reader, self.last_event_id)
            # A later event may have ended this reader's access, and waits for its own pulse.
            last = min(page.last, self.pulse.last_event)
            events = [own for own in page.events if own.sequence <= last]
            if self.season:
                of_it = [own for own in events if own.season_id in (None, self.season)]
                events = list(within([self.season], of_it))
        chunks = [event(event_data(own), id=own.sequence) for own in events]
        if page.missed:
            chunks.insert(0, event({"latest": page.latest}, "missed", None if events else last))
        return _Told(b"".join(chunks), last, page.more)

    def _new_scores(self) -> bytes:
        seasons = [self.season] if self.season else self.reader.seasons
        scores: dict[_Game, str] = {}
        chunks = []
        for live in games_at(self.pulse):
            if seasons and live.season not in seasons:
                continue
            game = _Game(live.fixture, live.season, live.home, live.away)
            scores[game] = live.score
            if self.scores.get(game) != live.score:
                sides = {"home_score": live.home_score, "away_score": live.away_score}
                chunks.append(event(game.data | sides, "score"))
        ended = [event(game.data, "score_ended") for game in self.scores if game not in scores]
        self.scores = scores
        return b"".join([*ended, *chunks])

"""A league's events, as far as the reader may see them."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.actor import Actor
from config import limits
from config.errors import NotFound
from league.access import is_insider, may
from league.events.wording import FORMER_TEAM, SOMEONE, team_names_in
from league.models import (
    FOR_ORGANIZERS,
    Adjustment,
    Entry,
    Event,
    EventType,
    Fixture,
    League,
    Role,
    Season,
    Team,
)
from league.people.names import spell_all

_ABOUT_TEAMS = (EventType.TEAM_CHANGED, EventType.SQUAD_CHANGED)


class FeedPage(NamedTuple):
    events: Sequence[Event]
    last: int
    more: bool
    latest: int
    missed: bool


class FeedReader(NamedTuple):
    """All that decides which events someone is shown, so readers who are alike share a page."""

    is_organizer: bool = False
    is_insider: bool = False
    # For a guest of some seasons, who reads no others.
    seasons: tuple[int, ...] = ()

    @classmethod
    def of_the_whole(cls, actor: Actor, league: League) -> "FeedReader":
        return cls(may(actor, Role.ORGANIZER, league), is_insider(actor, league))


def reader_of(actor: Actor, league_id: int) -> tuple[League, FeedReader]:
    if league := League.objects.visible_to(actor).filter(pk=league_id).first():
        return league, FeedReader.of_the_whole(actor, league)
    if linked := list(Season.objects.visible_to(actor).filter(league=league_id)):
        return linked[0].league, FeedReader(is_insider=True, seasons=tuple(s.pk for s in linked))
    raise NotFound


def events_for(reader: FeedReader, league: League) -> QuerySet[Event]:
    """Pass a page of them through `as_shown_to`."""
    if reader.seasons:
        types = (*_ABOUT_TEAMS, EventType.LEAGUE_CHANGED)
        return league.events.filter(Q(season_id__in=reader.seasons) | Q(type__in=types))
    deleted = Season.with_deleted.filter(league=league, is_deleted=True).values("pk")
    in_the_trash = Q(season_id__isnull=False, season_id__in=deleted) & ~Q(
        type=EventType.SEASON_DELETED
    )
    events = league.events.exclude(in_the_trash)
    if reader.is_organizer:
        return events
    events = events.exclude(type__in=FOR_ORGANIZERS)
    return events if reader.is_insider else events.filter(sequence__gt=league.public_since)


def is_about(event: Event, teams: Set[int]) -> bool:
    """Whether it tells of these teams alone. Deletions never do, since mirrors need them."""
    named = {*event.data.get("teams", ()), event.data.get("team")} - {None}
    return (
        bool(named)
        and named <= teams
        and event.type != EventType.TEAM_DELETED
        and not event.data["fixtures"]
    )


def spell_events(events: Sequence[Event]) -> Sequence[Event]:
    """Gives each its `by` and its `told`, with today's names."""
    spelt = spell_all([wording for event in events for wording in (event.made_by, event.wording)])
    for event, by, told in zip(events, spelt[::2], spelt[1::2], strict=True):
        event.by, event.told, event.names = by, told, {}
    _name_the_teams([event for event in events if "home" in event.data])
    return events


def _name_the_teams(results: Sequence[Event]) -> None:
    """From the sentence, so that erasing a team takes its name out here too."""
    told = [team_names_in(event.wording) for event in results]
    unnamed = {
        event.data[side]
        for event, names in zip(results, told, strict=True)
        for side in ("home", "away")
        if event.data[side] not in names
    }
    today = dict(Team.objects.filter(pk__in=unnamed).values_list("pk", "name")) if unnamed else {}
    for event, names in zip(results, told, strict=True):
        for side in ("home", "away"):
            event.names[f"{side}_name"] = (today | names).get(event.data[side], FORMER_TEAM)


def as_shown_to(reader: FeedReader, league: League, events: Sequence[Event]) -> list[Event]:
    """Without deleted teams. An outsider sees no names, and no adjustment that has been undone."""
    if reader.seasons:
        return list(spell_events(within(reader.seasons, events)))
    deleted = set(
        Team.with_deleted.filter(league=league, is_deleted=True).values_list("pk", flat=True)
    )
    shown = [event for event in events if not is_about(event, deleted)]
    spell_events(shown)
    if reader.is_insider:
        return shown
    standing = set(Adjustment.objects.filter(season__league=league).values_list("pk", flat=True))
    for event in shown:
        event.by = SOMEONE
    return [event for event in shown if event.data.get("adjustment") in (None, *standing)]


def read_feed(league: League, reader: FeedReader, after: int = 0) -> FeedPage:
    """Call it in the `snapshot` that read the league."""
    events = events_for(reader, league)
    page = list(events.filter(sequence__gt=after)[: limits.EVENTS_AT_ONCE + 1])
    more = len(page) > limits.EVENTS_AT_ONCE
    page = page[: limits.EVENTS_AT_ONCE]
    has_hidden_events = after < league.public_since and not reader.is_insider
    missed = _has_lost_events_after(league, after) or has_hidden_events
    for event in page:
        event.at = league.local(event.at)
    return FeedPage(
        events=as_shown_to(reader, league, page),
        last=page[-1].sequence if more else league.last_event,
        more=more,
        latest=league.last_event,
        missed=missed,
    )


def _has_lost_events_after(league: League, after: int) -> bool:
    """Whether some have expired, or a restore from a backup has undone the one of that number."""
    oldest = league.events.values_list("sequence", flat=True).first() or league.last_event + 1
    if not oldest - 1 <= after <= league.last_event:
        return True
    return any(restored_at < after <= resumed_at for restored_at, resumed_at in league.event_gaps)


def within(seasons: Sequence[int], events: Sequence[Event]) -> Sequence[Event]:
    """Cuts the events that belong to no season down to these seasons' teams and fixtures."""
    if all(event.season_id for event in events):
        return events
    teams = set(Entry.objects.filter(season__in=seasons).values_list("team", flat=True))
    fixtures = set(Fixture.objects.filter(season__in=seasons).values_list("pk", flat=True))
    kept = []
    for event in events:
        if not event.season_id:
            event.data["fixtures"] = [pk for pk in event.data["fixtures"] if pk in fixtures]
        if event.season_id or event.data["fixtures"] or teams & {*event.data.get("teams", ())}:
            kept.append(event)
    return kept


def event_data(event: Event) -> dict[str, object]:
    """As the feed and the webhooks both send it."""
    return {
        "sequence": event.sequence,
        "type": event.type,
        "at": event.at.isoformat().replace("+00:00", "Z"),
        "actor": event.by.text,
        "season": event.season_id,
        "text": event.told.text,
        "data": event.data | event.names,
    }

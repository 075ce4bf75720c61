"""The one path of every write to a league: lock, change, commit."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache, cached_property, partial
from typing import Concatenate, ParamSpec, TypeVar, cast

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Model
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.actor import Actor
from accounts.services import check_token_is_live
from config.database.transactions import snapshot, write_transaction
from config.errors import Conflict, NotFound, WrongCredentials
from league import signals
from league.access import InLeague, Need, may, require
from league.events.wording import Wording
from league.models import Event, EventType, League, Link, Role, Season
from league.people.rights import author_in
from league.seasons.queries.loading import (
    games_in_play,
    keep_season,
    kept_season,
    load_season,
    other_seasons_of,
    read_seasons,
)
from league.state.rows import SeasonRow
from league.state.season import SeasonState

P = ParamSpec("P")
S = TypeVar("S", bound=InLeague)
T = TypeVar("T")
EventValue = int | str | bool | list[int] | None

TRIES_WITHOUT_THE_LOCK = 2


@dataclass
class Write:
    """Every service takes one, and notes each change as an event.

    A write that notes no event and changes no season is taken to have changed nothing, so cached
    answers stay.
    """

    actor: Actor
    # The locked row, as it was before the write.
    league: League
    # A preview changes its seasons in memory, and stores nothing.
    is_preview: bool = False
    events: list[Event] = field(default_factory=list)
    # By id, each season that the write has needed, as it is now.
    seasons: dict[int, SeasonState] = field(default_factory=dict)
    changed_seasons: set[int] = field(default_factory=set)
    # Those in which it has stored a game that people played.
    seasons_played_in: set[int] = field(default_factory=set)
    # Whether stored results now read differently, because a name or the time zone has changed.
    changes_names: bool = False
    # One moment for the whole write and its previews, so that they agree.
    now: datetime = field(default_factory=timezone.now)
    _may_use_kept_seasons: bool = True

    @cached_property
    def author(self) -> Wording:
        """Who its events and histories name. It stays so if the write removes them."""
        return author_in(self.actor, self.league.pk)

    def preview(self) -> "Write":
        """For trying a change first. It starts from where this write is."""
        seasons, events = dict(self.seasons), list(self.events)
        return replace(
            self,
            is_preview=True,
            seasons=seasons,
            events=events,
            changed_seasons=set(),
            seasons_played_in=set(),
        )

    def season_state(self, pk: int) -> SeasonState:
        """The last write's own value if this worker has it, or else the stored one."""
        if pk not in self.seasons:
            kept = kept_season(pk, self.league.version) if self._may_use_kept_seasons else None
            self.seasons[pk] = kept or self._read_season(pk)
        return self.seasons[pk]

    def _read_season(self, pk: int) -> SeasonState:
        season = (
            Season.with_deleted.select_related("league").filter(pk=pk, league=self.league).first()
        )
        if season is None:
            raise NotFound
        return read_seasons([season])[pk]

    def to_be_changed(self, pk: int) -> SeasonState:
        """The season, which knows the time and can ask what the other seasons have booked."""
        state = self.season_state(pk)
        return state.for_a_write(self.now, cache(partial(other_seasons_of, self.league, pk)))

    def forget_seasons(self) -> None:
        """After a change to what a season's value copies: a team, the league, or the trash."""
        self.seasons.clear()
        self._may_use_kept_seasons = False

    def check(self, role: Need, subject: InLeague, *, even_if_closed: bool = False) -> None:
        """A service's first step. The subject is then up to date, and nothing else changes it."""
        self._check_league_is_in_sight()
        if not self._is_as_it_was_read(subject):
            read_again(subject)
        self._check_role(role, subject)
        check_is_in_sight(subject)
        check_is_open(None if even_if_closed else subject)

    def _is_as_it_was_read(self, subject: InLeague) -> bool:
        """True at most once, since a service may change its subject, even in a preview."""
        version = vars(subject).pop("read_at_version", None)
        return version == self.league.version and not (self.events or self.changed_seasons)

    def check_season(self, role: Role, pk: int, *, even_if_closed: bool = False) -> SeasonState:
        """The first step of a service whose subject is a season, or a part of one."""
        self._check_league_is_in_sight()
        state = self.season_state(pk)
        self._check_role(role, state.season)
        if state.season.is_deleted:
            raise NotFound
        check_is_open(None if even_if_closed else state.season)
        return state

    def _check_league_is_in_sight(self) -> None:
        if self.league.is_deleted or self.league.is_hidden:
            raise NotFound

    def _check_role(self, role: Need, subject: InLeague) -> None:
        """A role, a token or a link may have been taken away while the request waited."""
        actor = self.actor
        if may(actor, role, subject):
            return
        check_token_is_live(actor)
        held = Link.objects.live().filter(pk__in=[link.id for link in actor.links])
        if actor.links and not (actor.user_id or held.exists()):
            raise WrongCredentials("This link has been revoked.")
        require(actor, role, subject)

    @property
    def random_seed(self) -> int:
        """Nobody can foresee it, and a preview gets the same one as the write that follows it."""
        moment = f"{self.league.uid} {self.league.version} {len(self.events)}"
        return int.from_bytes(salted_hmac("random_seed", moment).digest()[:4])

    @property
    def next_sequence(self) -> int:
        resumed_at = (number for _, number in self.league.event_gaps)
        return max((self.league.last_event, *resumed_at)) + len(self.events) + 1

    def note(
        self,
        type: EventType,
        wording: Wording,
        *,
        season_id: int | None = None,
        fixtures: Iterable[int] = (),
        **data: EventValue,
    ) -> None:
        data["fixtures"] = sorted(set(fixtures))
        self.events.append(
            Event(
                league=self.league,
                sequence=self.next_sequence,
                type=type,
                made_by=self.author,
                season_id=season_id,
                wording=wording,
                data=data,
            )
        )


def run_write(
    actor: Actor,
    service: Callable[Concatenate[Write, S, P], T],
    subject: S,
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """Calls one service in a write of its own. Pages and routes both do it this way."""
    with league_write(actor, subject) as write:
        return service(write, subject, *args, **kwargs)


@contextmanager
def league_write(actor: Actor, subject: InLeague) -> Iterator[Write]:
    """All that the block does is stored, or none of it."""
    try:
        with write_transaction(actor.reserve_key):
            if isinstance(subject, League) and subject.pk is None:
                subject.save()  # A new league needs its row before it can be locked.
            league = League.with_deleted.select_for_update(no_key=True).get(pk=subject.league_id)
            actor.forget_rights()
            if actor.check_if_match:
                actor.check_if_match()
            write = Write(actor, league)
            yield write
            signals.write_ending.send(Write, write=write)
            _commit(write)
    except ObjectDoesNotExist:
        raise NotFound from None
    finally:
        actor.forget_rights()
    _show_version(subject, write.league.version)


@contextmanager
def preview_write(actor: Actor, subject: InLeague) -> Iterator[Write]:
    """For a dry run, which takes no lock."""
    with snapshot():
        yield Write(actor, League.with_deleted.get(pk=subject.league_id), is_preview=True)


def _commit(write: Write) -> None:
    if not (write.events or write.changed_seasons):
        return
    league = write.league
    changes: dict[str, object] = {"version": secrets.randbits(53)}
    if write.events:
        changes["last_event"] = write.events[-1].sequence
    if write.changes_names:
        changes["names_changed_at"] = timezone.now()
    League.with_deleted.filter(pk=league.pk).update(**changes)
    Event.objects.bulk_create(write.events)
    league.version = cast(int, changes["version"])
    with_news_of_play = {
        e.season_id for e in write.events if e.type.startswith(("claim.", "match."))
    }
    for pk, state in write.seasons.items():
        if pk in with_news_of_play or any(game.has_open_match for game in state.games.values()):
            state = _with_claims_and_matches(state)
        keep_season(state.as_of(league.version))


def _with_claims_and_matches(state: SeasonState) -> SeasonState:
    """They are stored apart from the season, so its games learn of them here."""
    games = {
        pk: game._replace(has_open_claim=False, has_paused_claim=False, has_open_match=False)
        for pk, game in state.games.items()
        if game.is_claimed_or_in_play
    }
    for _, pk, flags in games_in_play([state.season.pk]):
        games[pk] = games.get(pk, state.games[pk])._replace(**flags)
    return state.with_games(games.values())


def _show_version(subject: object, version: int) -> None:
    """So that a read through the caller's model gets the season that this write left."""
    holder = getattr(subject, "season", None) or subject
    league = getattr(holder, "league", holder)
    if isinstance(league, League):
        league.version = version


def prepare_then_write(
    actor: Actor,
    role: Role,
    season: Season,
    prepare: Callable[[SeasonState], Callable[[Write], T]],
) -> T:
    """For a long job. `prepare` works with no lock, and gives the function that stores its work.

    The work is thrown away if the league changed meanwhile. In a league that keeps changing, the
    last try prepares under the lock.
    """
    for _ in range(TRIES_WITHOUT_THE_LOCK):
        with snapshot():
            read_again(season)
            check_is_open(season)
            state = load_season(season)
            store = prepare(state)
        with league_write(actor, season) as write:
            if write.league.version == state.version:
                write.seasons[season.pk] = state
                write.check_season(role, season.pk)
                return store(write)
            transaction.set_rollback(True)  # So that the idempotency key is not used up.
        del store, state
    with league_write(actor, season) as write:
        return prepare(write.check_season(role, season.pk))(write)


def read_again(subject: InLeague) -> None:
    row = cast(Model, subject)
    rows = type(row)._default_manager.all()
    related: Iterable[str] = getattr(row, "LOADED_WITH", ())
    try:
        row.refresh_from_db(from_queryset=rows.select_related(*related) if related else rows)
    except ObjectDoesNotExist:
        raise NotFound from None


def check_is_in_sight(subject: InLeague) -> None:
    """Its season or its team may have gone to the trash while the request waited."""
    if isinstance(subject, Link):  # A guest's token outlasts both.
        return
    for holder in ("season", "team"):
        if getattr(getattr(subject, holder, None), "is_deleted", False):
            raise NotFound


def check_is_open(subject: InLeague | None) -> None:
    season = (
        subject if isinstance(subject, Season | SeasonRow) else getattr(subject, "season", None)
    )
    if season and season.closed:
        detail = f"{season.name} is closed. An organizer can open it again."
        raise Conflict(detail, code="season_closed")

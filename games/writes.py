"""The one path of every write to a league: lock, change, settle, commit.

It is in `games` because settling needs the fixtures, the squads and the results alike.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.utils import timezone

from accounts.actor import Actor
from config.database.transactions import snapshot, write_transaction
from config.errors import NotFound
from games.results.services.time_zones import keep_dates
from games.settling import settle
from league.access import InLeague
from league.models import Event, League, Role, Season
from league.writes import Write, check_is_open, read_again
from players.services import give_squads

P = ParamSpec("P")
S = TypeVar("S", bound=InLeague)
T = TypeVar("T")
TRIES_WITHOUT_THE_LOCK = 2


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
            if actor.check_if_match:
                actor.check_if_match()
            yield (write := Write(actor, league))
            settle_all(write)
            _store_events(write)
    except ObjectDoesNotExist:
        raise NotFound from None


def settle_all(write: Write) -> None:
    """Every write ends so. Call it sooner to read what the change has led to."""
    give_squads(write)
    if write.changes_time_zone:
        keep_dates(League.objects.get(pk=write.league.pk), old_zone=write.league.time_zone)
        write.changes_time_zone = False
    while write.unsettled:
        settle(write, min(write.unsettled))


def _store_events(write: Write) -> None:
    if not write.events:
        return
    changes: dict[str, object] = {
        "version": secrets.randbits(53),
        "last_event": write.events[-1].sequence,
    }
    if write.changes_names:
        changes["names_changed_at"] = timezone.now()
    League.with_deleted.filter(pk=write.league.pk).update(**changes)
    Event.objects.bulk_create(write.events)


def prepare_then_write(
    actor: Actor, role: Role, season: Season, prepare: Callable[[], Callable[[Write], T]]
) -> T:
    """For a long job. `prepare` reads with no lock, and gives the function that stores its work.

    The work is thrown away if the league changed meanwhile. In a league that keeps changing, the
    last try prepares under the lock.
    """
    for _ in range(TRIES_WITHOUT_THE_LOCK):
        with snapshot():
            read_again(season)
            check_is_open(season)
            version, store = season.league.version, prepare()
        with league_write(actor, season) as write:
            write.check(role, season)
            if write.league.version == version:
                return store(write)
            transaction.set_rollback(True)  # So that the idempotency key is not used up.
        del store
    with league_write(actor, season) as write:
        write.check(role, season)
        return prepare()(write)

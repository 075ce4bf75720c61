"""A league's version: one write at a time in a league, and never a stale answer from it.

Every write replaces the version in its own transaction, which also locks the league's row. What
a worker keeps in memory is keyed by the version, so any write on any server retires it.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connections
from django.http import Http404

from config.database import fetch_one, writing

_SEASON_VERSION = (
    "SELECT l.version FROM league_season s JOIN league_league l ON l.id = s.league_id "
    "WHERE s.id = %s"
)


@contextmanager
def changing(league_id: int) -> Iterator[None]:
    """Whatever was read before this block may be out of date inside it."""
    with writing():
        # Random, not counted, so that no rollback or restore can bring a version back.
        version = secrets.randbits(53)
        with connections["default"].cursor() as cursor:
            cursor.execute(
                "UPDATE league_league SET version = %s WHERE id = %s", [version, league_id]
            )
            if not cursor.rowcount:
                raise Http404
        yield


def season_version(season_id: int) -> int:
    row = fetch_one(_SEASON_VERSION, season_id)
    if row is None:
        raise Http404
    return int(row[0])

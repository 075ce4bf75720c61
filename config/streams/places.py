"""Counts each sender's open streams, in all the workers of a server.

A place is a lock on one byte of a file, so a worker that dies gives up its places.
"""

import hashlib
import os
import sys
import threading
from functools import cache

from django.conf import settings

from config import limits
from config.errors import Throttled, Unavailable
from config.server.open_files import make_room_for_connections
from config.streams.events import Sender

# The rest of a worker's connections are kept for requests.
SHARE_OF_CONNECTIONS = 0.5

# A process does not conflict with its own locks.
_taken_here: set[int] = set()
_lock = threading.Lock()


def take_place(sender: Sender) -> int:
    digest = hashlib.sha256(sender.key.encode()).digest()
    first = int.from_bytes(digest[:6]) * limits.STREAMS_OF_AN_ADDRESS
    with _lock:
        if len(_taken_here) >= _most_streams():
            raise Unavailable("The server has too many open streams. Try again shortly.")
        for place in range(first, first + sender.most_streams):
            if place not in _taken_here and _set_lock(place, is_held=True):
                _taken_here.add(place)
                return place
    raise Throttled(f"You have {sender.most_streams} streams open, which is the most. Close one.")


def give_up_place(place: int) -> None:
    with _lock:
        _set_lock(place, is_held=False)
        _taken_here.remove(place)


@cache
def _most_streams() -> float:
    return SHARE_OF_CONNECTIONS * make_room_for_connections()


@cache
def _file() -> int:
    return os.open(settings.DATA_DIR / "streams.lock", os.O_RDWR | os.O_CREAT, 0o600)


def _set_lock(place: int, is_held: bool) -> bool:
    if sys.platform == "win32":  # It has one worker.
        return True
    import fcntl

    try:
        fcntl.lockf(_file(), fcntl.LOCK_EX | fcntl.LOCK_NB if is_held else fcntl.LOCK_UN, 1, place)
    except OSError as error:
        # Some network disks have no locks. Each worker then counts its own.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True

"""A queue for SQLite's writers. Its own waiters sleep up to 100 ms while the database is idle."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from config.errors import Unavailable

POLL_SECONDS = 0.0005
# One thread of a worker queues at a time, so that workers take turns.
_place_in_queue = threading.Lock()


@contextmanager
def sqlite_write_lock() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    deadline = time.monotonic() + settings.WAIT_SECONDS
    folder = os.open(settings.DATA_DIR, os.O_RDONLY)
    has_place = _place_in_queue.acquire(timeout=settings.WAIT_SECONDS)
    try:
        while not (has_place and _try_to_lock(folder)):
            if time.monotonic() > deadline:
                raise Unavailable
            time.sleep(POLL_SECONDS)
        yield
    finally:
        os.close(folder)
        if has_place:
            _place_in_queue.release()


def _try_to_lock(folder: int) -> bool:
    import fcntl

    try:
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some network disks have no locks. SQLite's own still hold.
        return not isinstance(error, BlockingIOError)
    return True

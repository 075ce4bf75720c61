"""How often a worker's threads take turns at the interpreter.

SQLite gives the interpreter up for each row that it reads, so beside a long import a short read
needs it back quickly. But quick turns slow a worker that has only short requests, so they last
only while a long one runs.
"""

import asyncio
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

USUAL_SECONDS, QUICK_SECONDS = 0.001, 0.0002
LONG_REQUEST_SECONDS = 0.4

_started_at: dict[int, float] = {}


@contextmanager
def timed_request() -> Iterator[None]:
    thread = threading.get_ident()
    _started_at[thread] = time.monotonic()
    try:
        yield
    finally:
        del _started_at[thread]


async def adjust_for_ever(_: Executor) -> None:
    while True:
        now = time.monotonic()
        is_long = now - min(_started_at.copy().values(), default=now) > LONG_REQUEST_SECONDS
        sys.setswitchinterval(QUICK_SECONDS if is_long else USUAL_SECONDS)
        await asyncio.sleep(LONG_REQUEST_SECONDS / 2)

"""A worker's one task that asks the database what has changed, for all its listeners."""

import asyncio
import logging
import signal
import time
from collections import defaultdict
from collections.abc import Hashable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from types import FrameType
from typing import Any

from django.db import close_old_connections
from django.utils import timezone

from config.streams.connections import Ends, hang_up
from config.streams.events import Listener, Source, Topic

TICK_SECONDS = 0.25
HEARTBEAT_SECONDS = 15
SECONDS_AFTER_A_FAULT = 1
# When the server stops, a listener has this long to read the end of its stream.
SECONDS_TO_READ_THE_END = 1

logger = logging.getLogger("django.cardleague")


class ServerStopping(Exception):
    pass


class Watcher:
    def __init__(self) -> None:
        # A listener that is still sending is not here, so nothing queues up for a slow one.
        self._waiting: dict[Listener, asyncio.Future[bytes | None]] = {}
        self._read_at: dict[Source, float] = {}
        self._is_stopping = False
        # Of every open stream.
        self.connections: list[Ends] = []

    async def news_for(self, listener: Listener) -> bytes | None:
        """As `Listener.catch_up` gives it, once something has changed."""
        if self._is_stopping:
            raise ServerStopping
        self._waiting[listener] = asyncio.get_running_loop().create_future()
        try:
            return await self._waiting[listener]
        finally:
            del self._waiting[listener]

    def stop(self) -> None:
        self._is_stopping = True
        loop = asyncio.get_running_loop()
        loop.call_later(SECONDS_TO_READ_THE_END, hang_up, set(self.connections))
        for future in self._waiting.values():
            if not future.done():
                future.set_exception(ServerStopping())

    async def run(self) -> None:
        # A thread of its own, so that no long request holds the news back.
        thread, loop = ThreadPoolExecutor(1, "streams"), asyncio.get_running_loop()
        last_heartbeat = time.monotonic()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            if not self._waiting:
                continue
            try:
                news = await loop.run_in_executor(thread, self._read_news, list(self._waiting))
            except Exception as error:  # The database may be away.
                logger.error("Streams wait for the database: %r.", error)
                await asyncio.sleep(SECONDS_AFTER_A_FAULT)
                continue
            if time.monotonic() - last_heartbeat > HEARTBEAT_SECONDS:
                last_heartbeat = time.monotonic()
                news = {listener: listener.heartbeat for listener in self._waiting} | news
            for listener, chunk in news.items():
                future = self._waiting.get(listener)
                if future and not future.done():
                    future.set_result(chunk)

    def _read_news(self, listeners: Sequence[Listener]) -> dict[Listener, bytes | None]:
        close_old_connections()
        values, now = self._read_topics(listeners), timezone.now()
        news: dict[Listener, bytes | None] = {}
        for listener in listeners:
            changed = {
                topic: values[topic]
                for topic, told in listener.topics.items()
                if values.get(topic, told) != told
            }
            if listener.good_until and listener.good_until <= now:
                news[listener] = None
            elif changed and (chunk := _caught_up(listener, changed)) != b"":
                news[listener] = chunk
        return news

    def _read_topics(self, listeners: Sequence[Listener]) -> dict[Topic, Hashable]:
        ids: defaultdict[Source, set[Hashable]] = defaultdict(set)
        for topic in {topic for listener in listeners for topic in listener.topics}:
            ids[topic.source].add(topic.id)
        values: dict[Topic, Hashable] = {}
        now = time.monotonic()
        for source, own in ids.items():
            if now - self._read_at.get(source, 0) >= source.seconds_between_reads:
                found = source.read(own)
                values |= {Topic(source, pk): found.get(pk) for pk in own}
                self._read_at[source] = now
        return values


def _caught_up(listener: Listener, changed: dict[Topic, Any]) -> bytes | None:
    """One listener's fault must not lose the news that the others have just been moved past."""
    try:
        return listener.catch_up(changed)
    except Exception as error:
        logger.error("A stream could not catch up: %r.", error)
        return None


watcher = Watcher()


async def watch_for_ever(_: Executor) -> None:
    """The server waits for open answers before it says that it stops, so this hears its signal."""
    loop = asyncio.get_running_loop()

    def end_streams(servers_own: Any, number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(watcher.stop)
        if callable(servers_own):
            servers_own(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(end_streams, signal.getsignal(number)))
    await watcher.run()

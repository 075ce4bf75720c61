"""Keeps a view's stream open on the event loop. It holds no thread and no database connection."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, cast

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from django.conf import settings

from config.streams.connections import ends_of, hang_up
from config.streams.events import Listener, Sender
from config.streams.places import give_up_place, take_place
from config.streams.watching import ServerStopping, watcher

PART_BYTES = 64 * 1024

Hold = Callable[[Listener, Sender], None]
CallView = Callable[[HTTPScope, Send, Hold], Awaitable[None]]


class Stream:
    def __init__(self, scope: HTTPScope, send: Send, call_view: CallView) -> None:
        self._scope, self._send, self._call_view = scope, send, call_view
        self._listener: Listener | None = None
        self._place: int | None = None
        self._ends = ends_of(scope)

    async def serve(self, receive: Receive) -> None:
        watcher.connections.append(self._ends)
        try:
            start, body = await self._ask_the_view()
            if self._listener is None:
                await self._send(start)
                await self._send({"type": "http.response.body", "body": body})
                return
            headers = [pair for pair in start["headers"] if pair[0].lower() != b"content-length"]
            await self._send(start | {"headers": headers})
            tasks = [
                asyncio.create_task(self._send_news(body)),
                asyncio.create_task(_until_it_has_gone(receive)),
            ]
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            for task in done:
                task.result()
        finally:
            watcher.connections.remove(self._ends)
            if self._place is not None:
                give_up_place(self._place)

    def _hold(self, listener: Listener, sender: Sender) -> None:
        if self._place is None:
            self._place = take_place(sender)
        self._listener = listener

    async def _ask_the_view(self) -> tuple[Any, bytes]:
        messages: list[Any] = []

        async def keep(message: Any) -> None:
            messages.append(message)

        scope = self._scope
        if self._listener and self._listener.last_event_id is not None:
            headers = [pair for pair in scope["headers"] if pair[0] != b"last-event-id"]
            headers.append((b"last-event-id", b"%d" % self._listener.last_event_id))
            scope = cast(HTTPScope, {**scope, "headers": headers})
        self._listener = None
        await self._call_view(scope, keep, self._hold)
        start, *parts = messages
        if start["status"] != 200:
            self._listener = None
        return start, b"".join(part.get("body", b"") for part in parts)

    async def _send_news(self, chunk: bytes | None) -> None:
        try:
            with suppress(ServerStopping):
                while self._listener:
                    await self._send_parts(chunk or b"")
                    chunk = await watcher.news_for(self._listener)
                    if chunk is None:
                        _, chunk = await self._ask_the_view()
            async with asyncio.timeout(settings.STREAM_SENDING_SECONDS):
                await self._send({"type": "http.response.body", "body": b""})
        except TimeoutError:
            hang_up([self._ends])

    async def _send_parts(self, chunk: bytes) -> None:
        for first in range(0, len(chunk), PART_BYTES):
            part = chunk[first : first + PART_BYTES]
            async with asyncio.timeout(settings.STREAM_SENDING_SECONDS):
                await self._send({"type": "http.response.body", "body": part, "more_body": True})


async def _until_it_has_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass

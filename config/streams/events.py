"""What a view needs to answer with a stream."""

import json
from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from config.request_keys import HOLD_STREAM

MEDIA_TYPE = "text/event-stream"
# Where the stream is not kept open, this is how often a browser asks again.
RETRY_MS = 2000


@dataclass(frozen=True, eq=False)
class Source:
    """Rows that a stream can depend on. One query reads them for every listener."""

    # By id, a value that changes when the row does. A row that is gone has none.
    read: Callable[[Collection[Any]], Mapping[Any, Hashable]]
    seconds_between_reads: float


class Topic(NamedTuple):
    source: Source
    id: Hashable


class Sender(NamedTuple):
    """Whoever a stream counts against."""

    key: str
    most_streams: int


@dataclass(eq=False, kw_only=True)
class Listener:
    # What it has been told of each.
    topics: dict[Topic, Hashable]
    # When its view must be asked again, though nothing has changed.
    good_until: datetime | None = None
    # Its view gets this as `Last-Event-ID`.
    last_event_id: int | None = None
    # What keeps a quiet connection open.
    heartbeat: bytes = b":\n\n"

    def catch_up(self, changed: Mapping[Topic, Any]) -> bytes | None:
        """What to send, or None to have its view asked again, which checks who is asking."""
        return None


def event(data: object, name: str = "", id: int | None = None) -> bytes:
    lines = [f"event: {name}"] if name else []
    if id is not None:
        lines.append(f"id: {id}")
    lines.append(f"data: {json.dumps(data)}")
    return "\n".join([*lines, "", ""]).encode()


def stream_response(
    request: HttpRequest, so_far: bytes, listener: Listener, sender: Sender
) -> HttpResponse:
    if hold := request.META.get(HOLD_STREAM):
        hold(listener, sender)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return HttpResponse(b"retry: %d\n\n%s" % (RETRY_MS, so_far), MEDIA_TYPE, headers=headers)

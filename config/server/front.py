"""Receives each request whole on the event loop, and only then gives it a thread.

A client that stalls therefore holds no thread. Reads and writes have separate threads, so a read
never queues behind a write that is waiting for the database. Odds have a thread of their own, so
nothing else queues behind them.
"""

import asyncio
import re
import string
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, Scope, Send
from a2wsgi.wsgi_typing import WSGIApp
from django.conf import settings
from django.utils.module_loading import import_string

from config.errors import Refusal, TimedOut, Unavailable
from config.request_keys import HOLD_STREAM, REFUSAL
from config.server.bodies import ReceivedBody, check_size, cut_off
from config.server.thread_switching import timed_request
from config.streams.holding import Hold, Stream
from config.wsgi import django_application

# Each keeps one database connection. With the streams' thread, they make the documented bound.
READ_THREADS, WRITE_THREADS, ODDS_THREADS = 2, 2, 1
_ARRIVAL_KEY = "cardleague.arrival"
_ABOUT_A_BODY = (b"content-length", b"transfer-encoding")


@dataclass
class Arrival:
    body: ReceivedBody
    refusal: Refusal | None
    queued_at: float
    hold_stream: Hold | None = None


def _call_django(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    arrival: Arrival = environ["asgi.scope"][_ARRIVAL_KEY]
    has_waited_too_long = time.monotonic() - arrival.queued_at > settings.WAIT_SECONDS
    environ[REFUSAL] = Unavailable() if has_waited_too_long else arrival.refusal
    environ[HOLD_STREAM] = arrival.hold_stream
    arrival.body.hand_to(environ)
    with timed_request():
        return django_application(environ, start_response)


def _thread_pool(threads: int) -> WSGIMiddleware:
    # With no bound on the queue of chunks, a client that reads slowly holds no thread either.
    return WSGIMiddleware(cast(WSGIApp, _call_django), workers=threads, send_queue_size=0)


_readers = _thread_pool(READ_THREADS)
_writers = _thread_pool(WRITE_THREADS)
_odds_makers = _thread_pool(ODDS_THREADS)


def _may_write(scope: HTTPScope) -> bool:
    if scope["method"] in ("GET", "HEAD", "OPTIONS"):
        return scope["path"].startswith(settings.GETS_THAT_WRITE)
    is_remembered = any(name == b"idempotency-key" for name, _ in scope["headers"])
    return is_remembered or not scope["path"].startswith(settings.POSTS_THAT_ONLY_READ)


async def _receive_whole(body: ReceivedBody, receive: Receive) -> None:
    check_size(body.expected or 0, body.path)
    seconds = settings.BODY_SILENCE_SECONDS
    while True:
        try:
            async with asyncio.timeout(seconds):
                message = await receive()
        except TimeoutError:
            detail = f"The body stopped arriving for {seconds} seconds, so nothing was stored."
            raise TimedOut(detail) from None
        if message["type"] != "http.request":
            raise cut_off()
        body.add(message.get("body", b""))
        if not message.get("more_body"):
            return body.check_whole()


async def _answer(scope: HTTPScope, receive: Receive, send: Send, hold: Hold | None = None) -> None:
    headers = dict(scope["headers"])
    body = ReceivedBody(headers.get(b"content-length", b"").decode("latin-1"), scope["path"])
    refusal = None
    with body.file:
        try:
            if body.expected or b"transfer-encoding" in headers:
                await _receive_whole(body, receive)
        except Refusal as raised:
            refusal = raised
        passed_on = {
            **scope,
            # a2wsgi takes only ASCII here, but curl sends accents as they are typed.
            "query_string": quote(scope["query_string"], string.punctuation).encode(),
            _ARRIVAL_KEY: Arrival(body, refusal, time.monotonic(), hold),
        }
        if _may_write(scope) and not refusal:
            pool = _writers
        elif re.search(settings.READS_OF_ODDS, scope["path"]):
            pool = _odds_makers
        else:
            pool = _readers
        await pool(cast(HTTPScope, passed_on), receive, send)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http" and scope["method"] == "GET" and scope["path"].endswith("/stream/"):
        # Its view is asked again and again, so it gets no body.
        headers = [pair for pair in scope["headers"] if pair[0] not in _ABOUT_A_BODY]
        stream = Stream(
            cast(HTTPScope, {**scope, "headers": headers}),
            send,
            lambda asked, keep, hold: _answer(asked, receive, keep, hold),
        )
        await stream.serve(receive)
        return
    if scope["type"] == "http":
        await _answer(scope, receive, send)
        return
    # The only other scope is the worker's lifespan, which lasts until it stops.
    starters = map(import_string, settings.BACKGROUND_TASKS)
    tasks = [asyncio.create_task(start(_writers.executor)) for start in starters]
    await _writers(scope, receive, send)
    for task in tasks:
        task.cancel()

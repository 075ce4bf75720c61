"""A budget of processor time for costly reads by those who are not logged in."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.throttling import AnonRateThrottle

from accounts.actor import Actor
from accounts.authentication import client_address
from config.errors import Throttled
from config.request_keys import IS_BEING_CHARGED

# No read of an ordinary season takes this long, so many phones on one address are not throttled.
FREE_SECONDS = 0.3
MINUTE = 60

T = TypeVar("T")


class TooCostly(Throttled):
    default_detail = (
        "This address has asked for many large reports. Log in, or try again in a minute."
    )
    wait_seconds = MINUTE


def check_budget(request: HttpRequest, actor: Actor) -> None:
    spent = 0 if actor.is_authenticated else cache.get(_key(request), 0)
    if spent >= 1000 * settings.ANONYMOUS_CPU_SECONDS:
        raise TooCostly


def _key(request: HttpRequest) -> str:
    return f"cpu:{client_address(request)}"


@contextmanager
def _charging(request: HttpRequest, actor: Actor) -> Iterator[None]:
    started = time.thread_time()
    try:
        yield
    finally:
        if (spent := time.thread_time() - started) > FREE_SECONDS and not actor.is_authenticated:
            cache.add(_key(request), 0, MINUTE)
            with suppress(ValueError):  # Its minute has just ended.
                cache.incr(_key(request), round(1000 * spent))


@contextmanager
def costly_read(request: HttpRequest, actor: Actor) -> Iterator[None]:
    """One that is inside another is not charged a second time."""
    if request.META.get(IS_BEING_CHARGED):
        yield
        return
    check_budget(request, actor)
    request.META[IS_BEING_CHARGED] = True
    try:
        with _charging(request, actor):
            yield
    finally:
        del request.META[IS_BEING_CHARGED]


def charged(request: HttpRequest, actor: Actor, stream: Iterable[T]) -> Iterator[T]:
    """For an answer that is made while it is sent."""
    with _charging(request, actor):
        yield from stream


class MatchThrottle(AnonRateThrottle):
    scope = "match"


class ForecastThrottle(AnonRateThrottle):
    scope = "forecast"


def check_forecast_rate(request: HttpRequest) -> None:
    """Call only on a cache miss. Cached forecasts are not rate-limited."""
    asker: Any = request
    if not ForecastThrottle().allow_request(asker, asker):
        raise TooCostly("This address has asked for many forecasts. Try again in a minute.")

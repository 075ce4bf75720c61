"""Limits on what an address may ask for with no account.

A link is no account, since a read-only one may be on a public page.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from rest_framework.throttling import SimpleRateThrottle

from accounts.authentication import client_address, has_account
from config.errors import Throttled
from config.request_keys import IS_FREE, SECONDS_PAID
from config.views import error_response

# No read of an ordinary season takes this long, so many phones on one address are not throttled.
FREE_SECONDS = 0.3
MINUTE = 60


class TooCostly(Throttled):
    default_detail = (
        "This address has asked for many large reports. Log in, or try again in a minute."
    )
    wait_seconds = MINUTE


class ReadBudgetMiddleware:
    """Charges each slow read to its address, which has so much processor time a minute.

    An address that has spent it is refused the routes that were slow, so a room that has watched
    the odds can still see the table. One that goes on to spend as much again is refused them all.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        started = time.thread_time()
        response = self.get_response(request)
        if not _is_a_read(request):
            return response
        seconds = time.thread_time() - started
        if isinstance(response, StreamingHttpResponse):
            parts: Any = response.streaming_content
            response.streaming_content = _settled_once_sent(request, parts, seconds)
        else:
            _settle(request, seconds)
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponseBase | None:
        if not _is_a_read(request):
            return None
        allowed = settings.ANONYMOUS_CPU_SECONDS
        if not cache.get(_route_key(request)):
            allowed *= 2
        if _seconds_spent(request) >= allowed and not has_account(request):
            return error_response(request, TooCostly())
        return None


def pay_ahead(request: HttpRequest, seconds: float) -> None:
    """For a read whose cost can be foreseen. What it does not use is given back afterwards."""
    if seconds <= FREE_SECONDS or has_account(request):
        return
    spent = _seconds_spent(request)
    if spent and spent + seconds > settings.ANONYMOUS_CPU_SECONDS:
        raise TooCostly
    _charge(request, seconds)
    request.META[SECONDS_PAID] = request.META.get(SECONDS_PAID, 0) + seconds


def charge_nothing(request: HttpRequest) -> None:
    """For work that a write has caused, and that all readers share."""
    request.META[IS_FREE] = True


def _is_a_read(request: HttpRequest) -> bool:
    is_routed = request.resolver_match is not None
    return is_routed and request.method in ("GET", "HEAD") and request.path != "/healthz"


def _settled_once_sent(
    request: HttpRequest, parts: Iterable[bytes], seconds_before: float
) -> Iterator[bytes]:
    started = time.thread_time()
    try:
        yield from parts
    finally:
        _settle(request, seconds_before + time.thread_time() - started)


def _settle(request: HttpRequest, seconds: float) -> None:
    paid = request.META.get(SECONDS_PAID, 0)
    if seconds > FREE_SECONDS and not (request.META.get(IS_FREE) or has_account(request)):
        cache.set(_route_key(request), True, MINUTE)
        _charge(request, seconds - paid)
    elif paid:
        _charge(request, -paid)


def _charge(request: HttpRequest, seconds: float) -> None:
    if seconds > 0:
        cache.add(_budget_key(request), 0, MINUTE)
    with suppress(ValueError):  # Its minute has just ended.
        cache.incr(_budget_key(request), round(1000 * seconds))


def _seconds_spent(request: HttpRequest) -> float:
    milliseconds: int = cache.get(_budget_key(request), 0)
    return max(0, milliseconds) / 1000


def _budget_key(request: HttpRequest) -> str:
    return f"cpu:{client_address(request)}"


def _route_key(request: HttpRequest) -> str:
    assert request.resolver_match
    return f"{_budget_key(request)}:{request.resolver_match.route}"


class NoAccountThrottle(SimpleRateThrottle):
    """For a page's request as well as the API's."""

    def get_cache_key(self, request: Any, view: object) -> str | None:
        if has_account(request):
            return None
        return f"{self.scope}:{client_address(request)}"

    def allows(self, request: Any) -> bool:
        return self.allow_request(request, request)


class EngineThrottle(NoAccountThrottle):
    scope = "engine"


class MatchThrottle(NoAccountThrottle):
    scope = "match"


class ForecastThrottle(NoAccountThrottle):
    scope = "forecast"


def check_forecast_rate(request: HttpRequest) -> None:
    """Call only on a cache miss. Cached forecasts are not rate-limited."""
    if not ForecastThrottle().allows(request):
        raise TooCostly("This address has asked for many forecasts. Try again in a minute.")

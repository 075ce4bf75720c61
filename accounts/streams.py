"""Whoever holds a stream: when their login ends, and what the stream counts against."""

from collections.abc import Collection, Hashable

from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from accounts.actor import Actor
from accounts.authentication import client_address
from accounts.models import User, live_tokens
from config import limits
from config.streams.events import Sender, Source, Topic

SECONDS_BETWEEN_READS = 1


def _tokens(ids: Collection[int]) -> dict[int, bool]:
    return dict.fromkeys(live_tokens().filter(pk__in=ids).values_list("pk", flat=True), True)


def _sessions(keys: Collection[str]) -> dict[str, bool]:
    live = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    return dict.fromkeys(live.values_list("pk", flat=True), True)


def _users(ids: Collection[int]) -> dict[int, Hashable]:
    rows = User.objects.filter(pk__in=ids).values_list("pk", "password", "times_switched")
    return {pk: (password, times_switched) for pk, password, times_switched in rows}


TOKENS, SESSIONS, USERS = (
    Source(read, SECONDS_BETWEEN_READS) for read in (_tokens, _sessions, _users)
)


def _session_of(request: HttpRequest, actor: Actor) -> str | None:
    """Its key, if that is what let the actor in."""
    is_by_token = "HTTP_AUTHORIZATION" in request.META or "token" in request.GET
    return request.session.session_key if actor.is_authenticated and not is_by_token else None


def login_topics(request: HttpRequest, actor: Actor) -> dict[Topic, Hashable]:
    """A link needs none, since revoking it is a write to its league."""
    if actor.token_id:
        return {Topic(TOKENS, actor.token_id): True}
    topics: dict[Topic, Hashable] = {}
    if key := _session_of(request, actor):
        topics[Topic(SESSIONS, key)] = True
    if actor.user_id:
        # It is no user if the login has ended just now, and the stream then ends at once.
        user = get_user(request)
        topics[Topic(USERS, actor.user_id)] = isinstance(user, User) and (
            user.password,
            user.times_switched,
        )
    return topics


def sender_of(request: HttpRequest, actor: Actor) -> Sender:
    if actor.token_id:
        return Sender(f"token {actor.token_id}", limits.STREAMS_OF_A_TOKEN)
    if key := _session_of(request, actor):
        return Sender(f"session {key}", limits.STREAMS_OF_A_TOKEN)
    if actor.links:
        return Sender(f"link {actor.links[0].id}", limits.STREAMS_OF_A_TOKEN)
    return Sender(f"address {client_address(request)}", limits.STREAMS_OF_AN_ADDRESS)

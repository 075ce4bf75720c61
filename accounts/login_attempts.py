"""Slows password guessing, across every worker and server that shares the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import PasswordGuess
from config.errors import Throttled
from config.text import name_key

WINDOW = timedelta(minutes=5)
# The wider limits are looser, so that one guesser cannot easily lock the owner out.
ALLOWED = {"name_and_address": 10, "address": 50, "name": 100}


class TooManyGuesses(Throttled):
    default_detail = "Too many wrong passwords. Try again in five minutes."
    wait_seconds = int(WINDOW.total_seconds())


@contextmanager
def counted_login_attempt(username: str, address: str) -> Iterator[None]:
    """Counts a guess before it is checked, and forgets it if the block does not raise."""
    now = timezone.now()
    key = name_key(username)
    with transaction.atomic():
        PasswordGuess.objects.filter(made_at__lt=now - WINDOW).delete()
        guess = PasswordGuess.objects.create(username_key=key, address=address, made_at=now)
    by_name = Q(username_key=key)
    by_address = Q(address=address)
    made = PasswordGuess.objects.aggregate(
        by_name_and_address=Count("pk", filter=by_name & by_address),
        by_address=Count("pk", filter=by_address),
        by_name=Count("pk", filter=by_name),
    )
    if any(made[f"by_{scope}"] > allowed for scope, allowed in ALLOWED.items()):
        guess.delete()
        raise TooManyGuesses
    yield
    guess.delete()

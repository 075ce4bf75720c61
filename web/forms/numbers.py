"""Whole numbers in an address or a cookie, where anything may have been typed."""

from django.http import HttpRequest

# Any more would not fit the database's integers.
MOST_DIGITS = 18


def number_in(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= MOST_DIGITS else None


def asked_number(request: HttpRequest, name: str) -> int | None:
    return number_in(request.GET.get(name, ""))

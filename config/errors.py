"""The refusals that services raise. The API and the pages both know how to show them."""

from collections.abc import Iterable
from typing import Any, cast

from rest_framework import exceptions


class Refusal(exceptions.APIException):
    """One sentence that says what is wrong, and the path to the value if there is one."""

    def __init__(self, detail: str, attr: str | None = None, code: str | None = None) -> None:
        super().__init__({attr: [detail]} if attr else [detail], code)


class Invalid(Refusal, exceptions.ValidationError):
    pass


class Conflict(Refusal):
    status_code = 409
    default_code = "conflict"


class Outdated(Refusal):
    status_code = 412
    default_code = "precondition_failed"


class TooLarge(Refusal):
    status_code = 413
    default_code = "too_large"


class Unavailable(exceptions.APIException):
    status_code = 503
    default_code = "unavailable"
    default_detail = "The database is away or its disk is full. Try again shortly."
    wait = 5


def together(refusals: Iterable[Refusal]) -> Refusal:
    """Several refusals of one kind, each with a path, as one."""
    first, *others = refusals
    by_path: Any = first.detail
    for other in others:
        for attr, details in cast(Any, other.detail).items():
            by_path.setdefault(attr, []).extend(details)
    return first

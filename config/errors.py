"""The refusals that services raise. The API, the pages and the commands each show them."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple


class Reason(NamedTuple):
    """A sentence that says what is wrong, the path to the value if there is one, and a code."""

    detail: str
    attr: str | None
    code: str
    # The sentence for a page, where `detail` speaks of ids, methods or parameters.
    page_detail: str = ""

    @property
    def on_page(self) -> str:
        return self.page_detail or self.detail

    def for_api(self) -> dict[str, str | None]:
        return {"code": self.code, "detail": self.detail, "attr": self.attr}


class Refusal(Exception):
    default_code: ClassVar[str]
    default_detail: ClassVar[str] = ""
    # The query parameters with which the request would do what the server takes it to mean.
    proposal: Mapping[str, object] | None = None

    def __init__(
        self,
        detail: str = "",
        attr: str | None = None,
        code: str | None = None,
        *,
        on_page: str = "",
    ) -> None:
        self.reasons = [
            Reason(detail or self.default_detail, attr, code or self.default_code, on_page)
        ]

    @property
    def on_page(self) -> str:
        return "\n".join(reason.on_page for reason in self.reasons)

    def start_with(self, words: str) -> None:
        self.reasons = [
            reason._replace(detail=words + reason.detail, page_detail=words + reason.on_page)
            for reason in self.reasons
        ]

    def __str__(self) -> str:
        return "\n".join(reason.detail for reason in self.reasons)


class Invalid(Refusal):
    default_code = "invalid"


class TooMuchWork(Invalid):
    """A read that would hold the server for too long."""

    default_code = "too_large"


class NotLoggedIn(Refusal):
    default_code = "not_authenticated"
    default_detail = "Authentication credentials were not provided."


class WrongCredentials(Refusal):
    default_code = "authentication_failed"


class Forbidden(Refusal):
    default_code = "permission_denied"


class NotFound(Refusal):
    default_code = "not_found"
    default_detail = "This does not exist, or you may not see it."


class TimedOut(Refusal):
    default_code = "request_timeout"


class Conflict(Refusal):
    default_code = "conflict"


class Outdated(Refusal):
    default_code = "precondition_failed"


class TooLarge(Refusal):
    default_code = "too_large"


class TryLater(Refusal):
    wait_seconds: ClassVar[int] = 5


class Throttled(TryLater):
    default_code = "throttled"


class Unavailable(TryLater):
    default_code = "unavailable"
    default_detail = "The database is away or busy, or its disk is full. Try again shortly."


def together(refusals: Iterable[Refusal]) -> Refusal:
    """Several refusals of one kind, as one."""
    first, *others = refusals
    first.reasons += [reason for other in others for reason in other.reasons]
    return first

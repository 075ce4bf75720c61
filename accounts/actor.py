"""Who is asking."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django.http import HttpRequest

from config.errors import Forbidden, NotLoggedIn
from config.request_keys import CHECK_IF_MATCH, RESERVE_KEY


class HeldLink(NamedTuple):
    id: int
    # None for a link to a whole league.
    season_id: int | None
    role: str = "scorekeeper"
    # Set for a team link.
    team_id: int | None = None
    league_id: int | None = None


@dataclass(frozen=True)
class Actor:
    """A user, the holder of links, both, or (by default) nobody."""

    name: str = ""
    user_id: int | None = None
    is_admin: bool = False
    token_id: int | None = None
    links: tuple[HeldLink, ...] = ()
    # A command run on the server itself, which no role limits.
    is_operator: bool = False
    # Stores the request's idempotency key. It runs first in each of the request's transactions.
    reserve_key: Callable[[], None] | None = field(default=None, compare=False, repr=False)
    # Refuses a write whose `If-Match` no longer holds. It runs once the write has its lock.
    check_if_match: Callable[[], None] | None = field(default=None, compare=False, repr=False)

    def sending(self, request: HttpRequest) -> "Actor":
        """With what the request's headers ask of its writes."""
        return replace(
            self,
            reserve_key=request.META.get(RESERVE_KEY),
            check_if_match=request.META.get(CHECK_IF_MATCH),
        )

    @property
    def is_authenticated(self) -> bool:
        return self.user_id is not None or bool(self.links)

    @property
    def link_seasons(self) -> frozenset[int]:
        return frozenset(link.season_id for link in self.links if link.season_id)

    @property
    def link_leagues(self) -> frozenset[int]:
        whole = (link for link in self.links if not link.season_id)
        return frozenset(link.league_id for link in whole if link.league_id)

    def across_seasons(self) -> "Actor":
        """Without the links that open only one season."""
        return replace(self, links=tuple(link for link in self.links if not link.season_id))

    def account(self) -> int:
        """The user's id, for what a link may not do."""
        if not self.is_authenticated:
            raise NotLoggedIn
        if self.user_id is None:
            raise Forbidden("This needs an account. A link is not one.")
        return self.user_id

    def require_admin(self) -> None:
        self.account()
        if not self.is_admin:
            raise Forbidden("Only an admin manages users.")


OPERATOR = Actor("Command line", is_operator=True)

"""Who is asking."""

from dataclasses import dataclass
from typing import cast

from rest_framework.exceptions import NotAuthenticated, PermissionDenied
from rest_framework.request import Request


@dataclass(frozen=True)
class Actor:
    """A user, the holder of scorekeeper links, both, or (by default) nobody."""

    name: str = ""
    user_id: int | None = None
    is_admin: bool = False
    link_seasons: frozenset[int] = frozenset()

    @property
    def is_authenticated(self) -> bool:
        return self.user_id is not None or bool(self.link_seasons)

    def account(self) -> int:
        """The user's id, for what a link may not do."""
        if not self.is_authenticated:
            raise NotAuthenticated
        if self.user_id is None:
            raise PermissionDenied("This needs an account. A scorekeeper link only keeps score.")
        return self.user_id

    def require_admin(self) -> None:
        self.account()
        if not self.is_admin:
            raise PermissionDenied("Only an admin manages users.")


def actor_of(request: Request) -> Actor:
    return cast(Actor, request.user)

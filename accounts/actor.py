"""Who is asking."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from django.http import HttpRequest

from config.errors import Forbidden, NotLoggedIn
from config.request_keys import CHECK_IF_MATCH, RESERVE_KEY


class HeldLink(NamedTuple):
    id: int
    league_id: int
    # A guest's own token has their id. A link that anyone may hold has its season's.
    person_id: int | None
    season_id: int | None


class Bot(NamedTuple):
    """What a token that is for one league may do."""

    name: str
    league_id: int
    role: str
    # The account that the token belongs to.
    maker_id: int


@dataclass(frozen=True)
class Actor:
    """A user, the holder of links, both, or (by default) nobody."""

    name: str = ""
    user_id: int | None = None
    is_admin: bool = False
    token_id: int | None = None
    links: tuple[HeldLink, ...] = ()
    # A person who holds neither a login nor a link here: the owner of a calendar, or someone whom
    # an organizer's token acts for.
    person_id: int | None = None
    bot: Bot | None = None
    # Whether to leave out the rights that hold in only one season.
    needs_whole_league: bool = False
    # A command run on the server itself, which no role limits.
    is_operator: bool = False
    # Stores the request's idempotency key. It runs first in each of the request's transactions.
    reserve_key: Callable[[], None] | None = field(default=None, compare=False, repr=False)
    # Refuses a write whose `If-Match` no longer holds. It runs once the write has its lock.
    check_if_match: Callable[[], None] | None = field(default=None, compare=False, repr=False)
    # By league id. `league.access.rights_in` fills it, and each write empties it.
    known_rights: dict[int, Any] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    # The rows of `links`, if they were read with this request. Each write empties it.
    known_links: list[Any] = field(default_factory=list, init=False, compare=False, repr=False)

    def forget_rights(self) -> None:
        self.known_rights.clear()
        self.known_links.clear()

    def sending(self, request: HttpRequest) -> "Actor":
        """With what the request's headers ask of its writes."""
        sender = replace(
            self,
            reserve_key=request.META.get(RESERVE_KEY),
            check_if_match=request.META.get(CHECK_IF_MATCH),
        )
        sender.known_links.extend(self.known_links)
        return sender

    @property
    def is_authenticated(self) -> bool:
        return bool(self.user_id or self.person_id or self.links)

    @property
    def link_seasons(self) -> frozenset[int]:
        return frozenset(link.season_id for link in self.links if link.season_id)

    @property
    def is_someone(self) -> bool:
        """Whether they may be a person in some league."""
        return bool(self.user_id or self.person_id or any(link.person_id for link in self.links))

    @property
    def is_only_a_bot(self) -> bool:
        """It has its role, but not its maker's teams, and is nobody itself."""
        return self.bot is not None and self.person_id is None

    @property
    def giver_id(self) -> int | None:
        """The account whose removal takes back what this actor hands out."""
        return self.bot.maker_id if self.bot else self.user_id

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for two who are shown the same."""
        return self.user_id, self.links, self.person_id, self.bot

    def across_seasons(self) -> "Actor":
        return replace(self, needs_whole_league=True)

    def account(self) -> int:
        """The user's id, for what a guest or a link may not do."""
        if not self.is_authenticated:
            raise NotLoggedIn
        if self.bot:
            raise Forbidden("This needs the account's own token. This one is for one league.")
        if self.user_id is None:
            raise Forbidden("This needs an account. A link is not one.")
        return self.user_id

    def require_admin(self) -> None:
        self.account()
        if not self.is_admin:
            raise Forbidden("Only an admin manages users.")


OPERATOR = Actor("Command line", is_operator=True)

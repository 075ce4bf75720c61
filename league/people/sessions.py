"""The links and guests' tokens that a browser holds. Its session keeps their digests.

A restore from a backup ends every session, and a guest has no password to come back in by. So the
browser also keeps the secrets themselves, in a cookie that is read only when the session is gone.
"""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from accounts.actor import Actor
from accounts.models import User
from accounts.secrets import digest
from config.errors import Refusal, TryLater, WrongCredentials
from config.request_keys import NEW_SECRETS
from league.models import Link, Person
from league.people.rights import rights_in
from league.people.services.accounts import give_to_account, guests_held_by
from league.people.services.links import come_in
from league.writes import league_write

# A chat app that fetches a link for its preview keeps no cookie. So opening a link only notes it,
# and the browser's next request makes the person.
_JUST_OPENED = "links"
_HELD = "held_links"
_HELD_BEFORE_LOGIN = "held_before_login"
_NAME = "link_holder"
_LINKS_A_BROWSER_KEEPS = 60
# A guest has no account to log in to again, so the browser must keep the links for a club's year.
_A_GUEST_STAYS = timedelta(days=400)
_SPARE_KEYS = "spare_keys"
_SPARE_KEYS_KEPT = 20


def _digests(request: HttpRequest) -> list[str]:
    return [*request.session.get(_HELD, []), *request.session.get(_JUST_OPENED, [])]


def _hold(request: HttpRequest, digests: Iterable[str]) -> None:
    latest_last = list(dict.fromkeys(reversed([*request.session.get(_HELD, []), *digests])))[::-1]
    request.session[_HELD] = latest_last[-_LINKS_A_BROWSER_KEEPS:]
    if not request.user.is_authenticated:
        request.session.set_expiry(_A_GUEST_STAYS)


def _drop(request: HttpRequest, digests: Collection[str]) -> None:
    request.session[_HELD] = [
        held for held in request.session.get(_HELD, []) if held not in digests
    ]


def _hold_secret(request: HttpRequest, secret: str) -> None:
    _hold(request, [digest(secret)])
    if not request.user.is_authenticated:  # What a user opens ends with their login.
        request.META.setdefault(NEW_SECRETS, []).append(secret)


def _spare_keys(request: HttpRequest) -> list[str]:
    return request.COOKIES.get(_SPARE_KEYS, "").replace(":", " ").split()[-_SPARE_KEYS_KEPT:]


def _recover_lost_session(request: HttpRequest) -> None:
    spare = [] if _HELD in request.session else [digest(key) for key in _spare_keys(request)]
    if spare and Link.objects.live().filter(digest__in=spare).exists():
        _hold(request, spare)


def spare_keys_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Keeps the cookie in step with the session, so that nothing that was dropped comes back."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not request.session.modified:
            return response
        had = _spare_keys(request)
        secrets = {digest(key): key for key in (*had, *request.META.get(NEW_SECRETS, ()))}
        kept = [secrets[held] for held in request.session.get(_HELD, []) if held in secrets]
        if kept:
            response.set_cookie(
                _SPARE_KEYS,
                ":".join(kept[-_SPARE_KEYS_KEPT:]),
                max_age=_A_GUEST_STAYS,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        elif had:
            response.delete_cookie(_SPARE_KEYS, samesite="Lax")
        return response

    return respond


def open_link(request: HttpRequest, link: Link, secret: str) -> None:
    request.session.cycle_key()
    request.session[_JUST_OPENED] = [*request.session.get(_JUST_OPENED, []), link.digest]
    _hold_secret(request, secret)


def remember_name(request: HttpRequest, name: str) -> None:
    """A guest goes by it in the next league that they come in to."""
    request.session[_NAME] = name


def forget_league(request: HttpRequest, league_id: int) -> None:
    """After leaving it. The browser would still hold its QR code."""
    still_stored = Link.objects.filter(digest__in=_digests(request)).exclude(league=league_id)
    _drop(request, set(_digests(request)) - set(still_stored.values_list("digest", flat=True)))
    request.session.pop(_NAME, None)


def forget_guest(request: HttpRequest, guest: Person) -> None:
    _drop(request, set(guest.tokens.values_list("digest", flat=True)))


def holds_revoked_link(request: HttpRequest) -> bool:
    held = set(_digests(request))
    return Link.objects.live().filter(digest__in=held).count() < len(held)


def browser_actor(request: HttpRequest) -> Actor:
    _recover_lost_session(request)
    if opened := request.session.get(_JUST_OPENED):
        _hold(request, opened)
        del request.session[_JUST_OPENED]
        for link in Link.objects.live().filter(digest__in=opened, person=None):
            if request.user.is_authenticated or not link.is_read_only:
                _come_in(request, link)
    return session_actor(request, request.user).sending(request)


def _come_in(request: HttpRequest, link: Link) -> None:
    # Two requests of one browser make the same token, so a double tap makes one guest.
    secret = salted_hmac("guest", f"{request.session.session_key} {link.digest}").hexdigest()
    try:
        with league_write(Actor(), link) as write:
            if Link.objects.filter(digest=digest(secret)).exists():
                _hold_secret(request, secret)
            write.actor = session_actor(request, request.user)
            if link.is_read_only and not rights_in(write.actor, link.league_id).is_member:
                return
            is_new = come_in(write, link, name=request.session.get(_NAME, ""), secret=secret)[0]
    except TryLater:
        request.session[_JUST_OPENED] = [link.digest]
        raise
    except WrongCredentials:
        return  # It was closed meanwhile, and the page says so.
    except Refusal:
        _drop(request, [link.digest])
        raise
    if is_new:
        _hold_secret(request, secret)
    elif link.is_read_only:  # A member needs it no more, and must not keep it if they are removed.
        _drop(request, [link.digest])


def session_actor(request: HttpRequest, user: AbstractBaseUser | AnonymousUser) -> Actor:
    """Links are looked up on every request, so a revoked one stops at once."""
    held = _digests(request)
    links = list(Link.objects.live().filter(digest__in=held)) if held else []
    links.sort(key=lambda link: held.index(link.digest))
    live = tuple(link.held for link in links)
    actor = Actor(links=live)
    if isinstance(user, User):
        actor = Actor(user.username, user.pk, user.is_admin, links=live)
    actor.known_links.extend(links)
    return actor


def keep_guests_on_login(request: HttpRequest, user: User, **signal: object) -> None:
    """The browser's guests become the account, unless someone may have borrowed the phone."""
    _recover_lost_session(request)
    request.session.set_expiry(None)
    request.session.setdefault(_HELD_BEFORE_LOGIN, _digests(request))
    # Version 1.2 kept what a user picked as a link, and gave it back at each login.
    own_picks = Link.objects.live().filter(
        made_by=user, team__managers__person=F("person"), team__managers__link__picks_team=True
    )
    picked = {link.person_id: link.digest for link in own_picks}
    if picked:
        request.session[_HELD] = [*request.session.get(_HELD, []), *picked.values()]
    actor = session_actor(request, user)
    guests = guests_held_by(actor) if actor.links else []
    theirs = [guest for guest in guests if guest.pk in picked or not _plays_a_part(user, guest)]
    for guest in theirs:
        with suppress(Refusal):  # The login stands, and the browser is still that guest too.
            give_to_account(actor, [guest], user)
    if theirs:
        forget_ended_links(request)


def _plays_a_part(user: User, guest: Person) -> bool:
    """Whether the account organizes the guest's league, or has a team of its own there."""
    account = Person.objects.filter(league=guest.league_id, user=user)
    return account.organizers().exists() or account.filter(managing__isnull=False).exists()


def forget_ended_links(request: HttpRequest) -> None:
    live = Link.objects.live().filter(digest__in=_digests(request))
    _drop(request, set(_digests(request)) - set(live.values_list("digest", flat=True)))


def guest_tokens_to_keep(request: HttpRequest) -> list[str]:
    """Before a logout: those that the browser had before it logged in, and that still work."""
    held = request.session.get(_HELD_BEFORE_LOGIN, [])
    tokens = Link.objects.live().filter(digest__in=held, person__isnull=False)
    return list(tokens.values_list("digest", flat=True))


def hold_again(request: HttpRequest, digests: Collection[str]) -> None:
    if digests:
        _hold(request, digests)

"""The links that a browser holds, which its session keeps."""

from datetime import timedelta

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.actor import Actor
from accounts.models import User
from accounts.secrets import digest
from config import limits
from league.models import Link, Role

_SESSION_LINKS = "links"

_SESSION_NAME = "link_holder"

_LINKS_A_BROWSER_KEEPS = 20
# A guest has no account to log in to again, so the browser must keep the links for a club's year.
_A_GUEST_STAYS = timedelta(days=400)


def link_for(secret: str) -> Link | None:
    return Link.objects.live().filter(digest=digest(secret)).select_related("team").first()


def remember_link(request: HttpRequest, link: Link) -> None:
    others = [held for held in request.session.get(_SESSION_LINKS, []) if held != link.digest]
    request.session.cycle_key()
    request.session[_SESSION_LINKS] = [*others, link.digest][-_LINKS_A_BROWSER_KEEPS:]
    if not request.user.is_authenticated:
        request.session.set_expiry(_A_GUEST_STAYS)


def remember_picks(request: HttpRequest) -> None:
    """After a login, so that the teams that the user picked outlast the login before."""
    request.session.set_expiry(None)
    picks = Link.objects.live().filter(
        made_by=request.user.pk, picked_from__isnull=False, picked_from__picks_team=True
    )
    for link in picks.order_by("-pk")[:_LINKS_A_BROWSER_KEEPS][::-1]:
        remember_link(request, link)


def ended_links(request: HttpRequest) -> QuerySet[Link]:
    """Those that this browser or its user holds, and that have expired or been revoked."""
    held = Q(digest__in=request.session.get(_SESSION_LINKS, [])) | Q(
        holders__user=request.user.pk or 0
    )
    return Link.objects.filter(held, expires_at__lte=timezone.now())


def holder_name(request: HttpRequest) -> str:
    return str(request.session.get(_SESSION_NAME, ""))


def remember_holder_name(request: HttpRequest, name: str) -> None:
    request.session[_SESSION_NAME] = name


def holds_revoked_link(request: HttpRequest) -> bool:
    held = request.session.get(_SESSION_LINKS, [])
    return Link.objects.live().filter(digest__in=held).count() < len(held)


def browser_actor(request: HttpRequest) -> Actor:
    return session_actor(request, request.user)


def session_actor(request: HttpRequest, user: AbstractBaseUser | AnonymousUser) -> Actor:
    """Links are looked up on every request, so a revoked one stops at once."""
    held = request.session.get(_SESSION_LINKS, [])
    links = list(Link.objects.live().filter(digest__in=held).select_related("team")) if held else []
    links.sort(key=lambda link: held.index(link.digest))
    live = tuple(link.held for link in links)
    if isinstance(user, User):
        return Actor(user.username, user.pk, user.is_admin, links=live).sending(request)
    return Actor(
        _name_in_history(holder_name(request), links) if links else "", links=live
    ).sending(request)


def _name_in_history(holder: str, links: list[Link]) -> str:
    """It names the latest link, unless a scorekeeper link for that season allows more."""
    same_season = [link for link in links if link.season_id == links[-1].season_id]
    link = max(reversed(same_season), key=lambda link: link.role == Role.SCOREKEEPER)
    name = link.name if holder in ("", link.label) else f"{holder}, with {link.name}"
    return name[: limits.ACTOR_NAME_LENGTH]

"""Logging in, opening a scorekeeper link, and one's own account."""

from typing import Any

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from rest_framework.exceptions import NotFound

from accounts import services
from accounts.actor import Actor
from accounts.guessing import client_address
from accounts.models import User
from league.authentication import link_for, remember_link
from web.forms.accounts import LoginForm, NewUserForm, PasswordForm
from web.views.base import bound, button, form_page, form_view, page, press


@form_view
def login(request: HttpRequest, actor: Actor) -> HttpResponse:
    def act(data: dict[str, Any]) -> HttpResponse:
        auth.login(request, services.check_password(**data, address=client_address(request)))
        target = request.GET.get("next", "")
        is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
        return redirect(target if is_ours else "home")

    intro = "Only organizers and members need to. To keep score, scan the organizer's QR code."
    form = bound(LoginForm, request)
    return form_page(request, form, act, "/", title="Log in", action="Log in", intro=intro)


@button
def logout(request: HttpRequest, actor: Actor) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


@page
def join(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Moves the token into the session, so that it leaves the address bar."""
    link = link_for(request.GET.get("token", ""))
    if link is None:
        raise NotFound(
            "This scorekeeper link is not valid any more. Ask the organizer for a new one."
        )
    remember_link(request, link)
    return redirect("play", link.season_id)


@never_cache
@form_view
def account(request: HttpRequest, actor: Actor) -> HttpResponse:
    """A POST makes an API token."""
    user = User.objects.get(pk=actor.account())
    secret = services.issue_token(user)[0] if request.method == "POST" else None
    tokens = user.tokens.filter(expiry__gt=timezone.now())
    return render(
        request, "web/account.html", {"account": user, "secret": secret, "tokens": tokens}
    )


@button
def revoke_token(request: HttpRequest, actor: Actor, token: int) -> HttpResponse:
    user_id = actor.account()
    return press(
        request, lambda: services.revoke_token(user_id, token), "Revoked.", reverse("account")
    )


@form_view
def password(request: HttpRequest, actor: Actor) -> HttpResponse:
    user = User.objects.get(pk=actor.account())

    def act(data: dict[str, Any]) -> str:
        services.change_password(user, **data, address=client_address(request))
        request.user = user
        auth.update_session_auth_hash(request, user)
        return "Your password is changed, and your API tokens are revoked."

    form = bound(PasswordForm, request)
    return form_page(request, form, act, reverse("account"), title="Change your password")


@form_view
def add_user(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require_admin()
    return form_page(
        request,
        bound(NewUserForm, request),
        lambda data: f"Added {services.add_user(**data).username}.",
        reverse("account"),
        title="Add a user",
        action="Add",
    )

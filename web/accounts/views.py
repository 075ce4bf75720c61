"""Logging in, and one's own account."""

from typing import Any

from django.contrib import auth
from django.contrib.auth import views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts import services as users
from accounts.actor import Actor
from accounts.authentication import client_address
from accounts.models import User
from web.accounts.forms import LoginForm, PasswordForm, TokenForm
from web.base import bound, button, form_page, form_view, run_and_return, submit
from web.forms.fields import Cleaned
from web.teams.views import landing_page


class LoginView(views.LoginView):
    authentication_form: Any = LoginForm
    template_name = "templates/form.html"
    next_page = "home"
    extra_context = {
        "title": "Log in",
        "action": "Log in",
        "back": "/",
        "intro": "Only organizers and members need to. To keep score, scan the QR code.",
    }

    def get_success_url(self) -> str:
        # Django would also take `next=logout`, as an address relative to this page.
        target = super().get_success_url()
        return target if target.startswith("/") and target != "/" else landing_page(self.request)


@button
def logout(request: HttpRequest, actor: Actor) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


@never_cache
@form_view
def account(request: HttpRequest, actor: Actor) -> HttpResponse:
    """A POST makes an API token."""
    user = User.objects.get(pk=actor.account())
    form = bound(TokenForm, request)
    secret = submit(form, lambda data: users.issue_token(user=user, actor=actor, **data)[0])
    tokens = user.tokens.filter(expiry__gt=timezone.now())
    context = {"account": user, "secret": secret, "tokens": tokens}
    return render(
        request,
        "accounts/templates/account.html",
        context | {"form": TokenForm() if secret else form},
    )


@button
def revoke_token(request: HttpRequest, actor: Actor, token: int) -> HttpResponse:
    actor.account()
    return run_and_return(
        request,
        lambda: users.revoke_token(actor=actor, token_id=token),
        "Revoked.",
        reverse("account"),
    )


@form_view
def password(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.account()

    def act(data: Cleaned) -> str:
        user = users.change_password(actor=actor, **data, address=client_address(request))
        request.user = user
        auth.update_session_auth_hash(request, user)
        return "Your password is changed, and your API tokens are revoked."

    form = bound(PasswordForm, request)
    return form_page(request, form, act, reverse("account"), title="Change your password")

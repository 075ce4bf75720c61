"""Logging in, and one's own account."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth import views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts import login_links
from accounts import services as users
from accounts.actor import Actor
from accounts.authentication import client_address
from accounts.models import User
from config.views import error_response
from exchange.backups.automatic import backup_status
from exchange.users.services import delete_own_account, leagues_that_go_with
from league.models import Person
from league.people.queries import fallout_of
from league.people.sessions import guest_tokens_to_keep, hold_again
from web.accounts.forms import (
    LoginForm,
    OwnPasswordForm,
    PasswordForm,
    ResetPasswordForm,
    TokenForm,
)
from web.base import bound, button, form_page, form_view, run_and_return, submit
from web.forms.fields import Cleaned
from web.people.wording import told_fallout
from web.teams.views import landing_page


class LoginView(views.LoginView):
    authentication_form: Any = LoginForm
    template_name = "templates/form.html"
    next_page = "home"
    extra_context = {
        "title": "Log in",
        "action": "Log in",
        "back": "/",
        "intro": "Only organizers need an account. To play, scan the QR code. "
        "If you have forgotten your password, ask an admin for a link.",
    }

    def get_success_url(self) -> str:
        # Django would also take `next=logout`, as an address relative to this page.
        target = super().get_success_url()
        return target if target.startswith("/") and target != "/" else landing_page(self.request)


@never_cache
@form_view
def welcome(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Only a POST uses the address up, so a scanner's preview of it does no harm."""
    secret = request.GET.get("token", "")
    if login_links.user_to_log_in(secret) is None:
        if request.user.is_authenticated:
            return redirect("home")
        return error_response(request, login_links.used_up())
    if request.method != "POST":
        return render(request, "accounts/templates/welcome.html")
    auth.login(request, login_links.use_login_link(secret))
    is_new_here = not Person.objects.filter(user=request.user.pk).exists()
    return redirect("start" if is_new_here else "home")


@button
def logout(request: HttpRequest, actor: Actor) -> HttpResponse:
    kept = guest_tokens_to_keep(request)
    auth.logout(request)
    hold_again(request, kept)
    return redirect("home")


@never_cache
@form_view
def account(request: HttpRequest, actor: Actor) -> HttpResponse:
    """A POST makes an API token."""
    user = User.objects.get(pk=actor.account())
    form = bound(TokenForm, request)
    secret = submit(form, lambda data: users.issue_token(user=user, actor=actor, **data)[0])
    tokens = user.tokens.filter(expiry__gt=timezone.now())
    context = {
        "account": user,
        "secret": secret,
        "tokens": tokens,
        "backups": user.is_admin and backup_status(),
    }
    return render(
        request,
        "accounts/templates/account.html",
        context | {"form": TokenForm() if secret else form},
    )


@button
def revoke_token(request: HttpRequest, actor: Actor, token_id: int) -> HttpResponse:
    actor.account()
    return run_and_return(
        request,
        lambda: users.revoke_token(actor=actor, token_id=token_id),
        "Revoked.",
        reverse("account"),
    )


@form_view
def password(request: HttpRequest, actor: Actor) -> HttpResponse:
    has_one = User.objects.get(pk=actor.account()).has_usable_password()

    def act(data: Cleaned) -> str:
        if has_one:
            user = users.change_password(actor=actor, **data, address=client_address(request))
        else:
            user = users.set_first_password(actor=actor, **data)
        request.user = user
        auth.update_session_auth_hash(request, user)
        if has_one:
            return "Your password is changed, and your API tokens are revoked."
        return f"Your password is set. Your other phones must now log in, as {user.username}."

    form = bound(PasswordForm if has_one else ResetPasswordForm, request)
    title = "Change your password" if has_one else "Set a password"
    return form_page(request, form, act, reverse("account"), title=title)


@never_cache
@form_view
def reset_password(request: HttpRequest, actor: Actor) -> HttpResponse:
    secret = request.GET.get("token", "")
    title = f"New password for {users.user_to_reset(secret).username}"

    def act(data: Cleaned) -> str:
        auth.login(request, users.reset_password(actor=actor, secret=secret, **data))
        return "Your password is set, and you are logged in."

    return form_page(request, bound(ResetPasswordForm, request), act, "/", title=title)


@form_view
def delete_account(request: HttpRequest, actor: Actor) -> HttpResponse:
    user = User.objects.get(pk=actor.account())
    if not user.has_usable_password():
        messages.info(request, "Deleting an account asks for its password, so set one first.")
        return redirect("password")

    def act(data: Cleaned) -> str:
        delete_own_account(actor=actor, address=client_address(request), **data)
        auth.logout(request)
        return "Your account is deleted."

    intro = ["The results that you saved stay, without your name. This cannot be undone."]
    if erased := [league.name for league in leagues_that_go_with(user)]:
        intro.append(f"These leagues are erased with it: {', '.join(erased)}.")
    for person in Person.objects.present().filter(user=user):
        if person.league.name not in erased:
            intro += told_fallout(fallout_of(person, None, by_choice=True))
    form = bound(OwnPasswordForm, request)
    return form_page(
        request, form, act, "/", title="Delete your account", action="Delete", intro=" ".join(intro)
    )

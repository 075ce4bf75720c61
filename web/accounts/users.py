"""What an admin does to the server's users."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts import services as users
from accounts.actor import Actor
from accounts.models import User
from exchange.users.services import delete_user
from web.accounts.forms import NewUserForm, ResetPasswordForm
from web.base import bound, button, form_page, form_view, page, run_and_return
from web.forms.fields import Cleaned

USERS_A_PAGE = 100


@page
def listing(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require_admin()
    pages = Paginator(User.objects.order_by("username"), USERS_A_PAGE)
    return render(
        request, "accounts/templates/users.html", {"users": pages.get_page(request.GET.get("page"))}
    )


@form_view
def add(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require_admin()
    return form_page(
        request,
        bound(NewUserForm, request),
        lambda data: f"Added {users.add_user(actor=actor, **data).username}.",
        reverse("users"),
        title="Add a user",
        action="Add",
    )


@form_view
def reset_password(request: HttpRequest, actor: Actor, user: int) -> HttpResponse:
    actor.require_admin()
    found = User.objects.get(pk=user)

    def act(data: Cleaned) -> str:
        users.change_user(actor=actor, user=found, **data)
        return f"{found.username} has a new password, and is logged out everywhere."

    form, title = bound(ResetPasswordForm, request), f"New password for {found.username}"
    return form_page(request, form, act, reverse("users"), title=title)


@button
def remove(request: HttpRequest, actor: Actor, user: int) -> HttpResponse:
    actor.require_admin()
    found = User.objects.get(pk=user)
    return run_and_return(
        request,
        lambda: delete_user(actor=actor, user=found),
        f"Removed {found.username}.",
        "/" if user == actor.user_id else reverse("users"),
    )

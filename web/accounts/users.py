"""What an admin does to the server's users."""

from functools import partial

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts import services as users
from accounts.actor import Actor
from accounts.models import User
from exchange.backups.automatic import backup_status
from exchange.users.services import change_user, delete_user
from web.accounts.forms import NewUserForm
from web.base import bound, button, form_page, form_view, page, run_and_return
from web.forms.fields import Cleaned, Form
from web.people.views import hand_over

USERS_A_PAGE = 100


@page
def listing(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require_admin()
    pages = Paginator(User.objects.select_related("invited_by").order_by("username"), USERS_A_PAGE)
    return render(
        request,
        "accounts/templates/users.html",
        {"users": pages.get_page(request.GET.get("page")), "backups": backup_status()},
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


@never_cache
@form_view
def reset_link(request: HttpRequest, actor: Actor, user_id: int) -> HttpResponse:
    actor.require_admin()
    user = User.objects.get(pk=user_id)
    back = reverse("users")
    intro = f"With this link, {user.username} can set a new password once, within 24 hours."

    def act(data: Cleaned) -> HttpResponse:
        path = users.make_reset_link(actor=actor, user=user)[0]
        return hand_over(request, path, title="The password link", intro=intro, back=back)

    return form_page(
        request,
        bound(Form, request),
        act,
        back,
        title="A password link",
        action="Make it",
        intro=intro,
    )


@button
def switch(request: HttpRequest, actor: Actor, user_id: int) -> HttpResponse:
    actor.require_admin()
    user = User.objects.get(pk=user_id)
    is_on = "on" in request.GET
    change = partial(change_user, actor=actor, user=user, is_active=is_on)
    done = f"{user.username} is switched {'on' if is_on else 'off'}."
    return run_and_return(request, change, done, reverse("users"))


@button
def remove(request: HttpRequest, actor: Actor, user_id: int) -> HttpResponse:
    actor.require_admin()
    user = User.objects.get(pk=user_id)
    return run_and_return(
        request,
        lambda: delete_user(actor=actor, user=user),
        f"Removed {user.username}.",
        "/" if user_id == actor.user_id else reverse("users"),
    )

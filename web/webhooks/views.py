"""An organizer adds and tests a webhook, and sees what became of each delivery."""

from collections.abc import Collection
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from config.database.transactions import snapshot
from config.streams.events import Source, Topic
from exchange.webhooks import services as service
from exchange.webhooks.models import Webhook, WebhookFormat
from exchange.webhooks.outbox import waiting_events
from league.access import find
from league.models import Role
from league.writes import run_write
from web.base import bound, button, form_page, form_view, page, run_and_return, script_view
from web.forms.fields import Cleaned
from web.live.following import is_a_refresh
from web.live.streams import stamp_stream
from web.people.views import organized_league
from web.webhooks.forms import WebhookForm

DELIVERIES_SHOWN = 20


def _find(actor: Actor, pk: int) -> Webhook:
    return find(Webhook.objects.select_related("league"), actor, pk, Role.ORGANIZER)


@never_cache
@form_view
def add(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league, back = organized_league(actor, league_id)

    def act(data: Cleaned) -> HttpResponse:
        made = run_write(actor, service.create_webhook, league, **data)
        if made.format != WebhookFormat.STANDARD:
            return redirect("webhook", made.pk)
        return _page_of(request, made, secret=made.secret)

    intro = "Cardleague posts the league's news to this address as it happens."
    form = bound(WebhookForm, request)
    return form_page(request, form, act, back, title="Add a webhook", action="Add", intro=intro)


def _stamps(ids: Collection[int]) -> dict[int, str]:
    """Each changes with any write to the league, and with each attempt to deliver."""
    rows = Webhook.objects.filter(pk__in=ids).values_list(
        "pk", "league__version", "done_through", "next_attempt_at"
    )
    return {pk: f"{version}.{done}.{due.timestamp()}" for pk, version, done, due in rows}


WEBHOOKS = Source(_stamps, seconds_between_reads=0)


def _page_of(request: HttpRequest, webhook: Webhook, secret: str = "") -> HttpResponse:
    context = {
        "webhook": webhook,
        "secret": secret,
        "waiting": waiting_events(webhook).count(),
        "deliveries": webhook.deliveries.all()[:DELIVERIES_SHOWN],
        "stream_url": reverse("webhook-stream", args=[webhook.pk]),
        "version": _stamps([webhook.pk]).get(webhook.pk),
        "is_a_refresh": is_a_refresh(request),
    }
    return render(request, "webhooks/templates/webhook.html", context)


@page
def show(request: HttpRequest, actor: Actor, webhook_id: int) -> HttpResponse:
    with snapshot():
        return _page_of(request, _find(actor, webhook_id))


@script_view("GET")
def stream(request: HttpRequest, actor: Actor, webhook_id: int) -> HttpResponse:
    with snapshot():
        _find(actor, webhook_id)
        stamp = _stamps([webhook_id])[webhook_id]
    return stamp_stream(request, actor, Topic(WEBHOOKS, webhook_id), stamp)


@button
def test(request: HttpRequest, actor: Actor, webhook_id: int) -> HttpResponse:
    send = partial(run_write, actor, service.send_test, _find(actor, webhook_id))
    return run_and_return(
        request, send, "A test is on its way.", reverse("webhook", args=[webhook_id])
    )


@button
def pause(request: HttpRequest, actor: Actor, webhook_id: int) -> HttpResponse:
    active = "resume" in request.GET
    change = partial(
        run_write, actor, service.change_webhook, _find(actor, webhook_id), active=active
    )
    done = "Resumed." if active else "Paused."
    return run_and_return(request, change, done, reverse("webhook", args=[webhook_id]))


@button
def remove(request: HttpRequest, actor: Actor, webhook_id: int) -> HttpResponse:
    webhook = _find(actor, webhook_id)
    delete = partial(run_write, actor, service.delete_webhook, webhook)
    return run_and_return(request, delete, "Removed.", reverse("league", args=[webhook.league_id]))

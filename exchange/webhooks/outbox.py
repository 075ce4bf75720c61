"""Takes each webhook's next event under a lease, and stores what became of it.

A lease is one conditional update, so any number of workers and servers can share the work. If its
holder dies, it runs out, and the event is sent again.
"""

from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from typing import NamedTuple

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from config.database.transactions import write_transaction
from config.errors import Invalid
from exchange.webhooks.messages import SECONDS_BETWEEN
from exchange.webhooks.models import Webhook, WebhookFormat
from exchange.webhooks.posting import Reply
from games.reports.queries.rounds import round_report
from league.events.queries import spell_events
from league.models import FOR_ORGANIZERS, Event, EventType, Season
from league.seasons.queries.loading import load_season

LEASE = timedelta(seconds=20)
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 4, 3600
RETRIED_FOR = timedelta(days=1)
DELIVERIES_KEPT = 200
# Slack and Discord answer so when sending again cannot help, and ask that we do not.
CHATS_LAST_WORD = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.UNAUTHORIZED,
    HTTPStatus.FORBIDDEN,
    HTTPStatus.NOT_FOUND,
    HTTPStatus.GONE,
)


class PendingDelivery(NamedTuple):
    webhook: Webhook
    event: Event
    # What a chat is told.
    text: str


def _due() -> QuerySet[Webhook]:
    now = timezone.now()
    return Webhook.objects.filter(active=True, next_attempt_at__lte=now, leased_until__lte=now)


def due_webhooks() -> list[int]:
    waiting = _due().filter(done_through__lt=F("league__last_event"))
    return list(waiting.values_list("pk", flat=True))


def waiting_events(webhook: Webhook) -> QuerySet[Event]:
    """A chat gets the organizers' events and the ends of rounds only if their types are listed."""
    events = Event.objects.filter(league=webhook.league_id, sequence__gt=webhook.done_through)
    tests = Q(type=EventType.WEBHOOK_TESTED)
    if webhook.types:
        wanted = Q(type__in=webhook.types)
    elif webhook.format == WebhookFormat.STANDARD:
        wanted = Q()
    else:
        wanted = ~Q(type__in={*FOR_ORGANIZERS, EventType.ROUND_FINISHED})
    return events.filter((wanted & ~tests) | (tests & Q(data__webhook=webhook.pk)))


def take_next(pk: int) -> PendingDelivery | None:
    with write_transaction():
        if not _due().filter(pk=pk).update(leased_until=timezone.now() + LEASE):
            return None
        # The league is read first, so no event that commits meanwhile is passed over.
        webhook = Webhook.objects.select_related("league").get(pk=pk)
        if event := waiting_events(webhook).first():
            spell_events([event])
            return PendingDelivery(webhook, event, _text_for(webhook, event))
        Webhook.objects.filter(pk=pk).update(
            done_through=webhook.league.last_event, leased_until=timezone.now()
        )
    return None


def _text_for(webhook: Webhook, event: Event) -> str:
    """The end of a round is told by its report, unless the round has gone since."""
    if event.type == EventType.ROUND_FINISHED and webhook.format != WebhookFormat.STANDARD:
        season = Season.objects.select_related("league").filter(pk=event.season_id or 0).first()
        with suppress(Invalid):
            if season:
                state = load_season(season)
                return round_report(state, event.data["round"], event.data["phase"]).text
    return event.told.on_page


def finish(pending: PendingDelivery, reply: Reply) -> PendingDelivery | None:
    """Gives the webhook's next delivery, if that may go at once."""
    webhook, event, _ = pending
    with write_transaction():
        held = Webhook.objects.filter(pk=webhook.pk, leased_until=webhook.leased_until)
        changes = _after_failure(pending, reply) if reply.error else _after_success(pending)
        if not held.update(leased_until=timezone.now(), **changes):
            return None
        webhook.deliveries.create(
            sequence=event.sequence,
            type=event.type,
            attempt=webhook.failures + 1,
            status=reply.status,
            error=reply.error,
        )
        if newest_to_drop := webhook.deliveries.values_list("pk", flat=True)[
            DELIVERIES_KEPT:
        ].first():
            webhook.deliveries.filter(pk__lte=newest_to_drop).delete()
        return take_next(webhook.pk)


def _after_success(pending: PendingDelivery) -> dict[str, object]:
    pause = timedelta(seconds=SECONDS_BETWEEN.get(pending.webhook.format, 0))
    return {
        "done_through": pending.event.sequence,
        "next_attempt_at": timezone.now() + pause,
        "failures": 0,
        "failing_since": None,
    }


def _after_failure(pending: PendingDelivery, reply: Reply) -> dict[str, object]:
    webhook = pending.webhook
    now = timezone.now()
    since = webhook.failing_since or now
    seconds = reply.retry_after
    if seconds is None:
        seconds = min(FIRST_RETRY_SECONDS * 2 ** min(webhook.failures, 20), LONGEST_RETRY_SECONDS)
    pause = timedelta(seconds=min(max(seconds, 1), RETRIED_FOR.total_seconds()))
    changes: dict[str, object] = {
        "next_attempt_at": now + pause,
        "failures": webhook.failures + 1,
        "failing_since": since,
    }
    is_chat = webhook.format != WebhookFormat.STANDARD
    if is_chat and reply.status in CHATS_LAST_WORD:
        changes |= {"active": False, "paused_because": reply.error}
        if reply.status == HTTPStatus.BAD_REQUEST:
            # The message itself was refused, so it would only pause the webhook again.
            changes["done_through"] = pending.event.sequence
    elif reply.status == HTTPStatus.GONE:
        why = f"The receiver said that it is gone ({reply.status})."
        changes |= {"active": False, "paused_because": why}
    elif now - since >= RETRIED_FOR:
        changes |= {"active": False, "paused_because": "Its deliveries failed for a whole day."}
    return changes

"""Adding, changing, testing and removing a league's webhooks. No event holds an address."""

import base64
import secrets
from collections.abc import Sequence
from typing import TypedDict, Unpack

from django.utils import timezone

from config import limits
from config.errors import Conflict, Invalid
from exchange.webhooks.addresses import check_address
from exchange.webhooks.models import Webhook
from league.editing import assign
from league.models import EventType, League, Role
from league.writes import Write


class WebhookFields(TypedDict, total=False):
    url: str
    format: str
    types: Sequence[str]
    active: bool


def create_webhook(write: Write, league: League, **fields: Unpack[WebhookFields]) -> Webhook:
    """It gets the events that come after its own."""
    check_address(fields["url"])
    write.check(Role.ORGANIZER, league)
    if league.webhooks.count() >= limits.WEBHOOKS_IN_LEAGUE:
        raise Invalid(f"A league has at most {limits.WEBHOOKS_IN_LEAGUE} webhooks.")
    webhook = league.webhooks.create(
        keeper=league.people.filter(user=write.actor.giver_id or 0).first(),
        secret="whsec_" + base64.b64encode(secrets.token_bytes(32)).decode(),
        done_through=write.next_sequence,
        **fields,
    )
    _note(write, EventType.WEBHOOK_CREATED, webhook, "is added")
    return webhook


def change_webhook(write: Write, webhook: Webhook, **changes: Unpack[WebhookFields]) -> Webhook:
    """One that is resumed goes on from where it stopped."""
    if "url" in changes:
        check_address(changes["url"])
    write.check(Role.ORGANIZER, webhook)
    fields: dict[str, object] = {**changes}
    if changes.get("active") or "url" in changes:
        keeper = webhook.league.people.filter(user=write.actor.giver_id or 0).first()
        fields |= {"keeper": keeper, "failures": 0, "failing_since": None}
        fields["next_attempt_at"] = timezone.now()
    if changes.get("active"):
        fields["paused_because"] = ""
    assign(webhook, fields)
    # The sender changes other columns of the same row, with no lock on the league.
    webhook.save(update_fields=fields)
    _note(write, EventType.WEBHOOK_CHANGED, webhook, "is on" if webhook.active else "is paused")
    return webhook


def send_test(write: Write, webhook: Webhook) -> int:
    """Gives the sequence of the test event, which goes to this webhook alone, in its turn."""
    write.check(Role.ORGANIZER, webhook)
    if not webhook.active:
        raise Conflict("This webhook is paused. Resume it first.", code="paused")
    is_asked_to_wait = webhook.deliveries.values_list("status", flat=True).first() == 429
    if webhook.failures and not is_asked_to_wait:
        Webhook.objects.filter(pk=webhook.pk).update(next_attempt_at=timezone.now())
    text = f"This is a test from {webhook.league.name}, on Cardleague."
    write.note(EventType.WEBHOOK_TESTED, text, webhook=webhook.pk)
    return write.events[-1].sequence


def delete_webhook(write: Write, webhook: Webhook) -> None:
    write.check(Role.ORGANIZER, webhook)
    _note(write, EventType.WEBHOOK_DELETED, webhook, "is removed")
    webhook.delete()


def pause_restored_webhooks() -> None:
    """A copy of a server must not post to the club's chat."""
    restored = Webhook.objects.filter(active=True)
    restored.update(active=False, paused_because="It was restored from a backup.")


def _note(write: Write, type: EventType, webhook: Webhook, news: str) -> None:
    write.note(type, f"Webhook {webhook.pk} {news}.", webhook=webhook.pk)

"""What is sent for an event, in each format."""

import html
import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import standardwebhooks
from django.utils import timezone

from exchange.webhooks.models import Webhook, WebhookFormat
from games.reports.rules import for_markdown
from league.events.queries import event_data
from league.models import Event

# Slack takes a message a second, and Discord 30 a minute in one channel.
SECONDS_BETWEEN: dict[str, float] = {WebhookFormat.SLACK: 1, WebhookFormat.DISCORD: 2}
SLACK_LENGTH, DISCORD_LENGTH = 4000, 2000
_SUPPRESS_EMBEDS = 4


class Message(NamedTuple):
    body: bytes
    headers: Mapping[str, str]


def message_for(webhook: Webhook, event: Event, text: str) -> Message:
    headers = {"Content-Type": "application/json"}
    if webhook.format != WebhookFormat.STANDARD:
        write = _for_slack if webhook.format == WebhookFormat.SLACK else _for_discord
        return Message(json.dumps(write(text)).encode(), headers)
    event.at = webhook.league.local(event.at)
    body = json.dumps(event_data(event))
    now = timezone.now()
    # The same in each retry. The time tells apart a sequence that is used again after a restore.
    name = f"evt_{webhook.league.uid.hex}_{event.sequence}_{event.at.timestamp():.0f}"
    headers |= {
        "webhook-id": name,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(name, now, body),
    }
    return Message(body.encode(), headers)


def address_of(webhook: Webhook) -> str:
    """With no version in it, Discord's address gives `Retry-After` in milliseconds."""
    if webhook.format != WebhookFormat.DISCORD:
        return webhook.url
    return re.sub(r"/api/(v[1-9]/)?webhooks/", "/api/v10/webhooks/", webhook.url, count=1)


def _for_slack(text: str) -> dict[str, object]:
    return {
        "text": _cut(text, partial(html.escape, quote=False), SLACK_LENGTH),
        **dict.fromkeys(("mrkdwn", "link_names", "unfurl_links", "unfurl_media"), False),
    }


def _for_discord(text: str) -> dict[str, object]:
    return {
        "content": _cut(text, for_markdown, DISCORD_LENGTH),
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }


def _cut(text: str, escape: Callable[[str], str], most: int) -> str:
    """Cuts before escaping, so that no escape is split. A character can count as two."""
    # A joiner after the @ shows nothing, and stops a mention in a service that ignores the flags.
    text = text.replace("@", "@\u2060")
    while len(escape(text).encode("utf-16-le")) > 2 * most:
        shorter = text[: len(text) * 9 // 10]
        whole_lines = shorter[: shorter.rfind("\n") + 1]  # Half a line could show half a score.
        text = f"{whole_lines or shorter}…"
    return escape(text)

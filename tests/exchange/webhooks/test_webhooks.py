"""Delivery is tested only against a listener on loopback."""

import json
import re
from datetime import timedelta
from io import StringIO

import pytest
import standardwebhooks
from django.core.management import call_command
from django.utils import timezone

from config.errors import Invalid
from exchange.webhooks import outbox
from exchange.webhooks.addresses import check_address
from exchange.webhooks.messages import address_of, message_for
from exchange.webhooks.models import Webhook
from exchange.webhooks.posting import Reply, post
from tests.helpers import error, score
from tests.listeners import Listener


@pytest.fixture
def listener(settings):
    settings.WEBHOOKS_TO_PRIVATE = True
    with Listener() as listening:
        yield listening


def add(night, url, **fields):
    made = night.api.post(f"leagues/{night.league}/webhooks/", url=url, **fields)
    return f"webhooks/{made['id']}/", made


def deliver(skip_waits=False):
    """What the sender does in one turn."""
    if skip_waits:
        Webhook.objects.update(next_attempt_at=timezone.now())
    for pk in outbox.due_webhooks():
        pending = outbox.take_next(pk)
        while pending:
            pending = outbox.finish(
                pending,
                post(address_of(pending.webhook), message_for(*pending), pending.webhook.format),
            )


def seconds_to_wait():
    return round((Webhook.objects.get().next_attempt_at - timezone.now()).total_seconds())


def test_the_feed_is_delivered_signed_and_in_order(night, listener):
    url, made = add(night, listener.url)
    last = night.api.get(f"leagues/{night.league}/events/")["last"]
    night.play("A 1-0 B", "C 1-0 D")
    night.api.post(f"{night.url}links/")
    sequence = night.api.post(f"{url}test/", expect=202)["sequence"]
    deliver()
    signer = standardwebhooks.Webhook(made["secret"])
    got = [signer.verify(request.body, request.headers) for request in listener.received]
    assert got == night.api.get(f"leagues/{night.league}/events/?after={last}")["events"]
    latest = night.api.all(f"{url}deliveries/")[0]
    assert (latest["sequence"], latest["delivered"], latest["status"]) == (sequence, True, 204)
    assert "secret" not in night.api.get(url)
    assert outbox.due_webhooks() == []


def test_types_narrow_it_and_a_test_goes_to_its_own_webhook(night, listener):
    add(night, listener.url, types=["result.corrected"])
    other, _ = add(night, listener.url, types=["season.deleted"])
    night.play("A 1-0 B")
    night.api.put(night.result_url("A", "B"), score(2, 0))
    night.api.post(f"{other}test/", expect=202)
    deliver()
    assert [event["type"] for event in listener.taken()] == ["result.corrected", "webhook.tested"]
    assert outbox.due_webhooks() == []


def test_a_failure_is_retried_at_growing_intervals_for_a_day(night, listener):
    url, _ = add(night, listener.url)
    night.play("A 1-0 B", "C 1-0 D")
    listener.answer, waits = lambda: (500, {}), []
    for _ in range(12):
        deliver(skip_waits=True)
        waits.append(seconds_to_wait())
    deliver()
    assert (waits[:3], waits[-1], len(listener.received)) == ([4, 8, 16], 3600, 12)
    assert len({request.headers["webhook-id"] for request in listener.received}) == 1
    Webhook.objects.update(failing_since=timezone.now() - timedelta(days=1))
    deliver(skip_waits=True)
    assert night.api.get(url)["paused_because"] == "Its deliveries failed for a whole day."
    assert "500 Internal Server Error" in night.api.all(f"{url}deliveries/")[0]["error"]
    night.api.post(f"{url}test/", expect=409)
    listener.answer = lambda: (200, {})
    night.api.patch(url, active=True)
    deliver()
    assert [event["text"][:8] for event in listener.taken()[:2]] == ["A beat B", "C beat D"]


@pytest.mark.parametrize(("header", "seconds"), [("90", 90), ("7.2", 7), ("soon", 4)])
def test_retry_after_is_kept_to(night, listener, header, seconds):
    add(night, listener.url)
    listener.answer = lambda: (429, {"Retry-After": header})
    night.play("A 1-0 B")
    deliver()
    assert seconds_to_wait() == seconds


@pytest.mark.parametrize(
    ("format", "is_active"), [("standard", True), ("slack", False), ("discord", False)]
)
def test_a_chats_404_means_that_its_hook_is_gone(night, listener, format, is_active):
    url, _ = add(night, listener.url, format=format)
    listener.answer = lambda: (404, {})
    night.play("A 1-0 B")
    deliver()
    assert night.api.get(url)["active"] == is_active


@pytest.mark.parametrize("version", ["", "v6/", "v10/"])
def test_discord_is_called_at_version_10(version):
    hook = Webhook(
        format="discord", url=f"https://chat.example/api/{version}webhooks/1/a?thread_id=2"
    )
    assert address_of(hook) == "https://chat.example/api/v10/webhooks/1/a?thread_id=2"


def test_a_lease_keeps_others_out_until_it_runs_out(night, listener):
    pk = add(night, listener.url)[1]["id"]
    night.play("A 1-0 B")
    first = outbox.take_next(pk)
    assert outbox.take_next(pk) is None
    Webhook.objects.update(leased_until=timezone.now())
    assert outbox.take_next(pk).event == first.event
    assert outbox.finish(first, Reply(204)) is None
    assert Webhook.objects.get().done_through < first.event.sequence


@pytest.mark.parametrize(
    ("format", "key", "pace"), [("slack", "text", 1), ("discord", "content", 2)]
)
def test_a_chat_gets_sentences_that_ping_nobody(night, listener, format, key, pace):
    night.api.patch(f"teams/{night.ids['A']}/", name="@everyone <!channel> <@1> **")
    add(night, listener.url, format=format)
    night.api.post(f"{night.url}links/")
    night.play("A 1-0 B")
    night.api.post(f"{night.url}adjustments/", team=night.ids["B"], points=1, reason="<😀" * 1000)
    deliver()
    assert (len(listener.received), seconds_to_wait()) == (1, pace)
    deliver(skip_waits=True)
    result, long = listener.taken()
    assert "beat B 1–0" in result[key]
    assert not re.search(r"@everyone|(?<!\\)<[!@]", result[key])
    assert result.get("allowed_mentions") == {"parse": []} or result["mrkdwn"] is False
    assert 1500 < len(long[key].encode("utf-16-le")) / 2 <= {"slack": 4000, "discord": 2000}[format]


def test_a_redirect_is_not_followed(night, listener):
    with Listener(lambda: (307, {"Location": listener.url})) as redirecting:
        url, _ = add(night, redirecting.url)
        night.play("A 1-0 B")
        deliver()
    assert (listener.received, night.api.all(f"{url}deliveries/")[0]["status"]) == ([], 307)


def test_a_name_for_a_private_address_is_never_called(night, listener, settings, capfd):
    settings.WEBHOOKS_TO_PRIVATE = False
    url, _ = add(night, listener.url.replace("127.0.0.1", "localhost"))
    night.play("A 1-0 B")
    deliver()
    assert listener.received == []
    assert "not public" in night.api.all(f"{url}deliveries/")[0]["error"]
    assert "localhost" not in capfd.readouterr().err


@pytest.mark.parametrize(
    "host",
    "127.0.0.1 10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 0.0.0.0 224.0.0.1 [::1] "
    "[fd00::1] [fe80::1] [::ffff:10.0.0.1]".split(),
)
def test_the_check_of_an_address_refuses_each_private_range(host):
    with pytest.raises(Invalid, match="not public"):
        check_address(f"http://{host}/hook")


@pytest.mark.parametrize(
    "url", ["file:///etc", "example.org", "http://", "http://a:x/", "http://a b"]
)
def test_the_check_of_an_address_refuses_what_is_none(url):
    with pytest.raises(Invalid, match="Give an address"):
        check_address(url)


def test_a_league_has_ten(night):
    for _ in range(10):
        add(night, "https://bot.example/")
    refused = night.api.post(
        f"leagues/{night.league}/webhooks/", url="https://a.example", expect=400
    )
    assert "at most 10" in error(refused)["detail"]


def test_a_webhook_stops_when_its_organizer_does(night, member, listener):
    made = member("organizer").post(f"leagues/{night.league}/webhooks/", url=listener.url)
    night.api.delete(f"members/{night.api.all(f'leagues/{night.league}/members/')[1]['id']}/")
    deliver()
    assert listener.received == []
    assert "no longer an organizer" in night.api.get(f"webhooks/{made['id']}/")["paused_because"]


@pytest.mark.django_db(transaction=True)
def test_a_restored_webhook_is_paused(night, tmp_path):
    url, _ = add(night, "https://bot.example/")
    for command in (
        ["backup", tmp_path / "b"],
        ["flush", "--no-input"],
        ["restore", tmp_path / "b"],
    ):
        call_command(*command, stdout=StringIO())
    assert night.api.get(url)["active"] is False


@pytest.mark.parametrize(
    ("status", "reason"),
    [(400, "invalid_payload"), (403, "action_prohibited"), (410, "channel_is_archived")],
)
def test_what_slack_says_not_to_retry_pauses_it_with_the_reason(night, listener, status, reason):
    url, _ = add(night, listener.url, format="slack")
    listener.answer, listener.body = lambda: (status, {}), reason.encode()
    night.play("A 1-0 B")
    deliver()
    deliver(skip_waits=True)
    webhook = night.api.get(url)
    assert (len(listener.received), webhook["active"]) == (1, False)
    assert reason in webhook["paused_because"]


def test_a_message_that_slack_cannot_read_does_not_hold_up_the_rest(night, listener):
    url, _ = add(night, listener.url, format="slack")
    listener.answer = lambda: (400, {})
    night.play("A 1-0 B", "C 1-0 D")
    deliver()
    listener.answer = lambda: (200, {})
    night.api.patch(url, active=True)
    deliver()
    assert [message["text"][0] for message in listener.taken()] == ["C"]


def test_slacks_own_trouble_is_retried_and_no_other_body_is_shown(night, listener):
    url, _ = add(night, listener.url, format="slack")
    listener.answer, listener.body = lambda: (500, {}), b"<h1>Some page</h1>"
    night.play("A 1-0 B")
    deliver()
    assert night.api.get(url)["active"]
    (delivery,) = night.api.all(f"{url}deliveries/")
    assert delivery["error"] == "The receiver answered 500 Internal Server Error."


def test_a_long_report_is_cut_between_its_lines():
    webhook, text = Webhook(format="discord"), "\n".join(["Rovers 3–12 City"] * 200)
    *lines, end = json.loads(message_for(webhook, None, text).body)["content"].split("\n")
    assert ({line.strip() for line in lines}, end) == ({"Rovers 3–12 City"}, "…")

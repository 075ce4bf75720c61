"""One HTTP request to a receiver. No reason that it gives holds the address."""

import http.client
import re
from typing import NamedTuple

import requests
from django.conf import settings
from requests_hardened import Config, HTTPSession
from requests_hardened.ip_filter import InvalidIPAddress
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from exchange.webhooks.addresses import NOT_PUBLIC
from exchange.webhooks.messages import Message
from exchange.webhooks.models import WebhookFormat

CONNECT_SECONDS, ANSWER_SECONDS = 4, 10
NO_ANSWER = f"The receiver gave no answer within {ANSWER_SECONDS} seconds."
# Slack's reason for a refusal is the whole body, such as `channel_is_archived`.
_SLACKS_REASON = re.compile(rb"[a-z_]{1,60}")


class Reply(NamedTuple):
    status: int | None = None
    # Empty if it was delivered.
    error: str = ""
    # The seconds that the receiver asked us to wait.
    retry_after: float | None = None


def post(url: str, message: Message, format: str) -> Reply:
    config = Config(
        ip_filter_enable=not settings.WEBHOOKS_TO_PRIVATE,
        ip_filter_allow_loopback_ips=False,
        never_redirect=True,
        default_timeout=(CONNECT_SECONDS, ANSWER_SECONDS),
        user_agent_override="Cardleague",
    )
    try:
        with HTTPSession(config) as session:
            # A proxy from the environment would get round the check of the address.
            session.trust_env = False
            request = session.prepare_request(
                requests.Request("POST", url, message.headers, data=message.body)
            )
            # Straight to the adapter: the session would read the whole body of a redirect.
            with session.get_adapter(url).send(
                request, stream=True, timeout=config.default_timeout
            ) as response:
                return _reply_of(response, format)
    except InvalidIPAddress:
        return Reply(error=NOT_PUBLIC)
    except requests.exceptions.SSLError:
        return Reply(error="The receiver's certificate is not valid, or it does not speak HTTPS.")
    except requests.ReadTimeout:
        return Reply(error=NO_ANSWER)
    except Exception:  # Any other fault's own words may hold the address.
        return Reply(error="The receiver cannot be reached. Check its name, and that it runs.")


def _reply_of(response: requests.Response, format: str) -> Reply:
    status = response.status_code
    if 200 <= status < 300:
        return Reply(status)
    if 300 <= status < 400:
        return Reply(status, f"The receiver redirects ({status}). Give the address that it means.")
    error = f"The receiver answered {status} {http.client.responses.get(status, '')}".strip()
    if format == WebhookFormat.SLACK:
        start_of_body = next(response.iter_content(100), b"").strip()
        if _SLACKS_REASON.fullmatch(start_of_body):
            error += f": {start_of_body.decode()}"
    return Reply(status, f"{error}.", _seconds_in(response.headers.get("Retry-After", "")))


def _seconds_in(header: str) -> float | None:
    if re.fullmatch(r"[0-9]{1,9}\.[0-9]+", header):  # Discord gives fractions.
        return float(header)
    try:
        return Retry().parse_retry_after(header)
    except (InvalidHeader, ValueError, OverflowError):
        return None

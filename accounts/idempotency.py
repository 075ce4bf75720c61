"""Makes a POST safe to send twice. The API's `Idempotency-Key` and every form use it.

The key is stored in the same transaction as the request's change, and the answer just after. A
repeat finds the key, waits for that answer, and sends it again.
"""

import base64
import hmac
import json
import time
import uuid
from contextlib import suppress
from datetime import timedelta

from cryptography.fernet import Fernet
from django.conf import settings
from django.db import DatabaseError, IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.authentication import client_address
from accounts.models import RememberedRequest
from config import limits
from config.database.transactions import write_transaction
from config.errors import Conflict, Invalid, Refusal
from config.middleware import Responder
from config.request_keys import RESERVE_KEY
from config.views import error_response

KEPT_FOR = timedelta(days=1)
POLL_SECONDS = 0.02
# Between a commit and the storing of its answer there is only the time to render that.
SECONDS_TO_ANSWER = 5


class IdempotentRequest:
    """One sending of a request. `secret` is known only to its sender."""

    def __init__(self, *, secret: bytes, body: bytes) -> None:
        def derived(purpose: bytes) -> bytes:
            return hmac.digest(secret, purpose, "sha256")

        self._id = uuid.uuid4()
        self._key_digest = derived(b"key").hex()
        self._body_digest = derived(b"body" + body).hex()
        self._seal = Fernet(base64.urlsafe_b64encode(derived(b"answer" + body)))

    @property
    def _rows(self) -> QuerySet[RememberedRequest]:
        return RememberedRequest.objects.filter(key_digest=self._key_digest)

    def reserve_key(self) -> None:
        """At the start of each transaction, so that the key and the change commit together."""
        self._rows.filter(made_at__lt=timezone.now() - KEPT_FOR).delete()
        if self.has_reserved_key():
            return
        try:
            with transaction.atomic():
                self._rows.create(
                    key_digest=self._key_digest, body_digest=self._body_digest, attempt=self._id
                )
        except IntegrityError:
            raise Conflict("This request has been sent already.") from None

    def has_reserved_key(self) -> bool:
        return self._rows.filter(attempt=self._id).exists()

    def remember(self, answer: bytes) -> None:
        with write_transaction():
            self.reserve_key()
            self._rows.update(sealed_answer=self._seal.encrypt(answer))

    def earlier_answer(self) -> bytes | None:
        """What another attempt answered, or None if there has been no other."""
        others = self._rows.exclude(attempt=self._id).filter(made_at__gte=timezone.now() - KEPT_FOR)
        while earlier := others.first():
            if earlier.body_digest != self._body_digest:
                detail = "This Idempotency-Key was used for another request. Send a new key."
                raise Conflict(detail, code="idempotency_key_reused")
            if earlier.sealed_answer is not None:
                return self._seal.decrypt(bytes(earlier.sealed_answer))
            waited = (timezone.now() - earlier.made_at).total_seconds()
            if waited > settings.WAIT_SECONDS + SECONDS_TO_ANSWER:
                detail = (
                    "This request was carried out, but its answer was lost. Look at what is stored."
                )
                raise Conflict(detail, code="answer_lost")
            time.sleep(POLL_SECONDS)
        return None


def clear_old_requests() -> None:
    old = RememberedRequest.objects.filter(made_at__lt=timezone.now() - KEPT_FOR)
    if old.exists():
        with write_transaction():
            old.delete()


# The hidden field that `{% form_guard %}` puts in every form.
FORM_KEY = "form_key"
# These say nothing about the request itself, so a repeat deserves another try.
_NOT_REMEMBERED = (401, 408, 429)


def idempotency_middleware(get_response: Responder) -> Responder:
    def respond(request: HttpRequest) -> HttpResponse:
        try:
            attempt = _attempt_of(request) if request.method == "POST" else None
            if attempt is None:
                return get_response(request)
            return _answer_once(request, attempt, get_response)
        except Refusal as refusal:
            return error_response(request, refusal)

    return respond


def _answer_once(
    request: HttpRequest, attempt: IdempotentRequest, get_response: Responder
) -> HttpResponse:
    if earlier := attempt.earlier_answer():
        return _unpacked(earlier)
    request.META[RESERVE_KEY] = attempt.reserve_key
    response = get_response(request)
    is_final = response.status_code < 500 and response.status_code not in _NOT_REMEMBERED
    # A form that was refused has done nothing, and may be sent again as it is.
    if (is_final and request.path.startswith("/api/")) or attempt.has_reserved_key():
        with suppress(Refusal, DatabaseError):
            attempt.remember(_packed(response))
    earlier = attempt.earlier_answer()
    return _unpacked(earlier) if earlier else response


def _attempt_of(request: HttpRequest) -> IdempotentRequest | None:
    key = request.headers.get("Idempotency-Key")
    is_api = request.path.startswith("/api/")
    if key is None and is_api:
        return None
    if key is not None and not 0 < len(key) <= limits.IDEMPOTENCY_KEY_LENGTH:
        raise Invalid(f"An Idempotency-Key has 1 to {limits.IDEMPOTENCY_KEY_LENGTH} characters.")
    # A client picks a new multipart boundary each time that it sends the same fields.
    boundary = (request.content_params or {}).get("boundary", "").encode()
    body = request.get_full_path().encode() + b"\n" + request.body.replace(boundary, b"")
    if is_api:
        sender = (
            request.headers.get("Authorization") or client_address(request) + settings.SECRET_KEY
        )
        body += request.headers.get("Acting-For", "").encode()
        return IdempotentRequest(secret=f"{sender}\n{key}".encode(), body=body)
    # On a page, other values in the same form are a new request: the user went back to edit.
    key = key or request.POST.get(FORM_KEY)
    if not key:
        return None
    return IdempotentRequest(secret=f"{settings.SECRET_KEY}\n{key}\n".encode() + body, body=b"")


def _packed(response: HttpResponse) -> bytes:
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    head = json.dumps([response.status_code, dict(response.headers), cookies])
    return head.encode() + b"\n" + response.content


def _unpacked(answer: bytes) -> HttpResponse:
    head, _, content = answer.partition(b"\n")
    status, headers, cookies = json.loads(head)
    response = HttpResponse(
        content, status=status, headers=headers | {"Idempotent-Replayed": "true"}
    )
    for cookie in cookies:
        response.cookies.load(cookie)
    return response

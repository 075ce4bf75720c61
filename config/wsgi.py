"""The WSGI application, for other servers. `cardleague serve` has a front of its own."""

import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from config.errors import Refusal
from config.request_keys import REFUSAL
from config.server.bodies import ReceivedBody, check_size

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_wsgi_application()
# Loaded now, so that a worker's first request is as quick as the rest.
get_resolver().resolve("/healthz")

CHUNK_BYTES = 65536


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    body = ReceivedBody(environ.get("CONTENT_LENGTH"), environ.get("PATH_INFO", ""))
    with body.file:
        try:
            check_size(body.expected or 0, body.path)
            _receive(environ, body)
        except Refusal as refusal:
            environ[REFUSAL] = refusal
        body.hand_to(environ)
        return django_application(environ, start_response)


def _receive(environ: WSGIEnvironment, body: ReceivedBody) -> None:
    def wanted() -> int:
        if body.expected is None:
            return CHUNK_BYTES if "HTTP_TRANSFER_ENCODING" in environ else 0
        return min(CHUNK_BYTES, body.expected - body.size)

    while wanted() and (chunk := environ["wsgi.input"].read(wanted())):
        body.add(chunk)
    body.check_whole()

"""The WSGI application."""

import os
from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from config import limits

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_django = get_wsgi_application()
# Loaded now, so that a worker's first request is as quick as the rest.
get_resolver().resolve("/healthz")


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    if "HTTP_TRANSFER_ENCODING" in environ:
        _measure_chunked_body(environ)
    return _django(environ, start_response)


def _measure_chunked_body(environ: WSGIEnvironment) -> None:
    """Django takes a body with no length for an empty one. Reads to just past the limit."""
    body = BytesIO()
    while body.tell() <= limits.REQUEST_BYTES and (chunk := environ["wsgi.input"].read(65536)):
        body.write(chunk)
    environ["CONTENT_LENGTH"] = str(body.tell())
    body.seek(0)
    environ["wsgi.input"] = body

"""ETags: `If-None-Match` on every read, and `If-Match` on every change."""

import hashlib
import re

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified

from config.middleware import Responder
from config.streams.events import MEDIA_TYPE as STREAM

# A compressing proxy makes a tag weak, or adds to it: Caddy and Apache turn "1" into "1-gzip".
_TAG = re.compile(r'(?:W/)?"?([0-9a-f.]{1,64})(?:[-;+][\w-]+)?"?')


def etag_of(content: bytes) -> str:
    return f'"{hashlib.sha256(content).hexdigest()[:32]}"'


def tags_in(header: str) -> set[str]:
    """As this server wrote them."""
    found = (_TAG.fullmatch(tag.strip()) for tag in header.split(","))
    return {f'"{tag[1]}"' for tag in found if tag}


def matches(header: str, etag: str) -> bool:
    return header.strip() == "*" or etag in tags_in(header)


def answer_conditionally(get_response: Responder) -> Responder:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_read = request.method in ("GET", "HEAD") and request.path.startswith("/api/")
        if not is_read or response.status_code != 200 or response["Content-Type"] == STREAM:
            return response
        if "ETag" not in response:  # A view that streams gives its own.
            response["ETag"] = etag_of(response.content)
        if matches(request.META.get("HTTP_IF_NONE_MATCH", ""), response["ETag"]):
            kept = {name: response[name] for name in ("ETag", "Vary") if name in response}
            return HttpResponseNotModified(headers=kept)
        return response

    return respond

"""What holds for every request, to the API or to a page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from config.errors import Refusal
from config.request_keys import REFUSAL
from config.server.bodies import check_size, declared_size
from config.streams.events import MEDIA_TYPE as STREAM
from config.views import error_response

Responder = Callable[[HttpRequest], HttpResponse]


def forbid_shared_caching(get_response: Responder) -> Responder:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # An answer depends on who asks and on the latest write, so no proxy may keep it.
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return respond


def refuse_bad_bodies(get_response: Responder) -> Responder:
    """Answers for a body that is too large, or that the server's front did not receive whole."""

    def respond(request: HttpRequest) -> HttpResponse:
        if refusal := request.META.get(REFUSAL):
            return error_response(request, refusal)
        try:
            check_size(declared_size(request.META.get("CONTENT_LENGTH")) or 0, request.path)
        except Refusal as too_large:
            return error_response(request, too_large)
        return get_response(request)

    return respond


class CompressText(GZipMiddleware):
    SMALLEST = 1000
    TYPES = ("text/", "application/json", "application/vnd.oai.openapi", "image/svg")

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(self.TYPES)
        is_text = is_text and response["Content-Type"] != STREAM
        is_small = int(response.get("Content-Length") or self.SMALLEST) < self.SMALLEST
        if response.status_code in (200, 304):  # A 304 must vary as the answer that it stands for.
            patch_vary_headers(response, ["Accept-Encoding"])
        if response.status_code != 200 or is_small or not is_text:
            return response
        etag = response.get("ETag")
        response = super().process_response(request, response)
        # Django would make it weak, but clients read a result's revision from it.
        if etag:
            response["ETag"] = etag
        return response

"""A request's body is taken whole or not at all. Half a file can look like a valid one."""

from tempfile import SpooledTemporaryFile
from wsgiref.types import WSGIEnvironment

from config import limits
from config.errors import Invalid, TooLarge, Unavailable

# The rest of a larger body waits on disk, so that many stalled uploads take little memory.
BYTES_IN_MEMORY = 128 * 1024


def declared_size(content_length: str | None) -> int | None:
    return int(content_length[:20]) if content_length and content_length.isdecimal() else None


def check_size(size: int, path: str) -> None:
    if path.endswith("/archives/"):
        if size > limits.ARCHIVE_REQUEST_BYTES:
            raise TooLarge("An archive has at most 50 MB.", "file")
    elif size > limits.REQUEST_BYTES:
        raise TooLarge("The request is too large: a file has at most 10 MB, and a JSON body 1 MB.")


def cut_off() -> Invalid:
    detail = "The body did not arrive whole, so nothing was stored. Send it again."
    return Invalid(detail, code="incomplete_body")


class ReceivedBody:
    def __init__(self, content_length: str | None, path: str) -> None:
        self.path = path
        self.expected = declared_size(content_length)
        self.size = 0
        self.file = SpooledTemporaryFile(BYTES_IN_MEMORY)  # noqa: SIM115

    def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        check_size(self.size, self.path)
        try:
            self.file.write(chunk)
        except OSError:
            raise Unavailable from None

    def check_whole(self) -> None:
        if self.expected not in (None, self.size):
            raise cut_off()

    def hand_to(self, environ: WSGIEnvironment) -> None:
        """Django would take a chunked body, which has no length, for an empty one."""
        self.file.seek(0)
        environ["CONTENT_LENGTH"], environ["wsgi.input"] = str(self.size), self.file

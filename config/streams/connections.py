"""Ends the connection of a listener that has stopped reading.

ASGI has no message for that, and the server would wait for ever to send what it has queued. So the
socket is found among this process's open files, by its two ends.
"""

import os
import socket
import struct
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple, cast

from a2wsgi.asgi_typing import HTTPScope

# Windows has no such folder, and there the connection stays until its client ends it.
OPEN_FILES = "/dev/fd"
_DISCARD_WHAT_IS_UNSENT = struct.pack("ii", 1, 0)


class Ends(NamedTuple):
    client_host: str
    client_port: int
    server_port: int


def ends_of(scope: HTTPScope) -> Ends:
    # The server is never on a Unix socket, so it has a port.
    client, server = scope["client"], cast(tuple[str, int], scope["server"])
    return Ends(client[0], int(client[1]), int(server[1]))


def hang_up(wanted: Collection[Ends]) -> None:
    if not (wanted and os.path.isdir(OPEN_FILES)):
        return
    for name in os.listdir(OPEN_FILES):
        with suppress(OSError):  # It is no connection, or has just been closed.
            # Not a copy: closing a copy of the database's file would drop its locks.
            connection = socket.socket(fileno=int(name))
            try:
                _hang_up_if_wanted(connection, wanted)
            finally:
                connection.detach()


def _hang_up_if_wanted(connection: socket.socket, wanted: Collection[Ends]) -> None:
    if connection.family not in (socket.AF_INET, socket.AF_INET6):
        return
    host, port = connection.getpeername()[:2]
    if Ends(host, port, connection.getsockname()[1]) in wanted:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _DISCARD_WHAT_IS_UNSENT)
        connection.shutdown(socket.SHUT_RDWR)

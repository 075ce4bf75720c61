"""A webhook's receiver, on loopback."""

import json
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple


class Received(NamedTuple):
    headers: dict
    body: bytes
    status: int
    at: float

    @property
    def json(self):
        return json.loads(self.body)


class Listener(ThreadingHTTPServer):
    """`answer` gives the status and the headers for each request."""

    def __init__(self, answer=lambda: (204, {})):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.body, self.received = answer, b"", []
        self.url = f"http://127.0.0.1:{self.server_port}/secret-path"
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.socket.close()

    def handle_error(self, request, client_address):
        """A server that is killed in mid-request is no fault of the listener's."""

    def taken(self):
        return [got.json for got in self.received if got.status < 300]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(length)) < length:
            return
        status, headers = self.server.answer()
        self.server.received.append(Received(dict(self.headers), body, status, time.monotonic()))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *args):
        pass


def wait_until(holds, seconds=30):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "It did not come about in time."
        time.sleep(0.05)

"""A client light enough that the server is what is measured."""

import json
import re
import selectors
import socket
import time

CONNECTIONS = 8


def request(method, path, token=None, body=None):
    content = b"" if body is None else json.dumps(body).encode()
    lines = [f"{method} /api/v1/{path} HTTP/1.1", "Host: 127.0.0.1"]
    if token:
        lines.append(f"Authorization: Bearer {token}")
    if content:
        lines += ["Content-Type: application/json", f"Content-Length: {len(content)}"]
    return "\r\n".join([*lines, "", ""]).encode() + content


def _is_whole(answer):
    head, gap, body = answer.partition(b"\r\n\r\n")
    if gap:
        assert head[9:11] == b"20", answer[:600]
    return gap and len(body) >= int(re.search(rb"content-length: (\d+)", head, re.IGNORECASE)[1])


def seconds_for(server, requests, connections=CONNECTIONS):
    """Sends each request once, over kept-alive connections. Every answer must be a success."""
    waiting = iter(requests)
    selector = selectors.DefaultSelector()
    links = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(connections)]
    started = time.perf_counter()
    for link, first in zip(links, waiting, strict=False):
        link.sendall(first)
        selector.register(link, selectors.EVENT_READ, bytearray())
    while selector.get_map():
        ready = selector.select(60)
        assert ready, "The server stopped answering."
        for key, _ in ready:
            received = key.fileobj.recv(1 << 18)
            assert received, "The server closed a connection."
            key.data.extend(received)
            if _is_whole(key.data):
                key.data.clear()
                if following := next(waiting, None):
                    key.fileobj.sendall(following)
                else:
                    selector.unregister(key.fileobj)
    elapsed = time.perf_counter() - started
    for link in links:
        link.close()
    return elapsed


def rate(server, requests):
    return len(requests) / seconds_for(server, requests)

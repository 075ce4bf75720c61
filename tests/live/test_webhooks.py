"""`cardleague serve` delivers webhooks by itself."""

import re
import threading

import pytest

from tests.helpers import score
from tests.listeners import Listener, wait_until
from tests.live.leagues import Season, answer
from tests.servers import SENDING_WEBHOOKS


@pytest.fixture
def ready_server(ready_server):
    ready_server.env |= SENDING_WEBHOOKS
    return ready_server


def test_a_hung_receiver_holds_up_no_request_and_no_other_webhook(ready_server):
    token, released = ready_server.token, threading.Event()
    statuses = iter([500])
    hung = Listener(lambda: (released.wait(60) and 204, {}))
    sound = Listener(lambda: (next(statuses, 204), {}))
    with ready_server, ready_server.client(token) as api, hung, sound:
        season = Season(api, 4)
        made = [
            answer(api.post(f"leagues/{season.league}/webhooks/", json={"url": listener.url}))
            for listener in [hung] * 9 + [sound]
        ]
        for fixture in season.fixtures()[:6:2]:  # One of each round, so that none is finished.
            answer(api.post(f"fixtures/{fixture['id']}/result/", json=score(1, 0)))
        wait_until(lambda: len(sound.taken()) == 3)
        assert hung.received == []
        released.set()
    assert [got.status for got in sound.received] == [500, 204, 204, 204]
    assert not re.search(
        f"secret-path|{re.escape(made[-1]['secret'])}", ready_server.log.read_text()
    )

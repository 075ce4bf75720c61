"""A later engine can neither change a stored result nor break its page."""

import pytest

from accounts.models import User
from games.engine.soccer import referee
from games.results.api.examples import SOCCER_DEAL


def crash(*args):
    raise KeyError("a later engine")


@pytest.mark.parametrize("scoring", [crash, lambda counts, rule: {1: 99}])
def test_the_figures_stay_whatever_the_engine_would_say_now(night, client, monkeypatch, scoring):
    url = night.result_url("A", "B")
    stored = night.api.post(url, SOCCER_DEAL)
    assert (stored["referee_version"], len(stored["events"]) > 10) == ("1", True)
    monkeypatch.setattr(referee, "open_play_goals", scoring)
    assert night.api.get(url) == stored | {"events": []}
    client.force_login(User.objects.get())
    assert "11–" in client.get(f"/fixtures/{night.fixture('A', 'B')}/").text

"""The write path: access is checked under the lock, a season settles once, and events are kept."""

import pytest
from django.db import connection

from accounts.models import Token
from exchange.importing.change import services as service
from games.simulation import services as simulation
from league import writes
from league.events.wording import spell
from league.models import Event, Grant, League, Link, Person
from tests.database import everything
from tests.helpers import Api, score


def before_first_call(monkeypatch, owner, name, interruption):
    """Has someone else act just before a step of the request under test."""
    original, pending = getattr(owner, name), [interruption]

    def interrupted(*args, **kwargs):
        if pending:
            pending.pop()()
        return original(*args, **kwargs)

    monkeypatch.setattr(owner, name, interrupted)


@pytest.mark.parametrize(("model", "status"), [(Grant, 403), (Token, 401), (Link, 401)])
def test_access_taken_away_while_a_request_waits_stores_nothing(
    night, member, monkeypatch, model, status
):
    api = (
        Api(night.api.post(f"{night.url}links/")["token"])
        if model is Link
        else member("scorekeeper")
    )
    before_first_call(monkeypatch, writes, "league_write", model.objects.last().delete)
    api.post(night.result_url("A", "B"), score(1, 0), expect=status)
    assert night.fixtures("status=played") == []


def test_an_import_is_planned_again_if_the_league_changed_meanwhile(night, monkeypatch):
    before_first_call(monkeypatch, writes, "league_write", lambda: night.play("A 5-5 B"))
    refused = night.upload("Home,Away,Score\nA,B,1-0", expect=409)
    assert "has 5–5" in refused["errors"][0]["detail"]


def test_a_simulation_never_overwrites_a_result_recorded_meanwhile(night, monkeypatch):
    before_first_call(monkeypatch, writes, "league_write", lambda: night.play("A 99-0 B"))
    assert night.api.post(f"{night.url}simulate/", expect=200)["played"] == 11
    assert night.api.get(night.result_url("A", "B"))["home"]["score"] == 99


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("owner", "step", "request_"),
    [
        (service, "ImportPlan", lambda n: n.upload("Home,Away,Score\nA,New,1-0")),
        (simulation, "_play", lambda n: n.api.post(f"{n.url}simulate/", expect=200)),
    ],
)
def test_the_slow_step_is_done_with_no_lock(night, monkeypatch, owner, step, request_):
    original, locked = getattr(owner, step), set()

    def watched(*args):
        locked.add(connection.in_atomic_block)
        return original(*args)

    monkeypatch.setattr(owner, step, watched)
    request_(night)
    assert locked == {False}


def test_events_are_numbered_in_order_and_a_refusal_makes_none(night):
    night.play("A 7-3 B")
    before = everything()
    night.api.post(night.result_url("A", "B"), score(0, 1), expect=409)
    night.api.post(night.result_url("A", "B"), score(7, 3), expect=200)
    assert everything() == before
    events = list(Event.objects.all())
    assert [event.sequence for event in events] == [*range(1, League.objects.get().last_event + 1)]
    assert (events[-1].type, events[-1].made_by, events[-1].data["fixtures"]) == (
        "result.recorded",
        {"person": Person.objects.get().pk},
        [night.fixture("A", "B")],
    )
    assert spell(events[-1].wording).startswith("A beat B 7–3")

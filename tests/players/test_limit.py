"""A team has at most so many players, however they come to it."""

import pytest

from config import limits
from tests.helpers import error


@pytest.fixture
def full_team(night, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_IN_TEAM", 12)
    night.api.post("players/", team=night.ids["A"], name="Twelfth")
    return night.ids["A"]


def test_no_way_in_passes_the_limit(night, full_team):
    api = night.api
    outsider = api.all(f"players/?team={night.ids['B']}")[0]["id"]
    api.put(f"teams/{full_team}/squad/", [{"number": 1, "name": "Renamed"}])
    file = b"Team,Number,Name\nA,1,Newcomer"
    refusals = [
        api.post("players/", team=full_team, name="New", expect=400),
        api.put(f"teams/{full_team}/squad/", [{"id": None, "number": 1, "name": "N"}], expect=400),
        api.post(f"players/{outsider}/transfer/", team=full_team, number=2, expect=400),
        api.request(
            "POST", f"leagues/{night.league}/squads/?dry_run=true", file, "text/csv"
        ).json(),
    ]
    assert [error(refusal)["code"] for refusal in refusals] == ["too_many_players"] * 4
    assert len(api.all(f"players/?team={full_team}")) == 12


def test_a_team_that_is_past_the_limit_can_still_be_edited(night, full_team, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_IN_TEAM", 5)
    squad = night.api.put(f"teams/{full_team}/squad/", [{"number": 1, "name": "Renamed"}])
    assert "Renamed" in str(squad)

"""Managers, team links and invitations."""

from datetime import timedelta

import pytest
from django.utils import timezone

from league.models import Invitation
from tests.database import everything
from tests.helpers import PASSWORD, Api, error, score


@pytest.fixture(params=["account", "link"])
def manager(request, night, new_user):
    """Of team A."""
    if request.param == "link":
        return Api(night.api.post(f"teams/{night.ids['A']}/links/")["token"])
    api = new_user("friend")
    night.api.post(f"teams/{night.ids['A']}/managers/", username="Friend")
    return api


def invite(night, role="viewer", **fields):
    return night.api.post(f"leagues/{night.league}/invitations/", role=role, **fields)


def accept(invitation, username="friend", expect=201, password=PASSWORD):
    body = {"token": invitation["token"], "username": username, "password": password}
    return Api().post("auth/accept/", body, expect=expect)


def test_a_manager_edits_and_records_for_one_team(night, manager):
    for name, status in (("A", 200), ("B", 403)):
        team = night.ids[name]
        manager.patch(f"teams/{team}/", owner="Me", penalty_taker=7, expect=status)
        manager.put(f"teams/{team}/squad/", [{"number": 9, "name": "Nine"}], expect=status)
        manager.patch(f"{night.url}sheets/{team}/", notes="Red", expect=status)
    manager.post(night.result_url("B", "C"), score(1, 0), expect=403)
    manager.post(url := night.result_url("B", "A"), score(1, 2))
    manager.put(url, score(0, 9), expect=403)
    manager.delete(url, 403)
    manager.delete(f"teams/{night.ids['A']}/", 403)
    manager.post(f"fixtures/{night.fixture('A', 'B')}/simulate/", expect=403)
    assert night.table()["A"]["points"] == 3


def test_mine_is_the_managers_fixtures_soonest_first(night, manager):
    last = night.fixtures(f"team={night.ids['A']}")[-1]["id"]
    night.api.patch(f"fixtures/{last}/", scheduled_at="2027-01-01T19:00")
    mine = manager.all("fixtures/?mine=true")
    assert (len(mine), mine[0]["id"]) == (6, last)
    assert night.api.all("fixtures/?mine=true") == []


def test_a_manager_cannot_set_averages_but_can_send_them_back(gridiron):
    url = f"teams/{gridiron.ids['A']}/"
    manager = Api(gridiron.api.post(f"{url}links/")["token"])
    manager.patch(url, average_scored=60, expect=403)
    assert manager.put(url, manager.get(url) | {"owner": "Me"})["average_scored"] == 32


def test_an_invitation_makes_an_account_once(night):
    invitation = invite(night, team=night.ids["A"])
    assert invitation["token"] not in repr(everything())
    me = Api(accept(invitation)["token"]).get("auth/me/")
    assert (me["is_admin"], me["teams"]) == (False, [night.ids["A"]])
    assert [(m["league"], m["role"]) for m in me["memberships"]] == [(night.league, "viewer")]
    assert error(accept(invitation, "another", 400))["code"] == "invalid_invitation"


def test_a_refused_acceptance_leaves_the_invitation_and_makes_no_user(night):
    invitation, before = invite(night), everything()
    assert error(accept(invitation, "Organizer", 409))["attr"] == "username"
    assert error(accept(invitation, password="short", expect=400))["attr"] == "password"
    assert everything() == before


def test_an_invitation_never_lowers_a_role(night):
    night.api.post("auth/accept/", token=invite(night)["token"])
    assert night.api.get("auth/me/")["memberships"][0]["role"] == "organizer"


@pytest.mark.parametrize("end", ["revoked", "expired", "demoted", "removed"])
def test_an_invitation_ends_with_its_time_or_its_makers_role(night, end):
    second = Api(accept(invite(night, "organizer"), "second")["token"])
    invitation = second.post(f"leagues/{night.league}/invitations/", role="organizer")
    member = f"members/{second.get('auth/me/')['memberships'][0]['id']}/"
    {
        "revoked": lambda: night.api.delete(f"invitations/{invitation['id']}/"),
        "expired": lambda: Invitation.objects.update(expires_at=timezone.now() - timedelta(1)),
        "demoted": lambda: night.api.patch(member, role="scorekeeper"),
        "removed": lambda: night.api.delete(member),
    }[end]()
    accept(invitation, expect=400)
    assert night.api.all(f"leagues/{night.league}/invitations/") == []


def test_a_member_who_leaves_manages_nothing(night):
    friend = Api(accept(invite(night, team=night.ids["A"]))["token"])
    night.api.delete(f"members/{friend.get('auth/me/')['memberships'][0]['id']}/")
    friend.patch(f"teams/{night.ids['A']}/", owner="Me", expect=404)

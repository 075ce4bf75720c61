"""People, and the links that they come in by."""

from datetime import timedelta

import pytest
from django.utils import timezone

from config import limits
from league.models import Grant, Link
from tests.database import everything
from tests.helpers import PASSWORD, Api, error, score


@pytest.fixture
def people(night):
    return f"leagues/{night.league}/people/"


@pytest.fixture
def code(night):
    return night.api.post(f"{night.url}links/", role="viewer", picks_team=True)


def pick(night, token, team, name="Tom"):
    return Api(token).post(f"{night.url}picks/", team=night.ids[team], label=name)


def teams_of(night, token):
    return night.names(Api(token).get("auth/me/")["teams"])


def test_a_guest_reads_the_league_and_manages_their_teams(night, people):
    made = night.api.post(people, name="Tom", teams=[night.ids["A"]], external_id="U1")
    (listed,) = night.api.all(f"{people}?external_id=U1")
    assert listed == {key: made[key] for key in listed}
    assert (listed["role"], listed["username"], listed["seasons"]) == ("viewer", None, None)
    tom = Api(made["token"])
    tom.post(night.result_url("A", "B"), score(1, 0))
    tom.post(night.result_url("C", "B"), score(1, 0), expect=403)
    tom.get(people, 403)


def test_a_bad_guest_is_refused_whole(night, people, organizer):
    night.api.post(people, name="Tom", external_id="U1")
    elsewhere = organizer.post("nights/", game="soccer", teams=["X", "Y"])["season"]["teams"]
    before = everything()
    for fields, status, attr in (
        ({"role": "organizer"}, 400, "role"),
        ({"teams": [night.ids["A"], elsewhere[0]]}, 400, "teams"),
        ({"external_id": "U1"}, 409, "external_id"),
    ):
        assert error(night.api.post(people, name="Una", expect=status, **fields))["attr"] == attr
    assert everything() == before


def test_a_league_has_a_limit_of_people(night, people, code, monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE_IN_LEAGUE", 2)
    tom = night.api.post(people, name="Tom")
    refusal = Api(code["token"]).post(f"{night.url}picks/", team=night.ids["A"], expect=400)
    assert error(refusal)["code"] == "too_many_people"
    night.api.delete(f"people/{tom['id']}/")
    pick(night, code["token"], "A")


def test_people_rename_themselves_and_give_teams_up_but_raise_nothing(night, code):
    made = pick(night, code["token"], "A")
    tom, url = Api(made["token"]), f"people/{made['person']}/"
    tom.post(night.result_url("A", "B"), score(1, 0))
    both = [night.ids["A"], night.ids["B"]]
    for fields in (
        {"role": "scorekeeper"},
        {"teams": both},
        {"seasons": None},
        {"external_id": "1"},
    ):
        tom.patch(url, fields, expect=403)
    assert tom.patch(url, tom.get(url) | {"name": "Thomas", "teams": []})["teams"] == []
    (step,) = night.api.all(f"fixtures/{night.fixture('A', 'B')}/history/")
    events = night.api.get(f"leagues/{night.league}/events/")["events"]
    assert (step["by"], step["person"], "Tom" in str(events)) == ("Thomas", made["person"], False)
    assert "Thomas no longer manages A." in [event["text"] for event in events]


def test_a_second_pick_keeps_the_first_and_two_friends_can_swap(night, code):
    tom, una = pick(night, code["token"], "A"), pick(night, code["token"], "B", "Una")
    assert pick(night, tom["token"], "C")["person"] == tom["person"]
    Api(tom["token"]).post(f"{night.url}picks/", team=night.ids["B"], expect=409)
    Api(tom["token"]).patch(f"people/{tom['person']}/", teams=[night.ids["C"]])
    Api(una["token"]).patch(f"people/{una['person']}/", teams=[])
    pick(night, tom["token"], "B")
    pick(night, una["token"], "A")
    assert (teams_of(night, tom["token"]), teams_of(night, una["token"])) == ("BC", "A")


def test_ending_an_old_phone_leaves_the_new_one(night, code):
    tom = pick(night, code["token"], "A")
    new = night.api.post(f"people/{tom['person']}/tokens/")
    Api(new["token"]).delete(f"people/{tom['person']}/tokens/{tom['id']}/")
    Api(tom["token"]).get(night.url, 401)
    assert teams_of(night, new["token"]) == "A"


def test_a_closed_link_keeps_its_guests_and_a_revoked_one_removes_them(night, code, people):
    tom = pick(night, code["token"], "A")
    phone = Api(night.api.post(f"people/{tom['person']}/tokens/")["token"])
    assert night.api.patch(f"links/{code['id']}/", open=False)["open"] is False
    Api(code["token"]).get(night.url, 401)
    phone.post(night.result_url("A", "B"), score(1, 0))
    night.api.delete(f"links/{code['id']}/")
    phone.get(night.url, 401)
    assert len(night.api.all(people)) == 1
    assert night.api.all(f"fixtures/{night.fixture('A', 'B')}/history/")[0]["by"] == "Tom"


def test_what_an_expiring_link_gave_expires_with_it(night):
    later = (timezone.now() + timedelta(1)).isoformat()
    link = night.api.post(f"teams/{night.ids['A']}/links/", expires_at=later)
    account = {"username": "tom", "password": PASSWORD}
    tom = Api(Api(link["token"]).post(f"people/{link['person']}/account/", account)["token"])
    tom.get(f"{night.url}standings/")
    for model in (Grant, Link):
        model.objects.filter(expires_at__isnull=False).update(expires_at=timezone.now())
    tom.get(f"{night.url}standings/", 404)


def test_the_next_season_takes_the_guests_who_have_teams(night, code):
    tom = pick(night, code["token"], "A")
    onlooker = Api(Api(code["token"]).post("auth/join/", name="Una")["token"])
    night.finish_in_order()
    following = f"seasons/{night.api.post(f'{night.url}next/', name='Two')['id']}/"
    assert teams_of(night, tom["token"]) == "A"
    Api(tom["token"]).get(following)
    onlooker.get(following, 404)
    assert night.api.post(f"{night.url}keep-guests/", expect=200) == {"people": 2}
    onlooker.get(following)


def test_a_guest_outlasts_the_season_that_they_came_in_to(night, code):
    tom = pick(night, code["token"], "A")
    following = night.api.post(f"{night.url}next/", name="Two")["id"]
    night.api.delete(night.url)
    night.api.delete(f"trash/{night.api.all('trash/')[0]['id']}/")
    assert [season["id"] for season in Api(tom["token"]).all("seasons/")] == [following]


@pytest.mark.parametrize("account", ["new", "a stranger's", "a member's"])
def test_a_guest_who_gets_an_account_keeps_everything_but_their_tokens(
    night, code, people, new_user, member, account
):
    made = pick(night, code["token"], "A")
    guest = Api(made["token"])
    guest.post(night.result_url("A", "B"), score(1, 0))
    if account == "new":
        url = f"people/{made['person']}/account/"
        night.api.post(url, username="tom99", password=PASSWORD, expect=403)
        tom = Api(guest.post(url, username="tom99", password=PASSWORD)["token"])
    else:
        tom = member("viewer") if account == "a member's" else new_user("tom99")
        tom.post("auth/me/guests/", token=made["token"], expect=200)
    guest.get(night.url, 401)
    (me,) = tom.get("auth/me/")["people"]
    (step,) = tom.all(f"fixtures/{night.fixture('A', 'B')}/history/")
    assert (step["by"], step["person"], me["teams"]) == ("Tom", me["id"], [night.ids["A"]])
    assert len(night.api.all(people)) == 2
    night.api.post(f"people/{me['id']}/tokens/", expect=409)
    tom.post("auth/me/delete/", password=PASSWORD, expect=204)
    assert "Tom" not in repr(everything())


def test_a_persons_calendar_has_their_games_with_alarms_and_opens_nothing_else(night, code, nobody):
    night.api.post(
        f"{night.url}schedule/", start="2031-01-08T19:00", pitches=2, minutes_per_game=9, expect=200
    )
    tom = pick(night, code["token"], "A")
    url = f"people/{tom['person']}/"
    token = Api(tom["token"]).get(f"{url}calendar/")["url"].partition("token=")[2]
    calendar = nobody.request("GET", f"{url}calendar.ics?token={token}").text
    assert (calendar.count("BEGIN:VEVENT"), calendar.count("BEGIN:VALARM")) == (6, 6)
    Api(token).get(night.url, 401)
    nobody.get(f"{night.url}calendar.ics?token={token}", 401)
    night.api.delete(url)
    nobody.get(f"{url}calendar.ics?token={token}", 401)


def test_the_table_by_person_adds_up_their_teams_as_they_had_them(night, people):
    ids = night.ids
    tom = night.api.post(people, name="Tom", teams=[ids["B"], ids["D"]])
    night.api.post(people, name="Una", teams=[ids["C"]])
    night.finish_in_order()
    night.api.post(f"{night.url}next/", name="Two")
    night.api.patch(f"people/{tom['id']}/", teams=[ids["A"]])
    rows = night.api.all(f"{night.url}standings/people/")
    assert [
        (row["position"], row["person"]["name"], row["played"], row["points"]) for row in rows
    ] == [
        (1, "Tom", 12, 12),
        (1, "Una", 6, 6),
    ]


def test_a_team_links_guest_keeps_a_second_team_when_the_first_is_deleted(night):
    spare = night.api.post("teams/", league=night.league, name="E")["id"]
    link = night.api.post(f"teams/{spare}/links/")
    night.api.patch(f"people/{link['person']}/", teams=[spare, night.ids["A"]])
    night.api.delete(f"teams/{spare}/")
    assert teams_of(night, link["token"]) == "A"


def test_a_person_who_is_sent_back_with_a_new_name_keeps_their_rights(night):
    guest = Api(night.api.post(f"{night.url}links/")["token"]).post("auth/join/", name="K")
    night.api.post(f"{night.url}keep-guests/", expect=200)
    url = f"people/{guest['id']}/"
    renamed = night.api.patch(url, night.api.get(url) | {"name": "Kay"})
    assert (renamed["name"], renamed["keeps_score_in"]) == ("Kay", [night.id])
    assert night.api.patch(url, role="viewer")["keeps_score_in"] == []


def test_the_feed_tells_leaving_from_being_removed(night, people):
    tom, una = (night.api.post(people, name=name) for name in ("Tom", "Una"))
    Api(tom["token"]).delete(f"people/{tom['id']}/")
    night.api.delete(f"people/{una['id']}/")
    events = night.api.get(f"leagues/{night.league}/events/")["events"]
    assert [event["text"] for event in events[-2:]] == ["Tom leaves.", "Una is removed."]

import pytest

from tests.helpers import PASSWORD, Api, error, score


@pytest.mark.parametrize("how", ["removed", "demoted", "left", "deleted", "switched off"])
def test_links_close_with_their_maker_and_their_guests_stop_keeping_score(
    night, member, new_user, how
):
    helper = member("organizer")
    link = helper.post(f"{night.url}links/")["token"]
    came_in = Api(link).post("auth/join/", name="Pat")["token"]
    people = f"leagues/{night.league}/people/"
    added = helper.post(people, name="Tom", role="scorekeeper", teams=[night.ids["C"]])["token"]
    not_theirs = night.api.post(people, name="Una", role="scorekeeper")["token"]
    url = f"members/{night.api.all(f'leagues/{night.league}/members/')[1]['id']}/"
    user = f"users/{helper.get('auth/me/')['id']}/"
    {
        "removed": lambda: night.api.delete(url),
        "demoted": lambda: night.api.patch(url, role="viewer"),
        "left": lambda: helper.delete(url),
        "deleted": lambda: helper.post("auth/me/delete/", password=PASSWORD, expect=204),
        "switched off": lambda: new_user("admin", is_admin=True).patch(user, active=False),
    }[how]()
    for token, status in ((link, 401), (came_in, 403), (added, 403), (not_theirs, 201)):
        Api(token).post(night.result_url("A", "B"), score(1, 0), expect=status)
    Api(came_in).get(night.url)
    Api(added).post(night.result_url("C", "D"), score(1, 0))


def test_a_deleted_users_results_stay_and_their_name_goes(night, new_user):
    friend = new_user("quentin")
    night.api.post(f"leagues/{night.league}/members/", username="quentin", role="scorekeeper")
    friend.post(night.result_url("A", "B"), score(1, 0))
    friend.post("auth/me/delete/", password=PASSWORD, expect=204)
    paths = (f"leagues/{night.league}/events/", f"fixtures/{night.fixture('A', 'B')}/history/")
    assert (
        "quentin" in str([night.api.get(path) for path in paths]),
        night.table()["A"]["points"],
    ) == (False, 3)


def test_the_only_organizer_of_a_league_with_members_cannot_go(night, member):
    member("viewer")
    night.api.post("auth/me/delete/", password=PASSWORD, expect=409)


def test_the_only_organizer_of_a_league_with_guests_cannot_go(night):
    guest = night.api.post(f"leagues/{night.league}/people/", name="Tom")
    refusal = night.api.post("auth/me/delete/", password=PASSWORD, expect=409)
    assert "of League" in error(refusal)["detail"]
    night.api.delete(f"people/{guest['id']}/")
    night.api.post("auth/me/delete/", password=PASSWORD, expect=204)


def test_a_deleted_account_renames_no_guest(night, new_user):
    guest = night.api.post(f"leagues/{night.league}/people/", name="Zelda", role="scorekeeper")
    Api(guest["token"]).post(night.result_url("A", "B"), score(1, 0))
    new_user("Zelda").post("auth/me/delete/", password=PASSWORD, expect=204)
    assert night.api.all(f"fixtures/{night.fixture('A', 'B')}/history/")[0]["by"] == "Zelda"


def test_a_picked_team_is_taken_until_its_link_is_revoked(night):
    code = Api(night.api.post(f"{night.url}links/", role="viewer", picks_team=True)["token"])
    first = code.post(f"{night.url}picks/", team=night.ids["A"])
    assert (
        error(code.post(f"{night.url}picks/", team=night.ids["A"], expect=409))["code"]
        == "team_taken"
    )
    night.api.delete(f"links/{first['id']}/")
    code.post(f"{night.url}picks/", team=night.ids["A"])


def test_a_scorekeeper_link_is_a_problem_where_results_need_confirming(night):
    night.api.post(f"{night.url}links/")
    assert night.problems() == []
    night.api.patch(night.url, confirmation="opponent")
    assert night.problems() == ["scorekeeper_link"]

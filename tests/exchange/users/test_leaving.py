import pytest

from tests.helpers import PASSWORD, Api, error, score


@pytest.mark.parametrize("how", ["removed", "demoted", "left", "deleted", "switched off"])
def test_links_end_with_their_maker(night, member, new_user, how):
    helper = member("organizer")
    links = [
        helper.post(f"{url}links/")["token"] for url in (night.url, f"teams/{night.ids['A']}/")
    ]
    url = f"members/{night.api.all(f'leagues/{night.league}/members/')[1]['id']}/"
    user = f"users/{helper.get('auth/me/')['id']}/"
    {
        "removed": lambda: night.api.delete(url),
        "demoted": lambda: night.api.patch(url, role="viewer"),
        "left": lambda: helper.delete(url),
        "deleted": lambda: helper.post("auth/me/delete/", password=PASSWORD, expect=204),
        "switched off": lambda: new_user("admin", is_admin=True).patch(user, active=False),
    }[how]()
    for token in links:
        Api(token).post(night.result_url("A", "B"), score(1, 0), expect=401)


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

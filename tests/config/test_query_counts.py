"""No list, report or page makes more queries as the league grows.

`test_every_write.py` holds every write to the same.
"""

import string

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.results.api.examples import SOCCER_DEAL
from tests.helpers import Api, score
from tests.nights import Night

API = [
    *("leagues/", "teams/", "players/", "seasons/", "fixtures/", "fixtures/?format=csv"),
    *(f"leagues/{{league}}/{name}/" for name in ("members", "scorers", "honours", "events")),
    *(
        "seasons/{id}/results/",
        "seasons/{id}/stats/",
        "seasons/{id}/imports/",
        "teams/{team}/career/",
    ),
    *("leagues/{league}/records/", "leagues/{league}/elo/?team={team}"),
    *(
        f"seasons/{{id}}/{name}/"
        for name in ("standings", "scorers", "ratings", "forecast", "playoffs")
    ),
    *(
        f"seasons/{{id}}/{name}/"
        for name in ("adjustments", "withdrawals", "links", "phases", "problems", "sheets/{team}")
    ),
    *("seasons/{id}/workbook.xlsx", "seasons/{id}/calendar.ics", "teams/{team}/record/"),
    *("fixtures/{fixture}/history/", "fixtures/{fixture}/result/"),
]
PAGES = [
    *("leagues/{league}/records/", "seasons/{id}/stats/", "teams/{team}/"),
    *("", "leagues/{league}/", "fixtures/{fixture}/", "fixtures/{fixture}/move/"),
    *(f"seasons/{{id}}/{name}" for name in ("", "play/", "manage/", "sheets/{team}/", "forecast/")),
]


OTHER_GAMES = {"soccer": "/ratings/", "gridiron": "/scorers/"}


def query_counts(new_user, name, game, size):
    api = new_user(name)
    night = Night(api, [f"T{n}" for n in range(size)], game, generate=False)
    teams = list(night.ids.values())
    api.post(f"{night.url}fixtures/", start="2027-01-01T19:00")
    api.post(f"{night.url}playoffs/", size=size - 1, order=teams)
    api.post(f"{night.url}simulate/", seed=1, through_round=size, expect=200)
    api.post(f"{night.url}withdrawals/", team=teams[-1], policy="annul")
    fixture = night.fixtures("status=played")[0]["id"]
    for index, team in enumerate(teams):
        api.post("seasons/", league=night.league, name=f"S{index}", teams=teams)
        api.post(f"{night.url}adjustments/", team=team, points=1, reason="Welcome")
        api.post(f"{night.url}links/")
        api.put(f"fixtures/{fixture}/result/", kind="walkover", winner="home")
        new_user(f"{name}{index}")
        api.post(f"leagues/{night.league}/members/", username=f"{name}{index}", role="viewer")
    api.client.force_login(User.objects.get(username=name))
    counts = {}
    for path in [*(f"/api/v1/{path}" for path in API), *(f"/{path}" for path in PAGES)]:
        with CaptureQueriesContext(connection) as captured:
            response = api.client.get(path.format(**vars(night), team=teams[0], fixture=fixture))
        assert response.status_code == (400 if OTHER_GAMES[game] in path else 200), path
        counts[path] = len(captured)
    return counts


@pytest.mark.slow
@pytest.mark.parametrize("game", ["soccer", "gridiron"])
def test_a_larger_league_makes_the_same_queries(new_user, game):
    assert query_counts(new_user, "small", game, 4) == query_counts(new_user, "large", game, 9)


def test_a_kept_table_takes_one_query_and_one_more_for_the_token(night, django_assert_num_queries):
    night.table()
    with django_assert_num_queries(2):
        night.table()


def test_the_writes_of_a_game_night_take_few_queries(organizer, django_assert_max_num_queries):
    night = Night(organizer, string.ascii_uppercase[:17], legs=1, confirmation="opponent")
    first, second, third = night.fixtures("round=1")[:3]
    home, away = (
        Api(organizer.post(f"teams/{second[side]}/links/")["token"]) for side in ("home", "away")
    )
    result = f"fixtures/{first['id']}/result/"
    with django_assert_max_num_queries(30):
        organizer.post(result, SOCCER_DEAL)
    with django_assert_max_num_queries(29):
        organizer.put(result, score(2, 0))
    with django_assert_max_num_queries(26):
        organizer.delete(result)
    with django_assert_max_num_queries(27):
        claim = home.post(f"fixtures/{second['id']}/result/", score(1, 0), expect=202)
    with django_assert_max_num_queries(31):
        away.post(f"claims/{claim['id']}/confirm/", expect=200)
    with django_assert_max_num_queries(27):
        match = organizer.post("matches/", fixture=third["id"], away="engine")
    seat, url = Api(match["seats"]["home"]["token"]), f"matches/{match['id']}/"
    match = seat.get(url)
    with django_assert_max_num_queries(7):
        seat.post(f"{url}moves/", ply=match["ply"], move=match["turn"]["legal"][0], expect=200)


def test_a_score_takes_few_queries(organizer, django_assert_max_num_queries):
    night = Night(organizer, string.ascii_uppercase[:20])
    game = night.fixtures("round=1")[0]["id"]
    with django_assert_max_num_queries(16):
        organizer.post(f"fixtures/{game}/result/", score(2, 1))


def test_a_score_that_makes_a_semi_final_takes_few_more(organizer, django_assert_max_num_queries):
    night = Night(organizer, "ABCDEFGH", preset="cup")
    first, second, *_ = (f"fixtures/{game['id']}/result/" for game in night.fixtures())
    organizer.post(first, score(2, 1))
    with django_assert_max_num_queries(20):
        organizer.post(second, score(2, 1))
    assert len(night.fixtures()) == 5


def test_a_world_cup_is_simulated_in_few_queries(organizer, django_assert_max_num_queries):
    night = Night(organizer, "ABCDEFGH", preset="groups_and_knockout", legs=1)
    with django_assert_max_num_queries(50):
        organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    assert night.honours()["champion"]

"""The engine's teams keep pace with the people's."""

import pytest
from django.test import Client

from accounts.models import User
from league.phases.presets import PRESETS
from tests.helpers import Api, error, score, slow_except
from tests.nights import Night
from tests.web.pages import OpenForm


def alone(organizer, teams="ABCDEF", people="A", **season):
    night = Night(organizer, teams, **season)
    organizer.patch(night.url, engine_teams=[night.ids[n] for n in teams if n not in people])
    return night


def played_rounds(night):
    return sorted(game["round"] for game in night.fixtures("status=played"))


def own_games(night, team="A"):
    return night.fixtures(f"status=scheduled&team={night.ids[team]}")


def win(api, night, game, team="A"):
    goals = (2, 0) if game["home"] == night.ids[team] else (0, 2)
    return api.post(f"fixtures/{game['id']}/result/", score(*goals))


def test_the_engine_plays_a_round_once_people_have_finished_it_and_all_before(organizer):
    night = alone(organizer, legs=1)
    first, second, *_ = own_games(night)
    assert played_rounds(night) == []
    win(organizer, night, second)
    assert played_rounds(night) == [2]
    win(organizer, night, first)
    assert played_rounds(night) == [1, 1, 1, 2, 2, 2]
    others = next(
        g for g in night.fixtures("status=played") if g["home"] != night.ids["A"] != g["away"]
    )
    assert organizer.get(f"fixtures/{others['id']}/result/")["seed"] is not None


def test_a_claim_holds_the_engine_until_it_is_confirmed(organizer):
    night = alone(organizer, "ABCD", people="AD", legs=1, confirmation="opponent")
    manager = Api(organizer.post(f"teams/{night.ids['A']}/links/")["token"])
    game = own_games(night)[0]
    assert {game["home_name"], game["away_name"]} == {"A", "D"}
    claim = manager.post(f"fixtures/{game['id']}/result/", score(1, 0), expect=202)
    assert played_rounds(night) == []
    organizer.post(f"claims/{claim['id']}/confirm/", expect=200)
    assert played_rounds(night) == [1, 1]


def test_a_manager_needs_nobody_to_play_the_engine_or_to_confirm_the_result(organizer):
    night = alone(organizer, "ABCD", legs=1, confirmation="opponent")
    manager = Api(organizer.post(f"teams/{night.ids['A']}/links/")["token"])
    first, second, _ = own_games(night)
    win(manager, night, first)
    assert played_rounds(night) == [1, 1]
    theirs = "away" if second["home"] == night.ids["A"] else "home"
    manager.post("matches/", fixture=second["id"], **{theirs: "engine"})


def test_the_manager_of_an_engines_team_still_needs_a_person_to_confirm(organizer):
    night = Night(organizer, "AB", confirmation="opponent")
    manager = Api(organizer.post(f"teams/{night.ids['B']}/links/")["token"])
    organizer.patch(night.url, engine_teams=[night.ids["B"]])
    manager.post(night.result_url("A", "B"), score(0, 9), expect=202)
    assert played_rounds(night) == []


def test_nobody_picks_a_team_of_the_engines(organizer):
    night = alone(organizer, "ABC")
    link = Api(organizer.post(f"{night.url}links/", role="viewer", picks_team=True)["token"])
    refused = link.post(f"{night.url}picks/", team=night.ids["B"], expect=409)
    assert "The engine plays B" in error(refused)["detail"]


def test_only_teams_of_the_season_are_the_engines(organizer):
    night = alone(organizer, "ABC", generate=False)
    outsider = organizer.post("teams/", league=night.league, name="X")["id"]
    refused = organizer.patch(night.url, engine_teams=[outsider], expect=400)
    assert error(refused)["attr"] == "engine_teams"
    read = organizer.get(night.url)
    sent_back = {"teams": read["teams"][:2], "engine_teams": read["engine_teams"]}
    assert organizer.patch(night.url, sent_back)["engine_teams"] == [night.ids["B"]]


def test_a_team_stays_the_engines_through_the_trash_and_into_the_next_season(organizer):
    night = alone(organizer, "ABC", legs=1)
    engines = [night.ids["B"], night.ids["C"]]
    organizer.delete(f"teams/{night.ids['C']}/")
    assert organizer.get(night.url)["engine_teams"] == engines[:1]
    organizer.post(f"trash/{organizer.all('trash/')[0]['id']}/restore/", expect=200)
    assert organizer.post(f"{night.url}next/", name="Two")["engine_teams"] == engines


@pytest.mark.parametrize(
    "preset", slow_except([name for name in PRESETS if name not in ("ladder", "none")], "league")
)
def test_one_person_reaches_a_champion_by_playing_only_their_own_games(organizer, preset):
    browser = Client()
    browser.force_login(User.objects.get(username="organizer"))
    form = OpenForm(browser, "/start/?for=alone")
    page = form.save(team_names="Mine", preset=preset, legs=1).url
    season = organizer.get(page[1:])
    (mine,) = set(season["teams"]) - set(season["engine_teams"])
    assert len(season["engine_teams"]) == 5

    while due := organizer.all(f"fixtures/?season={season['id']}&status=scheduled&team={mine}"):
        assert "Your next game" in browser.get(page).text
        goals = (9, 0) if due[0]["home"] == mine else (0, 9)
        organizer.post(f"fixtures/{due[0]['id']}/result/", score(*goals))
    assert organizer.all(f"fixtures/?season={season['id']}&status=scheduled") == []
    assert "Champion: <b>Mine</b>" in " ".join(browser.get(page).text.split())


def test_simulating_the_rest_spares_peoples_teams_unless_they_say_otherwise(organizer, client):
    client.force_login(User.objects.get(username="organizer"))
    night = alone(organizer, "ABCD", legs=1)
    OpenForm(client, f"/{night.url}simulate/").save()
    assert len(own_games(night)) == len(played_rounds(night)) == 3
    OpenForm(client, f"/{night.url}simulate/").save(everyone="on")
    assert own_games(night) == []


def test_the_pages_offer_to_let_the_engine_go_first(organizer, client):
    client.force_login(User.objects.get(username="organizer"))
    night = Night(organizer, "ABCDEF", preset="cup")
    assert "Let the engine catch up" not in client.get(f"/{night.url}").text
    others = [night.ids[name] for name in "BCDEF"]
    OpenForm(client, f"/{night.url}engine/").save(engine_teams=others)
    assert "Let the engine catch up" in client.get(f"/{night.url}").text
    client.post(f"/{night.url}engine/catch-up/")
    assert played_rounds(night) == [1, 1]
    assert "Up next" in client.get(f"/{night.url}games/").text


def test_the_desk_calls_nobody_to_a_game_of_the_engines(organizer, client):
    client.force_login(User.objects.get(username="organizer"))
    night = alone(organizer, legs=1)
    playing = client.get(f"/{night.url}manage/").context["tonight"].playing
    assert [game.pk for game in playing] == [own_games(night)[0]["id"]]


def test_a_correction_that_the_engine_has_played_on_from_says_what_to_do(organizer):
    night = alone(organizer, "ABCD", preset="cup")
    url = night.result_url("A", "D", "playoff")
    organizer.post(url, score(0, 2))
    refusal = error(organizer.put(url, score(2, 0), expect=409))
    assert refusal["detail"].endswith("Take back the engine's games first.")
    organizer.request("DELETE", f"{night.url}simulated/")
    organizer.put(url, score(2, 0))
    assert [game["heading"] for game in own_games(night)] == ["Final"]

"""What a release stored, answered, offered and played is in `released/`, and must still hold.

Never write those files again. Wording and addresses may change, so they are left out.
"""

import json
import os
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from accounts.services import issue_token
from games.engine import GAMES
from tests.helpers import Api
from tests.live.leagues import answer
from tests.postgres import new_database
from tests.releases import has_the_release, serve_release
from tests.schema_losses import losses
from tests.servers import ROOT, Server

RELEASED = Path(__file__).with_name("released")
FULL = json.loads((RELEASED / "format-1-full.json").read_text())

# The server still answers these as it did. Only the schema's account of them has changed.
IN_THE_CHANGELOG = re.compile(
    r"odds/ .*champion: null|"
    r"^get .*/ (\?format|text/csv) is gone$"
    r"|^post /api/v1/teams/ application/json lost a form$"
    r"|^get /api/v1/auth/me/ application/json\.(id|username): null$"
)


def lines_of(name):
    lines = (RELEASED / name).read_text(encoding="utf-8").splitlines()
    assert lines
    return [json.loads(line) for line in lines]


def as_released(new, old):
    """Without the fields that have been added since, and without the server's address."""
    if isinstance(old, dict):
        return {key: as_released(new[key], old[key]) for key in old}
    if isinstance(old, list):
        return [as_released(*pair) for pair in zip(new, old, strict=True)]
    is_address = isinstance(old, str) and old.startswith("/api/")
    return new[new.index("/api/") :] if is_address else new


def take_out_copies_of_login_names(old):
    """Version 1.2 wrongly copied them, when someone picked or signed up while logged in."""
    for row in old["answer"].get("results", ()):
        if old["path"] == "teams/" and row["owner"] == "anna":
            row["owner"] = ""
        if "/links/" in old["path"] and row["label"] == row["made_by"]:
            row["label"] = ""


# Version 1.2 rated this ladder's games in the order in which an opponent was tapped.
WRONGLY_RATED = ("leagues/2/elo/", "phases/8/standings/")
LADDER_GAMES = range(43, 49)


def take_out_the_ladders_times(old):
    """Its games had none."""
    for row in old["answer"].get("results", ()):
        game = row.get("id") if old["path"].startswith("fixtures/?") else row.get("fixture")
        if game in LADDER_GAMES or old["path"] == "fixtures/48/history/":
            assert row.pop("played_at") is None


def check_the_ladder_and_the_fixed_times(get):
    fixtures = get("fixtures/?page_size=1000")["results"]
    ladder = sorted(
        (game["played_at"], game["id"])
        for game in fixtures
        if game["id"] in LADDER_GAMES and game["outcome"]
    )
    assert [pk for _, pk in ladder][-2:] == [43, 48]
    (table,) = get("phases/8/standings/")["groups"]
    assert [row["rating_change"] for row in table["rows"][:2]] == [-10.83, 10.83]
    assert [row["team"] for row in get("leagues/2/elo/")["rows"]] == [
        row["team"] for row in table["rows"]
    ]
    assert [game["id"] for game in fixtures if game["fixed"]] == [22, 25, 30]


def check_answers(get, name):
    if name == "format-3":
        check_the_ladder_and_the_fixed_times(get)
    for old in lines_of(f"{name}.jsonl"):
        if name == "format-3" and old["path"] in WRONGLY_RATED:
            continue
        new = get(old["path"].partition("?page_size=7")[0])
        # Before format 3 they came in the order of entry, and not of play.
        if "/honours/" in old["path"] and name != "format-3":
            new["results"].sort(key=lambda honours: honours["season"]["id"])
            del new["results"][len(old["answer"]["results"]) :]
        if old["path"] == "trash/":  # A test moves these dates, to keep the trash from the chores.
            for item in old["answer"]["results"]:
                del item["deleted_at"], item["erased_at"]
        if name == "format-3":
            take_out_copies_of_login_names(old)
            take_out_the_ladders_times(old)
        assert as_released(new, old["answer"]) == old["answer"], old["path"]


@pytest.mark.database
@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "name", ["format-1", "format-1-full", "format-2", "format-2-full", "format-3"]
)
def test_a_released_backup_opens_whole(name):
    call_command("restore", RELEASED / f"{name}.backup")
    api = Api(issue_token(user=User.objects.get(username="organizer"))[0])
    check_answers(api.get, name)
    last_id = FULL["deleted_team"] if name.startswith("format-1") else api.all("teams/")[-1]["id"]
    assert api.post("teams/", league=1, name="New")["id"] > last_id


@pytest.fixture
def released_server(tmp_path):
    server = Server(tmp_path, workers=1)
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASED / "format-1-full.sqlite3", tmp_path / "data" / "cardleague.sqlite3")
    return server


def test_a_released_database_upgrades_and_plays_on_as_it_would_have(released_server):
    with released_server as server, server.client(FULL["token"]) as api:
        check_answers(lambda path: answer(api.get(path)), "format-1-full")
        assert api.get("teams/1/logo/").content.startswith(b"\x89PNG")
        with server.client(FULL["link"]) as link:
            assert [link.get(f"seasons/{n}/").status_code for n in (1, 2)] == [200, 404]

        for season in (1, 2, 4):
            answer(api.post(f"seasons/{season}/simulate/", json={"seed": 9}))
        fixtures = answer(api.get("fixtures/?page_size=1000"))["results"]
        fields = "season round home away home_score away_score outcome scheduled_at".split()
        played = [[fixture[field] for field in fields] for fixture in fixtures]
        assert played == FULL["fixtures_after_simulating_with_seed_9"]
        assert FULL["deleted_fixture"] not in [fixture["id"] for fixture in fixtures]
        team = answer(api.post("teams/", json={"league": 1, "name": "New"}))
        assert team["id"] == FULL["deleted_team"] + 1


@pytest.mark.slow
def test_a_format_2_database_opens_whole_and_its_open_match_plays_on(tmp_path):
    kept, server = json.loads((RELEASED / "format-2.json").read_text()), Server(tmp_path, workers=1)
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASED / "format-2.sqlite3", tmp_path / "data" / "cardleague.sqlite3")
    with server, server.client(kept["token"]) as api, server.client(kept["seat"]) as seat:
        check_answers(lambda path: answer(api.get(path)), "format-2")
        match = answer(seat.get(url := f"matches/{kept['match']}/"))
        while match["turn"]:
            move = {"ply": match["ply"], "move": match["turn"]["legal"][0]}
            match = answer(seat.post(f"{url}moves/", json=move))
        assert match["result"]["record"] == kept["record_after_each_first_legal_move"]
        answer(api.delete(f"imports/{kept['import']}/"))


@pytest.mark.slow
def test_a_format_3_database_opens_whole_and_lets_in_whom_it_did(tmp_path):
    kept = json.loads((RELEASED / "format-3.json").read_text())
    server = Server(tmp_path, workers=1, CARDLEAGUE_SECRET_KEY=kept["secret_key"])
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASED / "format-3.sqlite3", tmp_path / "data" / "cardleague.sqlite3")
    with closing(server.database()) as database, database:
        # Or else the chores would clear these out, as the server starts.
        database.execute("UPDATE league_trashitem SET deleted_at = datetime('now')")
        database.execute("UPDATE django_session SET expire_date = datetime('now', '+1 day')")

    def seasons_read(client, start=""):
        return [pk for pk in kept["seasons"] if client.get(f"{start}seasons/{pk}/").is_success]

    def check_everyones_access():
        for name, old in kept["tokens"].items():
            with server.client(old["token"]) as client:
                assert seasons_read(client) == old["reads"], name
                if old["me"]:
                    assert as_released(answer(client.get("auth/me/")), old["me"]) == old["me"]
        for name, old in kept["browsers"].items():
            with server.client() as client:
                client.cookies["sessionid"] = old["session"]
                assert seasons_read(client, f"{server.url}/") == old["reads"], name

    with server, server.client(kept["tokens"]["organizer"]["token"]) as api:
        check_answers(lambda path: answer(api.get(path)), "format-3")
        check_everyones_access()
        for item in answer(api.get("trash/"))["results"]:
            answer(api.post(f"trash/{item['id']}/restore/", json={}))
        assert len(answer(api.get("fixtures/?season=4"))["results"]) == 3
        answer(api.post(f"claims/{kept['pending_claim']}/confirm/"))
        answer(api.patch(f"users/{kept['switched_off_user']}/", json={"active": True}))
        with server.client(kept["tokens"]["sleeper"]["token"]) as sleeper:
            assert sleeper.get("auth/me/").status_code == 401


@pytest.mark.slow
def test_what_format_2_stored_wrongly_is_repaired(tmp_path):
    kept = json.loads((RELEASED / "format-2-full.json").read_text())
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASED / "format-2-full.sqlite3", tmp_path / "data" / "cardleague.sqlite3")
    server = Server(tmp_path, workers=1)
    with closing(server.database()) as database, database:
        # The kept token was made to last 90 days.
        database.execute("UPDATE accounts_token SET expiry = datetime('now', '+1 day')")
    with server, server.client(kept["token"]) as api:
        check_answers(lambda path: answer(api.get(path)), "format-2-full")
        by_hand = f"seasons/{kept['season_with_draw_of_1']}/"
        assert answer(api.get(f"{by_hand}phases/"))["results"][0]["draw"] == "seeded"
        (dispute,) = answer(api.get(f"{by_hand}problems/"))["results"]
        assert dispute["fixtures"] == [kept["fixture_with_result_set_aside"]]
        table = answer(api.get(f"seasons/{kept['season_annulled_after_its_draw']}/standings/"))
        before = kept["table_before_the_annulment"]
        assert as_released(table, before) == before
        again = api.post(f"seasons/{kept['closed_season']}/next/", json={"name": "Third"})
        assert again.status_code == 409
        confirmed = answer(api.post(f"claims/{kept['pending_claim']}/confirm/"))
        assert confirmed["result"]["home"]["scorers"][0]["name"] == "Player 3"


@pytest.mark.database
@pytest.mark.slow
def test_what_the_release_itself_stored_upgrades_in_place(tmp_path):
    """On PostgreSQL when the other tests are."""
    if not has_the_release():
        pytest.skip("This clone lacks the release's commit.")
    url = (shared := os.environ.get("DATABASE_URL")) and new_database(shared)
    old = serve_release(tmp_path, url, workers=1)
    token = old.add_user("organizer", "--admin")
    with old.start("--demo"), old.client(token) as api:
        answer(api.post("seasons/1/simulate/", json={"seed": 2}))
        answer(api.post("seasons/1/playoffs/", json={"size": 4, "third_place": True}))
        answer(api.post("seasons/1/simulate/", json={"seed": 2, "through_round": 11}))
        answer(api.post("seasons/2/withdrawals/", json={"team": 7, "policy": "walkover"}))
        reports = ("standings", "sheets/7")
        paths = ["fixtures/", "seasons/1/playoffs/", "seasons/1/scorers/", "leagues/1/honours/"]
        paths += [*(f"seasons/2/{name}/" for name in reports), "fixtures/1/result/"]
        before = [answer(api.get(path)) for path in paths]
    with Server(tmp_path, url, workers=1) as new, new.client(token) as api:
        assert as_released([answer(api.get(path)) for path in paths], before) == before
        answer(api.post("seasons/1/simulate/", json={}))
        assert answer(api.get("seasons/1/playoffs/"))["champion"]
        assert answer(api.post("leagues/", json={"name": "New", "game": "soccer"}))["id"] == 3


@pytest.mark.slow
def test_a_database_can_be_backed_up_before_it_is_upgraded(released_server, tmp_path):
    released_server.run("backup", file := tmp_path / "old.backup")
    restored = Server(tmp_path / "restored", workers=1)
    restored.run("restore", file)
    with restored, restored.client(FULL["token"]) as api:
        check_answers(lambda path: answer(api.get(path)), "format-1-full")


def test_a_released_seed_gives_the_same_game():
    for old in lines_of("engine-1-seeds.jsonl"):
        game = GAMES[old["game"]]
        record = game.simulate(old["seed"], old["conditions"], *old["strategies"])
        assert as_released(record, old["record"]) == old["record"], (old["game"], old["seed"])
        report = game.referee(old["record"])
        assert [report.home.score, report.away.score] == old["score"]


def schema(path):
    return yaml.load(path.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["format-1", "format-2", "format-3"])
def test_the_schema_offers_all_that_it_did(name):
    old = schema(RELEASED / f"{name}-openapi.yaml")
    lost = losses(old, schema(ROOT / "docs/openapi.yaml"))
    assert [loss for loss in lost if not IN_THE_CHANGELOG.search(loss)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        lambda paths, shapes: paths.pop("/api/v1/teams/{id}/logo/"),
        lambda paths, shapes: paths["/api/v1/fixtures/"]["get"]["parameters"].pop(),
        lambda paths, shapes: shapes["Fixture"]["properties"].pop("round"),
        lambda paths, shapes: shapes["Fixture"]["properties"]["round"].update(nullable=True),
        lambda paths, shapes: shapes["TeamRequest"]["required"].append("owner"),
        lambda paths, shapes: shapes["LeagueRequest"]["properties"]["game"]["enum"].pop(),
        lambda paths, shapes: shapes["LeagueRequest"]["properties"]["name"].update(maxLength=9),
        lambda paths, shapes: shapes["ResultBodyRequest"]["oneOf"].pop(),
    ],
    ids=lambda damage: "",
)
def test_a_loss_from_the_schema_is_noticed(damage):
    old, new = (schema(RELEASED / "format-1-openapi.yaml") for _ in range(2))
    damage(new["paths"], new["components"]["schemas"])
    assert losses(old, new) != []


@pytest.mark.database
@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_format_3s_links_become_people_with_what_each_had():
    kept = json.loads((RELEASED / "format-3.json").read_text())
    call_command("restore", RELEASED / "format-3.backup")
    api = Api(issue_token(user=User.objects.get(username="organizer"))[0])
    unplayed = api.all("fixtures/?season=2&status=scheduled")
    for name, old in kept["tokens"].items():
        if old["me"] and old["me"]["link"] and old["me"]["link"]["league"] == 1:
            link = old["me"]["link"]
            for game in unplayed:
                is_theirs = link["team"] in (game["home"], game["away"])
                sent = Api(old["token"]).request("POST", f"fixtures/{game['id']}/result/", {})
                may_record = link["role"] == "scorekeeper" or is_theirs
                assert sent.status_code == (400 if may_record else 403), name

    people = {person["name"]: person for person in api.all("leagues/1/people/")}
    assert (people["Ben"]["teams"], people["Ben"]["seasons"]) == ([2], [2])
    assert (people["Grandma"]["teams"], people["Grandma"]["seasons"]) == ([6], None)
    assert "Wrong pick" not in people
    api.patch(f"people/{people['Tom']['id']}/", name="Thomas")
    (claim,) = api.all("seasons/2/claims/?state=confirmed")
    assert claim["by"] == "Thomas (link 11)"
    assert "Thomas" in str(api.get("leagues/1/events/"))

    (phone := Client()).force_login(User.objects.get(username="Zelda"))
    assert [team.name for team in phone.get("/").context["my_teams"]] == ["Damson"]
    pages = [phone.get(path).text for path in ("/leagues/1/", f"/fixtures/{claim['fixture']}/")]
    assert "Thomas, confirmed by Ben" in pages[1]
    assert "link 11" not in "".join(pages)

    api.patch(f"users/{kept['switched_off_user']}/", active=True)
    Api(kept["tokens"]["link of a switched-off user"]["token"]).get("auth/me/", 401)
    api.delete(f"trash/{next(i['id'] for i in api.all('trash/') if i['kind'] == 'team')}/")
    assert "A former team leave the league." in str(api.get("leagues/1/events/"))

from random import Random
from statistics import fmean

import pytest
from django.test import Client

from accounts.models import User
from config.errors import Refusal
from exchange.replays.averages import read_averages
from tests.helpers import error, score, slow
from tests.nights import Night
from tests.web.pages import OpenForm

TEAMS = [("Green Bay", 31.5, 23.0, "North"), ("49ers", 23.5, 24.25, "West")]


@pytest.mark.parametrize(
    "table",
    [
        "Green Bay, 31.5, 23, North\n49ers, 23.5, 24.25, West",
        "Green Bay 31.5 23 North\r\n\r\n49ers 23,5 24.25 West\n".replace(",", "."),
        "Green Bay;31,5;23,0;North\n49ers;23,5;24,25;West",
        "Our replay\nDIVISION\tPoints allowed\tTeam\tPoints scored\nNorth\t23\tGreen "
        "Bay\t31.5\nWest\t24.25\t49ers\t23.5",
        "Tm,W,L,T,W-L%,PF,PA\nNorth\nGreen Bay*,13,3,0,.813,504,368\nWest\n"
        "49ers,6,9,1,.406,376,388",
        "Team,G,PF,PA,Div\nGreen Bay,2,63,46,North\n49ers,4,94,97,West",
        "North\tW\tL\tDIV\tPF\tPA\nGreen Bay\t13\t3\t5–1\t504\t368\nWest\tW\tL\tDIV\tPA\tPF\n"
        "49ers\t6\t10\t3–3\t388\t376",
        "North\nRank,School,Record,PF,PA\n1,Green Bay,2-0,63,46\nWest\n2,49ers,1-3,94,97\n"
        "3,League total,3-3,157,143",
        "Team Allowed Scored Division\nGreen Bay 23 31.5 North\n49ers 24.25 23.5 West",
    ],
    ids=lambda table: "",
)
def test_a_table_as_people_paste_it_gives_the_averages(table):
    assert [team[:4] for team in read_averages(table.encode()).teams] == TEAMS


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ("A, 504, 368\nB, 376, 388", "look like totals"),
        ("A, 20, 20\nB, many, 20", "Row 2, column “Scored”"),
        ("A, 20, 20\na, 21, 21", "listed twice"),
        ("A, 13, 3, 0, 31.5, 23\nB, 6, 10, 0, 23.5, 24", "Head the columns"),
        ("A, 20, 20\nB, 20\nC, 1, 1", "Row 2, column “Allowed”"),
        ("A,16,23.3,23.1\nB,16,20,20", "Head the columns"),
        ("A 8 8 23.3 23.1\nB 8 8 20 20", "Head the columns"),
        ("A, 20, 20", "2 to 128 teams"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused(table, reason):
    with pytest.raises(Refusal, match=reason):
        read_averages(table.encode())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mean", "coach"),
    [(25, "standard"), (25, "conventional"), (17, "conventional"), (40, "standard")],
)
def test_a_calibrated_season_scores_as_its_averages_say(organizer, mean, coach):
    rng = Random(mean)
    table = "\n".join(
        f"T{n}, {rng.gauss(mean, 3):.1f}, {rng.gauss(mean, 3):.1f}" for n in range(30)
    )
    replay = organizer.post("replays/", name="Replay", table=table, coach=coach)
    season, fit = replay["season"]["id"], replay["calibration"]
    assert organizer.get(f"seasons/{season}/house-rules/")["drives"] == fit["drives"]
    organizer.post(f"seasons/{season}/simulate/", seed=1, expect=200)
    scored = fmean(
        row["per_game"]["scored"] for row in organizer.get(f"seasons/{season}/stats/")["teams"]
    )
    assert scored == pytest.approx(fit["expected_mean"], abs=1.2)
    assert fit["expected_mean"] == pytest.approx(fit["target_mean"], rel=0.05)


def test_whole_averages_are_not_divided_by_the_games():
    assert read_averages(b"Team,Games,PPG,PAPG\nA,16,23,21\nB,16,24,32").teams[1][:4] == (
        "B",
        24,
        32,
        "",
    )


def test_a_new_number_of_drives_replaces_the_calibrated_ones(gridiron):
    drives = gridiron.api.post(f"{gridiron.url}calibrate/", expect=200)["drives"]
    assert (
        gridiron.api.patch(f"{gridiron.url}house-rules/", drives_per_quarter=3)["drives"] == drives
    )
    assert gridiron.api.patch(f"{gridiron.url}house-rules/", drives_per_quarter=2)["drives"] is None


def test_only_gridiron_is_calibrated(night):
    night.play("A 1-0 B")
    night.api.post("replays/", name="Replay", season=night.id, expect=400)
    assert error(night.api.post(f"{night.url}calibrate/", expect=400))["code"] == "wrong_game"


@pytest.mark.parametrize(("schedule", "games"), [slow("everyone", 6), ("divisions", 4)])
def test_divisions_have_their_own_tables_and_winners(organizer, schedule, games):
    table = "A 20 20 East\nB 21 20 East\nC 22 20 West\nD 23 20 west"
    replay = organizer.post("replays/", name="Replay", table=table, schedule=schedule)
    url = f"seasons/{replay['season']['id']}/"
    assert organizer.post(f"{url}simulate/", expect=200)["played"] == games
    assert [
        len(organizer.get(f"{url}standings/?group={name}")["rows"]) for name in ("East", "West")
    ] == [2, 2]
    assert (organizer.all(f"{url}phases/")[0]["status"], organizer.all(f"{url}problems/")) == (
        "finished",
        [],
    )


@pytest.mark.slow
def test_an_imported_season_is_replayed_from_one_form_with_one_tap_between_games(organizer):
    real = Night(organizer, "", "gridiron", generate=False)
    real.upload(
        "Week,Home,Away,Score\n1,A,B,20-10\n1,C,D,7-3\n2,B,C,30-0\n3,D,B,9-9\n3,A,C,14-21\n4,D,C,1-0"
    )
    browser = Client()
    browser.force_login(User.objects.get())
    form = OpenForm(browser, "/replay/")
    assert "None of the teams is named Z" in form.send(season=real.id, own_team="Z").text
    assert len(organizer.all("leagues/")) == 1
    my_team = OpenForm(browser, form.send(season=real.id, own_team="a")).save().url
    season = organizer.all("seasons/")[-1]["id"]
    stats = organizer.get(f"seasons/{season}/stats/")["teams"]
    assert stats[0]["averages"] == {"scored": 17, "allowed": 15.5}
    assert "Next game" in browser.get(my_team).text
    for rounds_played in ([], [1, 1, 2], [1, 1, 2, 3, 3, 4]):
        assert [
            f["round"] for f in organizer.all(f"fixtures/?season={season}&status=played")
        ] == rounds_played
        due = organizer.all(f"fixtures/?season={season}&status=scheduled")
        for fixture in [game for game in due if game["home_name"] == "A"][:1]:
            organizer.post(f"fixtures/{fixture['id']}/result/", score(7, 0))
    assert "Beside the real averages" in browser.get(f"/seasons/{season}/stats/").text


@pytest.mark.parametrize(
    "table",
    [
        "Team\tPoints scored\tPoints allowed\nHarbour Town\t31.8\t20\nMills\t17\t24.5",
        "Team,Points per game,Allowed per game\n(2) Harbour Town,3.18E+01,20\nx - Mills*,17,24.5",
        "Rk;Team;G;PF;PA;PF/G;PA/G\n1;Harbour Town;10;318;200;31,8;20\n2;Mills;10;170;245;17;24,5",
        "Team,GP,Points for,Points against\nHarbour Town,10,318,200\nMills,10,170,245",
    ],
)
def test_a_dry_run_shows_the_averages_as_read(organizer, table):
    read = organizer.post(
        "replays/?dry_run=true", name="R", table=table, own_team="harbour", expect=200
    )
    assert [tuple(team.values())[:3] for team in read["teams"]] == [
        ("Harbour Town", 31.8, 20),
        ("Mills", 17, 24.5),
    ]
    assert (read["own_team"], organizer.all("leagues/")) == ("Harbour Town", [])


@pytest.mark.slow
def test_pasted_standings_are_played_through_to_a_champion(organizer):
    divisions = ["AFC East", "AFC West", "NFC East", "NFC West."]
    table = "\n".join(
        f"Team {letter}, {18 + n}, 22, {divisions[n % 4]}"
        for n, letter in enumerate("ABCDEFGHIJKL")
    )
    season = organizer.post("replays/", name="R", table=table, playoffs=3)["season"]["id"]
    phases = organizer.all(f"seasons/{season}/phases/")
    assert [p["name"] for p in phases[1:]] == ["AFC playoffs", "NFC playoffs", "Championship"]
    assert (phases[0]["rank_by"], phases[0]["groups"][3]["name"]) == ("nfl", "NFC West")
    assert organizer.post(f"seasons/{season}/simulate/", seed=1, expect=200)["played"] == 66 + 5
    champion = organizer.get(f"phases/{phases[-1]['id']}/bracket/")["champion"]
    best = organizer.get(f"seasons/{season}/odds/?runs=5")["rows"][0]
    assert (best["team"], best["champion"]) == (champion, 1)


def test_bold_names_are_names_and_a_guessed_encoding_is_told():
    table = "|Team|PF|PA|\n|:--|--:|--:|\n|**Harbour Hawks**|24.5|20|\n|**Málaga** *|20|24.5|"
    read = read_averages(table.encode("windows-1252"))
    assert [team.name for team in read.teams] == ["Harbour Hawks", "Málaga"]
    assert "read as Windows-1252" in read.warnings[0]

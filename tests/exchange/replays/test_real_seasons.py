"""A replay beside its real season."""

from collections import Counter

import pytest
from django.db.models import F

from accounts.models import User
from exchange.replays.schedules import schedule_of_length
from league.models import Fixture
from league.seasons.queries.loading import forget_kept_seasons
from tests.exchange.archives.moving import check_moves_whole
from tests.helpers import error, score
from tests.nights import Night
from tests.web.pages import OpenForm

DIVISIONS = dict(zip("ABCDEFGH", ["AFC East"] * 4 + ["NFC West"] * 4, strict=True))
STANDINGS = "Team,W,L,T,PF,PA,Division\n" + "\n".join(
    f"{name},4,3,1,{160 + 8 * number},180,{division}"
    for number, (name, division) in enumerate(DIVISIONS.items())
)
GAMES = """Date,Home,Away,Score
2020-09-13,A,B,27-20
2020-09-13,C,D,10-10
2020-09-13,E,F,31-3
2020-09-14,G,H,17-24
2020-09-20,A,E,21-14
2020-09-20,B,F,6-30
2020-09-20,C,G,28-27
2020-09-20,H,D,35-0
"""


@pytest.fixture
def real(organizer):
    zone = {"time_zone": "America/New_York"}
    night = Night(organizer, "", game="gridiron", generate=False, league=zone)
    night.upload(GAMES)
    return night


@pytest.fixture
def browser(client, organizer):
    client.force_login(User.objects.get(username="organizer"))
    return client


@pytest.mark.parametrize(
    ("table", "record"),
    [
        (STANDINGS, "4–3–1"),
        ("\n".join(f"{name.lower()};{division}" for name, division in DIVISIONS.items()), "2–0"),
        ("Division,Team\n" + "\n".join(f"{d},{name}" for name, d in DIVISIONS.items()), "2–0"),
    ],
)
def test_the_schedule_comes_from_the_season_and_the_divisions_from_the_table(
    organizer, real, table, record
):
    season = organizer.post("replays/", name="Again", season=real.id, table=table)["season"]["id"]
    games = organizer.all(f"fixtures/?season={season}")
    assert len(games) == 8
    assert games[0]["scheduled_at"] == "2020-09-13T00:00:00-04:00"
    assert (games[0]["home_name"], games[0]["real"]) == ("A", {"home_score": 27, "away_score": 20})
    groups = organizer.get(f"phases/{games[0]['phase']}/standings/")["groups"]
    assert [group["name"] for group in groups] == ["AFC East", "NFC West"]
    assert {row["team"]["name"]: row["real_record"] for row in groups[0]["rows"]}["A"] == record
    assert organizer.all(f"seasons/{season}/problems/") == []


def test_a_team_that_only_one_of_them_has_is_named(organizer, real):
    table = STANDINGS.replace("\nH,", "\nHawks,")
    refused = organizer.post("replays/", name="Again", season=real.id, table=table, expect=400)
    assert "Hawks is in the table" in error(refused)["detail"]


def test_a_real_score_stays_with_its_teams(organizer, real):
    season = organizer.post("replays/", name="Again", season=real.id)["season"]["id"]
    game, other, *_ = organizer.all(f"fixtures/?season={season}")
    path = f"fixtures/{game['id']}/"
    swapped = organizer.patch(path, home=game["away"], away=game["home"])
    assert swapped["real"] == {"home_score": 20, "away_score": 27}
    assert organizer.patch(path, away=other["home"], round=9)["real"] is None
    assert real.fixtures()[0]["real"] is None


@pytest.mark.slow
def test_the_pages_show_a_real_score_only_once_its_game_is_played(organizer, real, browser):
    typed = {"table": STANDINGS, "season": real.id, "own_team": "A", "playoffs": 2}
    preview = OpenForm(browser, "/replay/").send(**typed)
    assert "They play 8 games" in preview.text
    OpenForm(browser, preview).save(**typed)
    season = organizer.all("seasons/")[-1]
    url, first = f"/seasons/{season['id']}/", organizer.all(f"fixtures/?season={season['id']}")[0]
    before = browser.get(f"{url}games/").text + browser.get(f"/fixtures/{first['id']}/").text
    assert "27–20" not in before
    assert "Overdue" not in before
    assert "Offense" in browser.get(f"/fixtures/{first['id']}/scoresheet/").text

    organizer.post(f"fixtures/{first['id']}/result/", score(7, 3))
    assert "The real game ended 27–20" in browser.get(f"/fixtures/{first['id']}/").text
    assert {"Real: 27–20", "Real: 10–10", "Real: 4–3–1"} <= set(
        browser.get(url).text.replace(">", "<").split("<")
    )
    sheet = browser.get(f"{url}sheets/{first['home']}/").text
    assert ("v B" in sheet, "v E" in sheet, "v C" in sheet, "Pos." in sheet) == (
        True,
        True,
        False,
        False,
    )
    check_moves_whole(organizer, season["league"])


def test_both_conferences_play_their_playoffs_round_by_round(organizer, real):
    body = {"name": "Again", "season": real.id, "table": STANDINGS, "playoffs": 4}
    season = organizer.post("replays/", body)["season"]["id"]
    organizer.post(f"seasons/{season}/simulate/", seed=1, through_round=3, expect=200)
    playoffs = organizer.all(f"fixtures/?season={season}&stage=playoff")
    assert Counter((game["round"], game["status"]) for game in playoffs) == {
        (3, "played"): 4,
        (4, "scheduled"): 2,
    }
    assert organizer.all(f"seasons/{season}/problems/") == []


def test_a_wrong_number_of_seeds_is_refused_in_the_preview(organizer, browser):
    refused = organizer.post(
        "replays/?dry_run=true", name="X", table=STANDINGS, playoffs=5, expect=400
    )
    assert error(refused)["attr"] == "playoffs"
    page = OpenForm(browser, "/replay/").send(table=STANDINGS, playoffs=5)
    assert "too few for 5 seeds" in page.text
    assert "Start the replay" not in page.text


def test_standings_alone_give_a_season_of_the_real_length(organizer, browser):
    assert "They play 32 games" in OpenForm(browser, "/replay/").send(table=STANDINGS).text
    body = {"name": "X", "schedule": "real_length"}
    season = organizer.post("replays/", body | {"table": STANDINGS})["season"]["id"]
    assert len(organizer.all(f"fixtures/?season={season}")) == 32
    refused = organizer.post("replays/", body | {"table": "A, 20, 20\nB, 21, 19"}, expect=400)
    assert error(refused)["attr"] == "schedule"


@pytest.mark.parametrize(
    ("teams", "games"), [(32, 16), (32, 17), (28, 16), (14, 14), (13, 12), (2, 5)]
)
def test_a_schedule_of_the_real_length_is_even(teams, games):
    places = [(str(2 * team // teams), str(team // 4)) for team in range(teams)]
    pairings = schedule_of_length(places, games)
    home, away = (Counter(getattr(game, side) for game in pairings) for side in ("home", "away"))
    assert set((home + away).values()) == {games}
    assert max(abs(home[team] - away[team]) for team in range(teams)) <= 4
    assert (
        max(Counter((g.round, team) for g in pairings for team in (g.home, g.away)).values()) == 1
    )
    if teams == 32:
        met = Counter(frozenset((game.home, game.away)) for game in pairings)
        for (first, second), count in met.items():
            assert count == (2 if places[first] == places[second] else 1)


def test_notes_change_nothing_else_about_a_game(gridiron, browser):
    path = f"fixtures/{gridiron.fixture('A', 'B')}/"
    before = gridiron.api.post(f"{path}simulate/", seed=1)
    stale = OpenForm(browser, f"/{path}notes/")
    OpenForm(browser, f"/{path}notes/").save(notes="<Snow>")
    after = gridiron.api.get(f"{path}result/")
    assert after["notes"] == "<Snow>"
    assert [after[key] for key in ("record", "seed", "home")] == [
        before[key] for key in ("record", "seed", "home")
    ]
    page = browser.get(f"/{path}").text
    assert all(text in page for text in ("&lt;Snow&gt;", "Played by the engine", "Box score"))
    assert "changed this result" in stale.send(notes="Rain").text


def test_playoffs_that_were_drawn_one_after_the_other_keep_their_rounds(organizer, real):
    body = {"name": "Again", "season": real.id, "table": STANDINGS, "playoffs": 4}
    season = organizer.post("replays/", body)["season"]["id"]
    organizer.post(f"seasons/{season}/simulate/", seed=1, through_round=3, expect=200)
    later = Fixture.objects.filter(season=season, phase__name="NFC playoffs")
    later.update(round=F("round") + 2)
    forget_kept_seasons()
    organizer.post(f"seasons/{season}/simulate/", seed=1, expect=200)
    assert list(later.values_list("round", flat=True)) == [5, 5, 6]

"""Leagues, members, teams and seasons."""

import base64
import unicodedata
from io import BytesIO

import pytest
from PIL import Image

from league.models import Fixture, League
from tests.helpers import error, image
from tests.nights import Night


def test_a_league_is_private_in_utc_and_its_game_is_fixed(organizer):
    league = organizer.post("leagues/", name="Friday", game="soccer")
    assert (league["visibility"], league["time_zone"]) == ("private", "UTC")
    url = f"leagues/{league['id']}/"
    assert organizer.put(url, league | {"name": "Saturday"})["name"] == "Saturday"
    assert error(organizer.patch(url, game="gridiron", expect=400))["attr"] == "game"
    assert error(organizer.patch(url, time_zone="../etc", expect=400))["attr"] == "time_zone"


def test_a_league_always_keeps_an_organizer(night, member):
    (own,) = night.api.all(f"leagues/{night.league}/members/")
    night.api.patch(f"members/{own['id']}/", role="viewer", expect=409)
    night.api.delete(f"members/{own['id']}/", 409)
    member("organizer").delete(f"members/{own['id']}/")
    night.api.get(night.url, 404)


@pytest.mark.parametrize(
    "twin", ["zoë  fc", " ZOË FC", unicodedata.normalize("NFD", "Zoë\u00a0FC")]
)
def test_a_team_name_is_unique_whatever_its_case_spacing_or_form(night, twin):
    night.api.post("teams/", league=night.league, name="Zoë FC")
    assert (
        error(night.api.post("teams/", league=night.league, name=twin, expect=409))["attr"]
        == "name"
    )
    night.api.patch(f"teams/{night.ids['A']}/", name=twin, expect=409)


def test_a_team_has_the_fields_of_its_own_game_only(night, gridiron):
    soccer_url, gridiron_url = (f"teams/{n.ids['A']}/" for n in (night, gridiron))
    assert night.api.get(soccer_url)["penalty_taker"] == 9
    assert night.api.get(gridiron_url)["average_scored"] == 32
    night.api.patch(soccer_url, average_scored=40, expect=400)
    night.api.patch(gridiron_url, penalty_taker=3, expect=400)


def test_a_logo_is_stored_re_encoded_and_small(night):
    url = f"teams/{night.ids['A']}/"
    upload = image((2000, 1000), "JPEG") + b"<script>"
    team = night.api.patch(url, logo="data:image/jpeg;base64," + base64.b64encode(upload).decode())
    stored = night.api.request("GET", f"{url}logo/").content
    assert (Image.open(BytesIO(stored)).size, b"<script>" in stored) == ((512, 256), False)
    assert night.api.put(url, team)["logo"] == team["logo"]
    assert night.api.patch(url, logo=None)["logo"] is None
    night.api.get(f"{url}logo/", 404)


def test_a_logo_can_come_as_a_multipart_file(night):
    file = BytesIO(image((8, 8)))
    body = {"league": night.league, "name": "E", "logo": file}
    assert night.api.client.post("/api/v1/teams/", body).json()["logo"].endswith("/logo/")


@pytest.mark.parametrize(
    ("upload", "status", "reason"),
    [
        (lambda: b"<svg/>", 400, "not a whole PNG"),
        (lambda: image((300, 300))[:100], 400, "not a whole PNG"),
        (lambda: image((5001, 5000), mode="1"), 400, "25 megapixels"),
        (lambda: bytes(5 * 2**20 + 1), 413, "5 MB"),
    ],
)
def test_a_bad_logo_is_refused(night, upload, status, reason):
    response = night.api.request("PUT", f"teams/{night.ids['A']}/logo/", upload(), "image/png")
    assert (response.status_code, reason in error(response.json())["detail"]) == (status, True)


def test_a_season_takes_its_defaults_from_the_game(night, gridiron):
    season = night.api.get(night.url)
    assert (season["legs"], season["tiebreakers"]) == (2, ["goal_difference", "goals_for"])
    assert (season["points"]["win"], night.api.get(gridiron.url)["points"]["win"]) == (3, 2)


def test_a_season_holds_only_teams_of_its_league_once_each(night, gridiron):
    for teams in ([gridiron.ids["A"]], [night.ids["A"]] * 2, list(range(1, 130))):
        assert error(night.api.patch(night.url, teams=teams, expect=400))["attr"] == "teams"
    assert len(night.fixtures()) == 12


def test_what_has_results_cannot_be_deleted(night):
    night.play("A 1-0 B")
    fixture = f"fixtures/{night.fixture('A', 'B')}/"
    for url in (fixture, f"teams/{night.ids['B']}/", night.url, f"leagues/{night.league}/"):
        assert error(night.api.delete(url, 409))["code"] == "has_results"
    night.api.patch(night.url, teams=[night.ids[name] for name in "ACD"], expect=409)
    night.api.delete(f"{night.url}?confirm=Wrong", 409)


def test_a_team_without_results_takes_its_fixtures_with_it(night):
    night.play("A 1-0 B")
    night.api.patch(night.url, teams=[night.ids[name] for name in "ABC"])
    assert len(night.fixtures()) == 6
    night.api.delete(f"teams/{night.ids['C']}/")
    assert len(night.fixtures()) == 2


def test_naming_a_season_or_a_league_deletes_it_with_all_in_it(organizer):
    first, second = Night(organizer), Night(organizer)
    for night in (first, second):
        organizer.post(f"{night.url}simulate/", expect=200)
    organizer.delete(f"{first.url}?confirm=Season")
    organizer.delete(f"leagues/{second.league}/?confirm=League")
    assert (organizer.all("fixtures/"), League.objects.count()) == ([], 1)
    for item in organizer.all("trash/"):
        organizer.delete(f"trash/{item['id']}/")
    assert (Fixture.objects.count(), League.with_deleted.count()) == (0, 1)

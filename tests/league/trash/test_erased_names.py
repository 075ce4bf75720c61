"""Once a team or a season is erased, no event holds its name."""

import re

import pytest

from league.models import Team
from league.trash.services.erasing import empty_old_trash
from tests.helpers import score
from tests.nights import Night


@pytest.fixture
def club(organizer):
    return Night(organizer, ["Town", "Luton Town", "City"], league={"visibility": "public"})


def sentences(club):
    return [event["text"] for event in club.api.get(f"leagues/{club.league}/events/")["events"]]


def erase(club, url):
    club.api.delete(url)
    club.api.delete(f"trash/{club.api.all('trash/')[0]['id']}/")


def test_no_name_that_an_erased_team_ever_had_is_left(club):
    api, url = club.api, f"teams/{club.ids['Town']}/"
    api.post("teams/bulk/", [{"league": club.league, "name": name} for name in ("Rovers", "Wick")])
    api.post(result := club.result_url("Town", "Luton Town"), score(2, 1))
    api.delete(result)
    api.post(f"{club.url}adjustments/", team=club.ids["Town"], points=-1, reason="Cheated")
    api.patch(url, name="Rude (name)")
    api.delete(url)
    api.post(f"trash/{api.all('trash/')[0]['id']}/restore/", name="Ruder", expect=200)
    erase(club, url)
    told = sentences(club)
    assert not re.findall(r"(?<!Luton )Town|Rude|Cheated", " ".join(told))
    assert "A former team leave the league." in told
    assert [text for text in told if "A former team" in text and "Luton Town" in text]
    assert "Rovers and Wick join the league." in told


def test_a_team_that_takes_the_name_later_keeps_it(club):
    club.api.delete(f"teams/{club.ids['City']}/")
    club.api.post("teams/", league=club.league, name="City")
    club.api.delete(f"trash/{club.api.all('trash/')[0]['id']}/")
    assert [text for text in sentences(club) if "City" in text] == ["City join the league."]


def test_an_erased_seasons_name_is_not_left(club):
    season = club.api.post("seasons/", league=club.league, name="Secret cup")
    erase(club, f"seasons/{season['id']}/")
    assert "A season is deleted." in sentences(club)
    assert "Secret" not in " ".join(sentences(club))


def test_the_chores_finish_what_a_crash_or_an_earlier_version_left(club):
    club.api.delete(f"teams/{club.ids['City']}/")
    empty_old_trash()
    assert "City leave the league." in sentences(club)
    Team.with_deleted.filter(pk=club.ids["City"]).delete()
    empty_old_trash()
    assert "City" not in " ".join(sentences(club))

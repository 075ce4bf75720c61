from datetime import timedelta

import pytest
from django.utils import timezone

from league.models import Fixture, League, TrashItem
from league.trash.services.erasing import empty_old_trash
from tests.helpers import error
from tests.nights import Night


def answers(night):
    league = f"leagues/{night.league}/"
    paths = ["leagues/", "teams/", "seasons/", "players/", f"{league}records/", f"{league}elo/"]
    paths += [f"{night.url}{part}/" for part in ("standings", "phases", "adjustments", "problems")]
    fixtures = [f | {"updated_at": None} for f in night.api.all("fixtures/")]
    return fixtures, [night.api.request("GET", path).content for path in paths]


@pytest.mark.parametrize("kind", ["league", "season", "team"])
def test_what_is_restored_gives_the_same_answers(night, kind):
    night.play("A 2-1 B")
    night.api.post(f"{night.url}adjustments/", team=night.ids["D"], points=1, reason="Early")
    before = answers(night)
    pk = {"league": night.league, "season": night.id, "team": night.ids["D"]}[kind]
    night.api.delete(f"{kind}s/{pk}/" + f"?confirm={kind}" * (kind != "team"))
    night.api.get(f"{kind}s/{pk}/", 404)
    assert answers(night) != before
    (item,) = night.api.all("trash/")
    night.api.post(f"trash/{item['id']}/restore/", expect=200)
    assert (answers(night), night.api.all("trash/")) == (before, [])


def test_a_name_is_free_at_once_and_a_restore_then_needs_another(night):
    night.api.delete(f"teams/{night.ids['D']}/")
    night.api.post("teams/", league=night.league, name="d")
    url = f"trash/{night.api.all('trash/')[0]['id']}/restore/"
    assert error(night.api.post(url, expect=409))["code"] == "unique"
    night.api.post(url, name="Old D", expect=200)
    assert {f["home_name"] for f in night.fixtures()} == {"A", "B", "C", "Old D"}


def test_only_an_organizer_sees_the_trash(night, member):
    night.api.delete(night.url)
    assert member("scorekeeper").all("trash/") == []


def test_the_trash_is_erased_after_thirty_days(organizer):
    for night in (Night(organizer), Night(organizer)):
        organizer.delete(f"leagues/{night.league}/")
    TrashItem.objects.filter(league=night.league).update(deleted_at=timezone.now() - timedelta(31))
    empty_old_trash()
    assert (League.with_deleted.count(), Fixture.objects.count(), len(organizer.all("trash/"))) == (
        1,
        12,
        1,
    )


def test_a_restored_team_gets_back_the_only_game_of_a_swiss_round(organizer):
    night = Night(organizer, "AB", preset="swiss")
    before = [fixture["id"] for fixture in night.fixtures()]
    organizer.delete(f"teams/{night.ids['B']}/")
    organizer.post(f"trash/{organizer.all('trash/')[0]['id']}/restore/", expect=200)
    assert [fixture["id"] for fixture in night.fixtures()] == before

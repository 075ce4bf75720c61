"""What makes a write through the API safe on a poor connection."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import RememberedRequest
from games.results.api.examples import SOCCER_DEAL, SOCCER_TABLE
from tests.database import everything
from tests.helpers import GRIDIRON_LOG, PASSWORD, error, score


def with_key(api, path, body, key="one", expect=201):
    return api.call("POST", path, body, expect, {"Idempotency-Key": key})


def test_a_result_for_other_teams_or_the_other_way_round_is_refused(night):
    url, (a, b, c, _) = night.result_url("A", "B"), night.ids.values()
    for home, away in ((b, a), (a, c)):
        refused = night.api.post(url, score(1, 0, teams={"home": home, "away": away}), expect=409)
        assert error(refused)["code"] == "teams_changed"
    assert night.api.post(url, score(1, 0, teams={"home": a, "away": b}))["record"] == score(1, 0)
    night.api.put(url, score(2, 0, teams={"home": b, "away": a}), expect=409)


def test_the_same_cards_in_another_order_are_the_same_result(night):
    url = night.result_url("A", "B")
    stored = night.api.post(url, SOCCER_TABLE)
    shuffled = SOCCER_TABLE | {"home_hand": SOCCER_TABLE["home_hand"].split()[::-1]}
    assert night.api.post(url, shuffled, expect=200) == night.api.put(url, shuffled) == stored
    assert night.api.put(url, shuffled | {"notes": "New."})["revision"] == 2


def test_a_key_answers_what_it_answered_first_and_does_nothing(night, member):
    path, body = f"{night.url}adjustments/", {"team": night.ids["A"], "points": -3, "reason": "R"}
    first, before = with_key(night.api, path, body), everything()
    assert with_key(night.api, path, body) == first
    other_body = with_key(night.api, path, body | {"points": 1}, expect=409)
    assert (error(other_body)["code"], everything()) == ("idempotency_key_reused", before)
    assert with_key(member("organizer"), path, body) != first
    RememberedRequest.objects.update(made_at=timezone.now() - timedelta(hours=25))
    assert with_key(night.api, path, body)["id"] > first["id"] + 1


def test_a_refusal_is_answered_again_too(night):
    body = {"league": night.league, "name": "A"}
    refused = with_key(night.api, "teams/", body, expect=409)
    night.api.patch(f"teams/{night.ids['A']}/", name="Aces")
    assert with_key(night.api, "teams/", body, expect=409) == refused


def test_a_secret_is_answered_again_but_not_stored_in_the_clear(night, nobody):
    login = {"username": "organizer", "password": PASSWORD}
    for api, path, body, status in (
        (night.api, f"{night.url}links/", {}, 201),
        (nobody, "auth/token/", login, 200),
    ):
        secret = with_key(api, path, body, expect=status)["token"]
        assert with_key(api, path, body, expect=status)["token"] == secret
        assert all(
            secret.encode() not in bytes(r.sealed_answer) for r in RememberedRequest.objects.all()
        )


def test_a_write_whose_answer_was_lost_is_not_done_again(night):
    with_key(night.api, f"{night.url}links/", {})
    RememberedRequest.objects.update(
        sealed_answer=None, made_at=timezone.now() - timedelta(hours=1)
    )
    assert error(with_key(night.api, f"{night.url}links/", {}, expect=409))["code"] == "answer_lost"
    assert len(night.api.all(f"{night.url}links/")) == 1


def test_an_unknown_query_parameter_stops_a_write_but_not_a_read(night):
    before, team = everything(), f"teams/{night.ids['A']}/"
    for method, path in (("POST", f"{night.url}simulate/"), ("DELETE", team), ("PATCH", night.url)):
        assert error(night.api.call(method, f"{path}?dry_run=true", {}, 400))["attr"] == "dry_run"
    assert everything() == before
    assert night.api.get(f"{team}?dry_run=true")["name"] == "A"


def test_a_result_moved_away_and_back_keeps_its_scorers(night):
    night.api.put(f"teams/{night.ids['A']}/squad/", [{"number": 3, "name": "Trey"}])
    night.api.post(night.result_url("A", "B"), SOCCER_DEAL)
    before = night.scorers()
    night.api.post(
        night.result_url("A", "B") + "move/", fixture=night.fixture("C", "D"), expect=200
    )
    night.api.put(f"teams/{night.ids['A']}/squad/", [{"number": 3, "name": "Newcomer", "id": None}])
    night.api.post(
        night.result_url("C", "D") + "move/", fixture=night.fixture("A", "B"), expect=200
    )
    assert night.scorers() == before


def test_the_favorite_follows_from_earlier_rounds_only_and_an_error_says_so(gridiron):
    gridiron.api.patch(f"{gridiron.url}house-rules/", drives_per_quarter=1)
    first, *later = gridiron.fixtures(f"team={gridiron.ids['A']}")
    for fixture in later:
        goals = (7, 0) if fixture["home"] == gridiron.ids["A"] else (0, 7)
        gridiron.api.post(f"fixtures/{fixture['id']}/result/", score(*goals))
    url = f"fixtures/{first['id']}/result/"
    refused = gridiron.api.post(url, GRIDIRON_LOG | {"log": "9S"}, expect=400)
    assert error(refused)["detail"].endswith("at offense 6, defense +0, with no favorite.")
    assert gridiron.api.post(url, GRIDIRON_LOG)["record"]["favorite"] is None

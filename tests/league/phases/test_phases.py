"""Phases through the API: groups, entrants, lots, divisions, Swiss and presets."""

import re

import pytest

from accounts.actor import OPERATOR
from league.models import Season
from league.phases.formats import FORMATS
from league.phases.presets import PRESETS, plan_of
from league.phases.services.phases import create_phase
from league.writes import run_write
from tests.helpers import Api, error, score, slow_except
from tests.nights import Night
from tests.servers import ROOT


@pytest.fixture
def groups(organizer):
    """Group A is A, D, E and H. Group B is B, C, F and G. The top two of each go on."""
    return Night(organizer, "ABCDEFGH", preset="groups_and_knockout")


def ties(night, phase):
    first = night.api.get(f"{phase}bracket/")["rounds"][0]["ties"]
    return [tie["home"]["name"] + tie["away"]["name"] for tie in first]


def test_groups_feed_a_knockout_once_they_are_over(groups):
    first, knockout = groups.phase_urls()
    assert [groups.names(group["teams"]) for group in groups.api.get(first)["groups"]] == [
        "ADEH",
        "BCFG",
    ]
    assert error(groups.api.post(f"{knockout}fixtures/", expect=409))["code"] == "phase_not_over"
    assert groups.api.get(f"{knockout}bracket/")["rounds"][0]["ties"][0]["home"] is None
    groups.finish_in_order()
    assert [groups.api.get(url)["status"] for url in (first, knockout)] == ["finished", "waiting"]
    assert groups.api.post(f"{knockout}fixtures/") == {"created": 2}
    assert groups.api.post(f"{knockout}fixtures/", expect=200) == {"created": 0}
    assert ties(groups, knockout) == ["AC", "BD"]
    assert (list(groups.table("group=Group B")), len(groups.table())) == (list("BCFG"), 8)
    assert groups.honours()["table_winner"] is None
    assert [group["winners"][0]["name"] for group in groups.honours()["phases"][0]["groups"]] == [
        "A",
        "B",
    ]


def test_a_correction_outdates_the_draw_and_drawing_again_mends_it(groups):
    knockout = groups.phase_urls()[1]
    groups.finish_in_order()
    groups.api.post(f"{knockout}fixtures/")
    groups.api.post(f"{groups.url}adjustments/", team=groups.ids["H"], points=20, reason="Gift")
    assert (groups.api.get(knockout)["outdated"], groups.problems()) == (True, ["outdated_phase"])
    groups.api.post(f"{knockout}fixtures/")
    assert (ties(groups, knockout), groups.problems()) == (["HC", "BA"], [])


def test_the_best_third_placed_team_goes_on_and_lots_settle_a_shared_place(groups):
    first, knockout = groups.phase_urls()
    groups.api.patch(
        knockout, entrants=[{"group": "Group A", "position": 1}, {"position": 3, "rank": 1}]
    )
    groups.finish_in_order()
    assert error(groups.api.post(f"{knockout}fixtures/", expect=409))["code"] == "shared_position"
    assert groups.problems() == ["unused_group", "shared_position"]
    groups.api.patch(first, lots=[groups.ids["F"], groups.ids["E"]])
    assert groups.table()["F"]["decided_by"] == "lots"
    groups.api.post(f"{knockout}fixtures/")
    assert ties(groups, knockout) == ["AF"]


def test_a_game_between_groups_counts_for_both_but_not_in_group_points(groups):
    groups.api.patch(groups.phase_urls()[0], tiebreakers=["group_points"])
    made = groups.api.post(
        "fixtures/", season=groups.id, home=groups.ids["A"], away=groups.ids["B"]
    )
    groups.api.post(f"fixtures/{made['id']}/result/", score(9, 0))
    own = next(
        f
        for f in groups.fixtures(f"team={groups.ids['H']}")
        if groups.ids["D"] in (f["home"], f["away"])
    )
    groups.api.post(
        f"fixtures/{own['id']}/result/",
        score(*(1, 0)[:: 1 if own["home"] == groups.ids["H"] else -1]),
    )
    assert (made["group"], groups.table("group=Group B")["B"]["lost"]) == (None, 1)
    assert (
        groups.table("group=Group A")["H"]["explanation"]
        == "Above A on points within the group, 3 to 0."
    )
    rows = groups.api.get(f"{groups.url}forecast/?group=Group A&runs=200")["rows"]
    assert (len(rows), len(rows[0]["positions"])) == (4, 4)
    assert sum(row["title"] for row in rows) == pytest.approx(1)


@pytest.mark.parametrize("preset", slow_except(PRESETS, "groups_and_knockout"))
def test_a_phase_can_be_sent_back_as_it_was_read(organizer, preset):
    night = Night(organizer, "ABCDEF", generate=False, preset=preset)
    organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    before = night.fixtures()
    for url in night.phase_urls():
        assert organizer.patch(url, organizer.get(url)) == organizer.get(url)
    assert night.fixtures() == before


def test_a_change_that_would_orphan_a_result_is_refused(groups):
    first, knockout = groups.phase_urls()
    groups.api.post(f"{groups.url}simulate/", through_round=1, expect=200)
    swapped = [
        {"name": f"Group {n}", "teams": [groups.ids[t] for t in teams]}
        for n, teams in (("A", "BDEH"), ("B", "ACFG"))
    ]
    for change in (
        {"group_count": 3},
        {"format": "swiss"},
        {"draw": "random"},
        {"groups": swapped},
    ):
        assert error(groups.api.patch(first, change, expect=409))["code"] == "has_results"
    assert error(groups.api.delete(first, 409))["code"] == "feeds_a_phase"
    groups.api.delete(knockout)
    assert error(groups.api.delete(first, 409))["code"] == "has_results"


@pytest.mark.parametrize(
    ("format", "fields", "attr"),
    [
        ("swiss", {"rounds": 3}, "rounds"),
        ("swiss", {"third_place": True}, "third_place"),
        ("knockout", {"legs": 3}, "legs"),
        ("knockout", {"group_count": 2}, "group_count"),
        (
            "knockout",
            {"draw": "as_listed", "entrants": [{"position": n} for n in (1, 2, 3)]},
            "draw",
        ),
        ("knockout", {"entrants": [{"position": 1}, {"position": 1}]}, "entrants.1"),
        ("knockout", {"entrants": [{"position": 1, "group": "Nowhere"}]}, "entrants.0"),
        ("knockout", {"entrants": [{"position": 1, "phase": 999}]}, "entrants.0"),
        ("knockout", {"entrants": [{}]}, "entrants.0"),
        ("knockout", {"entrants": [{"team": 999}]}, "entrants"),
        ("round_robin", {"promotion": 1}, "promotion"),
        ("round_robin", {"groups": [{"name": "A"}, {"name": "a"}]}, "groups"),
    ],
)
def test_a_phase_that_makes_no_sense_is_refused(night, format, fields, attr):
    assert error(night.add_phase(format, expect=400, **fields))["attr"] == attr
    assert len(night.phase_urls()) == 1


def test_swiss_pairs_a_round_at_a_time_and_a_bye_is_a_wins_points(organizer):
    night = Night(organizer, "ABCDE", preset="swiss")
    (swiss,) = night.phase_urls()
    assert error(organizer.post(f"{swiss}fixtures/", expect=409))["code"] == "round_not_over"
    assert [night.table()["E"][key] for key in ("byes", "points", "played", "goals_for")] == [
        1,
        3,
        0,
        0,
    ]
    for created in (2, 2, 0):
        night.finish_in_order()
        assert (night.honours()["table_winner"] is None) == bool(created)
        assert organizer.post(f"{swiss}fixtures/", expect=201 if created else 200) == {
            "created": created
        }
    assert night.honours()["table_winner"]["name"] == "A"


def test_the_next_season_promotes_and_relegates_and_closes_the_last(organizer):
    night = Night(organizer, "ABCDEF", preset="divisions")
    night.add_phase("knockout", name="Cup")
    assert (
        error(organizer.post(f"{night.url}next/", name="Next", expect=409))["code"]
        == "season_not_over"
    )
    night.finish_in_order()
    organizer.post(f"{night.url}simulate/", expect=200)
    organizer.post(f"{night.url}withdrawals/", team=night.ids["F"], policy="walkover")
    following = organizer.post(f"{night.url}next/", name="Next")
    divisions, cup = organizer.all(f"seasons/{following['id']}/phases/")
    assert [night.names(group["teams"]) for group in divisions["groups"]] == ["ABD", "CE"]
    assert (cup["name"], cup["status"], organizer.get(night.url)["closed"]) == (
        "Cup",
        "waiting",
        True,
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", ["soccer", "gridiron"])
@pytest.mark.parametrize("preset", [name for name in PRESETS if name not in ("none", "ladder")])
def test_a_night_of_any_preset_plays_to_its_end(organizer, game, preset):
    night = organizer.post("nights/", game=game, teams=list("ABCDEFG"), preset=preset)
    url = f"seasons/{night['season']['id']}/"
    played = Api(night["link"]["token"]).post(f"{url}simulate/", seed=2, expect=200)["played"]
    assert played - sum(own.length.games for own in plan_of(PRESETS[preset], 7, legs=2)) in (
        0,
        preset == "double_elimination",
    )
    assert organizer.all(f"leagues/{night['league']['id']}/honours/")[0]["finished"]
    assert organizer.all(f"{url}problems/") == []
    for file in ("workbook.xlsx", "calendar.ics"):
        assert organizer.request("GET", url + file).status_code == 200


@pytest.mark.slow
def test_with_one_seed_no_two_games_are_the_same(groups):
    groups.api.patch(groups.phase_urls()[1], legs=2)
    groups.add_phase("knockout")
    groups.api.post(f"{groups.url}simulate/", seed=1, expect=200)
    seeds = [groups.api.get(f"fixtures/{f['id']}/result/")["seed"] for f in groups.fixtures()]
    assert len(set(seeds)) == len(seeds) == 12 + 5 + 7


def test_a_neutral_gridiron_game_has_no_extra_home_drive(gridiron, nobody):
    gridiron.api.patch(gridiron.phase_urls()[0], neutral=True)
    record = gridiron.api.post(f"fixtures/{gridiron.fixtures()[0]['id']}/simulate/", seed=1)[
        "record"
    ]
    usual = nobody.post(
        "games/gridiron/simulate/", seed=1, house_rules={"home_extra_quarters": []}, expect=200
    )
    assert (record["neutral"], record["log"]) == (True, usual["record"]["log"])


def test_the_fifth_format_in_the_docs_works(night, monkeypatch):
    source = re.search(
        r"```python\n(# league/phases/formats/.*?)```",
        (ROOT / "docs/extending.md").read_text(),
        re.DOTALL,
    )
    exec(source[1], module := {})
    monkeypatch.setitem(FORMATS, "stepladder", module["FORMAT"])
    night.finish_in_order()
    run_write(OPERATOR, create_phase, Season.objects.get(), format="stepladder")
    assert night.api.post(f"{night.url}simulate/", expect=200)["played"] == 3
    ladder = night.api.get(f"{night.phase_urls()[1]}bracket/")
    assert [r["ties"][0]["home"]["name"] for r in ladder["rounds"]] == ["C", "B", "A"]
    assert ladder["champion"] is not None


def test_promotion_waits_for_the_divisions_even_after_playoffs(organizer):
    night = Night(organizer, "ABCDEF", preset="divisions")
    night.play("A 3-0 B", "B 1-0 C", "D 3-0 E", "E 1-0 F")
    organizer.post(f"{night.url}playoffs/", size=2, order=[night.ids["A"], night.ids["B"]])
    night.play("A 1-0 B", stage="playoff")
    assert (
        error(organizer.post(f"{night.url}next/", name="Two", expect=409))["code"]
        == "season_not_over"
    )


def test_an_entrants_group_is_a_name_even_if_it_is_another_groups_id(groups):
    first, second = groups.phase_urls()
    ids = [group["id"] for group in groups.api.get(first)["groups"]]
    groups.api.delete(second)
    groups.api.patch(first, groups=[{"name": str(pk)} for pk in reversed(ids)])
    final = groups.add_phase("knockout", entrants=[{"group": str(pk), "position": 1} for pk in ids])
    groups.finish_in_order()
    groups.api.post(f"{final}fixtures/")
    assert [seed["name"] for seed in groups.api.get(f"{final}bracket/")["seeds"]] == ["B", "A"]


def test_another_number_of_named_groups_is_a_new_draw(groups):
    first, names = groups.phase_urls()[0], [{"name": f"Group {letter}"} for letter in "ABCD"]
    dealt = groups.api.patch(first, groups=names[:3])["groups"]
    assert sorted(team for group in dealt for team in group["teams"]) == sorted(groups.ids.values())
    groups.api.post(f"{first}fixtures/")
    groups.finish_in_order()
    groups.api.patch(first, groups=names, expect=409)


def test_renaming_a_group_keeps_where_its_teams_come_from(night):
    entrants = [{"position": position} for position in range(1, 5)]
    url = night.add_phase("round_robin", entrants=entrants, group_count=2)
    read = night.api.get(url)
    read["groups"][0]["name"] = "Gold"
    changed = night.api.patch(url, read)
    assert (changed["entrants"], changed["groups"][0]["name"]) == (read["entrants"], "Gold")


def test_a_stranger_among_the_entrants_of_groups_is_refused(night):
    entrants = [{"team": team} for team in (*night.ids.values(), 999_999)]
    named = [{"name": "A"}, {"name": "B"}]
    assert (
        error(night.add_phase("round_robin", 400, groups=named, entrants=entrants))["attr"]
        == "entrants"
    )


def test_lots_that_leave_out_a_level_team_settle_nothing(night):
    night.api.patch(night.phase_urls()[0], lots=[night.ids["B"], night.ids["A"]])
    assert {row["position"] for row in night.table().values()} == {1}


def test_a_deleted_swiss_game_stops_the_title_until_it_is_paired_again(organizer):
    night = Night(organizer, generate=False, preset="none")
    url = night.add_phase("swiss", rounds=1)
    organizer.post(f"{url}fixtures/")
    game = f"fixtures/{night.fixtures()[0]['id']}/"
    organizer.patch(game, round=2, expect=409)
    organizer.delete(game)
    night.finish_in_order()
    assert (organizer.get(url)["status"], night.problems()) == ("playing", ["missing_fixtures"])
    assert organizer.post(f"{url}fixtures/") == {"created": 1}
    night.finish_in_order()
    assert organizer.get(url)["status"] == "finished"


def test_a_team_that_returns_and_is_placed_leaves_the_groups_up_to_date(organizer):
    night = Night(organizer, "ABCDEFGH", generate=False, preset="groups_and_knockout")
    gone = organizer.post(f"{night.url}withdrawals/", team=night.ids["A"], policy="annul")
    organizer.post(f"{night.url}fixtures/")
    organizer.delete(f"withdrawals/{gone['id']}/")
    organizer.post(f"{night.url}fixtures/")
    assert "outdated_phase" not in night.problems()

"""Where two features meet: withdrawals, draws, divisions, Swiss rounds and the order of play."""

import unicodedata

import pytest

from config.text import fold
from config.validators import clean_name
from tests.helpers import error, score, slow, slow_except
from tests.nights import Night

NEITHER = {"kind": "walkover", "winner": "neither"}


def withdraw(night, team, policy="walkover"):
    return night.api.post(f"{night.url}withdrawals/", team=night.ids[team], policy=policy)["id"]


def feed(night, type):
    events = night.api.get(f"leagues/{night.league}/events/")["events"]
    return [event["text"] for event in events if event["type"] == type]


def pairs(night, query):
    return sorted(night.names(sorted((f["home"], f["away"]))) for f in night.fixtures(query))


def test_a_long_run_of_accents_is_never_normalised(nobody, night, monkeypatch):
    name, lengths, normalize = "a" + "\u0301\u0316" * 80000, [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    nobody.post("auth/token/", username=name, password="x", expect=400)
    night.api.post("teams/", league=night.league, name=name, expect=400)
    night.upload(f"Home,Away,Score\n{name[:9000]},B,1-0", expect=400)
    assert fold(name) != fold(clean_name("e\u0301" * 100))
    assert max(lengths) <= 400


@pytest.fixture
def swiss(organizer):
    return Night(organizer, "ABCDE", preset="swiss")


def play_swiss_out(night):
    while (
        night.fixtures("status=scheduled")
        or night.api.request("POST", f"{night.url}fixtures/").status_code == 201
    ):
        night.finish_in_order()


@pytest.mark.parametrize("leavers", slow_except(["E", "DE", "CDE"], "DE"))
def test_swiss_plays_the_rounds_that_it_began_with(swiss, leavers):
    swiss.finish_in_order()
    for team in leavers:
        withdraw(swiss, team)
    assert swiss.honours()["champion"] is None
    play_swiss_out(swiss)
    assert {fixture["round"] for fixture in swiss.fixtures()} == {1, 2, 3}
    assert swiss.honours()["champion"]["name"] == "A"


def test_a_removed_teams_opponent_meets_the_bye_or_gets_one(swiss):
    assert pairs(swiss, "") == ["AC", "BD"]
    swiss.api.patch(swiss.url, teams=[swiss.ids[name] for name in "ABDE"])
    assert (pairs(swiss, "round=1"), swiss.table()["E"]["byes"]) == (["AE", "BD"], 0)
    swiss.api.patch(swiss.url, teams=[swiss.ids[name] for name in "ABE"])
    assert (pairs(swiss, ""), swiss.table()["B"]["byes"]) == (["AE"], 1)


def test_joiners_after_the_last_swiss_round_open_no_other(swiss):
    play_swiss_out(swiss)
    before = swiss.table()
    for name in "FGHIJ":
        swiss.join(name)
    assert swiss.api.post(f"{swiss.url}fixtures/", expect=200) == {"created": 0}
    assert (swiss.table(), swiss.honours()["finished"]) == (before, True)


def test_a_swiss_round_that_has_not_begun_is_paired_again_after_a_correction(organizer):
    night = Night(organizer, "ABCD", preset="swiss")
    night.finish_in_order()
    organizer.post(f"{night.url}fixtures/")
    assert (pairs(night, "round=2"), night.problems()) == (["AB", "CD"], [])
    organizer.put(night.result_url("A", "C"), score(0, 1))
    assert night.problems() == ["outdated_phase"]
    organizer.delete(url := f"{night.phase_urls()[0]}fixtures/")
    organizer.post(url)
    assert (pairs(night, "round=2"), night.problems()) == (["AD", "BC"], [])
    organizer.post(f"fixtures/{night.fixtures('round=2')[0]['id']}/result/", score(1, 0))
    organizer.delete(url, 409)


@pytest.mark.parametrize("policy", ["annul", "walkover"])
def test_a_withdrawal_leaves_the_table_that_a_cup_was_drawn_from(organizer, policy):
    night = Night(organizer, "ABCDE", legs=1)
    night.finish_in_order()
    organizer.post(
        night.add_phase("knockout", entrants=[{"position": n} for n in range(1, 5)]) + "fixtures/"
    )
    night.play("A 1-0 D", stage="playoff")
    table = night.table()
    for team in "DB":
        withdraw(night, team, policy)
    night.join("F")
    assert (night.table(), night.problems()) == (table, ["unplaced_team"])
    assert pairs(night, "status=scheduled") == ["AC"]


def test_a_withdrawal_that_a_draw_followed_cannot_be_undone_under_it(night):
    gone = withdraw(night, "A", "annul")
    night.finish_in_order()
    night.api.post(f"{night.url}playoffs/", size=2)
    assert error(night.api.delete(f"withdrawals/{gone}/", 409))["code"] == "feeds_a_phase"


def divisions(night, url):
    (phase,) = night.api.all(f"{url}phases/")
    return ["".join(sorted(night.names(group["teams"]))) for group in phase["groups"]]


@pytest.mark.parametrize(
    ("leavers", "expected"),
    [
        slow("", "ABCE DFGI HJKL"),
        ("B", "ACDE FGHI JKL"),
        slow("AB", "CDEF GHIJ KL"),
        slow("F", "ABCE DGHI JKL"),
    ],
)
def test_a_leaver_counts_as_relegated(organizer, leavers, expected):
    night = Night(organizer, "ABCDEFGHIJKL", generate=False, preset="none", legs=1)
    organizer.post(
        night.add_phase("round_robin", group_count=3, draw="as_listed", promotion=1) + "fixtures/"
    )
    night.finish_in_order()
    for team in leavers:
        withdraw(night, team)
    following = organizer.post(f"{night.url}next/", name="Next")["id"]
    assert divisions(night, f"seasons/{following}/") == expected.split()


def test_a_season_has_one_next_season_and_says_when_its_promotion_is_outdated(organizer):
    night = Night(organizer, "ABCD", preset="divisions", legs=1)
    night.finish_in_order()
    following = f"seasons/{organizer.post(f'{night.url}next/', name='Next')['id']}/"
    organizer.post(f"{night.url}next/", name="Again", expect=409)
    organizer.patch(night.url, closed=False)
    organizer.put(night.result_url("C", "D"), score(0, 1))
    assert night.problems() == ["outdated_promotion"]
    groups = [
        {"name": f"Division {n}", "teams": [night.ids[t] for t in teams]}
        for n, teams in ((1, "AD"), (2, "BC"))
    ]
    organizer.patch(f"phases/{organizer.all(f'{following}phases/')[0]['id']}/", groups=groups)
    assert night.problems() == []
    organizer.delete(following)
    organizer.post(f"{night.url}next/", name="Again")


def test_the_champion_wins_the_final_and_not_a_half(organizer):
    night = Night(organizer, generate=False, preset="none")
    halves = [
        night.add_phase("knockout", entrants=[{"team": night.ids[t]} for t in half])
        for half in ("AB", "CD")
    ]
    final = night.add_phase(
        "knockout", entrants=[{"phase": int(url.split("/")[1]), "position": 1} for url in halves]
    )
    for url in halves:
        organizer.post(f"{url}fixtures/")
    night.play("A 1-0 B", "C 1-0 D", stage="playoff")
    assert (night.honours()["champion"], night.honours()["playoff_champion"]) == (None, None)
    organizer.post(f"{final}fixtures/")
    night.play("A 0-1 C", stage="playoff")
    assert night.honours()["champion"]["name"] == "C"
    assert organizer.get(f"{night.url}playoffs/")["champion"]["name"] == "C"
    assert [text[0] for text in feed(night, "phase.finished") if "champion" in text] == ["C"]


def test_an_open_cup_decides_nothing_unless_the_organizer_says_so(night):
    night.finish_in_order()
    cup = night.add_phase("knockout")
    night.api.post(f"{cup}fixtures/")
    night.play("A 0-1 D", "B 1-0 C", "B 0-1 D", stage="playoff")
    assert night.honours()["champion"]["name"] == "A"
    night.api.patch(night.url, deciding_phase=int(cup.split("/")[1]))
    assert night.honours()["champion"]["name"] == "D"
    night.api.patch(night.url, deciding_phase=999, expect=400)


@pytest.mark.parametrize("preset", ["cup", "double_elimination"])
def test_when_neither_team_comes_whoever_would_have_met_the_winner_goes_through(organizer, preset):
    night = Night(organizer, preset=preset)
    organizer.post(night.result_url("A", "D", "playoff"), NEITHER)
    organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    assert (night.honours()["champion"]["name"] in "BC", night.honours()["finished"]) == (
        True,
        True,
    )
    assert set(pairs(night, "")) == {"AD", "BC"}


@pytest.mark.slow
def test_the_record_book_does_not_depend_on_the_order_of_entry(organizer):
    years = {2025: ["3-0", "3-0", "0-1"], 2026: ["3-0", "2-0", "2-0"]}

    def record_book(order):
        night = Night(organizer, "AB", generate=False)
        for year in order:
            season = organizer.post("seasons/", league=night.league, name=str(year))["id"]
            night.url = f"seasons/{season}/"
            rows = [f"{year}-03-0{day},A,B,{goals}" for day, goals in enumerate(years[year], 1)]
            night.upload("\n".join(["Date,Home,Away,Score", *rows]))
        league = f"leagues/{night.league}/"
        records = organizer.get(f"{league}records/")
        return (
            records["longest_winning_run"]["value"],
            records["biggest_win"]["season"]["name"],
            [row["rating"] for row in organizer.get(f"{league}elo/")["rows"]],
            [
                won["season"]["name"]
                for won in organizer.all(f"{league}honours/")
                if won["season"]["name"] != "Season"
            ],
        )

    assert record_book([2026, 2025]) == record_book([2025, 2026])
    assert record_book([2026, 2025])[:2] == (3, "2025")


def test_elo_counts_a_postponed_game_when_it_was_played(night):
    first, _, later, *_ = night.fixtures()
    night.api.post(f"fixtures/{first['id']}/result/", score(1, 0, played_at="2027-02-01"))
    own = next(f for f in night.fixtures("round=2") if first["home"] in (f["home"], f["away"]))
    night.api.post(f"fixtures/{own['id']}/result/", score(1, 0, played_at="2027-01-01"))
    history = night.api.get(f"leagues/{night.league}/elo/?team={first['home']}")["history"]
    assert [step["round"] for step in history] == [later["round"], 1]


def test_an_adjustment_counts_from_its_round(night):
    night.finish_in_order()
    made = night.api.post(f"{night.url}adjustments/", team=night.ids["A"], points=-5, reason="R")
    night.api.post(f"{night.url}adjustments/", team=night.ids["A"], points=1, reason="R", round=2)
    shown = [night.table(f"through_round={n}")["A"]["adjustment"] for n in (1, 2, 6)]
    assert (made["round"], shown) == (6, [0, 1, -4])


@pytest.mark.parametrize("policy", ["annul", "walkover"])
@pytest.mark.parametrize("is_scheduled_first", [False, True])
def test_games_that_come_back_get_a_table_of_their_own(night, policy, is_scheduled_first):
    evening = {"start": "2027-01-08T19:00", "pitches": 1, "minutes_per_game": 10}
    for _ in range(is_scheduled_first):
        night.api.post(f"{night.url}schedule/", evening, expect=200)
    gone = withdraw(night, "D", policy)
    night.api.post(f"{night.url}schedule/", evening, expect=200)
    night.api.delete(f"withdrawals/{gone}/")
    slots = {(fixture["scheduled_at"], fixture["pitch"]) for fixture in night.fixtures()}
    assert (len(slots), {pitch for _, pitch in slots}, night.problems()) == (12, {1}, [])


def test_a_schedule_made_by_hand_has_its_winner_announced_once_it_has_ended(organizer):
    night = Night(organizer, "ABCD", generate=False)
    organizer.patch(phase := night.phase_urls()[0], custom_schedule=True)
    for home, away in ("AB", "AC", "BC"):
        organizer.post("fixtures/", season=night.id, home=night.ids[home], away=night.ids[away])
        night.finish_in_order()
    assert (night.honours()["champion"]["name"], feed(night, "phase.finished")) == ("A", [])
    organizer.patch(phase, ended=True)
    assert [text[0] for text in feed(night, "phase.finished")] == ["A"]


def test_a_finished_season_keeps_its_sheet_once_there_is_a_later_one(night):
    night.finish_in_order()
    night.api.post("seasons/", league=night.league, name="Later", teams=list(night.ids.values()))
    sheet, team = night.sheet("A"), f"teams/{night.ids['A']}/"
    night.api.patch(team, name="Aces", owner="New")
    night.api.put(f"{team}squad/", [{"number": 3, "name": "New", "id": None}])
    assert night.sheet("A") == sheet


def test_an_import_is_not_undone_under_a_playoff_and_spares_an_edited_team(organizer):
    night = Night(organizer, "", generate=False, legs=1)
    made = f"imports/{night.upload('Home,Away,Score' + chr(10) + 'A,B,1-0')['id']}/"
    organizer.post(f"{night.url}playoffs/", size=2)
    assert error(organizer.delete(made, 409))["code"] == "feeds_a_phase"
    organizer.delete(f"{night.url}playoffs/")
    organizer.patch(f"teams/{organizer.all('teams/')[0]['id']}/", name="Aces")
    organizer.delete(made)
    assert [team["name"] for team in organizer.all("teams/")] == ["Aces"]


def test_a_replay_keeps_every_team_and_divides_only_totals(organizer):
    table = "Team,W,L,Scored,Allowed\nAverage Joes,12,5,28,20\nTotal Chaos,5,12,20,28\nTotal,17,17"
    organizer.post("replays/", name="Replay", table=table)
    teams = [(team["name"], team["average_scored"]) for team in organizer.all("teams/")]
    assert teams == [("Average Joes", 28), ("Total Chaos", 20)]


def test_a_middle_division_of_one_cannot_send_a_team_both_up_and_down(organizer):
    night = Night(organizer, "ABCDEF", generate=False, preset="none", legs=1)
    phase = night.add_phase("round_robin", group_count=3, draw="as_listed", promotion=1)
    organizer.post(f"{phase}fixtures/")
    organizer.patch(night.url, teams=[night.ids[name] for name in "ABDEF"])
    night.finish_in_order()
    refusal = organizer.post(f"{night.url}next/", name="Next", expect=409)
    assert error(refusal)["code"] == "too_few_teams"


def test_a_correction_that_leaves_promotion_open_is_a_problem_only_of_its_own_season(organizer):
    night = Night(organizer, "ABCD", preset="divisions", legs=1)
    night.finish_in_order()
    following = organizer.post(f"{night.url}next/", name="Next")["id"]
    organizer.patch(night.url, closed=False)
    organizer.put(f"fixtures/{night.fixtures()[0]['id']}/result/", score(0, 0))
    assert night.problems() == ["shared_position"]
    assert organizer.all(f"seasons/{following}/problems/") == []

"""Columns, groups and rounds that an import is told or works out, and taking it back."""

from itertools import combinations
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.models import User
from tests.helpers import error, score
from tests.nights import Night
from tests.replaying import usual_night
from tests.web.pages import OpenForm, forms_in, markup_of

POLISH = "Liga 2027\nSezon,Gospodarz,Gość,Bramki,Bramki\n2025/26,A,B,0,5\n2026/27,A,B,2,1\n"
GROUPS = "Group,Home,Away,Score\nA,P,Q,1-0\nB,R,S,0-2\nA,Q,T,1-1\n"


@pytest.fixture
def empty(organizer):
    return usual_night(organizer, teams="", generate=False)


def state(night):
    kept = ("id", "round", "home", "away", "scheduled_at", "home_score", "status")
    return (
        [[fixture[name] for name in kept] for fixture in night.fixtures()],
        night.api.all("teams/"),
        night.api.get(night.url)["teams"],
        groups(night),
    )


def groups(night):
    names = {team["id"]: team["name"] for team in night.api.all("teams/")}
    own = night.api.all(f"{night.url}phases/")[0]["groups"]
    return {group["name"]: "".join(names[pk] for pk in group["teams"]) for group in own}


def test_any_columns_can_be_named(empty):
    query = "columns=home:gospodarz,away:Gość,home_score:%234,away_score:%235"
    assert error(empty.upload(POLISH, query, 400))["code"] == "several_seasons"
    report = empty.upload(POLISH, f"{query}&where=Sezon:2026/27")
    assert [
        c["read_as"] for c in report["columns"]
    ] == "season home away home_score away_score".split()
    assert empty.table()["A"]["goals_for"] == 2


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("columns=host:Home", "must be one of: home, away"),
        ("columns=home:Casa", "No column is headed “Casa”"),
        ("columns=home:Home,away:Home", "only one thing"),
        ("columns=home:Home,home:Away", "Only one column"),
        ("columns=home:Home,loser:Away", "no column for loser"),
        ("where=Home", "HEADING:VALUE"),
    ],
)
def test_a_wrong_choice_is_explained(empty, query, reason):
    assert reason in error(empty.upload("Home,Away\nA,B", query, 400))["detail"]


def test_a_choice_overrides_what_was_detected(empty):
    empty.upload("Home,Away,Score,Real\nA,B,0-0,3-1", "columns=home:Away,away:Home,score:Real")
    assert empty.table()["B"]["goals_for"] == 3


def test_a_harmless_column_is_shown_with_its_values_and_no_warning(empty):
    report = empty.upload("Home,Away,Score,Boisko\nA,B,1-0,Park\nB,C,1-0,Park\nC,A,2-2,Hala")
    assert report["columns"][3]["values"] == [
        {"value": "Park", "rows": 2},
        {"value": "Hala", "rows": 1},
    ]
    assert report["warnings"] == []


@pytest.mark.parametrize(
    "file",
    [
        "Home,Away,Rozgrywki\nA,B,Liga\nB,A,Liga\nA,C,Puchar",
        "Home,Away,Playoff\nA,B,\nB,A,x",
        "Home,Away,tier\nA,B,1\nC,D,2\nB,A,1",
        "Home,Away,Sarja\nA,B,Miehet\nB,A,Miehet\nC,D,Naiset\nD,C,Naiset",
        "Round,Home,Away,Sarja\n1,A,B,Miehet\n2,B,A,Miehet\n1,B,A,Naiset\n2,A,B,Naiset",
    ],
)
def test_several_competitions_stop_the_import_until_it_is_told(empty, file):
    assert error(empty.upload(file, expect=400))["code"] == "several_competitions"
    heading = file.split("\n")[0].split(",")[-1]
    assert empty.upload(file, f"columns=ignored:{heading}")["stored"] == file.count("\n")


@pytest.mark.parametrize(
    ("file", "warning"),
    [
        ("Home,Away\nA 1st,B 4th\nA 2nd,B 3rd\nA 3rd,B 1st", "only one game each"),
        ("Round,Date,Home,Away\n1,2027-02-01,A,B\n2,2027-01-01,B,A", "round 2 is before round 1"),
        ("Date,Home,Away\n1930-02-01,A,B\n2020-01-01,B,A", "looks like several seasons"),
        ("Home,Away,Score,Status\nA,B,3-0,Walkower", "Row 2 says “Walkower”"),
        ("Round,Home,Away\nFinal,A,B", "Every row is marked “Final”"),
        ("Date,Team,Opponent\n2027-01-20,A,B\n2027-01-21,B,A", "only one of its teams"),
        ("Winner,Loser,Score\nA,B,2-1", "No column says who was at home"),
    ],
)
def test_a_result_that_looks_wrong_gets_a_warning(empty, file, warning):
    assert any(warning in text for text in empty.upload(file)["warnings"])


def test_a_group_column_makes_the_groups(empty):
    empty.upload(GROUPS)
    assert groups(empty) == {"Group A": "PQT", "Group B": "RS"}
    assert list(empty.table("group=Group B")) == ["S", "R"]
    assert (
        len(empty.fixtures(f"group={empty.api.all(f'{empty.url}phases/')[0]['groups'][0]['id']}"))
        == 2
    )
    assert empty.upload(GROUPS, expect=200)["unchanged"] == 3
    empty.upload("Grupo,Home,Away\nGrupo B,R,U")
    assert groups(empty)["Group B"] == "RSU"
    assert (
        "puts P in Group B" in error(empty.upload("Group,Home,Away\nB,P,R", expect=400))["detail"]
    )


def test_a_group_column_fills_the_groups_that_a_phase_has(organizer):
    night = Night(organizer, "PQRS", generate=False)
    organizer.patch(night.phase_urls()[0], groups=[{"name": "Group A"}, {"name": "Group B"}])
    night.upload(GROUPS)
    assert groups(night) == {"Group A": "PQT", "Group B": "RS"}


def test_a_table_with_fixtures_is_not_split_up(organizer):
    night = Night(organizer, "PQRST")
    assert "played as one table" in night.upload(GROUPS)["warnings"][0]
    assert list(groups(night)) == ["Table"]


@pytest.mark.parametrize(("seed", "weeks"), [(1, 1), (2, 1), (3, 3), (4, 5)])
def test_dates_put_generated_fixtures_in_rounds_that_follow_them(organizer, seed, weeks):
    night, pairs = Night(organizer, "ABCDEF", legs=1), list(combinations("ABCDEF", 2))
    Random(seed).shuffle(pairs)
    rows = [f"2027-01-{day + 1:02},{home},{away},1-0" for day, (home, away) in enumerate(pairs)]
    for part in range(weeks):
        night.upload(
            "\n".join(
                ["Date,Home,Away,Score", *rows[part * 15 // weeks : (part + 1) * 15 // weeks]]
            )
        )
    rounds = [f["round"] for f in sorted(night.fixtures(), key=lambda f: f["scheduled_at"])]
    assert (len(rounds), rounds) == (15, sorted(rounds))
    booked = [(f["round"], f[side]) for f in night.fixtures() for side in ("home", "away")]
    assert len(set(booked)) == len(booked)


def test_a_whole_round_that_is_played_first_changes_places_with_round_one(night):
    before = night.fixtures()
    rows = [f"2027-01-08,{f['home_name']},{f['away_name']},1-0" for f in before if f["round"] == 3]
    night.upload("\n".join(["Date,Home,Away,Score", *rows]))
    now = {f["id"]: f["round"] for f in night.fixtures()}
    assert {f["round"]: now[f["id"]] for f in before} == {1: 2, 2: 3, 3: 1, 4: 4, 5: 5, 6: 6}


def test_a_file_that_names_no_hosts_keeps_the_seasons(night):
    night.upload("Week,Winner,Loser,Score\n1,A,D,1-0\n6,A,D,2-0")
    played = [
        (f["round"], f["home_name"], f["home_score"]) for f in night.fixtures("status=played")
    ]
    assert (played, len(night.fixtures())) == ([(1, "A", 1), (6, "D", 0)], 12)


def test_an_undated_second_meeting_is_told_to_add_a_date(organizer):
    night = Night(organizer, "AB", legs=4)
    night.upload("Home,Away,Score\nA,B,1-0")
    assert (
        "give the row a date"
        in error(night.upload("Home,Away,Score\nA,B,2-2", expect=409))["detail"]
    )
    assert night.upload("Date,Home,Away,Score\n2027-01-08,A,B,2-2")["results_recorded"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("generate", [True, False])
def test_imports_are_taken_back_in_reverse_order(organizer, generate):
    night, made = Night(organizer, "ABCD" * generate, generate=generate), []
    files = [
        GROUPS,
        "Group,Home,Away,Score\nC,U,V,0-2",
        "Group,Date,Home,Away\nA,2027-01-08,Q,P",
        "Group,Date,Home,Away,Score\nA,2027-01-08,Q,P,5-5",
    ]
    for file in (
        ["Round,Home,Away,Score\n1,D,A,2-1", "Date,Home,Away,Score\n2027-01-01,C,D,1-0", *files]
        if generate
        else files
    ):
        made.append((state(night), night.upload(file)["id"]))
    assert [entry["id"] for entry in organizer.all(f"{night.url}imports/")] == [
        pk for _, pk in made
    ]
    for before, pk in reversed(made):
        organizer.delete(f"imports/{pk}/")
        assert state(night) == before
    organizer.delete(f"imports/{pk}/", expect=404)


@pytest.mark.parametrize("change", ["correct", "record", "move", "delete"])
def test_an_import_whose_fixture_has_changed_stays(empty, change):
    made = empty.upload("Home,Away,Score\nA,B,1-0\nB,A,")["id"]
    played, unplayed = (f"fixtures/{fixture['id']}/" for fixture in empty.fixtures())
    {
        "correct": lambda: empty.api.put(f"{played}result/", score(1, 0, notes="Checked")),
        "record": lambda: empty.api.post(f"{unplayed}result/", score(0, 0)),
        "move": lambda: empty.api.patch(unplayed, round=9),
        "delete": lambda: empty.api.delete(unplayed),
    }[change]()
    before = state(empty)
    assert error(empty.api.delete(f"imports/{made}/", expect=409))["code"] == "changed_since"
    assert state(empty) == before


def test_the_page_keeps_the_file_while_columns_and_a_season_are_chosen(empty):
    browser = Client()
    browser.force_login(User.objects.get())
    page = OpenForm(browser, f"/{empty.url}import/").send(
        file=SimpleUploadedFile("l.csv", POLISH.encode())
    )
    assert "several seasons" in page.text
    page = OpenForm(browser, page).send(ask_season="where=Sezon%3A2026%2F27")
    assert ("<b>2–1</b>" in markup_of(page), "did not choose the other 1" in page.text) == (
        True,
        True,
    )
    done = OpenForm(browser, page).save(step="import")
    assert empty.table()["A"]["goals_for"] == 2
    browser.post(*forms_in(browser.get(done.url))[0])
    assert (empty.fixtures(), empty.api.all("teams/")) == ([], [])


def points_shown(page):
    ((_, rows),) = page.context["tables"]
    return [(row.team.name, row.points) for row in rows]


def test_the_page_asks_each_question_and_remembers_the_answers(empty):
    browser = Client()
    browser.force_login(User.objects.get())
    file = b"Home,Away,RC,RT,X,Cat\nA,B,2,0,7,Senior\nB,A,0,1,9,Under 10"
    page = OpenForm(browser, f"/{empty.url}import/").send(file=SimpleUploadedFile("l.csv", file))
    assert "This file has “Senior” and “Under 10”. Which do you want?" in page.text
    page = OpenForm(browser, page).send(ask_part_5="columns=ignored%3ACat")
    assert points_shown(page) == [("A", 6), ("B", 0)]
    page = OpenForm(browser, page).send(role_2="away_score", role_3="home_score")
    assert points_shown(OpenForm(browser, page).send()) == [("B", 6), ("A", 0)]
    page = OpenForm(browser, page).send(role_2="home_score", role_3="away_score", step="import")
    assert "Here is a new preview" in page.text
    OpenForm(browser, page).save(step="import")
    assert empty.table()["A"]["points"] == 6

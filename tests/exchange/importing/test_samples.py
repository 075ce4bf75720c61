"""Each file in `samples/` has the shape of a real one, and shows one fault."""

import re
from pathlib import Path
from urllib.parse import urlencode

import pytest

from tests.helpers import error, slow_except
from tests.nights import Night
from tests.replaying import usual_night

SAMPLES = Path(__file__).parent / "samples"
TWO_RESULTS = ["Alder 2-0 Birch", "Cedar 1-1 Damson"]
GRIDIRON_WEEK = ["Alder 21-14 Birch", "Cedar 10-7 Damson"]
# The games that each gives, and the rows that it leaves out.
TAKEN = {
    "unreported.csv": ([*TWO_RESULTS, "Birch v Cedar"], []),
    "start-column.csv": (["Alder v Birch", "Cedar v Damson"], []),
    "start-and-end.tsv": (["Alder v Birch", "Cedar v Damson"], []),
    "short-utf8.csv": (["Köln 2-1 Ü18 Ä"], []),
    "repeated-row.csv": (["Alder 2-0 Birch", "Alder 2-0 Birch", "Cedar 1-1 Damson"], []),
    "to-be-decided.csv": (["Alder 2-0 Birch", "Cedar v Damson"], [4]),
    "forfeit-cell.csv": (["Alder 2-0 Birch", "Cedar 3-0 Damson"], []),
    "no-headings.csv": ([*TWO_RESULTS, "Birch 0-1 Cedar", "Damson 0-0 Alder"], []),
    "rearranged.csv": (
        [
            f"{home} 1-0 {away}"
            for home, away in map(
                str.split,
                "Alder Birch,Cedar Damson,Alder Cedar,Birch Damson,Damson Alder,Birch Cedar".split(
                    ","
                ),
            )
        ],
        [],
    ),
    "round-of-16.csv": (TWO_RESULTS, [4, 5]),
    "playoff-codes.csv": (TWO_RESULTS, [4, 5, 6]),
    "gridiron-playoff-weeks.csv": (GRIDIRON_WEEK, [4, 5, 6, 7]),
    "spanish-quarter-final.csv": (TWO_RESULTS, [4, 5]),
    "cup-row.csv": (["Alder 2-0 Birch"], [3]),
    "split-league.csv": (["Alder 2-0 Birch"], [3]),
    "game-count-after-name.csv": ([*TWO_RESULTS, "Birch 0-1 Cedar", "Damson 0-3 Alder"], []),
    "goals-unknown-headings.csv": (TWO_RESULTS, []),
    "cancelled-in-notes.csv": (["Cedar 2-1 Damson"], [2]),
    "ditto-marks.tsv": ([*TWO_RESULTS, "Alder 3-1 Cedar"], []),
    "time-range.csv": (TWO_RESULTS, []),
    "two-digit-year.csv": (["Alder 4-2 Birch"], []),
    "double-booked.csv": (["Alder v Birch", "Alder v Cedar"], []),
    "hosts-swapped.csv": (["Damson 2-1 Alder"], []),
    "team-home-headings.csv": (GRIDIRON_WEEK, []),
    "two-times.csv": (TWO_RESULTS, []),
    "winner-loser.csv": (["Alder 31-29 Birch", "Damson 6-32 Cedar"], []),
    "season-blamed.csv": (["Alder 1-0 Birch", "Cedar 4-1 Damson"], []),
    "spanish.csv": (TWO_RESULTS, []),
    "portuguese.csv": (["Alder 4-2 Birch", "Cedar 0-0 Damson"], []),
    "german.csv": (["Alder 3-0 Birch", "Cedar 1-3 Damson"], []),
    "one-cell.csv": (["Alder v Birch", "Cedar v Damson"], []),
    "team-log.csv": (["Birch 0-3 Alder"], [3]),
    "grid.csv": (
        [
            *("Alder 2-0 Birch", "Alder 1-1 Cedar", "Birch 0-1 Alder"),
            *("Birch 3-2 Cedar", "Cedar 0-0 Alder", "Cedar 1-4 Birch"),
        ],
        [],
    ),
}
REFUSED = {
    "two-seasons.csv": ("several_seasons", "“Season” has several seasons: “2026” and “2027”"),
    "age-groups.csv": ("several_competitions", "where=categoria:Senior"),
    "awarded-in-notes.csv": ("columns_needed", "Row 2 is marked “Game awarded to Alder”"),
    "sets.csv": ("columns_needed", "“satz1”, “satz2” and “satz3”"),
    "no-year.csv": ("year_needed", "have no year"),
    "squads.csv": ("wrong_format", "leagues/{id}/squads/"),
    "error-as-team.csv": ("invalid", "Row 3, column “Home”: “#REF!”"),
    "games.json": ("wrong_format", "JSON is not taken here. Send a table as CSV"),
}


@pytest.fixture
def empty(organizer):
    return usual_night(organizer, teams="", generate=False)


def upload(night, name, query="", expect=201):
    file = (SAMPLES / name).read_bytes()
    if name in ("no-headings.csv", "goals-unknown-headings.csv"):
        query = urlencode(night.upload(file, query, 400)["proposal"])
    return night.upload(file, query, expect)


def games(night, query=""):
    return [
        f"{f['home_name']} "
        f"{'v' if f['outcome'] is None else '{home_score}-{away_score}'.format(**f)} "
        f"{f['away_name']}"
        for f in night.fixtures(query)
    ]


def test_every_sample_has_its_answer():
    assert {path.name for path in SAMPLES.iterdir()} == {*TAKEN, *REFUSED}


@pytest.mark.parametrize("name", slow_except(TAKEN, *list(TAKEN)[::8]))
def test_a_sample_gives_its_games_and_accounts_for_every_row(empty, name):
    report, (expected, left_out) = upload(empty, name), TAKEN[name]
    assert games(empty) == expected
    assert [entry["row"] for entry in report["left_out"]] == left_out
    assert set(empty.table()) == {
        name for game in expected for name in re.split(r" (?:v|\d+-\d+) ", game)
    }
    assert report["rows"] == report["stored"] + len(left_out) == len(expected) + len(left_out)
    assert upload(empty, name, expect=200)["unchanged"] == len(expected)


@pytest.mark.parametrize("name", REFUSED)
def test_a_sample_is_refused_with_its_cause(empty, name):
    refusal, (code, words) = error(upload(empty, name, expect=400)), REFUSED[name]
    assert (refusal["code"], words in refusal["detail"], games(empty)) == (code, True, [])


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("time-range.csv", ["2027-01-08T19:00", "2027-01-08T19:30"]),
        ("start-column.csv", ["2027-01-16T17:00", "2027-01-16T18:30"]),
        ("start-and-end.tsv", ["2027-01-16T10:30", "2027-01-16T12:30"]),
        ("two-digit-year.csv", ["1966-07-30T00:00"]),
        ("two-times.csv", ["2027-05-08T14:15", "2027-05-08T15:00"]),
        ("team-home-headings.csv", ["2027-09-18T00:00"] * 2),
        ("one-cell.csv", ["2027-11-20T20:30", "2027-11-20T23:00"]),
    ],
)
def test_its_times_are_read_whole(empty, name, times):
    upload(empty, name)
    assert [(f["round"], f["scheduled_at"][:16]) for f in empty.fixtures()] == [
        (1, t) for t in times
    ]


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("repeated-row.csv", "counted each time: rows 2, 3."),
        ("double-booked.csv", "Alder has two games at once: rows 2, 3."),
    ],
)
def test_its_doubt_is_told(empty, name, warning):
    assert any(warning in text for text in upload(empty, name)["warnings"])


@pytest.mark.parametrize(
    "name", ["spanish.csv", "german.csv", "season-blamed.csv", "winner-loser.csv", "grid.csv"]
)
def test_a_sound_file_gets_no_warning(empty, name):
    assert upload(empty, name)["warnings"] == []


def test_one_of_several_seasons_can_be_chosen(empty):
    report = upload(empty, "two-seasons.csv", "where=season:2027")
    assert (empty.table()["Birch"]["points"], report["left_out"], report["not_chosen"]) == (
        6,
        [],
        2,
    )
    assert (
        "They have “2026” and “2027”"
        in error(upload(empty, "two-seasons.csv", "where=Season:2028", 400))["detail"]
    )


def test_a_stage_that_is_kept_counts(empty):
    assert upload(empty, "split-league.csv", "keep=Playoffs - Championship")["left_out"] == []
    assert games(empty) == ["Alder 2-0 Birch", "Birch 1-0 Alder"]


@pytest.mark.parametrize(
    "rows",
    [
        "Rovers (1),Rovers (2),1-0",
        "Rovers (1),City,1-0\nRovers (2),City,1-0",
        "Rovers (1),City (1),1-0\nCity (1),Rovers (2),1-0",
    ],
)
def test_teams_that_are_really_numbered_stay_apart(empty, rows):
    assert {"Rovers (1)", "Rovers (2)"} <= set(
        empty.upload(f"Home,Away,Score\n{rows}")["new_teams"]
    )


def test_swapped_hosts_leave_one_meeting_in_each_leg(organizer):
    night = Night(organizer, ["Alder", "Birch", "Cedar", "Damson"])

    def meetings():
        pair = {night.ids["Alder"], night.ids["Damson"]}
        return [
            (f["round"], f["home_name"], f["home_score"])
            for f in night.fixtures()
            if {f["home"], f["away"]} == pair
        ]

    assert meetings() == [(1, "Alder", None), (6, "Damson", None)]
    upload(night, "hosts-swapped.csv")
    assert meetings() == [(1, "Damson", 2), (6, "Alder", None)]


def test_a_question_is_answered_in_the_query(empty):
    upload(empty, "age-groups.csv", "where=categoria:Senior")
    assert empty.table()["Alder"]["points"] == 4


def test_the_year_of_the_first_game_carries_over_new_year(empty):
    upload(empty, "no-year.csv", "year=2026")
    assert [f["scheduled_at"][:10] for f in empty.fixtures()] == [
        "2026-11-20",
        "2026-12-18",
        "2027-01-15",
    ]

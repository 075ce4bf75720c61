"""A guess is only a proposal, and every row is accounted for."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.errors import Refusal
from exchange.importing.choices import Choices
from exchange.importing.reading import Reading, read_games
from tests.helpers import error
from tests.nights import Night

TWINS = Path(__file__).parent / "twins"


@pytest.fixture
def empty(organizer):
    return Night(organizer, [], generate=False)


def twin(name):
    return (TWINS / name).read_bytes()


def days(file):
    return [game.time and game.time.day for game in read_games(file).rows]


def test_a_file_with_no_headings_is_proposed_and_not_stored(empty):
    file = "Alder,Birch,2,1\nBirch,Cedar,0,0\nCedar,Alder,1,3"
    answer = empty.upload(file, expect=400)
    assert error(answer)["code"] == "no_header"
    assert answer["proposal"] == {"columns": "home:#1,away:#2,home_score:#3,away_score:#4"}
    assert empty.fixtures() == []
    assert empty.upload_as_proposed(file)["stored"] == 3


def test_one_proposal_answers_each_question_in_turn(empty):
    file = (
        "Kausi,Pvm,Koti,Vieras,Tulos\n2025/26,1.3.,Alder,Birch,2-1\n"
        "2026/27,2.11.,Birch,Alder,1-0\n2026/27,9.11.,Alder,Birch,0-0"
    )
    assert empty.upload(file, "keep=x", 400)["proposal"] == {
        "columns": "home:#3,away:#4,score:#5",
        "where": "Kausi:2026/27",
        "keep": "x",
        "date_order": "dmy",
    }
    empty.upload_as_proposed(file)
    assert [game["scheduled_at"][:10] for game in empty.fixtures()] == ["2026-11-02", "2026-11-09"]


def test_a_date_that_is_written_once_is_that_of_the_rows_below():
    assert days(twin("date-once.csv")) == [9, 9, 16, 16]
    assert days(b"Date,Home,Away,Score\n2027-01-09,A,B,1-0\n,B,C,2-2\n,C,A,") == [9, 9, None]
    twice = b"Date,Home,Away,Score\n2027-01-09,A,B,1-0\n2027-01-09,C,D,1-0\n,B,C,2-2"
    assert days(twice) == [9, 9, None]


@pytest.mark.parametrize("dated", ["A,C,1-0,Cup", "A,bye,,League"])
def test_a_date_that_is_written_once_may_stand_in_a_row_that_does_not_count(dated):
    file = (
        "Date,Home,Away,Score,Stage\n2027-01-09,A,B,1-0,League\n,C,D,1-0,League\n"
        f"2027-01-16,{dated}\n,B,D,1-1,League"
    )
    assert days(file.encode()) == [9, 9, 16]


@pytest.mark.parametrize(
    ("third", "fourth", "second_divisions"),
    [(",2,C,D", "2027-01-16,1,B,A", [9, 16]), ("2027-01-16,1,B,A", ",2,C,D", [None, None])],
)
def test_a_date_that_is_written_once_is_shared_by_divisions_that_take_turns(
    third, fourth, second_divisions
):
    file = f"Date,Division,Home,Away\n2027-01-09,1,A,B\n{third}\n{fourth}\n,2,D,C"
    games = read_games(file.encode(), Choices(where=["Division:2"])).rows
    assert [game.time and game.time.day for game in games] == second_divisions


def test_a_date_that_is_written_once_stays_in_its_season():
    file = b"Season,Date,Home,Away,Score\n2027,2027-01-09,A,B,1-0\n2027,,B,C,1-0\n2026,,A,B,2-0"
    games = read_games(file, may_be_seasons=True).rows
    assert [game.time and game.time.day for game in games] == [9, 9, None]


def test_a_column_of_years_that_cuts_a_winter_in_two_is_a_question():
    file = b"Year,Date,Home,Away,Score\n2025,2025-12-06,A,B,1-0\n2026,2026-01-10,B,A,1-0"
    reading = Reading(file, Choices(), may_be_seasons=True)
    assert reading.questions
    assert [game.season for game in reading.games.rows] == ["2025/26", "2025/26"]
    by_year = read_games(file, Choices(columns="season:Year"), may_be_seasons=True)
    assert [game.season for game in by_year.rows] == ["2025", "2026"]


def test_a_game_still_to_play_may_have_a_word_for_its_date():
    assert days(twin("date-word.csv")) == [9, 16, None]
    with pytest.raises(Refusal, match="is not a whole date"):
        read_games(twin("date-word.csv").strip() + b"1-0")


def test_a_rematch_with_the_same_score_counts_in_a_ladder(organizer):
    ladder = Night(organizer, [], generate=False, preset="ladder")
    assert ladder.upload(twin("ladder-same-score.csv"))["stored"] == 3


def test_teams_that_never_meet_years_apart_are_a_question(empty):
    file = twin("two-leagues.csv")
    assert error(empty.upload(file, expect=400))["code"] == "several_competitions"
    assert empty.upload(file, "dates=2027-01-09/2029-03-17&dry_run=true", 200)["stored"] == 7
    assert error(empty.upload(file, "dates=2027", 400))["attr"] == "dates"
    report = empty.upload_as_proposed(file)
    assert (report["rows"], report["not_chosen"]) == (7, 4)
    assert set(empty.table()) == {"Elder", "Fir", "Gorse"}


def test_a_grids_columns_may_be_numbered(empty):
    assert empty.upload(twin("grid-numbered.csv"))["stored"] == 6
    points = {name: row["points"] for name, row in empty.table().items()}
    assert points == {"Alder": 10, "Cedar": 5, "Birch": 1}


@pytest.mark.parametrize(
    "file",
    [
        b"No,Team,1,2,3\n1,Alder,,2:1,3:1\n3,Cedar,2:2,,\n2,Birch,0:1,,",
        b"No,Team,1.,2.,3.\n1.,Alder,X,2:1,3:1\n2.,Birch,0:1,X,\n3.,Cedar,2:2,,X",
    ],
)
def test_a_grids_column_is_of_the_team_that_has_its_number(file):
    games = read_games(file).rows[:2]
    assert [game[1:4] for game in games] == [("Alder", "Birch", (2, 1)), ("Alder", "Cedar", (3, 1))]


DOUBLES = "Ann,Bob,Cy,Di,11,7\nCy,Ann,Bob,Di,9,11\nDi,Cy,Ann,Bob,11,4\nBob,Di,Cy,Ann,11,8"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (DOUBLES, "as in doubles"),
        (f"Player 1,Player 2,Player 3,Player 4,Score 1,Score 2\n{DOUBLES}", "as in doubles"),
        ("Home~Away~Score\nAlder~Birch~2~1", "read as one column"),
        ("Alder,Birch,2-1\nHome,Away,Score\nBirch,Alder,0-0", "above the headings: row 1"),
        ("Alder 2-1 Birch\nHome,Away,Score\nBirch,Alder,0-0", "above the headings: row 1"),
    ],
)
def test_a_refusal_names_its_real_cause(file, cause):
    with pytest.raises(Refusal, match=cause) as raised:
        read_games(file.encode())
    assert len(raised.value.reasons) == 1


TEAMS = st.sampled_from(["Alder", "Birch", "Cedar", "Schalke 04", "1860 Munich"])
PAIRS = st.lists(TEAMS, min_size=2, max_size=2, unique=True)
OTHER_LINES = st.sampled_from(
    ["Results", "Round 2", "Sat 16 Jan 2027", "Playoffs", "well played!", "Total,,,9", "", "?", "7"]
)
LAYOUTS = [
    ("Home,Away,Score", "{0},{1},{2}-{3}"),
    ("Koti;Vieras;KM;VM", "{0};{1};{2};{3}"),
    ("Match\tResult", "{0} v {1}\t{2}:{3}"),
    ("Team,Opponent,GF,GA", "{0},{1},{2},{3}"),
    ("Scores", "{0} {2}-{3} {1}"),
    ("Scores", "{0} {2}, {1} {3}"),
]


@st.composite
def files(draw):
    headings, form = draw(st.sampled_from(LAYOUTS))
    games = st.builds(
        lambda pair, x, y: (form.format(*pair, x, y), True), PAIRS, *[st.integers(0, 5)] * 2
    )
    others = st.one_of(OTHER_LINES, st.just(headings)).map(lambda line: (line, False))
    lines = draw(st.lists(st.one_of(games, games, others), min_size=1, max_size=12))
    return [(headings, False)] * draw(st.integers(0, 1)) + lines


@settings(max_examples=150)
@given(files())
def test_each_row_of_any_file_is_accounted_for(lines):
    reading = Reading("\n".join(line for line, _ in lines).encode(), Choices())
    if reading.refusal:
        return
    file, header = reading.games, reading.table.header[0]
    told = sorted([game.number for game in file.rows] + [row for row, _ in file.left_out])
    first = min(row for row, _ in [*reading.table.rows, *file.left_out])
    below = [number for number, (line, _) in enumerate(lines, 1) if line and number >= first]
    assert len(set(told)) == len(told)
    assert set(told) <= set(below)
    assert len(told) + file.not_chosen == len(below)
    assert header < first
    assert not any(is_a_game for _, is_a_game in lines[: first - 1]), "A game became a heading."

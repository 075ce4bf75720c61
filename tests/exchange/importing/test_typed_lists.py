"""Results as people type them into a chat."""

from datetime import datetime
from pathlib import Path

import pytest

from config.errors import Refusal
from exchange.importing.choices import Choices
from exchange.importing.reading import Reading, read_games
from tests.exchange.importing.workbooks import workbook
from tests.helpers import error
from tests.nights import Night

TWINS = Path(__file__).parent / "twins"
LIST = "Alder 2-1 Birch\nBirch 0-0 Cedar\nCedar 1-3 Alder\n"
GAMES = [("Alder", "Birch", (2, 1)), ("Birch", "Cedar", (0, 0)), ("Cedar", "Alder", (1, 3))]


def results(file):
    return [(game.home, game.away, game.score) for game in file.rows]


def written(form, **more):
    return "\n".join(
        form.format(h=home, a=away, x=x, y=y, n=n, **more)
        for n, (home, away, (x, y)) in enumerate(GAMES, 1)
    )


@pytest.mark.parametrize("path", sorted(TWINS.glob("list*.txt")), ids=lambda path: path.name)
def test_each_twin_gives_its_three_results(path):
    assert results(read_games(path.read_bytes())) == GAMES


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("list-times.txt", [(9, 19, 0), (9, 19, 30), (9, 20, 0)]),
        ("list-dates.txt", [(9, 0, 0), (16, 0, 0), (23, 0, 0)]),
    ],
)
def test_dates_and_times_are_read(name, times):
    games = read_games((TWINS / name).read_bytes()).rows
    assert [game.time for game in games] == [datetime(2027, 1, *time) for time in times]


@pytest.mark.parametrize(
    "form",
    [
        "{h} {x} - {y} {a}",
        "{h} {x}–{y} {a}.",
        "{h} {x}:{y} {a}",
        "{h}   {x}x{y}   {a}",
        "{h} {x} {a} {y}",
        "{h} v {a} {x}-{y}",
        "{h} vs. {a}: {x}-{y}",
        "{h} - {a}, {x} - {y}",
        "{a} {y} @ {h} {x}",
        "{h} {x}-{y} {a} (0-0)",
        "{h} {x}-{y} aet {a}",
        "- {h} {x}-{y} {a}",
        "{n}. {h} {x}-{y} {a}",
        "⚽ *{h}* {x}-{y} {a} 🎉",
        "**{h} {x}-{y} {a}**",
        "Round {n}: {h} {x}-{y} {a}",
        "Round {n} {h} {x}-{y} {a}",
        "Week {n} - 2{n} Jan 2027\n{h} {x}-{y} {a}",
        "{h} *{x}-{y}* {a}!!",
        "2{n}/01/2027, 18:02 - Tom added Sue\n{h} {x}-{y} {a}",
        "Round {n}\n{h} {x}-{y} {a}",
        "Sat 2{n} Jan 2027, 7pm {h} {x}-{y} {a}",
        "{h} {x}-{y} {a} 2027-01-2{n}",
        "{h} {x}-{y} {a} (2{n} Jan 2027)",
        "[2{n}/01/2027, 19:02:11] Tom: {h} {x}-{y} {a}\n[2{n}/01/2027, 19:03:00] Ann: well played!",
        '1/2{n}/27, 7:02 PM - Tom: {h} {x}-{y} {a}\n1/2{n}/27, 7:03 PM - Ann: "oh, no',
        "[19:02] Tom: {h} {x}-{y} {a}",
        '"{h} {x}, {a} {y}";;',
    ],
)
def test_a_line_can_be_typed_in_many_ways(form):
    assert results(read_games(written(form).encode())) == GAMES


def test_a_list_can_be_a_workbooks_one_column():
    assert results(read_games(workbook(Chat=[[line] for line in LIST.splitlines()]))) == GAMES


@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("Schalke 04 2-1 1860 Munich", ("Schalke 04", "1860 Munich", (2, 1))),
        ("Schalke 04 2, Mainz 05 1", ("Schalke 04", "Mainz 05", (2, 1))),
        ("1. FC Köln 2-1 Hannover 96", ("1. FC Köln", "Hannover 96", (2, 1))),
        ("Jan 2, May 1", ("Jan", "May", (2, 1))),
        ("Team 1 2-1 Team 2", ("Team 1", "Team 2", (2, 1))),
        ("Bears 20-21 Lions", ("Bears", "Lions", (20, 21))),
        ("Elm (B) 1-0 Fir F.C.", ("Elm (B)", "Fir F.C.", (1, 0))),
        ("Alder P-P Cedar", ("Alder", "Cedar", None)),
    ],
)
def test_a_name_may_hold_a_number(line, game):
    above = written("{h} {x}, {a} {y}\n") if "," in line else LIST
    assert results(read_games(f"{above}{line}".encode())) == [*GAMES, game]


@pytest.mark.parametrize(
    ("line", "likely"),
    [
        ("Birch 4-0 Alder what a game", [("Birch", "Alder", (4, 0))]),
        ("finally Birch 4-0 Alder", [("Birch", "Alder", (4, 0))]),
        ("Birch 4-0 Alder Reserves", [("Birch", "Alder Reserves", (4, 0))]),
        ("Birch v Alder 19:30", [("Birch", "Alder", None)]),
        ("Birch - Elm - Fir 2:1", [("Birch", "Elm - Fir", (2, 1))]),
        ("Birch 2 v Alder 1", [("Birch", "Alder", (2, 1))]),
        ("I bet we lose 3-0 tonight", []),
        ("Birch beat Alder two one", []),
        ("Birch 1-0 Alder, Cedar 2-2 Birch", []),
        ("who has the cards?", []),
        ("Tom Hill 9:10 PM", []),
        ("Smith 12, Jones 80", []),
        ("Doors 19:30 Main Hall", []),
        ("~Birch 4-0 Alder~", []),
        ("Training 7-9 Tuesday", [("Training", "Tuesday", (7, 9))]),
    ],
)
def test_a_line_that_can_be_read_in_two_ways_is_a_question(line, likely):
    file = f"{LIST}{line}".encode()
    with pytest.raises(Refusal, match="Row 4") as raised:
        read_games(file)
    read = read_games(file, Choices(**raised.value.proposal))
    assert results(read) == GAMES + likely
    assert len(read.rows) + len(read.left_out) == 4


@pytest.mark.parametrize(
    "form", ["FT {h} {x}-{y} {a}", "{h} {x}-{y} {a} FT", "Sat {h} {x}-{y} {a}"]
)
def test_a_mark_beside_every_game_is_not_taken_for_part_of_a_name(form):
    reading = Reading("\n".join([written(form)] * 2).encode(), Choices())
    assert reading.questions
    assert results(reading.games) == GAMES * 2


def test_a_date_after_a_game_is_only_that_games():
    file = "Sat 16 Jan 2027\nAlder 2-1 Birch (19/1/2027)\nCedar 0-0 Damson"
    assert [game.time.day for game in read_games(file.encode()).rows] == [19, 16]


def test_a_team_is_the_same_with_either_apostrophe():
    games = read_games("St John’s 2-1 Birch\nBirch 0-0 St John's".encode()).rows
    assert games[1].away == "St John’s"


def test_a_game_that_is_sent_again_gets_a_warning():
    (warning,) = read_games(f"{LIST}Alder 3-1 Birch".encode()).warnings
    assert "more than one line, and each counts: rows 1, 4." in warning


def test_any_reading_can_be_chosen():
    file = f"{LIST}Birch v Alder 19:30".encode()
    assert results(read_games(file, Choices(lines="4:2")))[-1] == ("Birch", "Alder", (19, 30))
    assert results(read_games(file, Choices(lines="1:0,4:0"))) == GAMES[1:]
    for wrong, cause in (("4:3", "no reading 3"), ("9:0", "no row 9"), ("4", "not ROW:READING")):
        with pytest.raises(Refusal, match=cause):
            read_games(file, Choices(lines=wrong))


@pytest.mark.parametrize(
    "more",
    [
        "Friendly: Birch 4-0 Alder",
        "Birch 4-0 Alder (friendly)",
        "Playoffs\nBirch 4-0 Alder",
        "friendlies\nBirch 4-0 Alder",
        "Cup final!\nBirch 4-0 Alder",
        "[19:02] Tom: Friendlies\nBirch 4-0 Alder",
    ],
)
def test_a_game_outside_the_league_does_not_count(more):
    assert results(Reading(f"{LIST}{more}".encode(), Choices()).games) == GAMES


def test_a_list_gives_its_table(organizer):
    night = Night(organizer, [], generate=False)
    report = night.upload(f"Results\n{LIST}")
    assert (report["rows"], report["stored"], len(report["left_out"])) == (4, 3, 1)
    assert {name: row["points"] for name, row in night.table().items()} == {
        "Alder": 6,
        "Birch": 1,
        "Cedar": 1,
    }
    assert night.upload(LIST, expect=200)["unchanged"] == 3
    assert error(night.upload(f"{LIST}any 2 or 3 of you", expect=400))["code"] == "unclear_lines"

"""Each file gives its right games and times, at once or after one answer."""

from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from tests.exchange.importing.club_files import CASES, HEAD, MEN, PLAIN, rows
from tests.helpers import error, slow_except
from tests.replaying import usual_night
from tests.web.pages import OpenForm

QUESTIONS = ("several_competitions", "columns_needed", "year_needed", "no_header")
LENGTH_OF_A_TIME = {"": 0, "day": 10, "minute": 16}


@pytest.fixture
def empty(organizer):
    return usual_night(organizer, teams="", generate=False)


def stored(night, length=0):
    sides = ("home_name", "away_name", "home_score", "away_score")
    return Counter(
        (*(f[side] for side in sides), (f["scheduled_at"] or "")[:length]) for f in night.fixtures()
    )


def right(games, length=0):
    return Counter((g.home, g.away, g.h, g.a, g.when.isoformat()[:length]) for g in games)


@pytest.mark.parametrize("name", slow_except(CASES, *list(CASES)[::10]))
def test_a_file_gives_its_games_or_a_question_that_leads_to_them(empty, name):
    case = CASES[name]
    if case.answer:
        assert error(empty.upload(case.file, expect=400))["code"] in QUESTIONS
    if case.is_proposed:
        report = empty.upload_as_proposed(case.file, case.answer)
    else:
        report = empty.upload(case.file, case.answer)
    length = LENGTH_OF_A_TIME[case.dated]
    assert stored(empty, length) == right(case.games, length)
    assert not case.warning or any(case.warning in text for text in report["warnings"])


@pytest.mark.parametrize(
    ("name", "question", "answer"),
    [
        ("divisions under titles", "Only Premier", {"ask_part_3": "where=Title%3APremier"}),
        ("sheets with unlike headings", "Which sheet do you want?", {"ask_sheet": "sheet=Naiset"}),
        ("awarded to the loser", "A walkover to Damson", {}),
        ("a friendly among other notes", "The league&#x27;s games", {}),
    ],
)
def test_the_page_asks_and_keeps_the_answer_until_the_import(empty, name, question, answer):
    browser, file = Client(), CASES[name].file
    browser.force_login(User.objects.get())
    upload = SimpleUploadedFile("file", file.encode() if isinstance(file, str) else file)
    page = OpenForm(browser, f"/{empty.url}import/").send(file=upload)
    assert question in page.text
    OpenForm(browser, OpenForm(browser, page).send(**answer)).save(step="import")
    assert stored(empty) == right(CASES[name].games)


def test_titles_can_be_groups(empty):
    empty.upload(CASES["divisions under titles"].file, "columns=group:Title")
    assert set(empty.table("group=Championship")) == {"Elm", "Fir", "Gorse", "Hazel"}


def test_playoffs_that_are_kept_raise_no_question(empty):
    file = f"{HEAD}{rows(PLAIN)}Playoffs\nAlder,Birch,1-0"
    assert empty.upload(file, "keep=Playoffs")["stored"] == len(MEN) + 1


def test_the_day_that_a_file_was_printed_is_no_games_date(empty):
    empty.upload(f"3 March 2027\n{HEAD}{rows(PLAIN)}")
    assert {fixture["scheduled_at"] for fixture in empty.fixtures()} == {None}


def test_remarks_can_all_be_set_aside(empty):
    empty.upload(CASES["awarded to the loser"].file, "columns=ignored:Notes")
    assert stored(empty) == right(MEN)


@pytest.mark.parametrize(
    ("ruling", "reason"), [("5:lost", "is not ROW:WAY"), ("99:home", "has no row 99")]
)
def test_a_wrong_ruling_is_explained(empty, ruling, reason):
    refusal = error(empty.upload(CASES["abandoned"].file, f"count_as={ruling}", 400))
    assert (refusal["attr"], reason in refusal["detail"]) == ("count_as", True)


def test_a_walkover_stays_with_its_team_when_the_season_has_the_other_at_home(night):
    night.upload("Week,Team,Opponent,GF,GA\n1,D,A,,forfeit")
    assert (night.table()["D"]["points"], night.table()["A"]["points"]) == (3, 0)


def test_the_command_takes_a_ruling(empty, tmp_path):
    case, path = CASES["awarded to the loser"], tmp_path / "results.csv"
    path.write_text(case.file)
    call_command("import", path, "--count-as", "5:away", season=empty.id, verbosity=0)
    assert stored(empty) == right(case.games)


def test_a_number_beyond_the_last_heading_raises_no_question(empty):
    assert empty.upload("Home,Away,Score\nA,B,2-1\nB,A,0-0,7\nA,C,1-1")["stored"] == 3

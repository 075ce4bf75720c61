from io import BytesIO, StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.helpers import error, slow_except
from tests.nights import Night
from tests.replaying import usual_night

FILE = "Date,Home,Away,Score\n2027-01-15,a,c,0-0\n2027-01-08,A,B,2-1\n2027-01-08,C,D,\n"
COUNTS = ("teams_created", "fixtures_created", "results_recorded", "unchanged")


@pytest.fixture
def empty(organizer):
    return usual_night(organizer, teams="", generate=False)


def counts(report):
    return [report[key] for key in COUNTS]


def test_it_creates_teams_and_fixtures_with_rounds_in_date_order(empty):
    assert counts(empty.upload(FILE)) == [4, 3, 2, 0]
    fixtures = [(f["round"], f["scheduled_at"][:10], f["home_score"]) for f in empty.fixtures()]
    assert fixtures == [(1, "2027-01-08", 2), (1, "2027-01-08", None), (2, "2027-01-15", 0)]


def test_it_fills_generated_fixtures_before_it_creates_new_ones(night):
    assert counts(night.upload(FILE + "2027-02-01,A,B,5-5")) == [0, 1, 3, 0]
    assert len(night.fixtures()) == 13


def test_with_one_leg_the_file_decides_who_was_at_home(organizer):
    for file in ("Home,Away,Score\nA,B,2-1", "Home,Away,Score\nB,A,1-2"):
        night = Night(organizer, "AB", legs=1)
        assert counts(night.upload(file)) == [0, 0, 1, 0]
        assert night.table()["A"]["goals_for"] == 2


@pytest.mark.parametrize("legs", slow_except([1, 2, 3, 4], 2))
@pytest.mark.parametrize(
    "file",
    [
        FILE,
        "Home,Away,Score\nA,B,1-0\nA,B,\nA,B,1-0\nB,A,3-3\nA,B,0-2",
        "Round,Home,Away,Score\n9,A,B,1-0\n1,A,B,\n2,B,A,1-0\n9,A,B,4-0",
        "Date,Home,Away,Score\n2027-01-01,A,B,1-0\n,A,B,2-0\n2027-01-01,A,B,\n,B,A,",
    ],
    ids=["dated", "bare", "rounds", "mixed"],
)
def test_the_same_file_twice_changes_nothing(organizer, file, legs):
    night = Night(organizer, legs=legs)
    night.upload(file)
    before = night.fixtures()
    assert counts(night.upload(file, expect=200)) == [0, 0, 0, len(file.split()) - 1]
    assert night.fixtures() == before


def test_a_later_meeting_is_not_taken_for_an_earlier_one(organizer):
    night = Night(organizer, "AB", legs=4)
    for day in ("01", "08"):
        assert counts(night.upload(f"Date,Home,Away,Score\n2027-01-{day},A,B,1-0")) == [0, 0, 1, 0]


def test_a_row_that_disagrees_is_a_conflict_and_no_row_is_taken(night):
    night.play("A 0-4 B")
    refused = error(night.upload(FILE + "2027-02-01,A,Newcomers,1-0", expect=409))
    assert refused["attr"] == "rows.3"
    assert "the file has 2–1" in refused["detail"]
    assert (len(night.fixtures("status=played")), len(night.api.all("teams/"))) == (1, 4)


def test_a_dry_run_shows_how_the_file_was_read_and_stores_nothing(organizer):
    night = Night(organizer, ["Rovers", "City"], generate=False)
    report = night.upload("Home,Away,HT,FT\nRovrs,City,0-0,1-0", "dry_run=true", 200)
    assert [column["read_as"] for column in report["columns"]] == [
        "home",
        "away",
        "ignored",
        "score",
    ]
    assert (counts(report), report["new_teams"]) == ([1, 1, 1, 0], ["Rovrs"])
    assert report["warnings"] == ["“Rovrs” is a new team. Did you mean “Rovers”?"]
    assert (night.fixtures(), len(organizer.all("teams/"))) == ([], 2)
    night.upload(FILE, "dryrun=true", 400)


def test_a_withdrawn_team_gets_no_new_fixture_or_result(night):
    night.api.post(f"{night.url}withdrawals/", team=night.ids["A"], policy="annul")
    assert len(night.upload(FILE + ",A,E,", expect=409)["errors"]) == 3


def test_the_limit_on_teams_holds(night):
    file = "Home,Away\n" + "".join(f"H{n},V{n}\n" for n in range(63))
    assert "128" in error(night.upload(file, expect=400))["detail"]
    assert len(night.api.all("teams/")) == 4


def test_the_writes_are_batched(organizer):
    def queries(rows):
        night = Night(organizer, "AB", generate=False)
        with CaptureQueriesContext(connection) as captured:
            night.upload("Home,Away,Score\n" + "A,B,1-0\n" * rows)
        return len(captured)

    assert queries(900) - queries(9) < 900 / 25


def test_a_multipart_upload_and_the_command_do_the_same(organizer, empty, tmp_path):
    response = organizer.client.post(
        f"/api/v1/{empty.url}import/", {"file": BytesIO(FILE.encode())}
    )
    assert counts(response.json()) == [4, 3, 2, 0]
    (path := tmp_path / "games.csv").write_text(FILE)
    call_command("import", path, season=empty.id, stdout=(out := StringIO()), verbosity=0)
    assert "Unchanged: 3." in out.getvalue()
    with pytest.raises(CommandError, match="No such file"):
        call_command("import", tmp_path / "none.csv", season=empty.id)


@pytest.mark.parametrize(
    ("file", "warning"),
    [
        ("Away,Home,Score\nC,D,2-1", "home's score is first"),
        ("Date,Home,Away,Score\n2027-02-15,A,B,2-1", "on another date, which stays: row 2."),
        ("Round,Home,Away\n9,C,D\n,D,C", "No round was read, as in a merged or empty cell: row 3."),
        ("Round,Home,Away\n1,A,C", "another game in the same round: row 2."),
        ("Date,Home,Away\n2027-03-01,C,D\n2027-03-01,C,D", "row 3: another row is the same game."),
        ("Date,Home,Away,FT\n2027-03-01,C,D,P-P\n2027-03-08,C,D,1-0", "their meetings: row 3."),
    ],
)
def test_what_may_have_been_meant_another_way_gets_a_warning(night, file, warning):
    assert night.upload("Date,Home,Away,Score\n2027-01-08,A,B,2-1")["warnings"] == []
    assert any(warning in text for text in night.upload(file, "dry_run=true", 200)["warnings"])

import csv
from datetime import UTC, datetime
from io import BytesIO, StringIO

import pytest
from icalendar import Calendar
from openpyxl import load_workbook

from tests.nights import Night

AWKWARD = [
    "=SUM(A1)",
    "+Zoë; \\ FC",
    "-3",
    '@home, "away"',
    "'=quoted",
    "Table",
    "x" * 40 + "/1",
    "x" * 40,
]


@pytest.fixture
def played(organizer):
    night = Night(organizer, AWKWARD, generate=False, league={"time_zone": "Europe/Warsaw"}, legs=1)
    organizer.post(f"{night.url}fixtures/", start="2027-01-08T19:00")
    first, second, *_ = night.fixtures()
    organizer.post(f"fixtures/{first['id']}/result/", kind="walkover", winner="neither")
    organizer.post(f"fixtures/{second['id']}/result/", kind="walkover", winner="away")
    organizer.post(f"{night.url}simulate/", seed=1, through_round=5, expect=200)
    return night


def download(night, path):
    response = night.api.request("GET", path)
    assert response.status_code == 200
    assert response["Content-Disposition"].startswith("attachment")
    return response.content


def csv_rows(night, path):
    content = download(night, path)
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(StringIO(content.decode("utf-8-sig"))))


def events(night, query=""):
    return Calendar.from_ical(download(night, f"{night.url}calendar.ics?{query}")).walk("VEVENT")


def test_no_csv_cell_is_a_formula_and_no_csv_is_paged(played):
    url = played.url
    paths = [f"{url}standings/", f"{url}scorers/", f"{url}sheets/{played.ids['-3']}/", "fixtures/"]
    tables = [csv_rows(played, f"{path}?format=csv&page_size=1") for path in paths]
    assert [len(tables[0]), len(tables[3])] == [9, 29]
    text = [
        cell for rows in tables for row in rows for cell in row if not cell.lstrip("-").isdigit()
    ]
    assert "'=SUM(A1)" in text
    assert not [cell for cell in text if cell.startswith(("=", "+", "-", "@"))]
    played.api.get(f"{url}standings/?format=xml", 400)


def test_the_workbook_has_every_report_with_text_as_text_and_numbers_as_numbers(played):
    book = load_workbook(BytesIO(download(played, f"{played.url}workbook.xlsx")))
    assert book.sheetnames[:3] == ["Table", "Fixtures", "Scorers"]
    assert len({name.lower() for name in book.sheetnames if len(name) <= 31}) == 15
    assert book.sheetnames[-4:] == ["Statistics", "Records", "All-time records", "Elo"]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n", "d"}
    table = [(row[1].value, row[10].value) for row in book["Table"].iter_rows(min_row=2)]
    assert table == [(name, row["points"]) for name, row in played.table().items()]
    assert all(sheet.sheet_properties.pageSetUpPr.fitToPage for sheet in book)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["fixtures/?format=csv&season={}", "seasons/{}/workbook.xlsx"])
def test_our_own_export_comes_back_unchanged(organizer, played, path):
    def figures(night):
        table = {name: row | {"team": None} for name, row in night.table().items()}
        return table, [(f["round"], f["scheduled_at"], f["outcome"]) for f in night.fixtures()]

    file = download(played, path.format(played.id))
    copy = Night(organizer, "", generate=False, league={"time_zone": "Europe/Warsaw"})
    copy.upload(file)
    assert figures(copy) == figures(played)
    assert played.upload(file, expect=200)["unchanged"] == 28


def test_an_exported_playoff_game_is_not_imported_into_the_table(night):
    night.finish_in_order()
    night.api.post(f"{night.url}playoffs/", size=2)
    night.play("A 0-9 B", stage="playoff")
    report = night.upload(download(night, "fixtures/?format=csv"), expect=200)
    assert "playoff games" in report["warnings"][0]


def test_a_moved_fixture_updates_in_place_at_the_right_utc_hour(played):
    fixture, before = played.fixtures()[-1], events(played)
    assert before[0].start == datetime(2027, 1, 8, 18, tzinfo=UTC)
    played.api.patch(f"fixtures/{fixture['id']}/", scheduled_at="2027-07-02T19:00")
    moved = events(played)[-1]
    assert moved.start == datetime(2027, 7, 2, 17, tzinfo=UTC)
    assert (moved["uid"], moved["sequence"]) == (before[-1]["uid"], before[-1]["sequence"] + 1)


def test_the_calendar_keeps_names_as_text_and_takes_a_team(played):
    own = events(played, f"team={played.ids[AWKWARD[1]]}")
    assert [AWKWARD[1] in event["summary"] for event in own] == [True] * 7
    lines = download(played, f"{played.url}calendar.ics").split(b"\r\n")
    assert max(map(len, lines)) <= 75


def test_a_calendar_with_no_dates_still_has_a_component(night):
    assert Calendar.from_ical(download(night, f"{night.url}calendar.ics")).subcomponents


def test_a_name_that_looks_like_a_workbooks_own_markup_stays_text(organizer):
    night = Night(organizer, names := ["<r><t>x&</t></r>", "{=1+1}", "https://example.org/"])
    book = load_workbook(BytesIO(download(night, f"{night.url}workbook.xlsx")))
    assert {row[1].value for row in book["Table"].iter_rows(min_row=2)} == set(names)


def test_a_backslash_and_an_n_in_a_name_are_no_line_break(organizer):
    night = Night(organizer, [r"A\N", "B"], league={"name": r"C\N"})
    organizer.patch(f"fixtures/{night.fixtures()[0]['id']}/", scheduled_at="2027-01-08T19:00")
    text = download(night, f"{night.url}calendar.ics").decode()
    assert (r"SUMMARY:A\\N v B" in text, r"X-WR-CALNAME:C\\N: Season" in text) == (True, True)

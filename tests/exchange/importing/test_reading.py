import zipfile
from datetime import date, datetime, time
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.error_responses import error_body
from config.errors import Refusal
from exchange.importing.choices import Choices
from exchange.importing.reading import read_games
from tests.exchange.importing.workbooks import workbook
from tests.helpers import slow

CLEAN = "Date,Home,Away,Score\n2024-01-13,Zoë FC,Rovers,2-1\n2024-02-03,Rovers,City,P-P\n"
GAMES = [
    ("Zoë FC", "Rovers", (2, 1), datetime(2024, 1, 13)),
    ("Rovers", "City", None, datetime(2024, 2, 3)),
]
HEADER = ["Date", "Home", "Away", "Home score", "Away score"]


def games(file, **options):
    rows = read_games(file.encode() if isinstance(file, str) else file, Choices(**options)).rows
    return [(row.home, row.away, row.score, row.time) for row in rows]


def refusals(file, **options):
    with pytest.raises(Refusal) as raised:
        games(file, **options)
    return error_body(raised.value)["errors"]


BOOK = workbook(Games=[HEADER, [date(2024, 1, 13), "A", "B", 2, 1]])


def rewritten(book, old, new):
    file = BytesIO()
    with zipfile.ZipFile(BytesIO(book)) as source, zipfile.ZipFile(file, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def with_dates(first, second):
    return CLEAN.replace("2024-01-13", first).replace("2024-02-03", second)


@pytest.mark.parametrize(
    "file",
    [
        *(CLEAN.replace(",", separator) for separator in (",", ";", "\t", " , ")),
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", "\n,,,\n")),
        *(CLEAN.replace("2-1", text) for text in ("2–1", "2:1", " 2 - 1 ", "2-1 (0-1)", "２-１")),
        *(CLEAN.replace("P-P", text) for text in ("", "Postponed", "-", "v")),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Winter league; results, so far\n\n" + CLEAN,
        CLEAN.replace("Date,Home,Away,Score", " DATE ,home team,Away_Team,RESULT"),
        CLEAN.replace("Zoë FC", '" Zoe\u0308\u00a0 FC"'),
        CLEAN + "Total,,,2\nDate,Home,Away,Score\n2024-02-03,Zoë FC,BYE,\nKept by the club\n",
        with_dates("13/01/2024", "03/02/2024"),
        with_dates("1/13/24", "2/3/24"),
        with_dates("13.1.2024", "3.2.2024"),
        with_dates("2024/01/13", "20240203"),
        with_dates("Sat Jan 13 2024", '"3rd February, 2024"'),
        with_dates("13-Jan-24", "03-Feb-24"),
        with_dates("45304", "45325"),
        with_dates("sáb 13 de enero de 2024", "3. Februar 2024"),
        with_dates("(Sat) 13 Jan 2024 (W2)", "samedi 3 févr. 2024"),
        *(
            CLEAN.replace("Date,Home,Away,Score", header)
            for header in (
                "Fecha,Equipo local,Equipo visitante,Resultado",
                "Data,Time da casa,Visitante,Placar",
                "Date,Équipe à domicile,Extérieur,Résultat",
                "Datum,Heimmannschaft,Gastmannschaft,Ergebnis",
                "Data,Squadra di casa,Ospite,Risultato",
                "Datum,Thuisploeg,Uitploeg,Uitslag",
                "match_date,team_name_home,name_away,score_ft",
            )
        ),
        "Data,Local,Mandante,Visitante,Placar\n2024-01-13,Park,Zoë FC,Rovers,2x1\n"
        "2024-02-03,Park,Rovers,City,",
        "Fixtures\nDate;Match\n2024-01-13;Zoë FC 2-1 Rovers\n2024-02-03;City @ Rovers",
        "Date,Team,H/A,Opp,Score\n2024-01-13,Rovers,A,Zoë FC,1-2\n2024-02-03,Rovers,H,City,",
        CLEAN.replace("Score", "Score,Notes").replace("2-1", '2-1,"Close,\nand fair, all in all"'),
        CLEAN.replace("Score", "Score,Data").replace("2-1", "2-1,typed in"),
        CLEAN + "Playoffs\nSemi-final 1st leg\n2024-03-01,City,Rovers,1-0\n",
        CLEAN.replace("2024-02-03", "Last week\n2024-02-03"),
        *(
            CLEAN.replace("Score", f"Score,{headings}").replace("2-1", f"2:1,{cells}")
            for headings, cells in (
                ("HTG,ATG", "1,0"),
                ("Punkte Heim,Punkte Gast", "3,0"),
                ("Home player,Away player", "Tom,Ann"),
                ("Final", "Yes"),
            )
        ),
        "Date,Home,Away,HG,AG,Home points,Away points\n2024-01-13,Zoë FC,Rovers,2,1,3,0\n"
        "2024-02-03,Rovers,City",
        "Date,Home,Goals,Away,Goals,Home pts,Away pts\n2024-01-13,Zoë FC,2,Rovers,1,3,0\n"
        "2024-02-03,Rovers,,City",
        workbook(
            Old=[HEADER, [45304, "A", "B", 0, 0]],
            Games=[HEADER, [45304, "Zoë FC", "Rovers", 2, 1], [45325, "Rovers", "City"]],
            hidden="Old",
        ),
        rewritten(
            workbook(
                Games=[HEADER, [45304, "Zoë FC", "Rovers", "=1+1", 1], [45325, "Rovers", "City"]]
            ),
            b"<f>1+1</f><v",
            b"<f>1+1</f><v>2</v><x",
        ),
        with_dates("13/01/2024 (Sat)", "Sat 2024-02-03"),
        CLEAN.replace("Date,Home,Away", "Matchday,Player 1,Player 2"),
        "Date,Home,Score,,Away\n2024-01-13,Zoë FC,2,1,Rovers\n2024-02-03,Rovers,,,City",
        "Date,Visitor,PTS,Home,PTS\n2024-01-13,Rovers,1,Zoë FC,2\n2024-02-03,City,,Rovers,",
        "Date,Away,Score 1,Home,Score 2\n2024-01-13,Rovers,1,Zoë FC,2\n2024-02-03,City,,Rovers,",
        CLEAN.replace("Score", "Score,Home pts,Away pts").replace("2-1", "2-1,3,0"),
        CLEAN.replace("Score", "Score,Status").replace("P-P", "0-0,Postponed"),
        CLEAN.replace("Score", "Score,Round") + "2024-03-01,City,Rovers,1-0,Semi-final 1",
        "HT,Team 1,FT,Team 2,Date\n0-1,Zoë FC,2-1,Rovers,2024-01-13\n,Rovers,,City,2024-02-03",
        "Date,Away,Goals,Goals,Home\n2024-01-13,Rovers,1,2.0,Zoë FC\n2024-02-03,City,,,Rovers",
        workbook(
            Notes=[["Read me"]],
            Table=[["Team", "Home", "Away"]],
            Games=[
                ["Winter"],
                [],
                [None, *HEADER],
                [None, date(2024, 1, 13), "Zoë FC", "Rovers", 2.0, "1"],
                [None, 45325, "Rovers", "City"],
            ],
        ),
    ],
    ids=lambda file: "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(file):
    assert games(file) == GAMES


@pytest.mark.parametrize("written", ["2024-01-13,19:30", "13/1/24 7:30 PM,", "13 Jan 2024 7.30pm,"])
def test_a_time_is_read_from_the_date_or_from_its_own_column(written):
    assert games(f"Date,Time,Home,Away\n{written},A,B")[0][3] == datetime(2024, 1, 13, 19, 30)


@pytest.mark.parametrize(
    ("written", "clock"),
    [
        ("2024-01-13,7-9pm", "19:00:00"),
        ("2024-01-13,11-1pm", "11:00:00"),
        ("2024-01-13,10:00 – 12:00", "10:00:00"),
        ("2024-01-13,19h30", "19:30:00"),
        ("2024-01-13,19:30 Uhr", "19:30:00"),
        ("2024-01-13 19:00-21:00,", "19:00:00"),
        ("13/01/2024 (19:30),", "19:30:00"),
        ("2024-01-13 19:00-05:00,", "19:00:00-05:00"),
        ("2024-01-13T03:00-05:00,", "03:00:00-05:00"),
        ("2024-01-13 03:00:00-05:00,", "03:00:00-05:00"),
        ("13 Jan 2024 19:30 +0200,", "19:30:00+02:00"),
        ("13 Jan 2024 7:30 pm GMT+2,", "19:30:00+02:00"),
        ("13 Jan 2024 19:30 (CET),", "19:30:00+01:00"),
        ("Sat Jan 13 19:30:00 UTC 2024,", "19:30:00+00:00"),
    ],
)
def test_no_time_is_half_read(written, clock):
    assert games(f"Date,Time,Home,Away\n{written},A,B")[0][3].isoformat() == f"2024-01-13T{clock}"


@pytest.mark.parametrize(
    ("labels", "rounds"),
    [
        ("1|2|Półfinał|Finał", [1, 2]),
        ("Kolejka 1|Kolejka 2|1/8 finału|Baraż 1", [1, 2]),
        ("Week 1|2|3. Spieltag|4ª Rodada|Last 16|Play-off 1", [1, 2, 3, 4]),
        ("Group A - 1|Group B - 1|Regular Season - 2|8th Finals", [1, 1, 2]),
        ("Round of 16|Round of 16", [None, None]),
        ("Opening night|Closing night", [None, None]),
        ("Serie A|Serie A|Youth league|Champions League", [None] * 3),
        ("Friendly|||Final", [None, None]),
        ("League||Final|", [None, None]),
    ],
)
def test_only_what_is_plainly_a_league_round_counts(labels, rounds):
    rows = [f"{label},H{n},V{n}" for n, label in enumerate(labels.split("|"))]
    read = read_games("\n".join(["Round,Home,Away", *rows]).encode())
    assert [game.round for game in read.rows] == rounds
    assert len(read.rows) + len(read.left_out) == len(rows)


@pytest.mark.parametrize(
    "file",
    [
        ",A,B,C,Pts\nA,X,2-0,1-1,4\nB,0-2,X,3-2,3\nC,1-1,2-3,X,1",
        "Our grid\nHome / Away;A;B;Cc\nA;—;2:0;1:1\nB;;—;3:2\nC;;;—",
        "Away \\ Home,A,B,C\nA,,,\nB,2-0,,\nC,1-1,3-2,",
    ],
    ids=["each result twice", "short names", "rows are away"],
)
def test_a_grid_of_results_counts_each_game_once(file):
    assert [game[:3] for game in games(file)] == [
        ("A", "B", (2, 0)),
        ("A", "C", (1, 1)),
        ("B", "C", (3, 2)),
    ]


def test_a_column_that_cannot_settle_its_order_asks_for_it():
    file = with_dates("01/02/2024", "03/02/2024")
    assert refusals(file)[0]["attr"] == "date_order"
    assert [games(file, date_order=order)[0][3].month for order in ("dmy", "mdy")] == [2, 1]
    assert refusals(with_dates("13/01/2024", "01/13/2024"))[0]["code"] == "mixed_dates"


@pytest.mark.parametrize(
    "file",
    [
        *(CLEAN.replace("2-1", text) for text in ("02-Jan", "Feb-01", "01/02/2024", "45293")),
        workbook(Games=[["Home", "Away", "Score"], ["A", "B", date(2024, 1, 2)]]),
        workbook(Games=[["Home", "Away", "Score"], ["A", "B", time(2, 1)]]),
    ],
    ids=lambda file: "",
)
def test_a_score_that_excel_turned_into_a_date_is_explained(file):
    assert "Excel turns a score" in refusals(file)[0]["detail"]


def test_a_half_time_column_is_never_the_result():
    assert games("Home,Away,HT,Half-time score\nA,B,1-0,1-0") == [("A", "B", None, None)]


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("", "empty"),
        ("Name,Goals\nA,3", "none is known to name a team"),
        ("Home,Away", "no game below it"),
        ("Away,Home,Skor\nA,B,2-1", "may hold the results"),
        ("Home,Away,Home score\nA,B,2", "no column for the away score"),
        ("Home,Away,Home score,Away score\nA,B,2,", "only one side has a score"),
        ("Home,Away,Home score,Away score\nA,B,2.5,1", "not a whole number"),
        ("Home,Away,Score\nA,B,1000-1", "at most 999"),
        ("Home,Away,Score\nA, a ,2-1", "cannot play itself"),
        ("Home,Away,Score\nA\0,B,2-1\n" + "Rovers,City,1-0\n" * 3, "nor plain text"),
        ('Home,Away,Score\nA,B,"2-1\nC,D,1-1', "never closed"),
        ("Home,Away,Date\nA,B,March 2024", "not a whole date"),
        ("Team,Opponent,Skor\nA,B,2-1", "may hold the results"),
        ("A,B,1-0\nB,C,1-1\nHome,Away,Score\nC,A,2-0", "games above the headings: rows 1, 2"),
        ("Home,Away,Score\nA,B (void),2-1", "has a remark"),
        ("Home team,Away team,Home,Away\nA,B,2,1", "may hold the results"),
        ("Team,Home,Away,Team\nA,2,1,B", "their headings and their cells disagree"),
        ("Home,Away,Score\nA,B,2-1\nB,A,19:30", "may be a time"),
        ("Home,Away,Score,Status\nA,B,0-0,Walkower", "stands only beside 0–0"),
        ("Home,Away,Score,Status\nA,B,3-1,Postponed", "is marked “Postponed”"),
        ("Home,Away,Week\nA,B,8 Jan", "have no year"),
        ("Home,Away,Round\nA,B,0", "not a round"),
        ("Home,Away,Score\nA,B,0-0 (4-3)", "cannot be the half-time score"),
        ("Home,Away,Score\nA,B,#N/A", "“#N/A” is a spreadsheet's error"),
        ("Team,Opponent,Venue\nA,B,Home\nA,C,Wembley", "is not home, away or neutral"),
        ("Home,Away,Round\nB,A,1\nA,B,#REF!", "“#REF!” is a spreadsheet's error"),
        ('Home,Away,Score\nA,B,1-0\n",C,1-1', "ditto mark"),
        ('Home,Away,Score,Notes\nA,B,1-0,"big\nC,D,1-1,win"\nA,C,2-2,', "never closed in that row"),
        ("Home,Away,Date,Time\nA,B,2027-01-08,22:00-01:00", "may be a range"),
        ("Home,Away,Date\nA,B,8 Jan 2027 19:00 CST", "not a whole date"),
        ("Winner,Loser,Score\nA,B,1-2", "the winner has the lower score"),
        ("Winner,Beaten,Score\nA,B,2-1", "“Winner”, but no column for the loser"),
        ("Gospodarz,Gość,Wynik\nA,B,2-1", "columns=home:#1,away:#2,score:#3"),
        ("A,B,2-1\nC,D,1-1", "no headings that say which columns are the teams"),
        ("Match,Score\nA @ B,2-1", "unclear whose score is first"),
        ("Team,Opponent,GF,GA\nA,B,2,1\nB,A,1,3", "row 2 has another score"),
        ("Round,Home,Away\nSemi-final,A,B\nFinal,A,C", "add keep=Semi-final"),
        (",A,B,Cc\nA,,1-0,2-0\nB,1-1,,\nC,,,", "no row has that team"),
        (workbook(Games=[HEADER, [45304, "A", "B", "=1+1", "=0+1"]]), "no stored value"),
        (workbook(Games=[HEADER, [45304, "A", "B", 1, 0]], hidden="Games"), "hidden sheet “Games”"),
        (rewritten(BOOK, b"schemas.openxmlformats.org", b"purl.oclc.org/ooxml"), "Strict Open XML"),
        ("Match\nA 1-0 B\nB 0-0 (4-3) A", "more than two teams and a score"),
        ("Team,Opponent,Result,Score\nUs,C,W,0-3", "own team must have the first score"),
        (",A,B,\nA,,1:0,2:0\nB,1:1,,\nC,,,", "no row has that team"),
        ("<!DOCTYPE html><table>", "HTML or XML is not taken"),
        (b"PK\x03\x04 and no more", "damaged"),
        (workbook(One=[HEADER], Two=[HEADER]), "Several sheets"),
        ("Home,Away\n" + "A,B\n" * 50_001, "50,000 rows"),
        (b"x" * (10 * 2**20 + 1), "10 MB"),
    ],
    ids=lambda value: "",
)
def test_a_file_that_cannot_be_trusted_is_refused_with_the_cause(file, reason):
    assert reason in refusals(file)[0]["detail"]


def test_errors_name_the_row_and_the_column_up_to_fifty_at_once():
    errors = refusals("Title\n\nHome,Away,Score\n" + "A,B,won\n" * 80)
    assert (len(errors), errors[0]["attr"]) == (50, "rows.4.Score")
    assert errors[49]["detail"] == "Row 53, column “Score”: “won” is not a score such as 2-1."


@pytest.mark.parametrize(("megabytes", "reason"), [(51, "50 MB unpacked"), (5, "over 2 MB")])
def test_a_zip_bomb_is_refused(megabytes, reason):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b"<c/>" * (megabytes * 2**18))
    assert reason in refusals(file.getvalue())[0]["detail"]


def test_a_sheet_whose_formulas_have_values_is_surveyed_once_and_parsed_once(monkeypatch):
    book = workbook(Games=[HEADER, [45304, "A", "B", "=1+1", 1]])
    book = rewritten(
        rewritten(book, b"</f><v", b"</f><v>2</v><x"), b"fullCalcOnLoad", b"calcOnSave"
    )
    opened, open_part = [], zipfile.ZipFile.open

    def counting(archive, part, *rest):
        opened.append(getattr(part, "filename", part))
        return open_part(archive, part, *rest)

    monkeypatch.setattr(zipfile.ZipFile, "open", counting)
    assert games(book)[0][2] == (2, 1)
    # The third is openpyxl's look at the first bytes, for the sheet's range.
    assert opened.count("xl/worksheets/sheet2.xml") == 3


def test_a_zero_is_no_value_in_a_workbook_that_awaits_calculation():
    book = workbook(Games=[HEADER, [45304, "A", "B", "=1+1", 1]])
    assert "no stored value" in refusals(rewritten(book, b"</f><v", b"</f><v>0</v><x"))[0]["detail"]


cells = st.one_of(st.text(max_size=12), st.text("0123456789-/.: JanT+e", max_size=22))
tables = st.lists(st.lists(cells, max_size=7).map(",".join), max_size=4).map(
    lambda rows: "\n".join(
        ["Home,Away,Date,Time,Score,Round", *(f"A,B,{row}" for row in rows)]
    ).encode()
)
damaged = st.integers(0, len(BOOK) - 1).map(lambda at: BOOK[:at] + b"\xff" + BOOK[at + 1 :])


@pytest.mark.parametrize("examples", [40, slow(400)])
def test_any_file_gives_games_or_a_clear_error(examples):
    any_file = given(st.one_of(st.binary(), tables, damaged))
    settings(max_examples=examples)(any_file(check_games_or_a_clear_error))()


def check_games_or_a_clear_error(file):
    try:
        answer = [home for home, *_ in games(file)]
    except Refusal as refusal:
        answer = [entry["detail"] for entry in error_body(refusal)["errors"]]
    assert answer
    assert all(answer)


def test_a_workbook_with_no_rows_is_called_empty():
    (refusal,) = refusals(workbook(Games=[]))
    assert refusal["detail"] == "The file is empty."

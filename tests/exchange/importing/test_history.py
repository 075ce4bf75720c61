"""Years of history in one pass."""

from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from league.models import Season, Team
from league.seasons.queries.loading import load_season
from tests.exchange.importing.workbooks import workbook
from tests.helpers import error
from tests.nights import Night
from tests.web.pages import OpenForm

TWO_YEARS = (Path(__file__).parent / "twins" / "two-years.csv").read_text()
HEAD = "Home,Away,Score\n"
ONE_LEG = "A,B,2-0\nB,C,1-0\nC,A,0-1\n"


@pytest.fixture
def club(organizer):
    return Night(organizer, [], generate=False)


def send(club, file, query="", expect=201):
    content = file.encode() if isinstance(file, str) else file
    url = f"leagues/{club.league}/import/?{query}"
    response = club.api.request("POST", url, content, "text/csv")
    assert response.status_code == expect, response.content
    return response.json()


def champion_of(club):
    champion = load_season(Season.objects.get(pk=club.id)).champion
    return champion and champion.name


def champions(report):
    return [(season["name"], season["champion"]) for season in report["seasons"]]


def test_each_season_of_a_file_is_made_and_has_its_champion(club):
    preview = send(club, TWO_YEARS, "dry_run=true", 200)
    assert (Season.objects.count(), Team.objects.count()) == (1, 0)
    report = send(club, TWO_YEARS)
    assert champions(report) == champions(preview) == [("2025", "Alder"), ("2026", "Birch")]
    assert report["new_teams"] == preview["new_teams"] == ["Alder", "Birch", "Cedar", "Damson"]
    assert [(s["legs"], s["custom_schedule"]) for s in report["seasons"]] == [(1, False)] * 2
    in_order = Season.objects.in_order_of_play().values_list("pk", flat=True)
    assert list(in_order) == [*(season["id"] for season in report["seasons"]), club.id]
    assert send(club, TWO_YEARS, expect=200)["unchanged"] == 6


def test_an_uneven_season_has_a_schedule_of_its_own_unless_it_goes_on(club):
    file = TWO_YEARS + "2026,Birch,Damson,1-0"
    going_on = send(club, file, "complete=false&dry_run=true", 200)
    assert champions(going_on) == [("2025", "Alder"), ("2026", None)]
    report = send(club, file)
    assert (report["seasons"][1]["custom_schedule"], champions(report)[1][1]) == (True, "Birch")
    assert "taken to be over" in report["warnings"][-1]


def test_one_bad_season_stores_none(club):
    send(club, TWO_YEARS)
    file = TWO_YEARS.replace("3-1", "0-4") + "2024,Elm,Fir,1-0"
    assert error(send(club, file, expect=409))["detail"].startswith("2026: Row 5")
    assert (Season.objects.count(), Team.objects.count()) == (3, 4)


def test_a_closed_season_takes_only_what_it_has(club):
    last = send(club, TWO_YEARS)["seasons"][1]["id"]
    club.api.patch(f"seasons/{last}/", {"closed": True})
    assert send(club, TWO_YEARS + "2027,Alder,Birch,1-0")["stored"] == 1
    more = send(club, TWO_YEARS + "2026,Alder,Elm,1-0", expect=409)
    assert error(more)["code"] == "season_closed"


def test_seasons_can_be_told_apart_by_their_dates(club):
    days = ["2024-10-01", "2024-12-01", "2025-02-01", "2025-10-01", "2025-12-01", "2026-02-01"]
    rows = [f"{day},{game}" for day, game in zip(days, ONE_LEG.splitlines() * 2, strict=True)]
    file = "\n".join([f"Date,{HEAD}", *rows])
    assert send(club, file, expect=400)["proposal"] == {"seasons": "10"}
    assert champions(send(club, file, "seasons=10")) == [("2024/25", "A"), ("2025/26", "A")]


def test_seasons_can_be_sheets_or_titles(club):
    cells = [line.split(",") for line in (HEAD + ONE_LEG).splitlines()]
    book = workbook(**{"2024": cells, "2023": cells[:2]})
    assert send(club, book, expect=400)["proposal"] == {"seasons": "sheets"}
    assert champions(send(club, book, "seasons=sheets")) == [("2023", "A"), ("2024", "A")]
    typed = "2021\nA 1-0 B\n2022\nA 0-1 B"
    columns = send(club, typed, expect=400)["proposal"]["columns"].replace("#", "%23")
    assert champions(send(club, typed, f"columns={columns}")) == [("2021", "A"), ("2022", "B")]


def test_a_file_can_be_all_of_an_empty_season_and_be_taken_back(club):
    report = club.upload(HEAD + ONE_LEG, "complete=true")
    assert (club.api.get(club.url)["legs"], champion_of(club)) == (1, "A")
    club.api.delete(f"imports/{report['id']}/")
    assert club.api.get(club.url)["legs"] == 2
    club.upload(HEAD + ONE_LEG)
    assert champion_of(club) is None


def test_the_pages_show_each_table_and_import_with_one_tap(club):
    browser = Client()
    browser.force_login(User.objects.get())
    file = SimpleUploadedFile("years.csv", TWO_YEARS.encode())
    page = OpenForm(browser, f"/leagues/{club.league}/import/").send(file=file)
    assert "<h3>2025</h3>" in page.text
    assert "Is this all of 2026?" in page.text
    OpenForm(browser, page).save(step="import_whole")
    assert Season.objects.count() == 3

    page = OpenForm(browser, f"/{club.url}import/").send(text="A 2-0 B\nB 1-0 C\nC 0-1 A so close")
    assert "How is row 3 read" in page.text
    OpenForm(browser, page).save(step="import_whole")
    assert champion_of(club) == "A"


def test_the_command_prints_its_proposal_and_takes_a_league(club, tmp_path):
    path = tmp_path / "years.csv"
    path.write_text(TWO_YEARS)
    with pytest.raises(CommandError, match="--where=Season:2026"):
        call_command("import", path, "--season", club.id, verbosity=0)
    call_command("import", path, "--league", club.league, verbosity=0)
    assert Season.objects.count() == 3

from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.models import User
from exchange.squads.reading import read_squads
from tests.helpers import error, score
from tests.web.pages import OpenForm

FILE = "Team,No.,Name,Pos\nA,1,Keeper,GK\nA,9,Striker,FW\nNew,10,Ten,MF"


def upload(night, file, query="", expect=201):
    path = f"leagues/{night.league}/squads/?{query}"
    response = night.api.request("POST", path, file.encode(), "text/csv")
    assert response.status_code == expect, response.content
    return response.json()


def shirts(night):
    return {p["number"]: p["name"] for p in night.api.get(f"teams/{night.ids['A']}/squad/")}


@pytest.mark.parametrize(
    "file",
    [
        FILE,
        "Our squads\n\n" + FILE.replace(",", ";").replace("Team", "TEAM"),
        "#\tPlayer\tClub\n1\tKeeper\tA\n9.0\tStriker\t\n10\tTen\tNew",
    ],
)
def test_a_file_names_the_shirts_and_a_repeat_changes_nothing(night, file):
    assert upload(night, file, "dry_run=true", 200)["new_teams"] == ["New"]
    assert shirts(night)[9] == "Player 9"
    assert upload(night, file)["players_created"] == 3
    assert (shirts(night)[1], shirts(night)[9]) == ("Keeper", "Striker")
    again = upload(night, file)
    assert (again["players_created"], again["players_updated"]) == (0, 0)


def test_goals_stay_with_the_player_who_loses_or_changes_a_shirt(night):
    upload(night, FILE)
    scorers = [{"number": 9, "goals": 2}, {"number": 1, "goals": 1}]
    night.api.post(night.result_url("A", "B"), score(3, 0, home_scorers=scorers))
    report = upload(night, "Team,Shirt,Name\nA,1,Striker\nA,9,Signing\nA,14,Reserve")
    assert (report["players_updated"], report["left_out"][0]["row"]) == (1, 4)
    assert night.scorers() == [("Striker", 2), ("Keeper", 1)]


def test_the_preview_says_who_is_left_out_for_their_shirt(night):
    browser = Client()
    browser.force_login(User.objects.get())
    file = SimpleUploadedFile("squads.csv", f"{FILE}\nA,14,Reserve,MF\nA,,Coach,".encode())
    page = OpenForm(browser, f"/leagues/{night.league}/squads/").send(file=file).text
    assert "This leaves out 2 rows" in page
    assert "“Reserve” has shirt 14, and a squad is shirts 1 to 11" in page
    assert "“Coach” has no shirt" in page


def test_an_error_names_its_row_and_nothing_is_stored(night):
    refusal = error(upload(night, f"{FILE}\nA,9,Rival,FW", expect=400))
    assert ("Row 5" in refusal["detail"], shirts(night)[1]) == (True, "Player 1")


def test_an_error_in_a_squad_names_the_entry(night):
    squad = [{"number": 1, "name": "One"}, {"number": 12, "name": "Twelve"}]
    assert error(night.api.put(f"teams/{night.ids['A']}/squad/", squad, 400))["attr"] == "1.number"


def send_file(night, file, query="", expect=201):
    response = night.api.request(
        "POST", f"leagues/{night.league}/squads/?{query}", file, "text/csv"
    )
    assert response.status_code == expect, response.content
    return response.json()


def test_a_guessed_encoding_is_told_and_bold_names_are_names(night):
    file = "Team,Shirt,Name\n**Málaga**,9,**Zoë**".encode("windows-1252")
    report = send_file(night, file)
    assert (report["new_teams"], "Windows-1252" in report["warnings"][0]) == (["Málaga"], True)


@pytest.mark.parametrize("headings", ["", "Pelaaja;Numero;Paikka;Joukkue\n"])
def test_unknown_columns_are_proposed(night, headings):
    file = f"{headings}Ann;1;DF;A\nBo;2;DF;A\nCy;1;DF;B\nDi;9;FW;B".encode()
    proposal = send_file(night, file, expect=400)["proposal"]
    assert proposal == {"columns": "team:#4,number:#2,name:#1,position:#3"}
    assert send_file(night, file, urlencode(proposal))["players_created"] == 4


def test_a_player_above_the_headings_is_not_lost(night):
    assert send_file(night, b"A,1,Ann\nTeam,Shirt,Name\nA,2,Bo")["players_created"] == 2


def test_a_first_player_with_no_shirt_is_not_taken_for_the_headings():
    file = read_squads(b"Hawks,,Al\nHawks,2,Bo", "team:#1,number:#2,name:#3")
    assert [row for row, _ in file.left_out] == [1]

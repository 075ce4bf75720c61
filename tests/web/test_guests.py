"""A friend who scans the code, on the pages: their phones, their account and their disputes."""

import re

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from accounts.models import User
from tests.helpers import PASSWORD, Api
from tests.web.pages import OpenForm, forms_in, markup_of, press


@pytest.fixture
def code(night):
    return night.api.post(f"{night.url}links/", role="viewer", picks_team=True)


def scan_and_pick(night, code, name, team):
    phone = Client()
    OpenForm(phone, phone.get(code["url"], follow=True)).save(name=name)
    OpenForm(phone, f"/{night.url}pick/").save(team=night.ids[team])
    return phone


def everyone(night):
    people = night.api.all(f"leagues/{night.league}/people/")
    return [(person["name"], night.names(person["teams"])) for person in people[1:]]


def page_of(night, name):
    return f"/people/{night.api.all(f'leagues/{night.league}/people/?search={name}')[0]['id']}/"


def teams_on(phone):
    return [team.name for team in phone.get("/").context["my_teams"]]


def needs(phone, page="/rules/soccer/"):
    bar = re.search(r'<aside class="needs.*?</aside>', markup_of(phone.get(page)))
    return re.findall(r"<a [^>]*>(.*?)</a>", bar[0]) if bar else []


def record(night, phone, home, away):
    page = f"/fixtures/{night.fixture('A', 'B')}/score/"
    return OpenForm(phone, page), {"home_score": home, "away_score": away}


def test_a_preview_makes_nobody_and_scanning_again_leads_to_my_team(night, code):
    Client().get(code["url"])
    phone = scan_and_pick(night, code, "Tom", "A")
    assert phone.get(code["url"], follow=True).request["PATH_INFO"].endswith("/mine/")
    assert everyone(night) == [("Tom", "A")]


def test_two_requests_at_once_make_one_guest(night, code):
    (phone := Client()).get(code["url"])
    as_it_was = dict(phone.session)
    phone.get("/")
    session = phone.session
    session.clear()
    session.update(as_it_was)
    session.save()
    phone.get("/")
    assert everyone(night) == [("A guest", "")]


def test_a_friend_whose_wrong_pick_is_freed_picks_again(browser, night, code):
    phone = scan_and_pick(night, code, "Tom", "A")
    OpenForm(browser, f"{page_of(night, 'Tom')}edit/").save(teams=[])
    assert needs(browser) == ["A have lost their manager"]
    asked = phone.get(f"/teams/{night.ids['A']}/mine/", follow=True)
    OpenForm(phone, asked).save(team=night.ids["B"])
    press(browser, f"/leagues/{night.league}/people/", "no-manager")
    assert (everyone(night), needs(browser)) == ([("Tom", "B")], [])


def test_one_code_from_the_organizer_replaces_a_lost_phone(browser, night, code):
    lost, page = scan_and_pick(night, code, "Tom", "A"), page_of(night, "Tom")
    (new := Client()).get(browser.post(f"{page}tokens/").context["url"])
    press(browser, page, "/end/")
    assert (teams_on(lost), teams_on(new)) == ([], ["A"])


def test_a_guest_outlasts_the_sessions_that_a_restore_leaves_out(night, code, settings):
    tom, reader = scan_and_pick(night, code, "Tom", "A"), Client()
    reader.get(night.api.post(f"{night.url}links/", role="viewer")["url"])
    Session.objects.all().delete()
    settings.SECRET_KEY = "that of a new data folder"
    assert reader.get(f"/{night.url}stream/").status_code == 200
    assert tom.get(code["url"], follow=True).context["tab"] == "mine"
    assert (teams_on(tom), everyone(night)) == (["A"], [("Tom", "A")])


@pytest.mark.parametrize("way", ["forget", "leave", "log out"])
def test_a_lost_session_brings_back_nothing_that_the_phone_had_given_up(night, code, way):
    phone = Client()
    if way == "leave":
        phone = scan_and_pick(night, code, "Tom", "A")
        press(phone, page_of(night, "Tom"), "remove")
    else:
        guest = night.api.post(f"leagues/{night.league}/people/", name="Tom")
        if way == "log out":
            phone.force_login(User.objects.get())
        phone.get(guest["url"])
        phone.post(f"/people/{guest['id']}/forget/" if way == "forget" else "/logout/")
    Session.objects.all().delete()
    assert phone.get(f"/{night.url}").status_code == 404


def test_a_guest_makes_an_account_and_logs_in_anywhere(night, code):
    phone = scan_and_pick(night, code, "Tom", "A")
    OpenForm(phone, f"{page_of(night, 'Tom')}account/").save(username="tom99", password=PASSWORD)
    phone.post("/logout/")
    assert teams_on(phone) == []
    OpenForm(other := Client(), "/login/").save(username="tom99", password=PASSWORD)
    assert (teams_on(other), everyone(night)) == (["A"], [("Tom", "A")])


def test_a_guest_who_logs_in_stays_the_same_person(night, code, stranger):
    phone = scan_and_pick(night, code, "Tom", "A")
    OpenForm(phone, "/login/").save(username="stranger", password=PASSWORD)
    assert stranger.get("auth/me/")["teams"] == [night.ids["A"]]


def test_an_organizer_who_borrows_a_phone_leaves_its_guest_alone(night, code):
    phone = scan_and_pick(night, code, "Tom", "A")
    OpenForm(phone, "/login/").save(username="organizer", password=PASSWORD)
    assert "This phone is also Tom. Is that you?" in needs(phone)
    phone.post("/logout/")
    assert (teams_on(phone), everyone(night)) == (["A"], [("Tom", "A")])


@pytest.mark.parametrize("how", ["leaves", "is demoted", "deletes the account"])
def test_someone_who_opened_the_code_while_logged_in_takes_nobody_along(night, code, member, how):
    api, tom = member("scorekeeper"), scan_and_pick(night, code, "Tom", "A")
    (phone := Client()).force_login(User.objects.get(username="scorekeeper-member"))
    phone.get(code["url"])
    url = f"people/{api.get('auth/me/')['people'][0]['id']}/"
    {
        "leaves": lambda: api.delete(url),
        "is demoted": lambda: night.api.patch(url, role="viewer"),
        "deletes the account": lambda: api.post("auth/me/delete/", password=PASSWORD, expect=204),
    }[how]()
    assert (teams_on(tom), teams_on(scan_and_pick(night, code, "Una", "B"))) == (["A"], ["B"])


def test_a_sign_up_copies_no_login_name(night, code, stranger):
    night.api.patch(night.url, sign_up=True)
    (phone := Client()).force_login(User.objects.get(username="stranger"))
    phone.get(code["url"])
    OpenForm(phone, f"/{night.url}sign-up/").save(name="Rovers")
    (team,) = stranger.get("auth/me/")["teams"]
    assert night.api.get(f"teams/{team}/")["owner"] == ""


def test_the_pages_name_whom_a_revocation_or_a_removal_touches(browser, night, code, member):
    scan_and_pick(night, code, "Tom", "A")
    assert "Tom came in by it" in browser.post(f"/links/{code['id']}/revoke/").text
    deputy = member("organizer")
    deputy.post(f"leagues/{night.league}/people/", name="Una", role="scorekeeper")
    asked = browser.post(f"{page_of(night, 'organizer-member')}remove/")
    assert "Una will no longer keep score" in asked.text
    assert [name for name, _ in everyone(night)] == ["Tom", "organizer-member", "Una"]


def test_adding_someone_gives_a_code_or_an_invitation(browser, night):
    add = f"/leagues/{night.league}/people/add/"
    made = OpenForm(browser, add).send(name="Tom", team=night.ids["A"])
    (phone := Client()).get(made.context["url"])
    assert teams_on(phone) == ["A"]
    assert (
        "/invitation/" in OpenForm(browser, add).send(name="Una", role="organizer").context["url"]
    )


@pytest.mark.parametrize("ending", ["confirm", "withdraw"])
def test_the_first_saver_is_told_of_a_dispute_and_the_two_settle_it(browser, night, code, ending):
    tom, una = scan_and_pick(night, code, "Tom", "A"), scan_and_pick(night, code, "Una", "B")
    for form, typed in [record(night, tom, 2, 1), record(night, una, 1, 2)]:
        form.save(**typed)
    assert [needs(phone)[0] for phone in (tom, una, browser)] == ["A v B is disputed"] * 3
    game = f"/fixtures/{night.fixture('A', 'B')}/"
    told = press(tom if ending == "confirm" else una, game, ending).text
    assert ("1–2, and it counts" if ending == "confirm" else "2–1, and it counts") in told
    assert (needs(browser), night.problems()) == ([], [])
    assert "<td>1–2</td>" in markup_of(tom.get(game))


def test_two_managers_cannot_overturn_a_scorekeepers_result(night, code):
    tom, una = scan_and_pick(night, code, "Tom", "A"), scan_and_pick(night, code, "Una", "B")
    form, typed = record(night, tom, 9, 0)
    night.play("A 0-0 B")
    form.save(**typed)
    (claim,) = night.api.all(f"{night.url}claims/")
    offered = [action for action, _ in forms_in(una.get(f"/fixtures/{claim['fixture']}/"))]
    una.post(f"/claims/{claim['id']}/confirm/")
    assert (offered, night.table()["A"]["points"]) == ([], 1)


def test_two_managers_cannot_overturn_a_result_that_a_scorekeeper_accepted(night, code):
    night.api.patch(night.url, confirmation="opponent")
    tom, una = scan_and_pick(night, code, "Tom", "A"), scan_and_pick(night, code, "Una", "B")
    (toms, two_one), (unas, one_two) = record(night, tom, 2, 1), record(night, una, 1, 2)
    toms.save(**two_one)
    night.api.post(f"claims/{night.api.all(f'{night.url}claims/')[0]['id']}/confirm/", expect=200)
    unas.save(**one_two)
    (claim,) = night.api.all(f"{night.url}claims/?state=disputed")
    tom.post(f"/claims/{claim['id']}/confirm/")
    assert night.table()["A"]["points"] == 3


def test_a_result_to_confirm_is_not_hidden_by_ones_own(night, code, monkeypatch):
    monkeypatch.setattr("web.people.needs.NEEDS_OF_A_KIND", 1)
    night.api.patch(night.url, confirmation="opponent")
    tom, una = scan_and_pick(night, code, "Tom", "A"), scan_and_pick(night, code, "Una", "B")
    OpenForm(una, f"/fixtures/{night.fixture('B', 'C')}/score/").save(home_score=1, away_score=0)
    form, typed = record(night, tom, 2, 1)
    form.save(**typed)
    assert needs(una)[0] == "Confirm A 2–1 B"


def test_a_rejection_says_that_the_game_still_counts_nowhere(browser, night, code):
    night.api.patch(night.url, confirmation="opponent")
    tom, una = scan_and_pick(night, code, "Tom", "A"), scan_and_pick(night, code, "Una", "B")
    form, typed = record(night, tom, 2, 1)
    form.save(**typed)
    assert needs(una)[0] == "Confirm A 2–1 B"
    form, typed = record(night, una, 1, 2)
    form.save(**typed)
    assert (
        "counts nowhere" in press(browser, f"/fixtures/{night.fixture('A', 'B')}/", "reject").text
    )


def test_a_persons_page_has_the_honours_of_the_teams_that_they_had_then(browser, night):
    people = f"leagues/{night.league}/people/"
    tom = night.api.post(people, name="Tom", teams=[night.ids["A"], night.ids["C"]])
    night.api.post(people, name="Una", teams=[night.ids["B"]])
    night.finish_in_order()
    night.api.post(f"{night.url}next/", name="Two")
    Api(tom["token"]).patch(f"people/{tom['id']}/", teams=[night.ids["C"]])
    career = browser.get(f"/people/{tom['id']}/").context["career"]
    spells = [(team.name, spell.season.name, spell.champion) for team, spell in career.spells]
    assert spells == [("A", "Season", True), ("C", "Season", False), ("C", "Two", False)]
    assert (career.record.played, career.record.won) == (8, 6)
    assert "By person" in browser.get(f"/{night.url}").text

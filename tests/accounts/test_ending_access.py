"""A new password, a switch-off and a demotion each end all that the account had let in."""

from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from accounts.services import issue_token
from config.errors import WrongCredentials
from tests.helpers import PASSWORD, Api

NEW_PASSWORD = "four-of-a-kind"


def id_of(name):
    return User.objects.get(username=name).pk


def reset_link(admin, name):
    return admin.post(f"users/{id_of(name)}/reset-link/")["url"]


def opens(link):
    return Client().get(link).status_code == 200


def logged_in(name):
    browser = Client()
    browser.force_login(User.objects.get(username=name))
    assert browser.get("/account/").status_code == 200
    return browser


@pytest.fixture
def admin(new_user):
    return new_user("admin", is_admin=True)


def by_an_admin(admin, monkeypatch):
    admin.patch(f"users/{id_of('ann')}/", password=NEW_PASSWORD)


def by_themselves(admin, monkeypatch):
    other_token = Api(issue_token(user=User.objects.get(username="ann"))[0])
    other_token.post("auth/password/", old_password=PASSWORD, new_password=NEW_PASSWORD, expect=204)


def by_a_reset_link(admin, monkeypatch):
    sent = Client().post(
        reset_link(admin, "ann"), {"password": NEW_PASSWORD, "again": NEW_PASSWORD}
    )
    assert sent.status_code == 302


def by_the_command(admin, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)
    call_command("changepassword", "Ann", stdout=StringIO())


def by_switching_off_and_on(admin, monkeypatch):
    admin.patch(f"users/{id_of('ann')}/", active=False)
    admin.patch(f"users/{id_of('ann')}/", active=True)


@pytest.fixture(autouse=True)
def _commands_do_not_migrate(monkeypatch):
    monkeypatch.setattr("config.database.transactions.call_command", lambda *args, **kwargs: None)


@pytest.mark.parametrize(
    "end", [by_an_admin, by_themselves, by_a_reset_link, by_the_command, by_switching_off_and_on]
)
def test_old_tokens_logins_and_reset_links_end(admin, new_user, nobody, monkeypatch, end):
    ann, browser = new_user("ann", is_admin=True), logged_in("ann")
    new_user("bob")
    links = [reset_link(admin, "ann"), reset_link(ann, "bob")]
    assert [opens(link) for link in links] == [True, True]
    end(admin, monkeypatch)
    ann.get("auth/me/", 401)
    assert urlsplit(browser.get("/account/").url).path == "/login/"
    assert [opens(link) for link in links] == [False, False]
    password = PASSWORD if end is by_switching_off_and_on else NEW_PASSWORD
    Api(nobody.post("auth/token/", username="ann", password=password, expect=200)["token"]).get(
        "auth/me/"
    )
    logged_in("ann")


@pytest.mark.parametrize("change", [{"is_admin": False}, {"active": False}, None])
def test_a_reset_link_ends_when_its_maker_stops_being_an_admin(admin, new_user, change):
    link = reset_link(new_user("deputy", is_admin=True), "admin")
    admin.patch(f"users/{id_of('deputy')}/", username="deputy")
    assert opens(link)
    if change:
        admin.patch(f"users/{id_of('deputy')}/", change)
        admin.patch(f"users/{id_of('deputy')}/", is_admin=True, active=True)
    else:
        admin.delete(f"users/{id_of('deputy')}/")
    assert not opens(link)


def test_switching_on_brings_no_invitation_back(admin, night, nobody):
    invitation = night.api.post(f"leagues/{night.league}/invitations/", role="organizer")
    admin.patch(f"users/{id_of('organizer')}/", active=False)
    admin.patch(f"users/{id_of('organizer')}/", active=True)
    nobody.post(
        "auth/accept/", token=invitation["token"], username="new", password=PASSWORD, expect=400
    )


def test_a_login_that_a_new_password_overtakes_gets_no_token(admin, new_user):
    new_user("ann")
    as_checked = User.objects.get(username="ann")
    admin.patch(f"users/{as_checked.pk}/", password=NEW_PASSWORD)
    with pytest.raises(WrongCredentials):
        issue_token(user=as_checked)


def test_an_account_that_is_off_gets_no_token_and_no_reset_link(admin, new_user):
    new_user("ann")
    admin.patch(f"users/{id_of('ann')}/", active=False)
    admin.post(f"users/{id_of('ann')}/reset-link/", expect=409)
    with pytest.raises(CommandError, match="switched off"):
        call_command("token", "ann")


def test_no_page_gives_its_address_away_as_a_referer(admin, night):
    token = night.api.post(f"{night.url}links/", role="viewer")["token"]
    invitation = night.api.post(f"leagues/{night.league}/invitations/", role="viewer")["url"]
    for page in (reset_link(admin, "admin"), invitation, f"/embed/{night.url}table/?token={token}"):
        response = Client().get(page)
        assert (response.status_code, response["Referrer-Policy"]) == (200, "strict-origin")

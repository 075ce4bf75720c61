"""The pages for members, users and passwords."""

import re

import pytest
from django.test import Client

from accounts.models import User
from tests.helpers import PASSWORD, Api
from tests.web.pages import OpenForm, press


def logged_in(name):
    browser = Client()
    browser.force_login(User.objects.get(username=name))
    return browser


@pytest.mark.parametrize("opened", [True, False])
def test_removing_a_member_closes_a_link_that_they_have_opened(night, new_user, opened):
    new_user("friend")
    member = night.api.post(f"leagues/{night.league}/members/", username="friend", role="viewer")
    link = night.api.post(f"{night.url}links/", label="Kitchen")
    if opened:
        logged_in("friend").get(link["url"])
    press(logged_in("organizer"), f"/people/{member['id']}/", "remove")
    assert Api(link["token"]).request("GET", night.url).status_code == (401 if opened else 200)


def test_an_admin_resets_a_password_and_removes_a_user(new_user):
    new_user("admin", is_admin=True)
    friend, admin = new_user("friend"), logged_in("admin")
    url = f"/users/{friend.get('auth/me/')['id']}/"
    for path in ("/users/", f"{url}password/"):
        assert logged_in("friend").get(path).status_code == 403
    assert logged_in("friend").post(f"{url}remove/").status_code == 403
    link = re.search(r"/reset/\?token=[\w-]+", OpenForm(admin, f"{url}password/").send().text)[0]
    assert "too common" in OpenForm(Client(), link).send(password="football").text
    OpenForm(Client(), link).save(password="four-of-a-kind")
    assert Client().get(link).status_code >= 400
    friend.get("auth/me/", 401)
    Api().post("auth/token/", username="friend", password="four-of-a-kind", expect=200)
    admin.post(f"{url}remove/")
    assert [user.username for user in User.objects.all()] == ["admin"]


def test_tokens_have_names(organizer):
    Api().post("auth/token/", username="organizer", password=PASSWORD, name="Bot", expect=200)
    page = OpenForm(logged_in("organizer"), "/account/").send(name="Club site").text
    assert ("Bot" in page, "Club site" in page) == (True, True)


def test_a_manager_who_logs_in_lands_on_their_team(night, new_user):
    new_user("friend")
    night.api.post(f"teams/{night.ids['B']}/managers/", username="friend")
    landed = OpenForm(Client(), "/login/").save(username="friend", password=PASSWORD)
    assert landed.url == f"/teams/{night.ids['B']}/mine/"

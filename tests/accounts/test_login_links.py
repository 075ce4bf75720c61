"""Logging in with no password."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from tests.helpers import PASSWORD
from tests.web.pages import OpenForm

pytestmark = pytest.mark.django_db


def address(*name):
    call_command("login", *name, url="", stdout=(printed := StringIO()))
    return printed.getvalue().strip()


def is_logged_in(browser):
    return browser.get("/account/").status_code == 200


def test_an_address_logs_in_once_and_a_preview_does_not_use_it_up():
    path, first, second = address(), Client(), Client()
    assert second.get(path).status_code == 200
    assert first.post(path).url == "/start/"
    assert first.get(path).url == "/"
    assert "has been used" in second.post(path).text
    assert (is_logged_in(first), is_logged_in(second)) == (True, False)


def test_it_lapses(clock):
    path = address()
    clock.shift(timedelta(minutes=11))
    assert Client().post(path).status_code == 404


def test_it_is_for_the_user_named_and_ends_with_their_password(new_user):
    api = new_user("anna")
    with pytest.raises(CommandError):
        address()  # There are users, and none is an admin.
    path = address("Anna")
    api.post("auth/password/", old_password=PASSWORD, new_password="another one!", expect=204)
    assert Client().post(path).status_code == 404


def test_an_account_with_no_password_takes_none_and_can_set_one(nobody):
    browser = Client()
    browser.post(address())
    stored = User.objects.get().password
    for guess in ("x", stored):
        nobody.post("auth/token/", username="admin", password=guess, expect=401)
    assert browser.get("/account/delete/").url == "/account/password/"
    OpenForm(browser, "/account/password/").save(password="a fine new phrase")
    assert is_logged_in(browser)
    assert User.objects.get().check_password("a fine new phrase")
    assert "old_password" in OpenForm(browser, "/account/password/").send().context["form"].errors

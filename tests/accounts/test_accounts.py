from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import PasswordGuess, Token, User
from tests.helpers import PASSWORD, Api


@pytest.fixture
def admin(new_user):
    return new_user("admin", is_admin=True)


def log_in(username, password, expect=200):
    return Api("cl_expired").post(
        "auth/token/", username=username, password=password, expect=expect
    )


def test_a_token_is_stored_hashed_and_works_until_it_is_revoked(organizer):
    token = log_in("Organizer", PASSWORD)["token"]
    assert token not in str(list(Token.objects.values()))
    assert Api(token).get("auth/me/")["username"] == "organizer"
    Api(token).delete("auth/token/")
    Api(token).get("auth/me/", 401)
    organizer.get("auth/me/")


def test_a_token_expires(organizer):
    Token.objects.update(expiry=timezone.now() - timedelta(seconds=1))
    organizer.get("auth/me/", 401)


def test_changing_your_password_revokes_your_other_tokens(organizer):
    other = Api(log_in("organizer", PASSWORD)["token"])
    organizer.post("auth/password/", old_password="wrong", new_password="a full house", expect=400)
    organizer.post("auth/password/", old_password=PASSWORD, new_password="short", expect=400)
    organizer.post("auth/password/", old_password=PASSWORD, new_password="a full house", expect=204)
    other.get("auth/me/", 401)
    organizer.get("auth/me/")
    log_in("organizer", "a full house")


def test_password_guessing_is_throttled_until_the_window_passes(organizer, stranger):
    for _ in range(10):
        log_in("organizer", "a guess", 401)
    log_in("organizer", PASSWORD, 429)
    log_in("stranger", PASSWORD)
    PasswordGuess.objects.update(made_at=timezone.now() - timedelta(minutes=6))
    log_in("organizer", PASSWORD)


def test_an_admin_resets_a_password_which_revokes_the_tokens(admin, organizer):
    user = organizer.get("auth/me/")["id"]
    organizer.get("users/", 403)
    assert "password" not in admin.patch(f"users/{user}/", password="a new start")
    organizer.get("auth/me/", 401)
    log_in("organizer", "a new start")


def test_a_username_is_unique_in_any_case(admin):
    admin.post("users/", username="ADMIN", password=PASSWORD, expect=409)
    admin.post("users/", username="no spaces", password=PASSWORD, expect=400)
    admin.post("users/", username="friend", expect=400)


def test_neither_the_last_admin_nor_a_last_organizer_can_go(admin, night, member):
    own, organizer = (api.get("auth/me/")["id"] for api in (admin, night.api))
    admin.patch(f"users/{own}/", is_admin=False, expect=409)
    admin.delete(f"users/{own}/", 409)
    admin.delete(f"users/{organizer}/", 409)
    member("organizer")
    admin.delete(f"users/{organizer}/")


def test_an_admin_is_no_member(admin, night):
    admin.get(f"leagues/{night.league}/", 404)


def test_the_commands_add_a_user_and_print_a_token_alone(db, monkeypatch):
    monkeypatch.setenv("CARDLEAGUE_PASSWORD", PASSWORD)
    call_command("adduser", "friend", "--admin", stdout=StringIO())
    call_command("token", "friend", stdout=(out := StringIO()))
    assert Api(out.getvalue().removesuffix("\n")).get("auth/me/")["is_admin"]
    with pytest.raises(CommandError, match="already a user"):
        call_command("adduser", "friend")


@pytest.mark.slow
def test_the_demo_is_added_once(nobody):
    call_command("demo", stdout=(first := StringIO()))
    call_command("demo", stdout=(second := StringIO()))
    password = first.getvalue().split("Password: ")[1].split()[0]
    assert (User.objects.get().check_password(password), second.getvalue()) == (True, "")
    assert [league["game"] for league in nobody.all("leagues/")] == ["soccer", "gridiron"]

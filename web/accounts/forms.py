from typing import Any

from django import forms
from django.contrib.auth.password_validation import CommonPasswordValidator
from django.http import HttpRequest

from accounts.authentication import client_address
from accounts.models import User
from accounts.services import check_password
from config.errors import Refusal
from web.forms.fields import Form, NameField


def _username() -> NameField:
    return NameField(widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}))


def _password(purpose: str, **kwargs: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": f"{purpose}-password"})
    return forms.CharField(strip=False, max_length=1000, widget=widget, **kwargs)


def _refuse_common(password: str) -> None:
    """Only on the pages, because the API has always taken any password that is long enough."""
    CommonPasswordValidator().validate(password)


def _new_password() -> forms.CharField:
    hint = "At least 8 characters, and not a common one."
    return _password("new", help_text=hint, validators=[_refuse_common])


class LoginForm(Form):
    username = _username()
    password = _password("current")

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.address = client_address(request)

    def clean(self) -> None:
        try:
            if not self.errors:
                self.user = check_password(**self.cleaned_data, address=self.address)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def get_user(self) -> User:
        return self.user


class PasswordForm(Form):
    old_password = _password("current")
    new_password = _new_password()


class ResetPasswordForm(Form):
    password = _new_password()


class NewAccountForm(Form):
    username = _username()
    password = _new_password()


class NewUserForm(NewAccountForm):
    is_admin = forms.BooleanField(label="Admin: may manage users", required=False)


class TokenForm(Form):
    name = NameField(label="What is it for?", required=False)


class OwnPasswordForm(Form):
    password = _password("current")

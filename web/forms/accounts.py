from django import forms

from web.forms.fields import Form, NameField


def _username() -> NameField:
    return NameField(widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}))


def _password(purpose: str, hint: str = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": f"{purpose}-password"})
    return forms.CharField(strip=False, max_length=1000, widget=widget, help_text=hint)


class LoginForm(Form):
    username = _username()
    password = _password("current")


class PasswordForm(Form):
    old_password = _password("current")
    new_password = _password("new", "At least 8 characters.")


class NewUserForm(Form):
    username = _username()
    password = _password("new", "At least 8 characters.")
    is_admin = forms.BooleanField(label="Admin: may manage users", required=False)

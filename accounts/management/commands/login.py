"""`cardleague login`."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from accounts.login_links import LOGIN_LINK_MINUTES, first_admin, make_login_link
from accounts.models import User
from config.server.commands import ServiceCommand


class Command(ServiceCommand):
    help = (
        f"Prints an address that logs a user in. It works once, for {LOGIN_LINK_MINUTES} minutes."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", help="By default, the first admin.")
        parser.add_argument("--url", default=settings.PUBLIC_URL or "http://127.0.0.1:8000")

    def handle(self, *, name: str | None, url: str, **options: Any) -> None:
        user = User.objects.named(name) if name else first_admin()
        if user is None or not user.is_active:
            raise CommandError("There is no such user, or the account is switched off.")
        self.stdout.write(url.rstrip("/") + make_login_link(user))

"""`cardleague changepassword`, in place of Django's, which would leave the user's tokens."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from accounts.management.prompts import ask_password, user_named
from accounts.services import hash_password, locked_user, set_password
from config.database.transactions import migrate, write_transaction
from config.server.commands import ServiceCommand


class Command(ServiceCommand):
    help = "Sets a user's password, and ends their tokens, logins and reset links."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **options: Any) -> None:
        migrate()
        user = user_named(name)
        try:
            hashed = hash_password(ask_password(), "password")
        except EOFError:
            raise CommandError("No password was given.") from None
        with write_transaction():
            set_password(locked_user(user), hashed)
        self.stdout.write(f"{user.username} has a new password, and their tokens and logins ended.")

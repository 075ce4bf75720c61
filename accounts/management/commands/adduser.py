"""`cardleague adduser`."""

import os
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from accounts.actor import OPERATOR
from accounts.management.prompts import ask_password
from accounts.services import add_user
from config.database.transactions import migrate
from config.server.commands import ServiceCommand


class Command(ServiceCommand):
    help = "Adds a user. The password comes from CARDLEAGUE_PASSWORD, or else a prompt."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--admin", action="store_true", help="May manage users.")

    def handle(self, *, name: str, admin: bool, **options: Any) -> None:
        migrate()
        try:
            password = os.environ.get("CARDLEAGUE_PASSWORD") or ask_password()
        except EOFError:
            detail = "No password was given. Type one, or set CARDLEAGUE_PASSWORD."
            raise CommandError(detail) from None
        user = add_user(actor=OPERATOR, username=name, password=password, is_admin=admin)
        self.stdout.write(f"Added {'admin' if admin else 'user'} {user.username}.")

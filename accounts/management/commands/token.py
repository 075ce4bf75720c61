"""`cardleague token`."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from accounts.management.prompts import user_named
from accounts.services import TOKEN_DAYS, issue_token
from config.database.transactions import migrate
from config.server.commands import ServiceCommand


class Command(ServiceCommand):
    help = "Prints a new API token for a user."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--days", type=int, default=TOKEN_DAYS, help="How long it lasts.")

    def handle(self, *, name: str, days: int, **options: Any) -> None:
        if not 1 <= days <= 3650:
            raise CommandError("--days must be from 1 to 3650.")
        migrate()
        user = user_named(name)
        self.stdout.write(issue_token(user=user, days=days, name="Command line")[0])

"""`cardleague unarchive`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError

from accounts.actor import Actor
from accounts.models import User
from config import limits
from config.database.transactions import migrate
from config.server.commands import ServiceCommand
from config.text import name_key
from config.validators import clean_name
from exchange.archives.services import load_archive


class Command(ServiceCommand):
    help = "Makes a new private league of an archive, beside those that the server has."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--organizer", required=True, metavar="USERNAME")
        parser.add_argument("--name", default="", help="By default the name that it had.")

    def handle(self, *, file: Path, organizer: str, name: str, **options: Any) -> None:
        migrate()
        user = User.objects.filter(username_key=name_key(organizer), is_active=True).first()
        if user is None:
            raise CommandError(f"There is no user named {organizer}. Add one with `adduser`.")
        try:
            name = clean_name(name)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        with file.open("rb") as stream:
            content = stream.read(limits.ARCHIVE_BYTES + 1)
        league = load_archive(actor=Actor(user.username, user.pk), file=content, name=name)
        self.stdout.write(f"{league.name} is league {league.pk}, and {user.username} organizes it.")

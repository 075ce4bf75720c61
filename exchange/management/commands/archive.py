"""`cardleague archive`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from config.database.transactions import migrate, snapshot
from config.server.commands import ServiceCommand
from exchange.archives.writing import archive_of
from league.models import League


class Command(ServiceCommand):
    help = "Saves one league as a new file, which `unarchive` loads on any server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--league", type=int, required=True, metavar="ID")

    def handle(self, *, file: Path, **options: Any) -> None:
        migrate()
        with snapshot():
            league = League.objects.filter(pk=options["league"]).first()
            if league is None:
                raise CommandError(f"There is no league with the id {options['league']}.")
            content = archive_of(league)
        with file.open("xb") as stream:
            stream.write(content)
        self.stdout.write(f"Saved {league.name} as {file}.")

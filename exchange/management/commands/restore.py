"""`cardleague restore`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from config.server.commands import ServiceCommand
from exchange.backups.services import restore_backup


class Command(ServiceCommand):
    help = "Loads a backup into an empty database, SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        self.stdout.write(f"Restored {restore_backup(file):,} rows from {file}.")

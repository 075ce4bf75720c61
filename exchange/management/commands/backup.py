"""`cardleague backup`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from config.server.commands import ServiceCommand
from exchange.backups.services import write_backup


class Command(ServiceCommand):
    help = "Writes everything to one file. The server can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        self.stdout.write(f"Wrote {write_backup(file):,} rows to {file}.")

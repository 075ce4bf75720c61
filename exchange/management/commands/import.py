"""`cardleague import`."""

import shlex
from argparse import ArgumentParser, BooleanOptionalAction
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from tqdm import tqdm

from accounts.actor import OPERATOR
from config import limits
from config.database.transactions import migrate
from config.errors import Refusal
from config.server.commands import ServiceCommand
from exchange.importing.change.history import import_seasons
from exchange.importing.change.plan import ImportReport
from exchange.importing.change.services import import_games
from exchange.importing.choices import Choices
from exchange.importing.games.reading import GamesFile
from exchange.importing.reading import read_games
from league.models import League, Season


class Command(ServiceCommand):
    help = "Imports results or fixtures from a table or a typed list: all rows, or none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        into = parser.add_mutually_exclusive_group(required=True)
        into.add_argument("--season", type=int, metavar="ID")
        into.add_argument("--league", type=int, metavar="ID", help="For several seasons.")
        parser.add_argument("--seasons", help="`sheets`, or the month in which each starts.")
        parser.add_argument(
            "--complete", action=BooleanOptionalAction, help="Whether it has all the games."
        )
        parser.add_argument("--lines", metavar="ROW:READING,…", help="For a list's unclear lines.")
        parser.add_argument("--dates", metavar="FIRST/LAST", help="Only the games of these days.")
        parser.add_argument("--dry-run", action="store_true", help="Report, and store nothing.")
        parser.add_argument("--date-order", choices=["dmy", "mdy"])
        parser.add_argument("--year", type=int, help="That of the first game, if dates have none.")
        parser.add_argument("--sheet", help="For a workbook with games on several sheets.")
        parser.add_argument(
            "--columns", default="", metavar="ROLE:HEADING,…", help="What they hold."
        )
        repeated: dict[str, Any] = {"action": "append", "default": []}
        parser.add_argument("--where", metavar="HEADING:VALUE", help="Only these rows.", **repeated)
        parser.add_argument(
            "--keep", metavar="VALUE", help="A stage or round to count.", **repeated
        )
        parser.add_argument(
            "--count-as", metavar="ROW:WAY", help="How a marked game counts.", **repeated
        )

    def handle(self, *, file: Path, **options: Any) -> None:
        migrate()
        how = {name: options[name] for name in ("dry_run", "complete") if options[name] is not None}
        if options["league"] is not None:
            league = League.objects.filter(pk=options["league"]).first()
            if league is None:
                raise CommandError(f"There is no league with the id {options['league']}.")
            games = self._read(file, options, may_be_seasons=True)
            self._print(import_seasons(actor=OPERATOR, league=league, games=games, **how))
            return
        season = Season.objects.filter(pk=options["season"]).first()
        if season is None:
            raise CommandError(f"There is no season with the id {options['season']}.")
        games = self._read(file, options, may_be_seasons=False)
        with tqdm(unit=" rows", desc="Importing", disable=options["verbosity"] == 0) as bar:

            def show(done: int, total: int) -> None:
                bar.total = total
                bar.update(done)

            report = import_games(actor=OPERATOR, season=season, games=games, progress=show, **how)
        self._print(report)

    def _read(self, file: Path, options: dict[str, Any], may_be_seasons: bool) -> GamesFile:
        with file.open("rb") as stream:
            content = stream.read(limits.FILE_BYTES + 1)
        names = [field.name for field in fields(Choices) if options[field.name]]
        try:
            return read_games(content, Choices(**{n: options[n] for n in names}), may_be_seasons)
        except Refusal as refusal:
            if not refusal.proposal:
                raise
            flags = [
                f"--{name.replace('_', '-')}={value}"
                for name, values in refusal.proposal.items()
                for value in (values if isinstance(values, list) else [values])
            ]
            detail = f"{refusal.on_page}\nTo take the likeliest reading: {shlex.join(flags)}"
            raise CommandError(detail) from None

    def _print(self, report: ImportReport) -> None:
        lines = [f"Warning: {warning}" for warning in report.warnings]
        if report.dry_run:
            lines.append(f"Dry run of {report.file.description}. Nothing was stored.")
            lines += [f"  {name}: {role}" for name, role, _ in report.file.columns]
            lines.append(f"New teams: {', '.join(report.new_teams) or 'none'}")
        lines.append(
            f"Teams created: {report.teams_created}. Fixtures created: {report.fixtures_created}. "
            f"Fixtures updated: {report.fixtures_updated}. "
            f"Results recorded: {report.results_recorded}. Unchanged: {report.unchanged}. "
            f"Left out: {len(report.file.left_out) + report.file.not_chosen}."
        )
        self.stdout.write("\n".join(lines))

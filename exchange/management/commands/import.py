"""`cardleague import`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from tqdm import tqdm

from accounts.actor import OPERATOR
from config import limits
from config.database.transactions import migrate
from config.server.commands import ServiceCommand
from exchange.importing.choices import read_column_choices
from exchange.importing.games import read_games
from exchange.importing.plan import ImportReport
from exchange.importing.services import import_games
from league.models import Season


class Command(ServiceCommand):
    help = "Imports results or fixtures from a CSV or xlsx file into a season: all rows, or none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--season", type=int, required=True, metavar="ID")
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
        season = Season.objects.filter(pk=options["season"]).first()
        if season is None:
            raise CommandError(f"There is no season with the id {options['season']}.")
        with file.open("rb") as stream:
            content = stream.read(limits.FILE_BYTES + 1)
        names = ("date_order", "sheet", "where", "keep", "year", "count_as")
        choices = {name: options[name] for name in names}
        games = read_games(content, columns=read_column_choices(options["columns"]), **choices)
        with tqdm(unit=" rows", desc="Importing", disable=options["verbosity"] == 0) as bar:

            def show(done: int, total: int) -> None:
                bar.total = total
                bar.update(done)

            report = import_games(
                actor=OPERATOR,
                season=season,
                games=games,
                dry_run=options["dry_run"],
                progress=show,
            )
        self._print(report)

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

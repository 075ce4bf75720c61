"""Django's `migrate`, with a backup first, as one transaction that only one server runs."""

from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from config.database.ids import last_ids, reserve_ids
from config.errors import Refusal
from exchange.backups.automatic import write_to_backups_folder
from exchange.backups.services import holds_data
from exchange.models import AutomaticBackup

MIGRATION_LOCK = 0xCA4D


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        # SQLite can change its schema in a transaction only with foreign keys off beforehand.
        with connection.constraint_checks_disabled(), transaction.atomic():
            if connection.vendor == "postgresql":
                # The lock lasts as long as the transaction, so it also holds behind pgbouncer.
                with connection.cursor() as cursor:
                    cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            only_asks = options["plan"] or options["check_unapplied"]
            backup = self._back_up() if not only_asks and _is_behind() and holds_data() else None
            # SQLite alters a table by copying it, which forgets the ids of its deleted rows.
            before = last_ids()
            super().handle(*args, **options)
            reserve_ids(before)
            if backup and not _is_behind():
                AutomaticBackup.objects.create(path=str(backup))

    def _back_up(self) -> Path:
        try:
            path = write_to_backups_folder("before-upgrade")
        except (OSError, Refusal) as error:
            detail = f"The database needs an upgrade, but its backup failed: {error}"
            raise CommandError(f"{detail}. Nothing was changed.") from None
        # Not to standard output, which a script may be reading a token from.
        self.stderr.write(f"Backed up to {path} before upgrading.", style_func=str)
        return path


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))

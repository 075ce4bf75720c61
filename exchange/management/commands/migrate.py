"""Django's `migrate`, with a backup first, as one transaction that only one server runs."""

from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from config.database.ids import last_ids, reserve_ids
from config.database.transactions import write_transaction
from config.errors import Refusal
from exchange.backups.automatic import backups_folder, dated_path, remove_drafts
from exchange.backups.services import holds_data, write_backup
from exchange.models import AutomaticBackup

MIGRATION_LOCK = 0xCA4D
# The exit status of an upgrade that failed. It tells a service manager not to start us again.
UPGRADE_FAILED = 78


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        only_asks = options["plan"] or options["check_unapplied"]
        backup = None
        try:
            # SQLite can change its schema in a transaction only with foreign keys off beforehand.
            with connection.constraint_checks_disabled(), transaction.atomic():
                _wait_for_other_servers()
                if not only_asks and _is_behind() and holds_data():
                    backup = _back_up()
                # SQLite alters a table by copying it, which forgets the ids of its deleted rows.
                ids_before = last_ids(connection.introspection.django_table_names())
                super().handle(*args, **options)
                reserve_ids(ids_before)
        except Exception as error:
            if backup is None:
                raise
            raise CommandError(
                f"The upgrade failed, and nothing was changed: {error}\n"
                f"The data is also in {backup}.",
                returncode=UPGRADE_FAILED,
            ) from error
        if backup:
            self._keep(backup)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if action == "apply_success" and connection.vendor == "postgresql":
            # It will not alter a table whose changed rows still wait to be checked.
            connection.check_constraints()
        super().migration_progress_callback(action, *args, **kwargs)

    def _keep(self, backup: Path) -> None:
        path = backup.rename(dated_path("before-upgrade"))
        # Not to standard output, which a script may be reading a token from.
        self.stderr.write(f"Backed up to {path} before upgrading.", style_func=str)
        if not _is_behind():
            with write_transaction():
                AutomaticBackup.objects.create(path=str(path))


def _wait_for_other_servers() -> None:
    """The lock lasts as long as the transaction, so it also holds behind pgbouncer."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])


def _back_up() -> Path:
    """It has one name until the upgrade is done, so tries that fail cannot fill the disk."""
    try:
        remove_drafts("before-upgrade")
        path = backups_folder() / "before-upgrade-unfinished.backup"
        write_backup(path)
    except (OSError, Refusal) as error:
        detail = f"The database needs an upgrade, but its backup failed: {error}"
        raise CommandError(f"{detail}. Nothing was changed.", returncode=UPGRADE_FAILED) from None
    return path


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))

"""Each backup format is the schema at one set of migrations."""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

# The last migration of each app. Never change the line of a released format.
FORMATS: dict[int, dict[str, str]] = {
    1: dict.fromkeys(("accounts", "league", "players", "games"), "0001_initial"),
    2: {
        "accounts": "0003_token_names",
        "league": "0008_adjustment_since_round",
        "exchange": "0002_imports",
        "players": "0001_initial",
        "games": "0007_matches",
    },
    3: {
        "accounts": "0003_token_names",
        "league": "0010_repair_format_2",
        "exchange": "0002_imports",
        "players": "0001_initial",
        "games": "0008_one_kind_of_claim",
    },
}
VERSION = max(FORMATS)
# These hold only what soon expires.
NOT_BACKED_UP = {"accounts.passwordguess", "accounts.rememberedrequest", "exchange.delivery"}


def tables_of(version: int) -> dict[str, type[Model]]:
    """The models as they were then, by label."""
    last = FORMATS[version]
    state = MigrationLoader(None).project_state(list(last.items()))
    models = {m._meta.label_lower: m for m in state.apps.get_models() if m._meta.app_label in last}
    return {label: model for label, model in sorted(models.items()) if label not in NOT_BACKED_UP}


def _migrations_of(version: int, loader: MigrationLoader) -> set[tuple[str, str]]:
    return {node for last in FORMATS[version].items() for node in loader.graph.forwards_plan(last)}


def _ours(loader: MigrationLoader) -> set[tuple[str, str]]:
    return {node for node in loader.applied_migrations if node[0] in FORMATS[VERSION]}


def stored_version() -> int | None:
    """The format of the database as it stands, which may not have been upgraded yet."""
    loader = MigrationLoader(connection)
    return next((v for v in FORMATS if _ours(loader) == _migrations_of(v, loader)), None)


def migrate_to(version: int) -> None:
    """For an empty database. One that the server has started on has to go backwards."""
    executor = MigrationExecutor(connection)
    if _ours(executor.loader) - _migrations_of(version, executor.loader):
        executor.migrate([(app, FORMATS[version].get(app)) for app in FORMATS[VERSION]])
    MigrationExecutor(connection).migrate(list(FORMATS[version].items()))

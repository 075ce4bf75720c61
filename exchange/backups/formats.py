"""Each backup format is the schema at one set of migrations."""

from collections.abc import Mapping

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
        "accounts": "0004_trash_and_people",
        "league": "0015_planned_entrants",
        "exchange": "0003_trash_and_people",
        "players": "0002_clubs_year",
        "games": "0010_teams_of_goals",
    },
    4: {
        "accounts": "0007_login_links",
        "league": "0020_playing_alone",
        "exchange": "0007_no_names_as_text",
        "players": "0003_earlier_shirts",
        "games": "0016_live_scores",
    },
}
VERSION = max(FORMATS)
# These hold only what soon expires, or what concerns one server.
NOT_BACKED_UP = {
    "accounts.passwordguess",
    "accounts.rememberedrequest",
    "exchange.delivery",
    "accounts.resetlink",
    "accounts.loginlink",
    "exchange.automaticbackup",
    "exchange.undoablechange",
    "games.livescore",
}


# The last migration of each of our apps.
Schema = Mapping[str, str]


def format_of(schema: Schema) -> int:
    """A schema between two formats counts as the newest, which no older version will open."""
    for number, migrations in FORMATS.items():
        if migrations == schema:
            return number
    return VERSION


def tables_of(schema: Schema) -> dict[str, type[Model]]:
    """The models as they were then, by label."""
    state = MigrationLoader(None).project_state(list(schema.items()))
    models = {
        model._meta.label_lower: model
        for model in state.apps.get_models()
        if model._meta.app_label in schema
    }
    return {label: model for label, model in sorted(models.items()) if label not in NOT_BACKED_UP}


def stored_schema() -> Schema:
    """It is no format's if an older version was stopped half way through an upgrade."""
    applied = sorted(MigrationLoader(connection).applied_migrations)
    return {app: name for app, name in applied if app in FORMATS[VERSION]}


def migrate_to(schema: Schema) -> None:
    """For an empty database. One that the server has started on has to go backwards."""
    if any(name > schema.get(app, "") for app, name in stored_schema().items()):
        MigrationExecutor(connection).migrate([(app, schema.get(app)) for app in FORMATS[VERSION]])
    MigrationExecutor(connection).migrate(list(schema.items()))

"""The `cardleague` command: Django's commands, with set-up faults told in one line."""

import io
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

# Django's other commands still work, but a club has no use for them.
COMMANDS = {
    "play": "Start for your home network, and open the browser logged in",
    "serve": "Serve the pages and the API",
    "login": "Print an address that logs you in",
    "adduser": "Add a user",
    "changepassword": "Set a user's password",
    "token": "Print a new API token for a user",
    "import": "Import results or fixtures from a spreadsheet or a list",
    "archive": "Save one league as a file",
    "unarchive": "Make a new league of such a file",
    "backup": "Write everything to one file",
    "restore": "Load a backup into an empty database",
    "migrate": "Upgrade the database, which serve does by itself",
    "chores": "Do the hourly chores once, under another WSGI server",
    "deliver": "Deliver webhooks, under another WSGI server",
}


def _usage() -> str:
    lines = [f"  {name:<16}{about}" for name, about in COMMANDS.items()]
    return "\n".join(
        ["Usage: cardleague COMMAND", "", *lines, "", "For its options: cardleague COMMAND --help"]
    )


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # Workers already fill the cores, and each BLAS thread reserves memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Otherwise glibc keeps a heap for each thread, and each stays as large as its largest request.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show must not fail a command that has done its work.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        django.setup()
        if sys.argv[1:] in ([], ["help"], ["--help"], ["-h"]):
            return print(_usage())
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"cardleague: {error}")
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        source = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "CARDLEAGUE_DATA_DIR"
        reason = str(error).partition("\n")[0]
        sys.exit(f"cardleague: cannot use the database (check {source}): {reason}")
    except KeyboardInterrupt:
        sys.exit(130)

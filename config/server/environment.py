"""Reads the environment for `settings.py`, and prepares the data folder."""

import os
import re
import secrets
import sqlite3
import tempfile
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

DATABASE_FILE = "cardleague.sqlite3"

# The first with `RETURNING`, by which a bulk insert learns its ids.
OLDEST_SQLITE = (3, 35)
SECRET_FILE = "secret_key"
_ORIGIN = re.compile(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?")


def data_folder() -> Path:
    chosen = os.environ.get("CARDLEAGUE_DATA_DIR")
    folder = Path(chosen or platformdirs.user_data_dir("cardleague")).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK | os.X_OK):
            raise PermissionError(13, "Permission denied")
        # A folder that holds other things is not ours to close; our files in it are private.
        is_ours = all(
            p.name.startswith((DATABASE_FILE, SECRET_FILE, "backups")) for p in folder.iterdir()
        )
        if is_ours and folder.stat().st_mode & 0o077:
            folder.chmod(0o700)
    except OSError as error:
        raise _unwritable(folder, error) from None
    return folder


def _unwritable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"cannot write to the data folder {folder} ({error.strerror}). "
        "Set CARDLEAGUE_DATA_DIR to a folder that you can write to."
    )


def secret_key(folder: Path) -> str:
    if chosen := os.environ.get("CARDLEAGUE_SECRET_KEY"):
        return chosen
    path = folder / SECRET_FILE
    try:
        if not path.exists() or not path.read_text().strip():
            # Renamed into place, so that a crash never leaves half a key.
            handle, draft = tempfile.mkstemp(dir=folder, prefix=SECRET_FILE)
            with os.fdopen(handle, "w") as file:
                file.write(secrets.token_urlsafe(50))
            os.replace(draft, path)
        return path.read_text().strip()
    except OSError as error:
        raise _unwritable(folder, error) from None


def database(folder: Path, wait_seconds: int) -> Mapping[str, object]:
    url = os.environ.get("DATABASE_URL")
    return _postgresql(url) if url else _sqlite(folder, wait_seconds)


def _sqlite(folder: Path, wait_seconds: int) -> Mapping[str, object]:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise ImproperlyConfigured(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Cardleague needs 3.35 or later. "
            "Use a newer Python, or set DATABASE_URL to use PostgreSQL."
        )
    path = folder / DATABASE_FILE
    try:
        if not path.exists():
            path.touch(mode=0o600)  # SQLite gives its journal files the same mode.
    except OSError as error:
        raise _unwritable(folder, error) from None
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": wait_seconds,
        },
    }


def _postgresql(url: str) -> Mapping[str, object]:
    # The URL may hold a password, so it is never repeated.
    malformed = ImproperlyConfigured(
        "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME. "
        "Leave it unset to use SQLite."
    )
    try:
        # A cursor on the server would not outlive its transaction behind pgbouncer.
        config = dj_database_url.parse(
            url, conn_max_age=None, conn_health_checks=True, disable_server_side_cursors=True
        )
    except ValueError:
        raise malformed from None
    if config["ENGINE"] != "django.db.backends.postgresql" or not config["NAME"]:
        raise malformed
    options = config.get("OPTIONS") or {}
    return {**config, "OPTIONS": {"connect_timeout": 5, **options}}


def origins(name: str) -> list[str]:
    listed = [url.rstrip("/").lower() for url in os.environ.get(name, "").replace(",", " ").split()]
    if listed == ["*"]:
        return []
    if not all(map(_ORIGIN.fullmatch, listed)):
        raise ImproperlyConfigured(f"{name} must look like https://a.example,https://b.example.")
    return listed


def public_url() -> SplitResult | None:
    url = os.environ.get("CARDLEAGUE_URL", "").rstrip("/")
    if url and not _ORIGIN.fullmatch(url):
        raise ImproperlyConfigured("CARDLEAGUE_URL must look like https://league.example.org.")
    return urlsplit(url) if url else None


def whole_number(name: str, default: int) -> int:
    value = os.environ.get(name) or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number.")
    return int(value)

"""The backups that nobody has to ask for: one before each upgrade, and one each day."""

import hashlib
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db.models import Count, Q, Sum
from django.utils import timezone

from accounts.models import Token, User
from config.database.transactions import write_transaction
from exchange.backups.services import write_backup
from exchange.models import AutomaticBackup
from games.models import Match
from league.models import League

# A try that has had no outcome for this long was cut short by a crash.
LONGEST_TRY = timedelta(minutes=30)


def backups_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def dated_path(kind: str) -> Path:
    return backups_folder() / f"{kind}-{timezone.now():%Y-%m-%d-%H%M%S}.backup"


def remove_drafts(kind: str) -> None:
    """A crash leaves the draft of the backup that was being written."""
    for draft in backups_folder().glob(f".{kind}-*"):
        draft.unlink()


def back_up_daily() -> None:
    """A chore. It tries again each hour until the day has its backup."""
    if not (settings.KEEP_BACKUPS and User.objects.exists()):
        return
    checksum = _checksum()
    last = AutomaticBackup.objects.exclude(path="").first()
    if last and last.checksum == checksum and Path(last.path).exists():
        return
    today = _take_todays_turn()
    if today is None:
        return
    try:
        outcome = {"path": str(_write_daily_backup()), "checksum": checksum}
    except Exception as error:  # Whatever the cause, the admin's page must tell of it.
        outcome = {"error": str(error) or type(error).__name__}
    with write_transaction():
        AutomaticBackup.objects.filter(pk=today.pk).update(**outcome)
        AutomaticBackup.objects.filter(started_at__lt=timezone.now() - timedelta(days=365)).delete()


def _write_daily_backup() -> Path:
    """Older ones go only once the new one has been written and read back."""
    remove_drafts("daily")
    path = dated_path("daily")
    write_backup(path)
    for old in sorted(path.parent.glob("daily-*.backup"))[: -settings.KEEP_BACKUPS]:
        old.unlink()
    return path


def _take_todays_turn() -> AutomaticBackup | None:
    now = timezone.now()
    with write_transaction():
        today, is_first = AutomaticBackup.objects.get_or_create(day=now.date())
        has_failed = ~Q(error="") | Q(started_at__lt=now - LONGEST_TRY)
        again = AutomaticBackup.objects.filter(has_failed, pk=today.pk, path="")
        return today if is_first or again.update(started_at=now, error="") else None


def _checksum() -> str:
    """Every write to a league changes its version. The other rows are few."""
    state = (
        list(League.with_deleted.values_list("pk", "version")),
        list(User.objects.values_list("pk", "username", "password", "is_admin", "is_active")),
        list(Token.objects.values_list("pk")),
        Match.objects.aggregate(Count("pk"), Sum("ply")),
    )
    return hashlib.sha256(repr(state).encode()).hexdigest()


def backup_status() -> dict[str, object]:
    """For an admin's pages: the last backup that was written, and why a later try failed."""
    tries = AutomaticBackup.objects.all()
    latest = tries.first()
    if latest is None or latest.path:
        failure = ""
    elif not latest.error and latest.started_at < timezone.now() - LONGEST_TRY:
        failure = "The server stopped before it was written."
    else:
        failure = latest.error
    return {
        "last": tries.exclude(path="").first(),
        "failure": failure,
        "is_off": not settings.KEEP_BACKUPS,
    }

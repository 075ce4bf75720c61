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


def write_to_backups_folder(kind: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    write_backup(path := folder / f"{kind}-{timezone.now():%Y-%m-%d-%H%M%S}.backup")
    return path


def back_up_daily() -> None:
    """A chore. It tries again each hour until the day has its backup."""
    if not (settings.KEEP_BACKUPS and User.objects.exists()):
        return
    checksum, last = _checksum(), AutomaticBackup.objects.exclude(path="").first()
    is_up_to_date = last and last.checksum == checksum and Path(last.path).exists()
    if is_up_to_date or (today := _take_todays_turn()) is None:
        return
    try:
        outcome = {"path": str(path := write_to_backups_folder("daily")), "checksum": checksum}
        for old in sorted(path.parent.glob("daily-*.backup"))[: -settings.KEEP_BACKUPS]:
            old.unlink()
        for draft in path.parent.glob(".daily-*"):
            draft.unlink()
    except Exception as error:  # Whatever the cause, the admin's page must tell of it.
        outcome = {"error": str(error) or type(error).__name__}
    with write_transaction():
        AutomaticBackup.objects.filter(pk=today.pk).update(**outcome)
        AutomaticBackup.objects.filter(started_at__lt=timezone.now() - timedelta(days=365)).delete()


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
    latest, failure = tries.first(), ""
    if latest and not latest.path:
        was_cut_short = latest.started_at < timezone.now() - LONGEST_TRY
        failure = latest.error or "The server stopped before it was written." * was_cut_short
    return {
        "last": tries.exclude(path="").first(),
        "failure": failure,
        "is_off": not settings.KEEP_BACKUPS,
    }

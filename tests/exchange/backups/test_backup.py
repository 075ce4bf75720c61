import gzip
import re
from datetime import timedelta
from io import StringIO
from uuid import uuid4

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate as djangos_migrate
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.test import Client
from django.utils import timezone

from accounts.models import User
from exchange.backups import services as backup
from exchange.backups.automatic import back_up_daily, backups_folder
from exchange.backups.formats import FORMATS, NOT_BACKED_UP, VERSION, tables_of
from exchange.management.commands import migrate as migrate_command
from exchange.models import AutomaticBackup
from league.models import League, TrashItem
from tests.database import everything
from tests.helpers import Api, image, score
from tests.nights import Night
from tests.servers import ROOT

pytestmark = pytest.mark.django_db(transaction=True)


DJANGOS_APPS = ("auth", "contenttypes", "sessions")


def run(*args):
    call_command(*args, stdout=StringIO())


@pytest.fixture
def full(night):
    """A league with a row in every table."""
    api = night.api
    api.request("PUT", f"teams/{night.ids['A']}/logo/", image((4, 4)), "image/png")
    api.post(f"{night.url}links/", label="Kitchen")
    api.post(f"{night.url}adjustments/", team=night.ids["A"], points=-1, reason="Späť")
    api.post(night.result_url("A", "B"), score(1, 0, played_at="2027-01-01T19:00:00.123456"))
    api.put(night.result_url("A", "B"), score(2, 0))
    api.patch(night.url, confirmation="opponent")
    api.post(f"teams/{night.ids['A']}/managers/", username="organizer")
    api.post(f"leagues/{night.league}/invitations/", role="viewer")
    manager = Api(api.post(f"teams/{night.ids['B']}/links/")["token"])
    manager.post(night.result_url("B", "C"), score(3, 3), expect=202)

    manager.post(f"fixtures/{night.fixture('B', 'A')}/proposals/", at="2130-01-08T19:00")
    api.post("matches/", fixture=night.fixture("C", "B"), home="engine", away="engine")
    night.upload("Home,Away,Score\nC,A,4-4")
    api.post(f"{night.url}withdrawals/", team=night.ids["D"], policy="walkover")
    api.post(f"{night.url}playoffs/", size=3, order=[night.ids[name] for name in "ABC"])
    api.post(f"{night.url}simulate/", seed=1, expect=200)
    api.post(f"leagues/{night.league}/webhooks/", url="https://bot.example/", active=False)
    api.post(
        f"players/{api.all('players/')[0]['id']}/transfer/",
        team=night.ids["B"],
        number=2,
        expect=200,
    )
    api.delete(f"teams/{api.post('teams/', league=night.league, name='Gone')['id']}/")
    api.patch(night.url, closed=True)
    return night


@pytest.fixture
def file(full, tmp_path):
    run("backup", path := tmp_path / "league.backup")
    return path


def test_every_table_of_ours_is_backed_up():
    ours = {m._meta.label_lower for m in apps.get_models() if not m.__module__.startswith("django")}
    assert ours - set(tables_of(FORMATS[VERSION])) == NOT_BACKED_UP


def test_the_newest_format_is_the_newest_schema():
    leaves = dict(MigrationLoader(None).graph.leaf_nodes())
    assert FORMATS[VERSION] == {app: leaves[app] for app in leaves if app not in DJANGOS_APPS}


def test_a_restore_never_hands_out_the_id_of_a_deleted_row(night, tmp_path):
    deleted = night.api.post("teams/", league=night.league, name="Gone")["id"]
    night.api.delete(f"teams/{deleted}/")
    run("backup", file := tmp_path / "league.backup")
    run("flush", "--no-input")
    run("restore", file)
    assert night.api.post("teams/", league=night.league, name="New")["id"] == deleted + 1


def test_a_restore_gives_back_every_row_and_takes_new_ones(full, file):
    before, table = everything(), full.table()
    assert [name for name, rows in before.items() if not rows and name not in NOT_BACKED_UP] == []
    assert file.stat().st_mode & 0o077 == 0
    run("flush", "--no-input")
    run("restore", file)
    League.objects.update(event_gaps=[])
    assert (everything(), full.table()) == (before, table)
    assert Night(full.api).league > full.league


def edited(pattern, replacement):
    return lambda data: gzip.compress(re.sub(pattern, replacement, gzip.decompress(data), count=1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: data[:-20], "damaged"),
        (lambda data: data[:-6] + bytes([data[-6] ^ 1]) + data[-5:], "damaged"),
        (lambda data: b"Home,Away", "not a Cardleague backup"),
        (lambda data: b"", "not a Cardleague backup"),
        (edited(rb'"version":\d+', b'"version":99'), "Upgrade Cardleague"),
        (edited(rb"\n\[.*", b""), "incomplete"),
        (edited(rb'(accounts.user".*\n)\[\d+,', rb"\1[987654,"), "do not fit together"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(file, damage, reason):
    file.write_bytes(damage(file.read_bytes()))
    run("flush", "--no-input")
    with pytest.raises(CommandError, match=reason):
        run("restore", file)
    assert not User.objects.exists()


def test_a_database_that_is_not_empty_is_refused(file):
    before = everything()
    with pytest.raises(CommandError, match="not empty"):
        run("restore", file)
    assert everything() == before


@pytest.mark.slow
def test_a_failed_backup_leaves_the_older_one_whole(file, monkeypatch):
    def disk_fills_up(descriptor):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    monkeypatch.setattr(backup.os, "fsync", disk_fills_up)
    with pytest.raises(CommandError, match="No space left"):
        run("backup", file)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)


@pytest.mark.slow
def test_a_mirror_that_is_ahead_of_a_restore_is_told_that_it_missed(night, tmp_path):
    events = f"leagues/{night.league}/events/"
    run("backup", file := tmp_path / "league.backup")
    saved = night.api.get(events)["latest"]
    night.play("A 1-0 B", "B 1-0 C")
    ahead = night.api.get(events)["latest"]
    run("flush", "--no-input")
    run("restore", file)
    night.play("A 0-1 B", "B 0-1 C", "C 0-1 D")
    latest = night.api.get(events)["latest"]
    assert [night.api.get(f"{events}?after={n}")["missed"] for n in (saved, ahead, latest)] == [
        False,
        True,
        False,
    ]


def test_one_backup_is_written_each_day_that_something_changed(
    night, tmp_path, settings, monkeypatch
):
    settings.DATA_DIR, settings.KEEP_BACKUPS, now = tmp_path, 2, timezone.now()
    written = []
    for day, game in enumerate(["A 1-0 B", None, "B 1-0 C", "C 1-0 D"]):
        monkeypatch.setattr(timezone, "now", lambda day=day: now + timedelta(day))
        night.play(*filter(None, [game]))
        back_up_daily()
        back_up_daily()
        written.append(AutomaticBackup.objects.exclude(path="").count())
    assert (written, len(list(tmp_path.glob("backups/daily-*")))) == ([1, 1, 2, 3], 2)


def test_a_failed_backup_is_told_to_an_admin(night, new_user, tmp_path, settings):
    settings.DATA_DIR, settings.KEEP_BACKUPS = tmp_path, 2
    (tmp_path / "backups").write_text("A file is in the way.")
    back_up_daily()
    new_user("admin", is_admin=True)
    (browser := Client()).force_login(User.objects.get(username="admin"))
    assert "File exists" in browser.get("/").text


@pytest.mark.slow
def test_a_row_of_any_size_is_read_back(night, tmp_path):
    night.api.delete(f"teams/{night.ids['A']}/")
    TrashItem.objects.update(taken_out=(huge := ["x" * 9_000_000]))
    run("backup", file := tmp_path / "league.backup")
    run("flush", "--no-input")
    run("restore", file)
    assert TrashItem.objects.get().taken_out == huge


def test_a_daily_backup_that_cannot_be_read_back_removes_no_older_one(
    night, tmp_path, settings, monkeypatch
):
    settings.DATA_DIR, settings.KEEP_BACKUPS = tmp_path, 1
    (older := backups_folder() / "daily-2000-01-01-000000.backup").write_text("An older one.")
    monkeypatch.setattr("exchange.backups.lines._plain", lambda value: "Not a time.")
    back_up_daily()
    assert list(backups_folder().iterdir()) == [older]
    assert "could not be read back" in AutomaticBackup.objects.get().error


def test_an_upgrade_that_fails_again_and_again_keeps_one_backup(
    night, tmp_path, settings, monkeypatch
):
    def fail(*args, **options):
        raise RuntimeError("No room.")

    settings.DATA_DIR, now = tmp_path, timezone.now()
    monkeypatch.setattr(migrate_command, "_is_behind", lambda: True)
    monkeypatch.setattr(djangos_migrate.Command, "handle", fail)
    for minutes in range(3):
        monkeypatch.setattr(timezone, "now", lambda m=minutes: now + timedelta(minutes=m))
        with pytest.raises(CommandError, match="nothing was changed: No room") as failure:
            run("migrate")
    assert len(list(backups_folder().iterdir())) == 1
    sample = (ROOT / "docs/hosting.md").read_text()
    assert f"RestartPreventExitStatus={failure.value.returncode}\n" in sample
    monkeypatch.setattr(djangos_migrate.Command, "handle", lambda *args, **options: None)
    call_command("migrate", stderr=StringIO())
    (kept,) = backups_folder().iterdir()
    assert re.fullmatch(r"before-upgrade-[\d-]+\.backup", kept.name)


def test_another_roles_table_stops_neither_a_backup_nor_an_upgrade(night, tmp_path):
    if connection.vendor != "postgresql":
        pytest.skip("Only PostgreSQL has roles.")
    role = f"cardleague_{uuid4().hex}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE ROLE {role}")
        cursor.execute(f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {role}")
        cursor.execute(f"GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO {role}")
        cursor.execute("CREATE TABLE league_of_another_program (id serial)")
        cursor.execute(f"SET ROLE {role}")
        try:
            run("backup", file := tmp_path / "league.backup")
            run("migrate")
        finally:
            cursor.execute("RESET ROLE")
            cursor.execute("DROP TABLE league_of_another_program")
    assert file.exists()

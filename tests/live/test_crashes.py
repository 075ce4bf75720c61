"""`kill -9` during a backup or an upgrade leaves data that opens."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "exchange" / "backups" / "released" / "format-2.sqlite3"


@pytest.mark.parametrize("moment", ["the backup", "the migration"])
def test_a_killed_upgrade_leaves_a_database_that_opens(new_server, moment):
    (data := new_server.folder / "data").mkdir(exist_ok=True)
    shutil.copy(RELEASED, data / "cardleague.sqlite3")
    env = {name: value for name, value in new_server.env.items() if name != "DATABASE_URL"}
    command = [Path(sys.executable).with_name("cardleague"), "migrate"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as upgrade:
        if moment == "the backup":
            while not any(data.glob("backups/.*")) and upgrade.poll() is None:
                time.sleep(0.001)
        else:
            # The first migration is done, and the rest are still to come.
            assert any(line.endswith("OK\n") for line in upgrade.stdout)
        upgrade.kill()
    assert upgrade.returncode == -9
    subprocess.run(command, env=env, check=True, capture_output=True)
    copy = env | {"CARDLEAGUE_DATA_DIR": str(new_server.folder / "copy")}
    subprocess.run(
        [command[0], "restore", min(data.glob("backups/before-*"))], env=copy, check=True
    )

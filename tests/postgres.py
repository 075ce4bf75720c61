"""A throwaway PostgreSQL on loopback.

`python -m tests.postgres COMMAND...` runs a command with `DATABASE_URL` set to one.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def programs_folder():
    """Debian keeps PostgreSQL's programs off the path."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


def new_database(url, copy_of=None):
    """A database on the same server as `url`. It is empty, or a copy of the one at another URL."""
    name = f"cardleague_{uuid.uuid4().hex[:12]}"
    template = copy_of.rpartition("/")[2] if copy_of else "template1"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{url.rpartition('/')[0]}/{name}"


class Postgres:
    def __init__(self, options=""):
        self.options = options

    def __enter__(self):
        if programs_folder() is None:
            sys.exit("PostgreSQL is not installed: initdb was not found.")
        self.folder, self.port = tempfile.mkdtemp(prefix="cardleague-postgres-"), free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        # It refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run(
            "initdb",
            "--username=postgres",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        )
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} {self.options}"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self.folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *args):
        command = [programs_folder() / program, "-D", f"{self.folder}/data", *args]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )


class PgBouncer:
    """In transaction mode, in front of the database at `url`."""

    def __init__(self, url):
        self.target, self.port = urlsplit(url), free_port()
        self.url = url.replace(f":{self.target.port}/", f":{self.port}/")

    @staticmethod
    def program():
        return shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")

    def __enter__(self):
        self.folder = tempfile.TemporaryDirectory(prefix="cardleague-pgbouncer-")
        os.chmod(self.folder.name, 0o755)
        (settings := Path(self.folder.name, "pgbouncer.ini")).write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.target.port} user={self.target.username}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        user = "nobody" if os.geteuid() == 0 else None
        self.process = subprocess.Popen([self.program(), "--quiet", settings], user=user)
        for _ in range(200):
            with suppress(psycopg.OperationalError), psycopg.connect(self.url):
                break
            time.sleep(0.05)
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        self.folder.cleanup()


if __name__ == "__main__":
    with Postgres("-c fsync=off") as postgres:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.url})
    sys.exit(status)

"""The real server in a process of its own, on loopback, for tests and benchmarks."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.helpers import PASSWORD
from tests.postgres import free_port

ROOT = Path(__file__).parent.parent
COMMAND = Path(sys.executable).with_name("cardleague")

# For a test whose only webhooks are to its own listener.
SENDING_WEBHOOKS = {"CARDLEAGUE_SEND_WEBHOOKS": "1", "CARDLEAGUE_WEBHOOKS_TO_PRIVATE": "1"}


class Server:
    def __init__(self, folder, database_url=None, workers=2, command=(COMMAND,), **variables):
        self.folder, self.workers, self.command = Path(folder), workers, list(command)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        ours = ("CARDLEAGUE_", "DJANGO_", "DATABASE_URL")
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        self.env |= {
            "CARDLEAGUE_DATA_DIR": str(self.folder / "data"),
            "CARDLEAGUE_PASSWORD": PASSWORD,
            # An example or a fuzzer may add a webhook, and nothing must leave this machine.
            "CARDLEAGUE_SEND_WEBHOOKS": "0",
        }
        self.env |= variables | ({"DATABASE_URL": database_url} if database_url else {})

    def run(self, *args, check=True):
        command = [*self.command, *map(str, args)]
        done = subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0 or not check, done.stderr
        return done

    def add_user(self, name, *flags):
        """Gives the new user's token."""
        self.run("adduser", name, *flags)
        return self.run("token", name).stdout.strip()

    def database(self):
        return sqlite3.connect(self.folder / "data" / "cardleague.sqlite3", timeout=30)

    def start(self, *args, command="serve", **popen):
        command = [
            *self.command,
            command,
            f"--port={self.port}",
            f"--workers={self.workers}",
            *args,
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command,
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **popen,
            )
        for _ in range(600):
            assert self.process.poll() is None, self.log.read_text()
            try:
                if httpx.get(f"{self.url}/healthz", trust_env=False).status_code == 200:
                    return self
            except httpx.TransportError:
                pass
            time.sleep(0.05)
        self.stop(signal.SIGKILL)
        raise TimeoutError(self.log.read_text())

    def stop(self, how=signal.SIGINT):
        """Signals the server with its workers, as a terminal does. Gives the exit status."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)
        return self.process.wait(30)

    def __enter__(self):
        return self if hasattr(self, "process") else self.start()

    def __exit__(self, *exception):
        self.stop()

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(
            base_url=f"{self.url}/api/v1/", headers=headers, timeout=120, trust_env=False
        )

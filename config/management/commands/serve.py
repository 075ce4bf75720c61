"""`cardleague serve`."""

import multiprocessing
import os
import socket
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from config.database.transactions import migrate
from config.server.network import NETWORK_PORT_VARIABLE, is_this_machine_only, local_addresses
from config.server.open_files import make_room_for_connections

EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Migrates the database, then serves the API and the pages."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones connect.")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))
        parser.add_argument("--demo", action="store_true", help="Add demo leagues and an admin.")

    def handle(self, *, host: str, port: int, workers: int, demo: bool, **options: Any) -> None:
        if workers < 1 or not 0 < port < 65536:
            raise CommandError("--workers must be at least 1, and --port from 1 to 65535.")
        address = _free_address(host, port)
        migrate()
        if demo:
            call_command("demo", stdout=self.stdout)
        if address in EVERY_ADDRESS:
            os.environ[NETWORK_PORT_VARIABLE] = str(port)
        url = _url_of(address, port)
        self._announce(url, address, port)
        self.offer_login(url, address, port, demo)
        self.stdout.write("Ctrl-C stops the server.")
        self.stdout.flush()
        connections.close_all()
        # Forked workers would share this process's sockets and random state.
        multiprocessing.set_start_method("spawn", force=True)
        Granian(
            "config.server.worker:application",
            address=address,
            port=port,
            interface=Interfaces.ASGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=workers,
            backpressure=make_room_for_connections(),
            log_level=LogLevels.error,
            respawn_failed_workers=True,
            workers_kill_timeout=settings.WORKER_KILL_SECONDS,
        ).serve()

    def offer_login(self, url: str, address: str, port: int, demo: bool) -> None:
        if demo:
            self.stdout.write("Log in with this address, which works once:")
            with suppress(CommandError):  # Every admin may have been switched off.
                call_command("login", url=url, stdout=self.stdout)
        else:
            self.stdout.write(f"Log in at {url}/login/ (add a user with: cardleague adduser NAME)")

    def _announce(self, url: str, address: str, port: int) -> None:
        lines = [f"Cardleague is at {url}/", f"The API docs are at {url}/api/docs/"]
        if settings.PUBLIC_URL and not is_this_machine_only(url):
            lines.append(f"On a phone, open {url}/")
        elif settings.PUBLIC_URL:
            lines.append("To let phones connect, unset CARDLEAGUE_URL and use --host 0.0.0.0")
        elif address in EVERY_ADDRESS and (addresses := local_addresses()):
            likeliest, *others = addresses
            lines.append(f"On a phone on this network, open http://{likeliest.ip}:{port}/")
            for other in others:
                lines.append(f"  or, on {other.adapter}, http://{other.ip}:{port}/")
        elif address_for_this_machine(address) == "127.0.0.1":
            lines.append("To let phones connect, start it with --host 0.0.0.0")
        lines.append(f"Data folder: {settings.DATA_DIR}")
        self.stdout.write("\n".join(lines))


def address_for_this_machine(address: str) -> str:
    return "127.0.0.1" if address in EVERY_ADDRESS else address


def _url_of(address: str, port: int) -> str:
    here = address_for_this_machine(address)
    host = f"[{here}]" if ":" in here else here
    return settings.PUBLIC_URL or f"http://{host}:{port}"


def _free_address(host: str, port: int) -> str:
    """Granian shares a port with whoever holds it, so a busy one has to be found first."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        message = f"Cannot listen on {host} port {port}: {reason}. Choose another --port or --host."
        raise CommandError(message) from None

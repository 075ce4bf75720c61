"""`cardleague play`."""

import io
import socket
import threading
import time
import webbrowser
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings

from accounts.login_links import LOGIN_LINK_MINUTES, first_admin, make_login_link
from config.management.commands import serve
from config.server.network import local_addresses


class Command(serve.Command):
    help = "Serves your home network, opens the browser logged in, and prints a code for a phone."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(host="0.0.0.0")
        parser.add_argument("--no-browser", action="store_true")

    def handle(self, **options: Any) -> None:
        self.opens_browser = not options["no_browser"]
        super().handle(**options)

    def offer_login(self, url: str, address: str, port: int, demo: bool) -> None:
        if (admin := first_admin()) is None:
            self.stdout.write("There is no admin to log in as. Try: cardleague login NAME")
            return
        if phone_url := _url_for_phones(address, port):
            for_a_phone, code = phone_url + make_login_link(admin), io.StringIO()
            segno.make(for_a_phone, error="l").terminal(code, compact=True, border=2)
            self.stdout.write(f"{code.getvalue()}Scan that to log your own phone in: {for_a_phone}")
        here = url + make_login_link(admin)
        self.stdout.write(f"Log in on this computer: {here}")
        self.stdout.write(f"Each address works once, for {LOGIN_LINK_MINUTES} minutes.")
        if self.opens_browser:
            listening = (serve.address_for_this_machine(address), port)
            threading.Thread(target=_open_when_up, args=(here, listening), daemon=True).start()


def _url_for_phones(address: str, port: int) -> str | None:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    for local in local_addresses():
        if address in (*serve.EVERY_ADDRESS, local.ip):
            return f"http://{local.ip}:{port}"
    return None


def _open_when_up(url: str, listening: tuple[str, int]) -> None:
    while True:
        try:
            socket.create_connection(listening, timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(url)
            return

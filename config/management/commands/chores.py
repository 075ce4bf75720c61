"""`cardleague chores`."""

from typing import Any

from config.server.chores import do_chores
from config.server.commands import ServiceCommand


class Command(ServiceCommand):
    help = "Does the server's hourly chores once. Only another WSGI server needs it."

    def handle(self, **options: Any) -> None:
        do_chores()

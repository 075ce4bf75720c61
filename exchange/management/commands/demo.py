"""`cardleague demo`, which `serve --demo` runs."""

import secrets
from typing import Any

from accounts.actor import OPERATOR, Actor
from accounts.models import User
from accounts.services import add_user
from config.database.transactions import write_transaction
from config.server.commands import ServiceCommand
from exchange.demo import add_demo
from league.models import League


class Command(ServiceCommand):
    help = "Adds an admin if there is no user, and public demo leagues if there is no league."

    def handle(self, **options: Any) -> None:
        password = None
        with write_transaction():
            organizer = User.objects.order_by("-is_admin", "pk").first()
            if organizer is None:
                password = secrets.token_hex(8)
                organizer = add_user(
                    actor=OPERATOR, username="admin", password=password, is_admin=True
                )
            if not League.objects.exists():
                add_demo(Actor(organizer.username, organizer.pk))
        if password:
            self.stdout.write(f"Username: admin\nPassword: {password}")
            self.stdout.write("It is shown this once. To reset it: cardleague changepassword admin")

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class LeagueConfig(AppConfig):
    name = "league"

    def ready(self) -> None:
        from league.people.sessions import keep_guests_on_login

        user_logged_in.connect(keep_guests_on_login)

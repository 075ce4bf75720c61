from django.apps import AppConfig
from django.db.models.signals import post_save


class PlayersConfig(AppConfig):
    name = "players"

    def ready(self) -> None:
        from players.services import give_new_team_its_squad

        # The one signal: `league` makes teams, and may not import this app.
        post_save.connect(give_new_team_its_squad, sender="league.Team")

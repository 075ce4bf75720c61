from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "players"

    def ready(self) -> None:
        from league import signals
        from players.past_seasons import keep_teams_of_past_seasons
        from players.services import give_squad

        signals.team_created.connect(give_squad)
        signals.write_ending.connect(keep_teams_of_past_seasons)

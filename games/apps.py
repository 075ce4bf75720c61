from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.matches.settling import settle_matches
        from games.results.services.claims import settle_claims
        from games.results.services.goals import (
            credit_games_since_a_transfer,
            credit_games_with_new_dates,
        )
        from games.results.services.revisions import save_revisions
        from games.results.services.time_zones import keep_dates
        from games.simulation.pace import keep_pace_after_results
        from league import signals

        signals.time_zone_changed.connect(keep_dates)
        signals.season_saved.connect(save_revisions)
        signals.season_saved.connect(credit_games_with_new_dates)
        signals.shirts_changed.connect(credit_games_since_a_transfer)
        signals.write_ending.connect(keep_pace_after_results)
        signals.write_ending.connect(settle_claims)
        signals.write_ending.connect(settle_matches)

"""A season's house rules."""

from games.engine.report import Record
from games.refereeing import by_the_rules, game_of
from league.models import Season
from league.versions import changing


def change_house_rules(season: Season, changes: Record) -> Record:
    """Stored results keep the rules that they were played under."""
    with changing(season.league_id), by_the_rules():
        season.refresh_from_db()
        rules = game_of(season).house_rules(season.house_rules | changes, path="")
        season.house_rules = rules
        season.save()
    return rules

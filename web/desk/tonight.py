"""Who is playing now, and who is up next."""

from datetime import date
from typing import NamedTuple

from league.fixtures.queries import ListedFixture, listed_from
from league.models import Season
from league.seasons.queries.loading import load_season
from league.state.due import games_for_people, is_overdue
from web.fixtures.listing import time_and_table

GAMES_LOOKED_AT = 200
GAMES_UP_NEXT = 8


class Tonight(NamedTuple):
    # "Playing now", or the day of a sitting that is not today.
    heading: str
    playing: list[ListedFixture]
    up_next: list[ListedFixture]


def tonight(season: Season) -> Tonight | None:
    """A game is on once its teams and its table are free."""
    state = load_season(season)
    today = season.league.today()
    theirs = games_for_people(state)
    due = [game for game in theirs if not (game.is_postponed or is_overdue(state, game, today))]
    games = listed_from(state, due[:GAMES_LOOKED_AT])
    if not games:
        return None
    day = _day_of(games[0])
    busy: set[tuple[str, int]] = set()
    playing = []
    waiting = []
    for game in games:
        if _day_of(game) != day:
            continue
        needs = {("team", game.home_id), ("team", game.away_id)}
        if game.pitch:
            needs.add(("table", game.pitch))
        if busy.isdisjoint(needs):
            playing.append(game)
        else:
            waiting.append(game)
        busy |= needs
    heading = "Playing now"
    if day and day > today:
        heading = f"First on {day:%A} {day.day} {day:%B}"
    playing.sort(key=time_and_table)
    return Tonight(heading, playing, waiting[: min(len(playing), GAMES_UP_NEXT)])


def _day_of(game: ListedFixture) -> date | None:
    return game.time.date() if game.time else None

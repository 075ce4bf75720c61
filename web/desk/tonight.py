"""Who is playing now, and who is up next."""

from typing import NamedTuple

from games.results.queries.claims import games_to_play
from league.fixtures.queries import ListedFixture, listed
from league.models import Fixture, Season
from web.fixtures.listing import today_in

GAMES_LOOKED_AT = 200
GAMES_UP_NEXT = 8


class Tonight(NamedTuple):
    # "Playing now", or the day of a sitting that is not today.
    heading: str
    playing: list[ListedFixture]
    up_next: list[ListedFixture]


def tonight(season: Season) -> Tonight | None:
    """A game is on once its teams and its table are free."""
    due = games_to_play(season).filter(~Fixture.put_off())
    if not (games := list(listed(due[:GAMES_LOOKED_AT]))):
        return None
    day = games[0].time and games[0].time.date()
    busy: set[tuple[str, int]] = set()
    playing: list[ListedFixture] = []
    waiting: list[ListedFixture] = []
    for game in (own for own in games if (own.time and own.time.date()) == day):
        needs = {("team", game.home_id), ("team", game.away_id)}
        needs |= {("table", game.pitch)} if game.pitch else set()
        (playing if busy.isdisjoint(needs) else waiting).append(game)
        busy |= needs
    heading = (
        f"First on {day:%A} {day.day} {day:%B}" if day and day > today_in(season) else "Playing now"
    )
    playing.sort(key=lambda game: (game.time.timestamp() if game.time else 0, game.pitch or 0))
    return Tonight(heading, playing, waiting[: min(len(playing), GAMES_UP_NEXT)])

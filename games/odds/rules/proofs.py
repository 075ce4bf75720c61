"""What is certain about first place. Cautious at times, and never wrong."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from league.phases.rules.state import Pairing
from league.standings.tallies import Points, TableRow


class Certainty(NamedTuple):
    # It finishes first, alone, whatever happens.
    clinched: bool
    # It cannot even share first place.
    eliminated: bool


def certainties(
    table: Sequence[TableRow], remaining: Sequence[Pairing], points: Points
) -> dict[int, Certainty]:
    """A team that has withdrawn cannot win, and stands in nobody's way."""
    proved = {row.team.id: Certainty(clinched=False, eliminated=True) for row in table}
    return proved | _among([row for row in table if not row.team.withdrawn], remaining, points)


def _among(
    table: Sequence[TableRow], remaining: Sequence[Pairing], points: Points
) -> dict[int, Certainty]:
    if not remaining:
        leaders = [row for row in table if row.position == table[0].position]
        return {row.team.id: Certainty(leaders == [row], row not in leaders) for row in table}
    # Goals have no bound, so only points prove anything while a game is left.
    left = Counter(team for game in remaining for team in (game.home, game.away))
    least = {row.team.id: row.points + left[row.team.id] * min(points) for row in table}
    most = {row.team.id: row.points + left[row.team.id] * max(points) for row in table}
    return {
        team: Certainty(
            clinched=all(least[team] > most[rival] for rival in most if rival != team),
            eliminated=max(least.values()) > most[team],
        )
        for team in least
    }

"""A schedule of the real length, for when only the standings are known."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from league.phases.rules.draws import cheapest_pairs
from league.phases.rules.state import Pairing

# What each meeting so far adds to a pair's cost. It outweighs where the two teams are from.
_A_MEETING = 10


def schedule_of_length(places: Sequence[tuple[str, str]], games_each: int) -> list[Pairing]:
    """`places` has each team's conference and division, and the pairings have its index.

    Division rivals meet twice where there is room. Others meet once, in a team's own conference
    first. With an odd number of teams and of games, one team has a game fewer.
    """
    played: Counter[int] = Counter()
    meetings: Counter[tuple[int, int]] = Counter()

    def cost(first: int, second: int) -> int:
        met = meetings[first, second]
        if places[first] == places[second] and places[first][1] and met < 2:
            of_the_pair = met
        else:
            of_the_pair = _A_MEETING * (met + 1) + (places[first][0] != places[second][0])
        # A team that has sat a round out is the last to sit out again.
        return of_the_pair + _A_MEETING * games_each * (played[first] + played[second])

    rounds = []
    while len(short := [team for team in range(len(places)) if played[team] < games_each]) > 1:
        pairs = cheapest_pairs(len(places), {pair: cost(*pair) for pair in combinations(short, 2)})
        rounds.append(pairs)
        meetings.update(pairs)
        played.update(team for pair in pairs for team in pair)
    Random(0).shuffle(rounds)  # Or else a season would open with all its division games.
    return _with_hosts(rounds)


def _with_hosts(rounds: Sequence[Sequence[tuple[int, int]]]) -> list[Pairing]:
    """Two teams that meet again change ends. Otherwise the one with fewer home games hosts."""
    meetings = Counter(pair for pairs in rounds for pair in pairs)
    home_less_away: Counter[int] = Counter()
    last_visitor: dict[tuple[int, int], int] = {}
    games = []
    for number, pairs in enumerate(rounds, 1):
        for pair in pairs:
            home = last_visitor.get(pair, min(pair, key=home_less_away.__getitem__))
            away = last_visitor[pair] = sum(pair) - home
            if meetings[pair] % 2:
                home_less_away[home] += 1
                home_less_away[away] -= 1
            games.append(Pairing(number, home, away))
    return games

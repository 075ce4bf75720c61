"""Rounds for the games of a file that gives none."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count, groupby
from typing import NamedTuple, TypeVar

from config import limits

K = TypeVar("K")
ROUNDS_LATE = 40
GAMES_A_ROUND = limits.TEAMS_IN_SEASON // 2 + 1


class PlacedGame(NamedTuple):
    home: int
    away: int
    # A timestamp. A game with no date comes after all the others.
    when: float = math.inf
    # 0 for a new game.
    round: int = 0


def in_date_order(
    games: Mapping[K, PlacedGame], first: int, fixed: Iterable[PlacedGame] = ()
) -> dict[K, int]:
    """From the `first` round on, moving to the next whenever a team would play twice.

    A game that was played late goes back to the round that lacks it. A stored game with no date
    takes the earliest room that is left.
    """
    playing: defaultdict[int, set[int]] = defaultdict(set)
    for game in fixed:
        playing[game.round].update(game[:2])
    rounds, earliest = {}, first
    in_order = sorted(games.items(), key=lambda item: item[1][2:])
    for place, (key, game) in enumerate(in_order):
        recent = (
            range(max(first, earliest - ROUNDS_LATE), earliest)
            if game.when < math.inf and not game.round
            else ()
        )
        gap = next((n for n in recent if playing[n].isdisjoint(game[:2])), None)
        following = (
            (other for _, other in in_order[place + 1 : place + GAMES_A_ROUND]) if gap else ()
        )
        start = gap if gap and _is_out_of_turn(game, following, playing[earliest]) else earliest
        number = rounds[key] = next(n for n in count(start) if playing[n].isdisjoint(game[:2]))
        playing[number].update(game[:2])
        if number > earliest and (game.when < math.inf or not game.round):
            earliest = number
            playing.pop(earliest - ROUNDS_LATE - 1, None)
    return rounds


def _is_out_of_turn(game: PlacedGame, following: Iterable[PlacedGame], current: set[int]) -> bool:
    """Whether its teams play again before the others do. Two teams that had a bye in one round
    leave a gap there too, but their game is in its turn."""
    opens_a_round = not current.isdisjoint(game[:2])
    others = set() if opens_a_round else set(current)
    for other in following:
        if not others.isdisjoint(other[:2]):
            return False
        if {*game[:2]} & {*other[:2]}:
            return True
        others.update(other[:2])
    return opens_a_round and len(others) + 2 < len(current)


def rearranged(games: Mapping[K, PlacedGame], played: Sequence[PlacedGame]) -> dict[K, int]:
    """New rounds for a phase's open games, now that a file has dated some. Played games stay."""
    dated = sorted((game for game in games.values() if game.when < math.inf), key=lambda g: g[2:])
    visited = [number for number, _ in groupby(game.round for game in dated)]
    closed = {game.round for game in played}
    first = max((game.round for game in played if game.when <= dated[0].when), default=0)
    # A round that has begun may be finished first.
    to_move = visited[1:] if visited[0] == first else visited
    numbers = sorted({game.round for game in games.values()} - closed)
    are_whole_rounds = (
        len(set(visited)) == len(visited) and 0 not in numbers and not closed.intersection(to_move)
    )
    if are_whole_rounds and min(numbers, default=math.inf) > first:
        order = dict(zip(dict.fromkeys([*to_move, *numbers]), numbers, strict=True))
        return {key: order.get(game.round, game.round) for key, game in games.items()}
    return in_date_order(
        games, first or min(game.round for game in (*games.values(), *played) if game.round), played
    )

"""Games played by the engine."""

from collections.abc import Mapping
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.chance import deal_from
from games.engine.report import SIDES, Side
from games.engine.soccer.match import Match, Move, Substitute, new_pack
from games.engine.soccer.scoring import HAND_SIZE
from games.engine.soccer.strategies import STRATEGIES, Strategy

SAMPLED_GAMES = 4000


class Played(NamedTuple):
    dealt: dict[Side, list[Card]]
    moves: list[Move]
    home_score: int
    away_score: int


def play(rng: Random, players: Mapping[Side, Strategy], four_of_a_kind_goals: int = 4) -> Played:
    pack = deal_from(new_pack(), rng)
    dealt = {side: list(islice(pack, HAND_SIZE)) for side in SIDES}
    match = Match(dealt, four_of_a_kind_goals)
    moves = []
    while not match.finished:
        move = players[match.side](match, rng)
        if isinstance(move, Substitute):
            move = Substitute(move.discard, next(pack))
        match.apply(move)
        moves.append(move)
    return Played(dealt, moves, match.score("home"), match.score("away"))


@cache
def sampled_scores(four_of_a_kind_goals: int) -> list[tuple[int, int]]:
    """Every team draws from the same pack, so one sample serves every fixture."""
    rng = Random(0)
    players = dict.fromkeys(SIDES, STRATEGIES["standard"])
    games = (play(rng, players, four_of_a_kind_goals) for _ in range(SAMPLED_GAMES))
    return [(game.home_score, game.away_score) for game in games]

"""The card games as a library. Nothing here imports Django.

>>> soccer = GAMES["soccer"]
>>> soccer.referee({"kind": "soccer_table", "home_hand": "3 4 5 5 5", "away_hand": "K"}).home.score
4
"""

from collections.abc import Mapping

from games.engine.errors import IllegalGame, RuleError, UnreadableCard
from games.engine.gridiron.game import Gridiron
from games.engine.interface import ENGINE_VERSION, STRATEGIES, Game
from games.engine.soccer.game import Soccer

GAMES: Mapping[str, Game] = {game.name: game for game in (Soccer(), Gridiron())}

__all__ = [
    "ENGINE_VERSION",
    "GAMES",
    "STRATEGIES",
    "Game",
    "IllegalGame",
    "RuleError",
    "UnreadableCard",
]

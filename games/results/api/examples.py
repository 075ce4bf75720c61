"""Bodies for the API docs. A test sends each of them."""

from typing import cast

from config.api.schema import sent
from games.engine import GAMES
from games.engine.records import SoccerRecord

SCORE = {"kind": "score", "home_score": 7, "away_score": 4}
SOCCER_TABLE: SoccerRecord = {
    "kind": "soccer_table",
    "home_hand": "3 4 5 5 5 7 9 J Q K JK",
    "away_hand": "A A 2 6 7 8 8 10 10 Q K",
}
SOCCER_DEAL = {
    "kind": "soccer_deal",
    "home_hand": "3H 4S 5C 5D 5H KS KC 9C 7D AH JD",
    "away_hand": "AS AD 2C 8H 8S 10D 10C KH QD 6S QS",
    "moves": [
        {"type": "defend", "pair": ["KS", "KC"], "target": "6S"},
        {"type": "substitute", "discard": "KH", "draw": "9H"},
        {"type": "substitute", "discard": "JD", "draw": "6C"},
        {"type": "substitute", "discard": "QD", "draw": "AC"},
        {"type": "substitute", "discard": "9C", "draw": "JK"},
        {"type": "substitute", "discard": "QS", "draw": "JS"},
    ],
    "home_penalty_takers": [7],
}
_GRIDIRON_GAME = dict(GAMES["gridiron"].simulate(1))
# With its own ratings and favorite, it fits any fixture that has the usual house rules.
GRIDIRON_LOG = {name: _GRIDIRON_GAME[name] for name in ("kind", "ratings", "favorite")} | {
    "log": " ".join(cast(list[str], _GRIDIRON_GAME["log"]))
}

CARD_BODIES = [
    sent("The cards on the table", SOCCER_TABLE),
    sent("A whole soccer game", SOCCER_DEAL),
    sent("A whole gridiron game", GRIDIRON_LOG),
]
RESULT_BODIES = [
    sent("A score", SCORE),
    *CARD_BODIES,
    sent("A walkover", {"kind": "walkover", "winner": "home"}),
]

"""A match as one seat sees it. The engine says what is legal, and this only lays it out."""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.engine.cards import read_card
from games.engine.dealing import commitment_to
from games.engine.records import MoveRecord, Side
from games.engine.report import OTHER
from games.matches.queries.matches import MatchState
from games.models import Match
from web.house_rules.wording import unusual_house_rules

PASSAGES_IN_VIEW = 4
_LABELS = {
    "turn_card": "Turn a card",
    "pass": "Pass",
    "go": "Go for it on fourth down",
    "two": "Try for two",
    "gamble": "Gamble",
    "onside": "Onside kick",
}


class Choice(NamedTuple):
    label: str
    # As JSON.
    move: str
    # The card that must be tapped first, as `side:code`.
    card: str = ""
    is_main: bool = False


def stamp_of(match: Match) -> str:
    """It changes whenever the table would look different."""
    return f"{match.ply}.{match.status}.{match.rematch_id}"


def table_for(match: Match, sides: Collection[Side]) -> dict[str, object]:
    state = MatchState(match)
    turn, story = state.turn, state.story
    is_own_turn = turn is not None and turn.side in sides
    near: Side = "away" if set(sides) == {"away"} else "home"
    choices = _choices(state, turn.side, turn.legal) if turn and is_own_turn else []
    outside_the_shootout = [p for p in story.passages if p.period != "Shoot-out"]
    return {
        "match": match,
        "fixture": match.fixture,
        "state": state,
        "story": story,
        "latest": story.passages[-PASSAGES_IN_VIEW:],
        "score": (score := outside_the_shootout[-1].score),
        "first_leg": (first := match.conditions.get("first_leg")),
        "aggregate": first and (score[0] + first["home"], score[1] + first["away"]),
        "is_own_turn": is_own_turn,
        "is_seated": bool(sides),
        "choices": choices,
        "tappable": [choice.card for choice in choices if choice.card],
        "names_a_taker": bool(turn and is_own_turn and turn.legal[0]["type"] == "penalty_taker"),
        "who": {side: _who(match, side, sides) for side in (near, OTHER[near])},
        "hands": [
            {
                "side": side,
                "name": state.names.team(side),
                "hand": story.hands[side],
                "who": _who(match, side, sides),
            }
            for side in (OTHER[near], near)
            if story.hands
        ],
        "verdict": _verdict(state, sides),
        "unusual": unusual_house_rules(match.game, match.conditions.get("house_rules")),
        "commitment": commitment_to(match.reveal),
    }


def _who(match: Match, side: Side, own: Collection[Side]) -> str:
    return "you" if side in own and len(own) == 1 else "" if side in match.people else "engine"


def _choices(state: MatchState, side: Side, legal: Sequence[MoveRecord]) -> list[Choice]:
    choices: dict[object, Choice] = {}
    for move in legal:
        kind, written = move["type"], json.dumps(move)
        if kind == "substitute":
            label, card = (
                f"Substitute the {read_card(move['discard'])}",
                f"{side}:{move['discard']}",
            )
            choices[card] = Choice(label, written, card, is_main=True)
        elif kind == "defend":
            # Suits change nothing, so one pair of each rank is offered.
            pair, card = (
                "kings" if move["pair"][0][0] == "K" else "queens",
                f"{OTHER[side]}:{move['target']}",
            )
            label = f"Take the {read_card(move['target'])} with two {pair}"
            choices.setdefault((card, pair), Choice(label, written, card, is_main=True))
        elif kind == "penalty_taker":
            shirt = move["number"]
            name = state.names.shirts.get(side, {}).get(shirt, "")
            choices[shirt] = Choice(
                f"{shirt} {name}" if str(shirt) not in name else str(shirt), written
            )
        elif kind == "no_call":
            label = "Take the field goal" if legal[-1]["type"] == "gamble" else "Kick off"
            choices[kind] = Choice(label, written, is_main=True)
        else:
            choices[kind] = Choice(_LABELS[kind], written, is_main=kind == "turn_card")
    return list(choices.values())


def _verdict(state: MatchState, own: Collection[Side]) -> str:
    report = state.report
    if state.match.status != "finished":
        return "" if state.match.is_playing else "This match was abandoned."
    if first := state.match.conditions.get("first_leg"):
        home, away = report.home.score, report.away.score
        # Level on aggregate with no shoot-out, it has gone to away goals.
        deciders = [
            (home + first["home"], away + first["away"]),
            report.shootout or (first["home"], away),
        ]
        ours, theirs = next(pair for pair in deciders if pair[0] != pair[1])
        return f"{state.names.team('home' if ours > theirs else 'away')} win the tie."
    if report.outcome not in ("home", "away"):
        return "A draw."
    winner: Side = "home" if report.outcome == "home" else "away"
    if len(own) == 1:
        return "You win!" if winner in own else "You lose."
    return f"{state.names.team(winner)} win."

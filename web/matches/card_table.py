"""Lays out the card table, for a match as one seat sees it or for a step of a finished game."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from django.utils.text import Truncator

from games.engine.records import Conditions, Side
from games.engine.report import OTHER, SIDES, Names, Report
from games.engine.story import Passage, Score, Story
from games.matches.queries.matches import MatchState
from games.models import Match, MatchStatus
from league.models import Fixture, Team
from web.matches.choices import card_key, choices_of
from web.matches.ending import how_each_scored, verdict_on
from web.matches.spotlight import ball_in, last_act, outcome_of, points_by_quarter, spotlight_on
from web.matches.tips import tips_for

LONGEST_NAME = 21
PASSAGES_IN_VIEW = 2


def stamp_of(match: Match) -> str:
    """It changes whenever the table would look different."""
    return f"{match.ply}.{match.status}.{match.rematch_id}"


def shortened(names: Names) -> Names:
    """For sentences in a box of a fixed size. Two names that would be cut alike stay whole."""
    home, away = (Truncator(names.team(side)).chars(LONGEST_NAME) for side in SIDES)
    return replace(names, home=home, away=away) if home != away else names


def names_at(state: MatchState) -> Names:
    """A friendly has no teams to name its sides after."""
    match = state.match
    if match.fixture:
        return shortened(state.names)
    if len(match.people) != 1:
        return Names("Lions", "Hawks")
    return Names("Humans", "Robots") if "home" in match.people else Names("Robots", "Humans")


def teams_at(fixture: Fixture | None, names: Names) -> dict[Side, Team]:
    """A friendly has no teams, so two stand-ins give it crests and colours."""
    if fixture:
        return {"home": fixture.home, "away": fixture.away}
    return {"home": Team(pk=1, name=names.home), "away": Team(pk=2, name=names.away)}


def scene_of(
    story: Story, conditions: Conditions, names: Names, near: Side = "home"
) -> dict[str, object]:
    """What anyone sees. The hand of `near` is at the bottom."""
    in_play = [passage for passage in story.passages if passage.period != "Shoot-out"]
    kicks = [passage for passage in story.passages if passage.period == "Shoot-out"]
    score = in_play[-1].score
    in_shootout = bool(kicks) or bool(story.outlook and story.outlook.step == "shootout")
    first_leg = conditions.get("first_leg")
    scene: dict[str, object] = {
        "names": names,
        "story": story,
        "score": score,
        "kicks": kicks[-1].score if kicks else None,
        "first_leg": first_leg,
        "aggregate": first_leg and (score[0] + first_leg["home"], score[1] + first_leg["away"]),
        "spotlight": spotlight_on(story, names),
        # Soccer's moves show in the hands, so only its kicks are listed.
        "latest": _before_the_spotlight(kicks if story.hands else story.passages, names),
        "hands": _hands(story, names, near, in_shootout),
    }
    if not story.hands:
        points = points_by_quarter(story.passages)
        scene["quarters"] = [(names.team(side), points[side]) for side in SIDES]
        scene["ball"] = ball_in(story)
    return scene


def _before_the_spotlight(
    passages: Sequence[Passage], names: Names
) -> list[tuple[Side, str, str, Score]]:
    """The drives or kicks just before the one in the spotlight, the latest first."""
    latest_first = [passage for passage in reversed(passages) if passage.lines]
    return [
        (passage.side, names.team(passage.side), outcome_of(passage), passage.score)
        for passage in latest_first[1 : PASSAGES_IN_VIEW + 1]
        if passage.side
    ]


def _hands(story: Story, names: Names, near: Side, in_shootout: bool) -> list[dict[str, object]]:
    hands: list[dict[str, object]] = []
    for side in (OTHER[near], near):
        if hand := story.hands.get(side):
            free = [] if in_shootout else [(code, card_key(side, code)) for code in hand.free]
            hands.append({"side": side, "name": names.team(side), "hand": hand, "free": free})
    return hands


def ending_of(
    report: Report,
    story: Story,
    conditions: Conditions,
    names: Names,
    viewers_sides: Collection[Side] = (),
) -> dict[str, object]:
    return {
        "verdict": verdict_on(report, conditions, names, viewers_sides),
        "how": list(how_each_scored(report, names)),
        "last_act": last_act(story, names),
        "shootout": report.shootout,
    }


def table_for(
    state: MatchState, sides: Collection[Side], may_move: bool = True
) -> dict[str, object]:
    match, turn, names = state.match, state.turn, state.names
    is_own_turn = may_move and turn is not None and turn.side in sides
    choices = choices_of(turn.side, turn.legal, names) if turn and is_own_turn else []
    table = scene_of(
        state.story, match.conditions, names, "away" if set(sides) == {"away"} else "home"
    )
    if match.status == MatchStatus.FINISHED:
        table |= ending_of(state.report, state.story, match.conditions, names, sides)
    elif not match.is_playing:
        table["verdict"] = "This match was abandoned."
    return table | {
        "match": match,
        "turn": turn,
        "to_move": turn and names.team(turn.side),
        "is_own_turn": is_own_turn,
        "is_seated": bool(sides),
        "choices": choices,
        "kinds": {choice.kind for choice in choices},
        "tappable": [choice.card for choice in choices if choice.card],
        "tips": tips_for(state.story, turn.legal) if turn and is_own_turn else {},
        "who": {side: _who(match, side, sides) for side in SIDES},
    }


def _who(match: Match, side: Side, viewers_sides: Collection[Side]) -> str:
    if set(viewers_sides) == {side}:
        return "you"
    return "" if side in match.people else "engine"

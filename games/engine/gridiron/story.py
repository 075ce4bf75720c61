"""Tells a game of Score Card Football drive by drive, with what each card needed."""

from collections.abc import Iterator

from games.engine.cards import ACE, KING, RANK_CODES, Card
from games.engine.gridiron.chart import CALLS, STEPS, read
from games.engine.gridiron.referee import incident_of
from games.engine.gridiron.setup import QUARTERS
from games.engine.gridiron.state import BegunDrive, GridironState, Happening
from games.engine.records import Conditions
from games.engine.report import OTHER, SIDES, Names
from games.engine.story import Line, Outlook, Passage, Story

_EXTRA = {
    "home": "extra drive at home",
    "favorite": "extra drive as the favorite",
    "onside": "extra drive from the onside kick",
}


def tell(state: GridironState, conditions: Conditions, names: Names) -> Story:
    return Story(
        list(_passages(state, names)),
        setting=list(_setting(state, conditions, names)),
        outlook=None if state.finished else _outlook(state),
    )


def _outlook(state: GridironState) -> Outlook:
    if state.is_waiting:
        return Outlook(_period(state.period), state.step_name)
    # A suit can turn a field goal into a touchdown, but never a good card into a bad one.
    ranks = {
        RANK_CODES[rank]: read(state.step_name, Card(rank, "S"), state.rating).worth
        for rank in range(ACE, KING + 1)
    }
    return Outlook(_period(state.period), state.step_name, ranks)


def _setting(state: GridironState, conditions: Conditions, names: Names) -> Iterator[str]:
    ratings, favorite = conditions["ratings"], conditions["favorite"]
    for side in SIDES:
        defense = f"{ratings[OTHER[side]]['defense']:+}".replace("-", "−").replace("+0", "0")
        yield (
            f"{names.team(side)}: offense {ratings[side]['offense']} against defense {defense}, "
            f"so a rating of {state.setup.base(side)}."
        )
    yield f"The favorite: {names.team(favorite)}." if favorite else "There is no favorite."
    if conditions.get("neutral"):
        yield "The ground is neutral."


def _passages(state: GridironState, names: Names) -> Iterator[Passage]:
    scores = dict.fromkeys(SIDES, 0)
    ends = [begun.start for begun in state.begun[1:]]
    for begun, end in zip(state.begun, [*ends, None], strict=True):
        lines = []
        for happening in state.happenings[begun.start : end]:
            play = happening.play
            event = incident_of(happening, names)
            scores[happening.side] += play.points
            scores[OTHER[happening.side]] += play.other_points
            line = Line(
                event.text, event.cards, event.side, needed=_needed(happening), play=play.name
            )
            if play.points or play.other_points:
                lines.append(line._replace(kind="score", score=(scores["home"], scores["away"])))
            elif play.text:
                lines.append(line._replace(kind="call") if play.name in CALLS else line)
        period = _period(begun.drive.period)
        side = begun.drive.side
        score = scores["home"], scores["away"]
        yield Passage(period, _title(begun, state, names), side, lines, score)
    if state.finished:
        yield Passage(period, "Final score", None, (), score)


def _period(number: int) -> str:
    return f"Quarter {number}" if number <= QUARTERS else f"Overtime {number - QUARTERS}"


def _title(begun: BegunDrive, state: GridironState, names: Names) -> str:
    side = begun.drive.side
    bonus = begun.rating - state.setup.base(side)
    rating = f"rating {begun.rating}" + (f" with a bonus of {bonus}" if bonus else "")
    return ", ".join(filter(None, [names.team(side), _EXTRA.get(begun.drive.extra), rating]))


def _needed(happening: Happening) -> str:
    if happening.card is None:
        return ""
    prompt = STEPS[happening.step].prompt
    if "{rating}" in prompt:
        return f"Needed {happening.rating} or lower."
    told = prompt.removeprefix("{team}, ")
    return told[0].upper() + told[1:]

"""Referees a `gridiron_log` record, and gives its play-by-play and box score."""

from collections.abc import Mapping

from games.engine.cards import entries, read_card
from games.engine.errors import IllegalGame, RuleError
from games.engine.gridiron.chart import CALLS
from games.engine.gridiron.setup import QUARTERS, Setup
from games.engine.gridiron.state import GridironState, Happening
from games.engine.records import (
    CardList,
    Conditions,
    GridironRecord,
    MoveRecord,
    Side,
    state_conditions,
)
from games.engine.report import OTHER, SIDES, Incident, Names, Next, Report, SideReport, outcome_of

# Each figure of the box score, and the team's own plays that it counts.
BOX_SCORE: Mapping[str, tuple[str, ...]] = {
    "touchdowns": ("touchdown", "return_touchdown"),
    "field_goals": ("field_goal",),
    "turnovers": ("fumble", "interception"),
    "punts": ("punt", "rare_blocked_punt"),
    "tries": ("extra_point", "two_points", "try_missed", "try_fumble", "try_interception"),
    "extra_points": ("extra_point",),
    "two_point_conversions": ("two_points",),
}


def referee(written: CardList, conditions: Conditions, names: Names, partial: bool) -> Report:
    state = replayed(written, conditions, names)
    next_up = _next(state, names)
    # A call that is absent was not made.
    settled = state.states_after_skipped_calls()[-1]
    if next_up and not settled.finished and not partial:
        entry = len(entries(written)) + 1
        detail = f"The log ends before the game does. Entry {entry}: {next_up.prompt}"
        raise IllegalGame("game_not_over", detail, "log")
    home, away = (_side_report(settled, side) for side in SIDES)
    return Report(
        write_record(state, conditions),
        outcome_of(home.score, away.score) if settled.finished else None,
        home,
        away,
        [incident_of(happening, names) for happening in settled.happenings if happening.play.text],
        next=next_up if partial else None,
    )


def replayed(written: CardList, conditions: Conditions, names: Names) -> GridironState:
    state = GridironState(Setup.of(conditions))
    for index, entry in enumerate(entries(written)):
        try:
            if (call := entry.strip().lower()) in CALLS:
                state.call(call)
            else:
                state.turn(read_card(entry))
        except RuleError as error:
            expected = _next(state, names)
            error.detail += f" Expected here: {expected.prompt if expected else 'nothing more.'}"
            raise error.at(f"log.{index}", f"Entry {index + 1}") from None
    return state


def write_record(state: GridironState, conditions: Conditions) -> GridironRecord:
    log = [
        card.code if card else play.name
        for play, _, _, card, _, _ in state.happenings
        if card or play.name in CALLS
    ]
    record: GridironRecord = {
        "kind": "gridiron_log",
        "log": log,
        "ratings": conditions["ratings"],
        "favorite": conditions["favorite"],
    }
    state_conditions(record, conditions)
    return record


def incident_of(happening: Happening, names: Names) -> Incident:
    play, side, period, card, _, _ = happening
    text = play.text.format(team=names.team(side), other=names.team(OTHER[side]))
    credited = OTHER[side] if play.other_points else side
    return Incident(play.name, credited, text, [card.code] if card else [], period)


def _side_report(state: GridironState, side: Side) -> SideReport:
    periods = [0] * max(QUARTERS, state.period)
    play_names = []
    safeties = 0
    try_return_points = 0
    for play, actor, period, _, _, _ in state.happenings:
        if actor == side:
            play_names.append(play.name)
            periods[period - 1] += play.points
            if play.name == "try_returned":
                try_return_points += play.points
        elif play.other_points:
            safeties += 1
            periods[period - 1] += play.other_points
    box_score = {
        figure: sum(play_names.count(name) for name in counted)
        for figure, counted in BOX_SCORE.items()
    }
    box_score |= {"safeties": safeties, "try_return_points": try_return_points}
    return SideReport(state.scores[side], periods=periods, box_score=box_score)


def _next(state: GridironState, names: Names) -> Next | None:
    if state.finished:
        return None
    states = state.states_after_skipped_calls()
    *waiting, last = states
    sentences = [describe(ahead, names) for ahead in waiting]
    if last.finished:
        sentences.append("With no call, the game is over.")
    else:
        sentences.append(("With no call: " if waiting else "") + describe(last, names))
        call = last.open_call()
        sentences.append(f"Turn a card, or call {call} first." if call else "Turn a card.")
    legal = [
        MoveRecord(type=call, side=ahead.side) for ahead in states if (call := ahead.open_call())
    ]
    return Next(state.side, " ".join(sentences), legal, turn_card=not last.finished)


def describe(state: GridironState, names: Names) -> str:
    if state.period > QUARTERS:
        drive = f"overtime {state.period - QUARTERS}"
    elif state.begun[-1].drive.extra == "onside":
        drive = f"extra drive in quarter {state.period}"
    else:
        so_far = [(drive.period, drive.side) for drive in state.drives[: state.drive_index + 1]]
        drive = f"drive {so_far.count(so_far[-1])} of quarter {state.period}"
    prompt = state.step.prompt.format(team=names.team(state.side), drive=drive, rating=state.rating)
    return f"{prompt} Use the second pack." if state.pile_index else prompt

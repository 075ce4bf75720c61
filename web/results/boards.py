"""What a keypad shows for a list of taps: the score, what happened, and what comes next."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, cast

from django.template.loader import render_to_string

from games.engine import Game, RuleError
from games.engine.cards import read_card, read_cards
from games.engine.records import Conditions, SoccerRecord, hand_of
from games.engine.report import SIDES, Names, Report
from games.engine.soccer.full_time import why_hands_look_wrong
from league.models import Fixture
from web.matches.card_table import scene_of, shortened, teams_at
from web.results.history import scorers_text
from web.results.pads import START_SHOOTOUT, Pad


@dataclass
class Board:
    # By side. In a shoot-out these are its goals, and `aside` has the score of the game.
    scores: dict[str, int]
    scorers: dict[str, str]
    aside: str
    told: str
    prompt: str
    calls: list[str]
    # What the main button does, if anything, and what it says.
    action: Literal["save", "shootout"] | None
    button: str
    problem: str = ""
    # The index of the first tap that cannot be right. The rest of the board stops before it.
    wrong: int | None = None
    # Whether all that is wrong with that tap is that its suit decides the play, and is not given.
    needs_suit: bool = False
    # By rank, whether the next card would be good, plain or bad for the side that turns it.
    ranks: dict[str, str] = field(default_factory=dict)
    # In gridiron, the field and the score by quarter.
    field_html: str = ""
    # What to ask before saving, if the cards are legal but look wrong.
    question: str = ""
    # Sent back with Save, which is refused if the game comes out any other way.
    figures: list[int] = field(default_factory=list)


def figures_shown(report: Report) -> list[int]:
    return [report.home.score, report.away.score, *(report.shootout or ())]


def board_for(
    game: Game,
    pad: Pad,
    taps: Sequence[str],
    conditions: Conditions,
    names: Names,
    fixture: Fixture,
) -> Board:
    names = shortened(names)

    def board_of(report: Report, count: int) -> Board:
        board = _board(report, taps[:count], conditions, names)
        story = game.story(report, conditions, names)
        if story.outlook and count == len(taps):
            board.ranks = dict(story.outlook.ranks)
        if not story.hands:
            scene = scene_of(story, conditions, names) | {"teams": teams_at(fixture, names)}
            board.field_html = render_to_string("matches/templates/field.html", scene)
        return board

    def referee(count: int) -> Report | RuleError:
        try:
            return game.referee(
                pad.record(taps[:count], conditions), conditions, names, partial=True
            )
        except RuleError as error:
            return error

    whole = referee(len(taps))
    if isinstance(whole, Report):
        return board_of(whole, len(taps))
    # A binary search for the most taps that are still legal.
    wrong = bisect_left(range(1, len(taps)), True, key=lambda n: isinstance(referee(n), RuleError))
    sound = referee(wrong)
    error = referee(wrong + 1)
    assert isinstance(sound, Report)
    assert isinstance(error, RuleError)
    board = board_of(sound, wrong)
    # The marked card says where the fault is, so the error's "Entry 4:" is not needed.
    cause = error.detail.split(": ", 1)[-1] if "." in (error.attr or "") else error.detail
    board.problem = f"Tap the marked card to take it out. {cause[0].upper()}{cause[1:]}"
    if error.code == "suit_needed":
        board.needs_suit = True
        board.problem = f"The suit of the {read_card(taps[wrong])} decides this play."
    board.wrong, board.action, board.button = wrong, None, "Save"
    return board


def _board(report: Report, taps: Sequence[str], conditions: Conditions, names: Names) -> Board:
    score = f"{report.home.score}–{report.away.score}"
    in_shootout = START_SHOOTOUT in taps
    is_table = report.record["kind"] == "soccer_table" and not in_shootout
    home, away = report.home.score, report.away.score
    if in_shootout and report.shootout:
        home, away = report.shootout
    board = Board(
        scores={"home": home, "away": away},
        scorers={side: scorers_text(report, names, side) for side in SIDES},
        aside=f"Shoot-out, after {score}" if in_shootout else "",
        told="" if is_table else _latest(report, in_shootout),
        prompt=report.next.prompt if report.next else "The game is over. Tap Save.",
        calls=[move["type"] for move in report.next.legal] if report.next else [],
        action="save" if report.finished and taps else None,
        button="Save",
        figures=figures_shown(report),
    )
    if is_table:
        board.prompt = "Tap each card lying on each side. Tap a wrong one to take it out."
        if first := conditions.get("first_leg"):
            total = f"{first['home'] + report.home.score}–{first['away'] + report.away.score}"
            board.told = f"Second leg: {total} on aggregate."
        hands = {
            side: read_cards(hand_of(cast(SoccerRecord, report.record), side), side)
            for side in SIDES
        }
        if why := why_hands_look_wrong(hands, names):
            board.question = f"{why} Is that what lies on the table?"
        if taps and not report.finished:
            board.action, board.button = "shootout", "Level: to the shoot-out"
    if board.action == "save":
        board.button = "Save {home}–{away}".format(**board.scores)
    return board


def _latest(report: Report, in_shootout: bool) -> str:
    told = [line for line in report.events if line.type.startswith("shootout") or not in_shootout]
    # A field goal is told with the card that earned it.
    count = 2 if told and told[-1].type == "field_goal" else 1
    return " ".join(line.text for line in told[-count:])

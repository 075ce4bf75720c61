"""Which column holds what: as it was chosen, or else from its heading and its values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from config.errors import Invalid
from config.text import fold, listed_in_words
from exchange.importing.cells.grids import Cells, NumberedRow, cell_at
from exchange.importing.mapping import guessing
from exchange.importing.questions import Question, ask_about_columns
from exchange.importing.values.clocks import looks_like_a_time
from exchange.importing.values.dates import looks_like_a_date
from exchange.importing.values.headings import IGNORED, Reading, readings_of, squeeze
from exchange.importing.values.layouts import (
    HOME_AND_AWAY,
    LAYOUTS,
    ONE_CELL,
    Layout,
    looks_like_a_pairing,
    looks_like_a_venue,
)
from exchange.importing.values.shapes import is_a_day, is_a_small_number, mostly
from exchange.importing.values.text import may_be_a_score

_SURE = Reading(False, False, 0, 0)
_OTHER_ROLES = ("date", "time", "round", "stage", "season", "group", "status", "walkover", "notes")
# A second column under one of these headings changes no result.
_MAY_HAVE_TWINS = ("notes", "venue", "season", "group")


@dataclass(frozen=True)
class Columns:
    headings: Sequence[str]
    index_of: Mapping[str, int]
    layout: Layout
    # The roles that were chosen and not worked out, by index.
    chosen: Mapping[int, str]
    # The columns that title rows made.
    titles: range
    # Why no game can be read yet. A page still shows the columns, so that they can be chosen.
    problem: Invalid | None = None

    def is_unread(self, index: int) -> bool:
        """Not understood, as against told to be ignored."""
        return index not in self.chosen and index not in self.index_of.values()

    def role_at(self, index: int) -> str:
        return next((role for role, own in self.index_of.items() if own == index), IGNORED)

    def name_at(self, index: int) -> str:
        return self.headings[index] or f"#{index + 1}"

    def address_of(self, index: int) -> str:
        """What `columns` and `where` know it by."""
        name = self.name_at(index)
        return name if places_of(name, self.headings) == [index] else f"#{index + 1}"

    def label(self, role: str) -> str:
        return self.name_at(self.index_of[role])

    def cell(self, row: Cells, role: str) -> object:
        return cell_at(row, self.index_of.get(role))


def headings_of(cells: Cells) -> list[str]:
    return [" ".join(str("" if cell is None else cell)[:100].split()) for cell in cells]


def places_of(name: str, headings: Sequence[str]) -> list[int]:
    """The columns under a heading, or else the one with a number such as `#3`."""
    named = [index for index, heading in enumerate(headings) if fold(heading) == fold(name)]
    numbered = re.fullmatch(r"#([1-9]\d{0,2})", name)
    return named or (
        [int(numbered[1]) - 1] if numbered and int(numbered[1]) <= len(headings) else []
    )


def place_of(name: str, headings: Sequence[str], attr: str) -> int:
    places = places_of(name, headings)
    if not places:
        known = listed_in_words([f"“{heading}”" for heading in headings if heading], 20)
        raise Invalid(f"No column is headed “{name}”. The headings are {known}.", attr)
    if len(places) > 1:
        numbers = " or ".join(f"#{place + 1}" for place in places[:5])
        raise Invalid(f"Several columns are headed “{name}”. Name one as {numbers}.", attr)
    return places[0]


def layout_of(header: Cells, below: Sequence[Cells]) -> Layout | None:
    """None if the row is no header."""
    readings = [readings_of(squeeze(cell)) for cell in header]
    for layout in LAYOUTS:
        places = [{i for i, own in enumerate(readings) if role in own} for role in layout.teams]
        if layout is ONE_CELL:
            places = [{i for i in places[0] if mostly(below, i, looks_like_a_pairing)}]
        if all(places) and len(set[int]().union(*places)) >= len(places):
            return layout
    return None


def read_columns(
    header: NumberedRow, sample: Sequence[Cells], chosen: Mapping[int, str], titles: range
) -> Columns:
    """`chosen` has roles by index. The other columns are worked out, or else guessed."""
    reader = HeaderReader(header, sample, chosen, titles)
    try:
        reader.read()
        problem: Invalid | None = reader.question()
    except Invalid as refusal:
        problem = refusal
    return Columns(reader.headings, reader.found, reader.layout, chosen, titles, problem)


class HeaderReader:
    def __init__(
        self, header: NumberedRow, sample: Sequence[Cells], chosen: Mapping[int, str], titles: range
    ) -> None:
        self.number, cells = header
        self.sample, self.chosen, self.titles = sample, chosen, titles
        self.headings = headings_of(cells)
        self.keys = [squeeze(heading) for heading in self.headings]
        self.found = {role: index for index, role in chosen.items() if role != IGNORED}
        free = ["" if index in chosen else heading for index, heading in enumerate(self.headings)]
        told = (layout for layout in LAYOUTS if self.found.keys() & layout.teams)
        # What was guessed, by index, and why it had to be.
        self.guessed: dict[int, str] = {}
        self.doubts: list[str] = []
        self.layout: Layout = HOME_AND_AWAY
        self.layout = next(told, None) or layout_of(free, sample) or self._nearest_layout()

    def _nearest_layout(self) -> Layout:
        return max(
            LAYOUTS[:-1], key=lambda own: sum(bool(self._places(role)) for role in own.roles)
        )

    def name_at(self, index: int) -> str:
        return self.headings[index] or f"#{index + 1}"

    def read(self) -> None:
        self._check_choices()
        for role in (*self.layout.roles, *_OTHER_ROLES):
            self._take(role, self._places(role))
        self._settle_dates()
        guessing.check_is_not_doubles(self)
        guessing.guess_teams(self)
        self._settle_scores()
        guessing.find_by_their_look(self)

    def guess(self, doubt: str, roles: Mapping[int, str]) -> None:
        self.doubts.append(doubt)
        self.guessed.update(roles)
        self.found.update({role: index for index, role in roles.items() if role != IGNORED})

    def question(self) -> Question | None:
        """A guess is only ever proposed."""
        if not self.doubts:
            return None
        is_about_teams = not self.doubts[0].startswith("Column") and any(
            role not in self.found or self.found[role] in self.guessed for role in self.layout.teams
        )
        has_teams = self.found.keys() >= set(self.layout.teams)
        ask = ask_about_columns(self.guessed if has_teams else {})
        example = ask.likely.choices.columns if ask.likely else "home:#1,away:#2"
        return Question(
            self.doubts[0],
            f"Say what the columns hold, by heading or by number, as with columns={example}.",
            "file" if is_about_teams else "columns",
            "no_header" if is_about_teams else "columns_needed",
            ask,
        )

    def row_has(self, doubt: str) -> str:
        return f"Row {self.number} has {doubt}." if self.number else f"The file has {doubt}."

    def _check_choices(self) -> None:
        for index, role in self.chosen.items():
            if role != IGNORED and self.found[role] != index:
                raise Invalid(f"Only one column can be read as {role}.", "columns")
        if strays := self.found.keys() - {*self.layout.roles, *_OTHER_ROLES, "score"}:
            own = listed_in_words(self.layout.roles)
            raise Invalid(f"A file read by {own} has no column for {min(strays)}.", "columns")
        if "score" in self.found and self.found.keys() & self.layout.scores:
            raise Invalid("Read the score from one column or from two, not both.", "columns")

    def is_free(self, index: int) -> bool:
        taken = (self.chosen, self.guessed, self.found.values(), self.titles)
        return not any(index in own for own in taken)

    def _places(self, role: str) -> list[int]:
        """The free columns under the surest heading for a role."""
        readings = {
            index: reading
            for index, key in enumerate(self.keys)
            if self.is_free(index)
            and (reading := readings_of(key).get(role))
            and self._values_fit(role, index, reading)
        }
        if (
            not readings
            or role in self.found
            or (role in self.layout.scores and "score" in self.found)
        ):
            return []
        surest = self.keys[min(readings, key=readings.__getitem__)]
        return [index for index in readings if self.keys[index] == surest]

    def _values_fit(self, role: str, index: int, reading: Reading) -> bool:
        """Asked where a heading may mean something else, as "Data" does in English."""
        if role == "venue":
            return any(
                looks_like_a_venue(cell) for row in self.sample if (cell := cell_at(row, index))
            )
        if role == "teams":
            return mostly(self.sample, index, looks_like_a_pairing)
        if role == "date" and reading.is_foreign:
            return not mostly(
                self.sample, index, lambda text: not (text[0].isdigit() or looks_like_a_date(text))
            )
        if self.keys[index] == "end":  # In German it is the final score.
            return not mostly(
                self.sample, index, lambda text: is_a_day(text) or looks_like_a_time(text)
            )
        is_doubtful = (
            role == "time"
            or self.keys[index] == "final"
            or (reading.is_foreign and role.endswith("score"))
        )
        return not (is_doubtful and mostly(self.sample, index, re.compile(r"^\D+$").search))

    def _take(self, role: str, places: list[int]) -> None:
        if len(places) > 1 and role not in _MAY_HAVE_TWINS:
            twins = f"{len(places)} columns headed “{self.headings[places[0]]}”"
            self.guess(self.row_has(twins), {places[0]: role})
        elif places:
            self.found[role] = places[0]

    def _pair_up(self, places: list[int]) -> None:
        """Two scores that name no side belong to the teams in the same order."""
        teams = [self.found[role] for role in self.layout.teams]
        in_order = places if teams == sorted(teams) else places[::-1]
        self.found.update(zip(self.layout.scores, in_order, strict=True))

    def _settle_scores(self) -> None:
        found, roles = self.found, self.layout.scores
        if "score" in found or not found.keys() >= set(self.layout.teams):
            return
        combined, sides = self._places("score"), [found[role] for role in roles if role in found]
        each = self._places("each_score")
        are_weak = any(
            readings_of(self.keys[found[r]]).get(r, _SURE).is_weak for r in roles if r in found
        )
        has_another = any(mostly(self.sample, index, may_be_a_score) for index in combined) or (
            len(each) == 2 and not readings_of(self.keys[each[0]])["each_score"].is_weak
        )
        if (are_weak or len(sides) == 1) and has_another and not self.chosen.keys() & sides:
            self.found = found = {role: i for role, i in found.items() if i not in sides}
            sides = []
        if len(sides) == 1:
            other = next(role for role in roles if role not in found)
            words = other.replace("_", " ")
            lone = f"“{self.headings[sides[0]]}” but no column for the {words}"
            numbers = guessing.free_columns(self, is_a_small_number)
            nearest = sorted(numbers, key=lambda index: abs(index - sides[0]))[:1]
            self.guess(self.row_has(lone), dict.fromkeys(nearest, other))
        elif sides:
            is_numbered = self.keys[sides[0]][-1:] == "1" and sides[0] not in self.chosen
            if is_numbered and self.keys[found[self.layout.teams[0]]][-1:] != "1":
                self._pair_up(sides)
        elif len(each) == 2 and not (
            has_another and readings_of(self.keys[each[0]])["each_score"].is_weak
        ):
            self._pair_up(each)
        elif len(combined) == 1 and self._spans_two(combined[0]):
            self._pair_up([combined[0], combined[0] + 1])
            self.headings[combined[0] + 1] = self.headings[combined[0]]
        elif combined:
            self._take("score", combined)

    def _spans_two(self, index: int) -> bool:
        is_merged = self.keys[index + 1 : index + 2] == [""] and self.is_free(index + 1)
        return is_merged and all(mostly(self.sample, i, str.isdecimal) for i in (index, index + 1))

    def _settle_dates(self) -> None:
        """A "Kick-off" may be a time, a "Matchday" a date, and a "Fecha" a round."""
        for role, other, fits in (
            ("date", "time", looks_like_a_time),
            ("date", "round", re.compile(r"\d\d?").fullmatch),
            ("round", "date", looks_like_a_date),
        ):
            index = self.found.get(role)
            if index is None or index in self.chosen or not mostly(self.sample, index, fits):
                continue
            if other != "round" or readings_of(self.keys[index])[role].is_foreign:
                self.found.setdefault(other, self.found.pop(role))

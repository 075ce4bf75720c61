"""Reads the columns whose headings say nothing from their cells, or asks what they hold."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from config.text import listed_in_words
from exchange.importing import shapes
from exchange.importing.cells import means_not_played, plain, text_of
from exchange.importing.clocks import looks_like_a_time, may_be_a_start
from exchange.importing.grids import cell_at
from exchange.importing.layouts import (
    HOME_AND_AWAY,
    ONE_CELL,
    TEAM_AND_OPPONENT,
    looks_like_a_pairing,
    looks_like_a_venue,
    split_pairing,
)
from exchange.importing.questions import Question, which_column
from exchange.importing.shapes import mostly, values_in
from exchange.importing.unheaded_scores import Candidates

if TYPE_CHECKING:
    from exchange.importing.columns import HeaderReader

_HALF_TIME = re.compile(r"^ht|ht$|half|^1h|1h$|halbzeit|mitemps|descanso|intervall?o|rust")
# Even one unread column of numbers under such a heading may be the result.
_SCORE_WORD = re.compile(r"score(?!r)|goal|result|^(h|a|hs|as|home|away|pts|points)$")
_TWO_YEARS = re.compile(r"(?:19|20)(\d\d) ?[-–/] ?(?:19|20)?(\d\d)")


class UnheadedColumns:
    """Each step adds to `reader.found`, or raises a `Question`."""

    def __init__(self, reader: "HeaderReader") -> None:
        self.reader, self.sample = reader, reader.sample
        self.has_guessed_teams = False

    def _free(self, fits: Callable[[str], object]) -> list[int]:
        reader = self.reader
        return [
            index
            for index, heading in enumerate(reader.headings)
            if reader.is_free(index)
            and not shapes.is_harmless(heading)
            and mostly(self.sample, index, fits)
        ]

    def _teams(self) -> list[int]:
        return [self.reader.found[role] for role in self.reader.layout.teams]

    def _ask(self, doubt: str, columns: Sequence[int], *roles: str) -> Question:
        named = [(index, self.reader.name_at(index)) for index in columns]
        names = listed_in_words([f"“{name}”" for _, name in named], 12)
        are_teams = roles[0] in self.reader.layout.teams
        how = f"Choose with columns={','.join(f'{role}:HEADING' for role in roles)}"
        return Question(
            f"{'Columns' if named[1:] else 'Column'} {names} {doubt}.",
            f"{how}." if are_teams else f"{how}, or set each aside with ignored:HEADING.",
            "columns",
            "columns_needed",
            *(which_column(role, named, not are_teams) for role in roles),
        )

    def find_teams(self) -> None:
        reader = self.reader
        columns = range(len(reader.headings))
        known = [reader.found[role] for role in reader.layout.teams if role in reader.found]
        if not known:
            pairs = shapes.team_pairs(self.sample, filter(reader.is_free, columns))
            if len(pairs) == 1 and reader.layout is HOME_AND_AWAY:
                reader.found["home"], reader.found["away"] = pairs[0]
                self.has_guessed_teams = True
            elif not pairs and reader.layout is HOME_AND_AWAY:
                self._find_pairings()
        elif len(known) == 2 and not reader.chosen.keys() >= set(known):
            # The headings may stand over the wrong columns.
            pairs = shapes.team_pairs(self.sample, columns)
            are_names = [mostly(self.sample, index, shapes.is_a_name) for index in known]
            others = self._free(shapes.is_a_name)
            is_filled = all(values_in(self.sample, index) for index in known)
            if (
                is_filled
                and not all(are_names)
                and (pairs or len(others) >= are_names.count(False) == 2)
            ):
                names = sorted({*known, *others, *(index for pair in pairs for index in pair)})
                doubt = "may hold the teams: their headings and their cells disagree"
                raise self._ask(doubt, names, *reader.layout.teams)

    def _find_pairings(self) -> None:
        """A column such as "Rovers - City", whose halves share names as two columns would."""
        for index in self._free(looks_like_a_pairing):
            halves = [split_pairing(text)[::2] for text in values_in(self.sample, index)]
            if shapes.team_pairs(halves, (0, 1)):
                self.reader.layout, self.reader.found["teams"] = ONE_CELL, index
                self.has_guessed_teams = True
                return

    def find_the_rest(self) -> None:
        self._find_venue_and_season()
        self._find_one("date", shapes.is_a_day, "could each be the date")
        self._find_round()
        if not self.reader.found.keys() & {"score", *self.reader.layout.scores}:
            self._find_scores()
        days = (
            values_in(self.sample, self.reader.found["date"]) if "date" in self.reader.found else []
        )
        if days and not any(
            re.search(r"\d:\d\d(?<!00:00)", day.replace("00:00:00", "")) for day in days
        ):
            has_a_clock = self._free(looks_like_a_time)
            fits = looks_like_a_time if has_a_clock else may_be_a_start
            self._find_one("time", fits, "could each be the time")

    def _find_venue_and_season(self) -> None:
        reader = self.reader
        for index in filter(reader.is_free, range(len(reader.headings))):
            values = {text_of(cell_at(row, index)) for row in self.sample}
            if reader.layout.has_venue and "@" in values and all(map(looks_like_a_venue, values)):
                reader.found.setdefault("venue", index)
            elif all(names_a_season(v) for v in values if re.search(r"\d", v)) and mostly(
                self.sample, index, names_a_season
            ):
                reader.found.setdefault("season", index)

    def _find_one(self, role: str, fits: Callable[[str], object], doubt: str) -> None:
        if role in self.reader.found:
            return
        if len(columns := self._free(fits)) > 1 and not self._are_start_and_end(columns):
            raise self._ask(doubt, columns, role)
        if columns:
            self.reader.found[role] = columns[0]

    def _are_start_and_end(self, columns: Sequence[int]) -> bool:
        """Two columns that differ only by a later clock."""
        rows = [
            [re.split(r"(\d{1,2}):(\d\d)", text_of(cell_at(row, index)))[:3] for index in columns]
            for row in self.sample
        ]
        timed = [row for row in rows if all(len(parts) == 3 for parts in row)]
        return (
            len(columns) == 2
            and bool(timed)
            and all(a[0] == b[0] and (int(a[1]), a[2]) < (int(b[1]), b[2]) for a, b in timed)
        )

    def _find_round(self) -> None:
        if self.has_guessed_teams and "round" not in self.reader.found:
            for index in self._free(shapes.is_a_small_number):
                if index < min(self._teams()) and shapes.could_be_rounds(
                    self.sample, index, self._teams()
                ):
                    self.reader.found.setdefault("round", index)

    def _find_scores(self) -> None:
        reader, teams = self.reader, self._teams()

        def at_full_time(columns: Sequence[int]) -> list[int]:
            return [index for index in columns if not _HALF_TIME.search(reader.keys[index])]

        pairs = at_full_time(self._free(shapes.looks_like_a_final_score))
        # Points such as 21:14 look like a time, but games start on a round minute.
        pairs += [
            index
            for index in at_full_time(self._free(looks_like_a_time))
            if any(re.match(r"\d+:\d[^05]", text) for text in values_in(self.sample, index))
        ]
        numbers = [
            index
            for index in at_full_time(self._free(shapes.is_a_small_number))
            if index > min(teams) or not shapes.counts_upwards(self.sample, index)
        ]
        named = [
            i
            for i in at_full_time(self._free(re.compile(r"\d").search))
            if _SCORE_WORD.search(reader.keys[i])
        ]
        if reader.layout is ONE_CELL and not (named or pairs) and self._has_scores_between_teams():
            return
        candidates = Candidates(self.sample, reader.headings, teams, not self.has_guessed_teams)
        scores = candidates.sure_scores(pairs, numbers)
        # One team's list may have its own score first, or the home team's.
        is_sure = scores and reader.layout is not TEAM_AND_OPPONENT
        if is_sure and (self.has_guessed_teams or set(named) <= set(scores)):
            roles = ("score",) if pairs else reader.layout.scores
            reader.found.update(zip(roles, scores, strict=True))
        elif pairs:
            raise self._ask("may hold the results", pairs, "score")
        elif named or numbers[1:] or (numbers and self.has_guessed_teams):
            raise self._ask(
                "may hold the results", sorted({*numbers, *named}), *reader.layout.scores
            )

    def _has_scores_between_teams(self) -> bool:
        return mostly(
            self.sample, self._teams()[0], lambda text: split_pairing(text)[1][:1].isdigit()
        )

    def find_status(self) -> None:
        if "status" in self.reader.found:
            return
        for index in range(len(self.reader.headings)):
            words = {plain(cell_at(row, index)) for row in self.sample} - {""}
            finished = set(filter(shapes.SAYS_FINISHED.fullmatch, words))
            if (
                self.reader.is_free(index)
                and finished
                and all(map(means_not_played, words - finished))
            ):
                self.reader.found.setdefault("status", index)


def names_a_season(text: str) -> bool:
    years = _TWO_YEARS.fullmatch(text)
    return bool(years and (int(years[1]) + 1) % 100 == int(years[2]))

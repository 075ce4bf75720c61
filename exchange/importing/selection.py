"""Which rows of a table are this season's league games. Each other row gets its reason."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from config.errors import Invalid
from config.text import fold, listed_in_words
from exchange.importing import labels
from exchange.importing.cells import is_an_error, plain, shown, text_of
from exchange.importing.columns import Columns, place_of
from exchange.importing.grids import Cells, NumberedRow, cell_at
from exchange.importing.headings import squeeze
from exchange.importing.kinds import MOST_LISTED, labels_in
from exchange.importing.layouts import ONE_CELL, looks_like_a_pairing
from exchange.importing.questions import Answer, Choice, Question
from exchange.importing.rows import Findings
from exchange.importing.table import Table
from exchange.importing.vocabulary import CANCELLED, UNDECIDED_TEAM, in_any_language
from exchange.importing.years import YEAR_HEADINGS

SAYS_CANCELLED = re.compile(rf"\b({'|'.join(in_any_language(CANCELLED))})")
_TOTALS = {"total", "totals", "sum", "summe", "gesamt", "totaal", "totale"}
_BYES = ("bye", "spielfrei", "descansa", "exempt", "riposa", "folga")
_A_NOTE = "a note"
_UNDECIDED = re.compile("|".join(UNDECIDED_TEAM.values()))

# The values that are wanted, by the index of their column.
Wanted = Mapping[int, Collection[str]]


def wanted_values(where: Sequence[str], headings: Sequence[str]) -> Wanted:
    """From texts such as `Season:2027`. Either half may hold a colon of its own."""
    wanted, known = defaultdict(list), {fold(heading) for heading in headings}
    for text in where:
        colons = [place for place, letter in enumerate(text) if letter == ":"]
        if not colons:
            raise Invalid(f"{shown(text)} is not HEADING:VALUE.", "where")
        split = next((place for place in colons if fold(text[:place]) in known), colons[0])
        wanted[place_of(text[:split], headings, "where")].append(text[split + 1 :])
    return wanted


class Selection:
    def __init__(
        self, table: Table, wanted: Wanted, keep: Collection[str], findings: Findings
    ) -> None:
        self.columns, self.findings = table.columns, findings
        self._keep = {fold(value) for value in keep}
        # The labels that `keep` may name: those that leave rows out, or would.
        self.other_labels: dict[str, None] = {}
        self._titles: dict[int, str] = {}
        self.rows = list(self._games(table.rows))
        for index, values in wanted.items():
            self._take_only(index, values)
        self._check_one_season(wanted)
        self._leave_out_other_games()

    def _games(self, rows: Sequence[NumberedRow]) -> Iterator[NumberedRow]:
        title = ""
        for number, row in rows:
            reason = _reason_to_skip(self.columns, row)
            if reason is None:
                if title:
                    self._titles[number] = title
                yield number, row
                continue
            self.findings.leave_out(number, reason)
            if reason == _A_NOTE and len(texts := list(filter(None, map(text_of, row)))) == 1:
                if labels.titles_games_outside_the_league(texts[0]):
                    title = texts[0]
                elif not labels.is_outside_the_league(texts[0]):
                    title = ""

    def _take_only(self, index: int, values: Collection[str]) -> None:
        own, heading = labels_in(self.rows, index), self.columns.name_at(index)
        spellings = {fold(label): label for label in own}
        for value in values:
            if fold(value) not in spellings:
                known = listed_in_words([shown(label) for label in spellings.values()], 12)
                detail = (
                    f"No row that is chosen has {shown(value)} under “{heading}”. "
                    f"They have {known}."
                )
                raise Invalid(detail, "where")
        unwanted = set(own) - {spellings[fold(value)] for value in values}
        chosen = [row for row, label in zip(self.rows, own, strict=True) if label not in unwanted]
        self.findings.not_chosen += len(self.rows) - len(chosen)
        self.rows = chosen

    def _drop(self, reasons: Sequence[str]) -> None:
        for (number, _), reason in zip(self.rows, reasons, strict=True):
            if reason:
                self.findings.leave_out(number, reason)
        self.rows = [row for row, reason in zip(self.rows, reasons, strict=True) if not reason]

    def _check_one_season(self, wanted: Wanted) -> None:
        index = self.columns.index_of.get("season", self._column_of_years())
        if index is None or index in wanted:
            return
        seasons = list(dict.fromkeys(filter(None, labels_in(self.rows, index))))
        if len(seasons) > 1:
            heading = self.columns.name_at(index)
            names = listed_in_words([shown(season) for season in seasons], 30)
            answers = [Answer(season, index, value=season) for season in seasons]
            raise Question(
                f"Column “{heading}” has several seasons: {names}.",
                f"Choose one, as with where={heading}:{seasons[-1]}.",
                "where",
                "several_seasons",
                Choice("Which season do you want?", answers[:MOST_LISTED]),
            )

    def _column_of_years(self) -> int | None:
        """Two years may be one winter's, so it takes three to be sure of several seasons."""
        for index, heading in enumerate(self.columns.headings):
            if (
                self.columns.is_unread(index)
                and squeeze(heading) in YEAR_HEADINGS
                and len(set(labels_in(self.rows, index))) > 2
            ):
                return index
        return None

    def _leave_out_other_games(self) -> None:
        titles = [self._titles.get(number, "") for number, _ in self.rows]
        self._drop_labels(
            titles, set(filter(None, titles)) if len(set(titles)) > 1 else (), "it stands under {}"
        )
        if "stage" in self.columns.index_of:
            stages = labels_in(self.rows, self.columns.index_of["stage"])
            before = [number for number, _ in self.rows]
            kept = {n for n, label in zip(before, stages, strict=True) if fold(label) in self._keep}
            self._drop_labels(
                stages,
                labels.other_stages(Counter(stages)),
                "{} is not a league stage, and cup or playoff games count in no table",
            )
        else:
            kept = set()
        if "round" in self.columns.index_of:
            rounds = labels_in(self.rows, self.columns.index_of["round"])
            others = labels.other_rounds(Counter(rounds))
            # To keep a stage is to keep its rounds.
            rounds = [
                "" if n in kept else label for (n, _), label in zip(self.rows, rounds, strict=True)
            ]
            self._drop_labels(rounds, others, "{} is not a league round")
        self._drop([_reason_it_is_off(self.columns, row) for _, row in self.rows])

    def _drop_labels(self, own: Sequence[str], others: Collection[str], reason: str) -> None:
        distinct = dict.fromkeys(own)
        # Such a row stays, to be refused with its cause.
        others = {label for label in others if not is_an_error(label)}
        self.other_labels |= dict.fromkeys(label for label in distinct if label in others)
        if (
            len(distinct) == 1
            and labels.is_outside_the_league(own[0])
            and fold(own[0]) not in self._keep
        ):
            self.findings.warnings.append(
                f"Every row is marked {shown(own[0])}, and counts in the table."
            )
        reasons = {
            label: reason.format(shown(label)) for label in others if fold(label) not in self._keep
        }
        self._drop([reasons.get(label, "") for label in own])


def _has_score(columns: Columns, row: Cells) -> bool:
    scores = (text_of(columns.cell(row, role)) for role in ("score", *columns.layout.scores))
    return any(character.isdigit() for score in scores for character in score)


def _reason_to_skip(columns: Columns, row: Cells) -> str | None:
    """For a row that is no game at all."""
    teams = [plain(columns.cell(row, role)) for role in columns.layout.teams]
    if columns.layout is ONE_CELL and not looks_like_a_pairing(teams[0]):
        teams.append("")
    if any(team in _BYES for team in teams) and not _has_score(columns, row):
        return "a bye"
    if any(map(_UNDECIDED.fullmatch, teams)) and not _has_score(columns, row):
        return "its teams are not decided yet"
    is_header = teams[0] == plain(columns.label(columns.layout.teams[0])) and all(
        squeeze(cell_at(row, index)) == squeeze(columns.headings[index])
        for index in columns.index_of.values()
    )
    if is_header:
        return "the headings again"
    if all(teams):
        return None
    if _TOTALS & {squeeze(cell) for cell in row}:
        return "a total"
    # A line of text lands in the first column, whatever that column is for.
    return _A_NOTE if len(row) == 1 or not (any(teams) or _has_score(columns, row)) else None


def _reason_it_is_off(columns: Columns, row: Cells) -> str:
    if plain(columns.cell(row, "status")) == "void":
        return "it is void"
    note = columns.cell(row, "notes")
    is_cancelled = note and SAYS_CANCELLED.search(plain(note)) and not _has_score(columns, row)
    return f"its note says {shown(note)}" if is_cancelled else ""

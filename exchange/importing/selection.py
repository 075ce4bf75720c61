"""Which rows of a table are this season's league games. Each other row gets its reason."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from config.errors import Invalid
from config.text import fold, listed_in_words
from exchange.importing import labels
from exchange.importing.cells import is_an_error, plain, shown
from exchange.importing.columns import Columns, place_of
from exchange.importing.grids import Cells, NumberedRow
from exchange.importing.headings import squeeze
from exchange.importing.kinds import MOST_LISTED, key_of, labels_in
from exchange.importing.other_rows import has_score, reason_to_skip
from exchange.importing.questions import Answer, Choice, Question
from exchange.importing.remarks import SAYS_CANCELLED
from exchange.importing.rows import Findings
from exchange.importing.table import Table
from exchange.importing.years import YEAR_HEADINGS

# As a value, it stands for all those that name no cup, playoff or friendly.
LEAGUE_GAMES = "(league games)"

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
        self._table = table
        self.rows = list(self._games(table.rows))
        for index, values in wanted.items():
            self._take_only(index, values)
        self._check_one_season(wanted)
        self._leave_out_other_games()

    def _games(self, rows: Sequence[NumberedRow]) -> Iterator[NumberedRow]:
        for number, row in rows:
            if reason := reason_to_skip(self.columns, row):
                self.findings.leave_out(number, reason)
            else:
                yield number, row

    def _take_only(self, index: int, values: Collection[str]) -> None:
        own, heading = labels_in(self.rows, index), self.columns.name_at(index)
        spellings = {key_of(label): label for label in own}
        if LEAGUE_GAMES in values:
            values = [
                v for v in spellings.values() if not self._table.is_outside_the_league(index, v)
            ]
        for value in values:
            if key_of(value) not in spellings:
                known = listed_in_words([shown(label) for label in spellings.values()], 12)
                detail = (
                    f"No row that is chosen has {shown(value)} under “{heading}”. "
                    f"They have {known}."
                )
                raise Invalid(detail, "where")
        unwanted = set(own) - {spellings[key_of(value)] for value in values}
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
        titles = [self._table.outside.get(number, "") for number, _ in self.rows]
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


def _reason_it_is_off(columns: Columns, row: Cells) -> str:
    if plain(columns.cell(row, "status")) == "void":
        return "it is void"
    note = columns.cell(row, "notes")
    is_cancelled = note and SAYS_CANCELLED.search(plain(note)) and not has_score(columns, row)
    return f"its note says {shown(note)}" if is_cancelled else ""

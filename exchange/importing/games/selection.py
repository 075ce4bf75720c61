"""Which rows of a table are this season's league games. Each other row gets its reason."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from config.errors import Invalid
from config.text import fold, listed_in_words
from exchange.importing.cells.grids import Cells, NumberedRow
from exchange.importing.choices import Choices
from exchange.importing.games.remarks import SAYS_CANCELLED
from exchange.importing.games.rows import Findings
from exchange.importing.games.years import season_columns
from exchange.importing.mapping.columns import Columns, place_of
from exchange.importing.mapping.kinds import MOST_LISTED, key_of, labels_in
from exchange.importing.mapping.other_rows import has_score, reason_to_skip
from exchange.importing.mapping.table import Table
from exchange.importing.questions import Answer, Ask, Question
from exchange.importing.values import labels
from exchange.importing.values.text import is_an_error, plain, read_name, shown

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
        self, table: Table, choices: Choices, findings: Findings, may_be_seasons: bool
    ) -> None:
        self.columns, self.findings = table.columns, findings
        self._keep = {fold(value) for value in choices.keep}
        self.wanted = wanted_values(choices.where, table.columns.headings)
        # The labels that `keep` may name: those that leave rows out, or would.
        self.other_labels: dict[str, None] = {}
        self._table, self.may_be_seasons = table, may_be_seasons
        self.rows = list(self._games(table.rows))
        for index, values in self.wanted.items():
            self._take_only(index, values)
        self._seasons = self._season_of_each_row(may_be_seasons)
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

    def by_season(self) -> dict[str, list[NumberedRow]]:
        """Under no name, unless a column gives them and the file may have several."""
        seasons = defaultdict(list)
        for number, row in self.rows:
            seasons[self._seasons.get(number, "")].append((number, row))
        return seasons

    def _season_of_each_row(self, may_be_several: bool) -> dict[int, str]:
        years = self._column_of_years(fewest=1 if may_be_several else 3)
        index = self.columns.index_of.get("season", years)
        if index is None:
            return {}
        own = labels_in(self.rows, index)
        if may_be_several:
            for label, (number, _) in dict(zip(own, self.rows, strict=True)).items():
                if label:
                    self.findings.read(number, self.columns.name_at(index), label, read_name)
                elif any(own):
                    self.findings.fault(number, self.columns.name_at(index), "it names no season.")
            return {number: label for (number, _), label in zip(self.rows, own, strict=True)}
        seasons = list(dict.fromkeys(filter(None, own)))
        if len(seasons) > 1 and index not in self.wanted:
            heading = self.columns.address_of(index)
            names = listed_in_words([shown(season) for season in seasons], 30)
            answers = [Answer(name, Choices(where=[f"{heading}:{name}"])) for name in seasons]
            raise Question(
                f"Column “{self.columns.name_at(index)}” has several seasons: {names}.",
                f"Choose one, as with where={heading}:{seasons[-1]}, or send the file to"
                " leagues/{id}/import/ to make a season of each.",
                "where",
                "several_seasons",
                Ask("season", "Which season do you want?", answers[-MOST_LISTED:], answers[-1]),
            )
        return {}

    def _column_of_years(self, fewest: int) -> int | None:
        """Two years may be one winter's, so it takes three to be sure of several seasons."""
        for index in filter(self.columns.is_unread, season_columns(self.columns)):
            if len(set(labels_in(self.rows, index))) >= fewest:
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

"""Takes a file through the steps from its cells to its games, and answers what they ask."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from config.errors import Invalid, Refusal
from exchange.importing.choices import SHEETS, Choices
from exchange.importing.games.reading import GamesFile, games_in
from exchange.importing.games.rows import LeftOut
from exchange.importing.mapping.other_sheets import sheets_with_results, which_sheet
from exchange.importing.mapping.sheets import Sheets, find_sheets
from exchange.importing.mapping.table import Table, table_of
from exchange.importing.questions import Answer, Question

MOST_QUESTIONS = 12
NO_CHOICES = Choices()


def read_games(
    file: bytes, choices: Choices = NO_CHOICES, may_be_seasons: bool = False
) -> GamesFile:
    """With no guess. A question is raised with the choices that would answer it and the next."""
    reading = Reading(file, choices, may_be_seasons)
    if reading.games and not reading.questions:
        return reading.games
    refusal = reading.questions[0] if reading.questions else reading.refusal
    assert refusal is not None
    if reading.choices != choices:
        refusal.proposal = reading.choices.as_query()
    raise refusal


@dataclass
class Reading:
    """Goes on while each question has an answer: the one that is given, or else the likely one."""

    file: bytes
    # They grow with each answer.
    choices: Choices
    may_be_seasons: bool = False
    # The value of each answer that is given, by the key of what it answers.
    given: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.questions: list[Question] = []
        self.answers: dict[str, Answer] = {}
        self.table: Table | None = None
        self.other_sheets: list[str] = []
        self.games: GamesFile | None = None
        self.refusal: Refusal | None = None
        self._sheets: dict[tuple[str, str], Sheets] = {}
        while not (self.games or self.refusal):
            try:
                self.games = self._read()
            except Question as question:
                self.questions.append(question)
                if len(self.questions) > MOST_QUESTIONS or not self._answer(question):
                    self.refusal = question
            except Refusal as refusal:
                self.refusal = refusal

    def _answer(self, question: Question) -> bool:
        is_answered = True
        for ask in question.asks:
            given = [answer for answer in ask.answers if answer.value == self.given.get(ask.key)]
            answer = given[0] if given else ask.likely
            if answer is None or self.answers.get(ask.key) == answer:
                is_answered = False
            else:
                self.answers[ask.key] = answer
                self.choices = self.choices.plus(answer.choices)
        return is_answered

    def _read(self) -> GamesFile:
        choices = self.choices
        # Reading a long workbook is slow, and only these two choices change its cells.
        key = choices.sheet, choices.lines
        if key not in self._sheets:
            self._sheets = {key: find_sheets(self.file, choices)}
        sheets = self._sheets[key]
        self.other_sheets = [str(sheet.grid.sheet) for sheet in sheets.with_games]
        self.table = table_of(sheets.likeliest, sheets.likeliest.rows, choices.column_roles)
        warnings: list[str] = []
        names = sheets_with_results(self.table, sheets, warnings)
        if choices.seasons == SHEETS and self.may_be_seasons:
            return self._read_each_sheet(sheets, names, warnings)
        if len(names) > 1:
            raise which_sheet(names, self.may_be_seasons)
        return games_in(self.table, choices, warnings, self.may_be_seasons)

    def _read_each_sheet(self, sheets: Sheets, names: list[str], warnings: list[str]) -> GamesFile:
        if sheets.likeliest.grid.sheet is None:
            raise Invalid("Only a workbook has sheets.", "seasons")
        if self.choices.count_as or self.choices.year:
            detail = "A row or a year would be that of every sheet. Import one sheet at a time."
            raise Invalid(detail, "seasons")
        files = {}
        for sheet in (sheets.likeliest, *sheets.with_games):
            if (name := str(sheet.grid.sheet)) not in names:
                continue
            try:
                table = table_of(sheet, sheet.rows, self.choices.column_roles)
                files[name] = games_in(table, replace(self.choices, seasons=""))
            except Refusal as refusal:
                refusal.start_with(f"Sheet “{name}”: ")
                raise
        whole = replace(files[names[0]], description="each sheet", warnings=warnings)
        rows, left_out = [], []
        for name, own in files.items():
            rows += [game._replace(season=name) for game in own.rows]
            left_out += [LeftOut(row, f"{reason}, on “{name}”") for row, reason in own.left_out]
            warnings += [f"Sheet “{name}”: {warning}" for warning in own.warnings]
        not_chosen = sum(own.not_chosen for own in files.values())
        return replace(whole, rows=rows, left_out=left_out, not_chosen=not_chosen, repeats=())

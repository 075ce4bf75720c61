"""A doubt that could change the table stops the import, and offers its answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from config.errors import Invalid
from exchange.importing.choices import Choices

# A page answers this one in the lists above the columns.
ABOUT_COLUMNS = "columns"


class Answer(NamedTuple):
    label: str
    choices: Choices

    @property
    def value(self) -> str:
        return urlencode(self.choices.as_query(), doseq=True)


class Ask(NamedTuple):
    # The same each time that the file is read, so that a page can send its answer back.
    key: str
    text: str
    answers: Sequence[Answer]
    likely: Answer | None


class Question(Invalid):
    def __init__(self, doubt: str, how: str, attr: str, code: str, *asks: Ask) -> None:
        """`how` tells a program what to send. A page shows the `asks` instead."""
        super().__init__(f"{doubt} {how}", attr, code, on_page=doubt)
        self.asks = asks


def columns_choice(roles: Mapping[int, str]) -> Choices:
    return Choices(columns=",".join(f"{role}:#{index + 1}" for index, role in roles.items()))


def ask_about_columns(roles: Mapping[int, str]) -> Ask:
    """`roles` is the guess, by index. It is empty if there is none."""
    likely = Answer("As they are shown", columns_choice(roles)) if roles else None
    return Ask(ABOUT_COLUMNS, "What does each column hold?", [], likely)

"""A doubt that could change the table stops the import. A page shows it as a short choice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from config.errors import Invalid


class Answer(NamedTuple):
    """Reads a column as a role, or else takes only its rows with a value."""

    label: str
    column: int = 0
    role: str = ""
    value: str = ""


class Choice(NamedTuple):
    question: str
    answers: Sequence[Answer]
    # The columns that are ignored if none of the answers is right.
    or_ignore: Sequence[int] = ()
    # For a choice about no column: the page's field that takes the answer's value.
    field: str = ""


class Question(Invalid):
    def __init__(self, doubt: str, how: str, attr: str, code: str, *choices: Choice) -> None:
        """`how` tells a program what to send. A page shows the `choices` instead."""
        super().__init__(f"{doubt} {how}", attr, code, on_page=doubt)
        self.choices = choices


_ROLES_IN_WORDS = {
    "home": "the home team",
    "away": "the away team",
    "home_score": "the home goals or points",
    "away_score": "the away goals or points",
    "score": "the final score",
    "time": "the time of the start",
}


def which_column(role: str, names: Iterable[tuple[int, str]], may_be_none: bool = True) -> Choice:
    answers = [Answer(name, index, role) for index, name in names]
    words = _ROLES_IN_WORDS.get(role, f"the {role.replace('_', ' ')}")
    none = [answer.column for answer in answers if may_be_none]
    return Choice(f"Which column has {words}?", answers, none)

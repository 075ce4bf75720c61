"""A report as rows of cells, for a CSV file and for a workbook alike."""

import re
from collections.abc import Sequence
from datetime import date, datetime

Cell = str | int | float | date | datetime | None
Cells = Sequence[Cell]


class Heading(list[Cell]):
    """A row that a workbook sets in bold."""


# A name that starts with apostrophes is guarded too, so that it comes back as it was.
_NEEDS_GUARD = re.compile(r"'*[=+\-@\t\r]")


def guard(text: str) -> str:
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _NEEDS_GUARD.match(text) else text

"""What a user says about a file. Each choice is a query parameter of the same name."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from config.errors import Invalid
from exchange.importing.values.headings import ROLES
from exchange.importing.values.text import shown

# As `seasons`, it makes a season of each sheet.
SHEETS = "sheets"

# Pairs of a role and a heading.
ColumnChoices = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Choices:
    sheet: str = ""
    lines: str = ""
    columns: str = ""
    where: Sequence[str] = ()
    keep: Sequence[str] = ()
    dates: str = ""
    count_as: Sequence[str] = ()
    date_order: str = ""
    year: int | None = None
    seasons: str = ""

    def as_query(self) -> dict[str, Any]:
        query: dict[str, Any] = {}
        for name, value in asdict(self).items():
            if value and isinstance(value, str | int):
                query[name] = str(value)
            elif value:
                query[name] = list(value) if len(value) > 1 else value[0]
        return query

    def plus(self, more: "Choices") -> "Choices":
        changes: dict[str, Any] = {}
        for name, value in asdict(more).items():
            earlier = getattr(self, name)
            if value and earlier and name in ("columns", "lines"):
                changes[name] = f"{earlier},{value}"
            elif value and name in ("where", "keep", "count_as"):
                changes[name] = (*earlier, *value)
            elif value:
                changes[name] = value
        return replace(self, **changes)

    @property
    def column_roles(self) -> ColumnChoices:
        return column_roles_in(self.columns, ROLES)


def column_roles_in(text: str, roles: Sequence[str]) -> ColumnChoices:
    """From a text such as `home:Casa,away:Fuera`. A heading may hold commas and colons."""
    parts = [part.partition(":") for part in re.split(r",\s*(?=[a-z_]+:)", text) if part]
    for role, colon, _ in parts:
        if not colon or role not in roles:
            detail = f"Write ROLE:HEADING, where {shown(role)} must be one of: {', '.join(roles)}."
            raise Invalid(detail, "columns")
    return [(role, heading.strip()) for role, _, heading in parts]

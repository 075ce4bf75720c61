"""What a name, a note or a year may hold."""

import re

from django.core.exceptions import ValidationError

from config import limits
from config.text import fold, normalised

# No page, workbook or database can hold these.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def check_printable(text: str) -> None:
    if found := _UNPRINTABLE.search(text):
        message = f"Text cannot hold the control character U+{ord(found[0]):04X}."
        raise ValidationError(message, code="control_character")


def clean_name(text: str) -> str:
    """One line, in one Unicode form, with no stray spaces."""
    check_printable(text)
    name = normalised("NFC", " ".join(text.split()))
    if len(name) > limits.NAME_LENGTH:
        message = f"A name has at most {limits.NAME_LENGTH} characters."
        raise ValidationError(message, code="max_length")
    if name and not fold(name):
        raise ValidationError("A name needs a character that can be seen.", code="blank")
    return name


def check_year(year: int) -> None:
    if year not in limits.YEARS:
        raise ValidationError(
            f"The year must be from {limits.YEARS[0]} to {limits.YEARS[-1]}.", "invalid"
        )

"""Files as HTTP answers, and the CSV form of a table."""

import csv
from collections.abc import Iterable
from datetime import datetime
from io import StringIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from exchange.formulas import guard
from exchange.tables import Cell, Cells


def download(content: bytes, content_type: str, name: str, extension: str) -> HttpResponse:
    filename = f"{slugify(name, allow_unicode=True) or 'cardleague'}.{extension}"
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def csv_download(rows: Iterable[Cells], name: str) -> HttpResponse:
    text = StringIO()
    csv.writer(text).writerows([_as_csv(cell) for cell in row] for row in rows)
    # Excel needs the byte-order mark to read accents.
    return download(text.getvalue().encode("utf-8-sig"), "text/csv; charset=utf-8", name, "csv")


def _as_csv(cell: Cell) -> Cell:
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "minutes")
    return guard(cell) if isinstance(cell, str) else cell

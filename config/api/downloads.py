"""Files as answers, and CSV as a second form of a report."""

import codecs
import csv
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from io import StringIO
from itertools import islice

from django.http import StreamingHttpResponse
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from config.attachments import attachment
from config.spreadsheets import Cell, Cells, guard

ROWS_A_CHUNK = 2000


class CsvRenderer(BaseRenderer):
    media_type = "text/csv"
    format = "csv"

    def render(
        self,
        data: Iterable[Cells],
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, object] | None = None,
    ) -> bytes:
        return b"".join(_csv_chunks(data))


def _csv_chunks(rows: Iterable[Cells]) -> Iterator[bytes]:
    yield codecs.BOM_UTF8  # Excel needs it to read accents.
    rows = iter(rows)
    while batch := list(islice(rows, ROWS_A_CHUNK)):
        text = StringIO()
        csv.writer(text).writerows([_as_csv(cell) for cell in row] for row in batch)
        yield text.getvalue().encode()


def _as_csv(cell: Cell) -> Cell:
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "minutes")
    return guard(cell) if isinstance(cell, str) else cell


JSON_OR_CSV = (JSONRenderer, CsvRenderer)


def wants_csv(request: Request) -> bool:
    return isinstance(request.accepted_renderer, CsvRenderer)


def csv_response(rows: Iterable[Cells], name: str) -> Response:
    return Response(rows, headers=attachment(name, "csv"))


def streamed_csv(rows: Iterable[Cells], name: str) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _csv_chunks(rows), "text/csv; charset=utf-8", headers=attachment(name, "csv")
    )

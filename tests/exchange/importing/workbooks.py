"""Writes the workbooks that the import's tests read."""

from io import BytesIO

from openpyxl import Workbook


def workbook(hidden=None, **sheets):
    book, file = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()

"""Files in and out: import, CSV, workbook, calendar and backup."""

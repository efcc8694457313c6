"""Small invented tables for the tests."""

from datetime import UTC, datetime

import xlsxwriter

from tests.ingest.reading import Read


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


def x_id(time, counter=1):
    """The id that X would give a post made at `time`."""
    return str((int(time.timestamp() * 1000) - 1288834974657 << 22) + (371 << 12) + counter)


A, B, C = (x_id(utc(2023, 3, day, 10, 30)) for day in (4, 5, 6))


def write(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def write_workbook(path, **sheets):
    with xlsxwriter.Workbook(
        path, {"default_date_format": "dd/mm/yyyy hh:mm", "remove_timezone": True}
    ) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return path


def read(folder, text, name="table.csv", **options):
    return Read(write(folder / name, text), **options)


def skips(result):
    return {skip.line: skip.cause for skip in result.report.skips}


def values(rows, field):
    return {key: row.get(field) for key, row in rows.items()}

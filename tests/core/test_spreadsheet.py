import csv
import io
from datetime import UTC, datetime

import polars as pl

from core.spreadsheet import safe_csv


def cells(table):
    return list(csv.reader(io.StringIO(safe_csv(table).decode("utf-8-sig"), newline="")))


def test_no_cell_is_a_formula_or_an_id_that_would_be_rounded():
    risky = [
        "=1+1",
        " +1",
        "-2",
        "@a hi",
        "\tx",
        "＝1",
        "1294030472427835393",
        "007",
        "12e3",
        "'tis",
        "\0=1",
    ]
    plain = ["12345", "a=b", 'say "שלום",\nthen go']
    header, *rows = cells(pl.DataFrame({"=text": risky + plain}))
    assert header == ["'=text"]
    assert [cell for (cell,) in rows] == [f"'{text}" for text in risky] + plain


def test_numbers_times_and_lists():
    table = pl.DataFrame(
        {
            "n": [-3, 1294030472427835393],
            "share": [-0.5, None],
            "at": [datetime(2024, 3, 1, 12, tzinfo=UTC), None],
            "tags": [["=a", "b"], []],
        }
    )
    assert cells(table)[1:] == [
        ["-3", "-0.5", "2024-03-01T12:00:00Z", "'=a b"],
        ["'1294030472427835393", "", "", ""],
    ]
    assert cells(table.clear()) == [table.columns]

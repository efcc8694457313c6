import polars as pl
import pytest

from core.errors import InputError
from ingest.readers.tables import dates, grids
from tests.ingest.tables.writing import A, read, utc, values

MOMENT, DAY = utc(2024, 3, 25, 14, 5), utc(2024, 3, 25)
SPELLINGS = {
    MOMENT: [
        *(
            "2024-03-25T14:05:00.000Z",
            "2024-03-25 14:05",
            "2024-03-25T19:35:00+05:30",
            "2024-03-25 09:05:00-0500",
        ),
        *("2024-03-25 14:05:00 UTC", "2024-03-25 10:05:00 EDT", "2024/3/25 14:05", "2024-03-25 15:05:00+01"),
        *("Mon Mar 25 14:05:00 +0000 2024", "Mon, 25 Mar 2024 14:05:00 GMT", "March 25th, 2024 at 2:05 p.m."),
        *("2:05 PM · Mar 25, 2024", "Mon Mar 25 2024 15:05:00 GMT+0100 (Central European Standard Time)"),
        *(
            "25/03/2024 14:05",
            "3/25/24 2:05 PM",
            "25.03.2024, 14:05:00",
            "25-Mar-24 14:05",
            "20240325T140500Z",
        ),
        *(
            "1711375500",
            "1711375500.0",
            "1711375500000",
            "1711375500000000",
            "45376.586805556",
            "20240325140500",
        ),
    ],
    DAY: ["2024-03-25", "25 March 2024", "20240325", "45376", "2024年3月25日", "3/25/2024 12:00 AM"],
    None: [
        "yesterday",
        "31/02/2024",
        "1.71E+09",
        "2024",
        "0000-01-01",
        "2024-03-25 25:61",
        "2024-03-25 14:05 IST",
    ],
}


def test_spellings():
    expected = {text: time for time, texts in SPELLINGS.items() for text in texts}
    read = dates.readings(pl.Series(list(expected)))
    assert dict(zip(expected, read["dmy"], strict=True)) == expected
    assert read["mdy"].equals(read["dmy"])


def test_an_ambiguous_date_stops_until_the_order_is_given(tmp_path):
    table = "id,date,text\n1,03/03/2024,a\n2,01/02/2024,b\n"
    with pytest.raises(InputError, match=r"line 3: .*'01/02/2024'.*--date-order dmy\|mdy"):
        read(tmp_path, table)
    assert read(tmp_path, table, date_order="dmy").posts["2"]["created_at"] == utc(2024, 2, 1)
    assert read(tmp_path, table, date_order="mdy").posts["2"]["created_at"] == utc(2024, 1, 2)


def test_a_later_batch_settles_the_order(tmp_path, monkeypatch):
    monkeypatch.setattr(grids, "_BATCH_CHARACTERS", 1)
    result = read(tmp_path, "id,date,text\n1,01/02/2024,a\n2,01/13/2024,b\n")
    assert result.posts["1"]["created_at"] == utc(2024, 1, 2)


def test_a_column_with_both_orders_settles_nothing(tmp_path):
    with pytest.raises(InputError, match="line 2"):
        read(tmp_path, "id,date,text\n1,01/02/2024,a\n2,01/13/2024,b\n3,13/01/2024,c\n")


@pytest.mark.parametrize("written", ["04/03/2023 10:30", "03/04/2023 10:30", "3/4/23 11:30"])
def test_an_x_id_settles_the_order_and_the_zone(tmp_path, written):
    assert read(tmp_path, f"tweet_id,date,text\n{A},{written},a\n").posts[A]["created_at"] == utc(
        2023, 3, 4, 10, 30
    )


def test_day_and_time_in_two_columns_and_an_unreadable_time(tmp_path):
    result = read(tmp_path, "id,date,time,text\n1,2024-03-25,14:05,a\n2,soon,,b\n")
    assert values(result.posts, "created_at") == {"1": MOMENT, "2": None}
    assert result.report.notes == {"unreadable times left out": 1}

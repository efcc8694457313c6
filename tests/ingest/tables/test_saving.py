"""A table gives the same result however it was saved, and a bad row costs only itself."""

import gzip

import polars as pl
import pytest
import xlsxwriter

from core.errors import InputError
from ingest import limits
from ingest.readers.tables import grids
from tests.ingest.reading import Read
from tests.ingest.tables.writing import A, B, read, skips, utc, values, write, write_workbook

HEADER = "post_id,username,created_at,text\n"
ROWS = f'{A},ana,2023-03-04 10:30:00,"Café ""shut""\nall day"\n{B},bo,2023-03-05 10:30:00,Open\n'
CLEAN = HEADER + ROWS
CELLS = [
    HEADER.strip().split(","),
    [A, "ana", utc(2023, 3, 4, 10, 30), 'Café "shut"\nall day'],
    [B, "bo", utc(2023, 3, 5, 10, 30), "Open"],
]


@pytest.fixture
def clean(tmp_path):
    posts = read(tmp_path, CLEAN, "clean.csv").posts
    assert values(posts, "text") == {A: 'Café "shut"\nall day', B: "Open"}
    return posts


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.strip(),
        CLEAN.replace("Open", "Open\0\0"),
        "\ufeff" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        " Post ID ,USERNAME,Created-At,Text\n" + ROWS,
        "Text\nExported:,today\n\n" + CLEAN,
        "\n" + HEADER + ",,,\n\n" + ROWS + " , ,,\n",
        CLEAN + "\ufeff" + CLEAN,
        "," + CLEAN.replace(A, f"0,{A}").replace(B, f"1,{B}"),
        CLEAN.replace(A, f"'{A}").replace(B, f'"=""{B}"""'),
    ],
)
def test_delimited_text(tmp_path, clean, saved):
    result = read(tmp_path, saved)
    assert (result.posts, result.report.skipped) == (clean, 0)


def test_encodings(tmp_path, clean):
    assert Read(write(tmp_path / "a.txt", CLEAN, "utf-16")).posts == clean
    windows = write(tmp_path / "b.csv", CLEAN, "cp1252")
    assert Read(windows, encoding="cp1252").posts == clean
    with pytest.raises(InputError, match=r"line 2: .*--encoding"):
        Read(windows)


def test_a_workbook_of_several_sheets(tmp_path, clean):
    path = write_workbook(
        tmp_path / "book.xlsx",
        About=[["Collected by the desk"]],
        First=[[], ["Posts"], *CELLS[:2], [], ["9"]],
        Empty=[],
        Second=[CELLS[0], CELLS[2]],
    )
    result = Read(path)
    assert result.posts == clean
    assert skips(result) == {6: "a post needs a text or a parent (sheet First)"}
    assert result.report.unread_files == ["book.xlsx, sheet About"]


def test_parquet_plain_or_packed(tmp_path, clean):
    path = tmp_path / "posts.parquet"
    pl.DataFrame(CELLS[1:], CELLS[0], orient="row").with_columns(
        pl.col("post_id").cast(pl.Int64), pl.col("created_at").dt.convert_time_zone("Asia/Tokyo")
    ).write_parquet(path)
    packed = tmp_path / "posts.gz"
    packed.write_bytes(gzip.compress(path.read_bytes()))
    assert Read(path).posts == Read(packed).posts == clean
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(InputError, match="damaged Parquet"):
        Read(path)


def test_batches_do_not_change_the_result(tmp_path, clean, monkeypatch):
    monkeypatch.setattr(grids, "_BATCH_CHARACTERS", 1)
    assert read(tmp_path, CLEAN).posts == clean


def test_bad_rows_are_listed_with_their_true_lines(tmp_path):
    result = read(
        tmp_path, 'id,text,lang\n1,"two\nlines",en\n\n2,a, b,en\n3,,en\n4,fine,en\nTotal,4,\n5,cut of'
    )
    assert set(result.posts) == {"1", "4"}
    assert skips(result) == {
        5: "4 cells under 3 headers; text that holds ',' needs quotes",
        6: "a post needs a text or a parent",
        8: "a row of totals",
        9: "the file ends after 2 of this row's 3 cells",
    }


@pytest.mark.parametrize("last", ["plain", '"quoted"', 'a screen of 5"'])
def test_an_unclosed_quote_swallows_no_rows(tmp_path, last):
    result = read(tmp_path, f'id,user,text\n1,ana,"never closed\n2,bo,second\n3,cy,{last}\n')
    assert set(result.posts) == {"2", "3"}
    assert list(skips(result)) == [2]


def test_tab_separated_text_may_begin_with_a_quotation_mark(tmp_path):
    result = read(tmp_path, 'id\tuser\ttext\n1\tana\t"No" he said\n2\tbo\t"Open\n3\tcy\tend\n')
    assert values(result.posts, "text") == {"1": '"No" he said', "2": '"Open', "3": "end"}


def test_a_second_header_in_another_order_stops_the_import(tmp_path):
    with pytest.raises(InputError, match="line 3: a second header"):
        read(tmp_path, "id,text\n1,a\ntext,id\nb,2\n")


def test_limits(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="too many unclosed quotes"):
        read(tmp_path, "id,text\n" + 'a","b\n' * 500)
    with xlsxwriter.Workbook(tmp_path / "far.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "text")
        sheet.write("BZ1000000", "stray")
    with pytest.raises(InputError, match="Clear stray cells"):
        Read(tmp_path / "far.xlsx")
    monkeypatch.setattr(limits, "RECORD_BYTES", 100)
    with pytest.raises(InputError, match="line 3: a line is over"):
        read(tmp_path, f"id,text\n1,a\n2,{'b' * 101}\n")
    monkeypatch.setattr(limits, "FIELD_BYTES", 20)
    result = read(tmp_path, f"id,text\n1,a\n2,{'b' * 21}\n")
    assert list(result.posts) == ["1"]
    assert "the text is over 20 bytes" in skips(result)[3]

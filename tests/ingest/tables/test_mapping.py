from pathlib import Path

import pytest

from core.errors import InputError
from ingest.files import files_in
from ingest.output import ReadOptions
from ingest.readers.tables import MAPPABLE_FIELDS, Preview, preview
from tests.ingest.reading import Read
from tests.ingest.tables.writing import read, values, write

GERMAN = "Export\nNr;Wer;Inhalt\n1;ana;Hallo\n2;bo;Tag\n"
MAPPING = {"id": "Nr", "handle": "wer", "text": "Inhalt"}
TWO_IDS = "id,query,id,text\n1,dam,77,a\n"


def previewed(folder, text, **options):
    with files_in(write(folder / "table.csv", text), folder) as (file,):
        return preview(file, ReadOptions(**options))


def test_unknown_columns_are_listed_and_can_be_mapped(tmp_path):
    with pytest.raises(InputError, match=r"Nr, Wer, Inhalt.*--map"):
        read(tmp_path, GERMAN)
    assert values(read(tmp_path, GERMAN, columns=MAPPING).posts, "text") == {"1": "Hallo", "2": "Tag"}


def test_a_table_of_long_texts_under_a_wrapped_header_can_be_mapped(tmp_path):
    result = read(
        tmp_path, 'Nr,"Der\nInhalt"\n1,"a\nb\nc\nd\ne"\n2,\n', columns={"id": "Nr", "text": "Der Inhalt"}
    )
    assert values(result.posts, "text") == {"1": "a\nb\nc\nd\ne"}
    assert [skip.line for skip in result.report.skips] == [8]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"body": "Inhalt"}, "no field 'body'. The fields are: id, url, text"),
        ({"id": "Nr", "text": "Inhlt"}, "no column 'Inhlt'. Its columns are: Nr, Wer, Inhalt"),
        ({"id": "Nr"}, "must also name a post's text"),
    ],
)
def test_a_wrong_mapping_lists_what_is_right(tmp_path, columns, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, GERMAN, columns=columns)


def test_a_mapping_overrides_common_names_and_can_change_the_kind(tmp_path):
    table = "id,text,english\n1,Hallo,Hello\n"
    assert read(tmp_path, table, columns={"text": "english"}).posts["1"]["text"] == "Hello"
    assert values(read(tmp_path, table, columns={"claim": "text"}).claims, "text") == {"1": "Hallo"}
    edges = read(tmp_path, GERMAN, columns={"amplifier": "Wer", "amplified": "Nr"})
    assert set(edges.amplifications) == {("ana", "1"), ("bo", "2")}


def test_a_mapping_leaves_other_tables_alone_and_prices_stay_unread(tmp_path):
    write(tmp_path / "a.csv", GERMAN)
    write(tmp_path / "b.csv", "claim\nThe dam burst\n")
    write(tmp_path / "codebook.csv", "column,meaning\ntext,what was said\nlang,its language\n")
    write(tmp_path / "prices.csv", "Date,Open,Close\n2024-01-02,1.5,1.6\n")
    result = Read(tmp_path, columns=MAPPING)
    assert (result.count("posts"), result.count("claims")) == (2, 1)
    assert [Path(name).name for name in result.report.unread_files] == ["codebook.csv", "prices.csv"]


def test_a_repeated_name_is_ambiguous_only_if_needed(tmp_path):
    with pytest.raises(InputError, match=r"'id' is ambiguous.*id \(column 1\) or id \(column 3\)"):
        read(tmp_path, TWO_IDS)
    assert list(read(tmp_path, TWO_IDS, columns={"id": "id (column 3)"}).posts) == ["77"]
    assert list(read(tmp_path, "id,note,note,text\n1,a,b,c\n").posts) == ["1"]


def test_preview(tmp_path):
    headers, rows = ["Nr", "Wer", "Inhalt"], [["1", "ana", "Hallo"], ["2", "bo", "Tag"]]
    assert previewed(tmp_path, GERMAN) == Preview(None, headers, {}, rows)
    assert previewed(tmp_path, GERMAN, columns=MAPPING) == Preview(
        "table of posts", headers, MAPPING | {"handle": "Wer"}, rows
    )
    ambiguous = previewed(tmp_path, TWO_IDS)
    assert ambiguous.headers == ["id (column 1)", "query", "id (column 3)", "text"]
    assert ambiguous.mapping == {"text": "text"}
    assert len(previewed(tmp_path, "id,text\n" + "1,a\n" * 50).rows) == 5


@pytest.mark.parametrize(
    "text", ["", '{"id": 1, "text": "a"}\n{"id": 2, "text": "b"}\n', "Some prose.\nMore of it.\n"]
)
def test_what_is_no_table_has_no_preview(tmp_path, text):
    assert previewed(tmp_path, text) is None


def test_the_manual_lists_every_field():
    manual = (Path(__file__).parents[3] / "docs/formats/tables.md").read_text(encoding="utf-8")
    assert [field for field in MAPPABLE_FIELDS if f"`{field}`" not in manual] == []

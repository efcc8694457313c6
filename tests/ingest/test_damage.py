"""Damage that the libraries underneath report in ways of their own."""

import io
import zipfile

import pytest

from core.errors import InputError
from tests.ingest.documents.invented import tweet
from tests.ingest.reading import Read
from tests.properties import formats

LINES = formats.json_lines([tweet(1), tweet(2, "A 🌴"), tweet(3)])
ROWS = [["id", "text"], ["1", "The bridge is closed"]]


def read(folder, content, **options):
    (folder / "export").write_bytes(content)
    return Read(folder / "export", **options)


def changed(content, place, byte):
    return content[:place] + bytes([byte]) + content[place + 1 :]


def test_half_a_character_in_utf16_costs_only_its_own_record(tmp_path):
    content = LINES.decode().encode("utf-16")
    result = read(tmp_path, content.replace("🌴".encode("utf-16-le"), b"\x3c\xd8")[:-5])
    assert (list(result.posts), [skip.line for skip in result.report.skips]) == (["1"], [2, 3])


def test_an_encoding_that_does_not_fit_at_all_is_named(tmp_path):
    with pytest.raises(InputError, match="not valid utf-16 text"):
        read(tmp_path, LINES, encoding="utf-16")


def test_a_zip_packed_by_an_unknown_method_is_refused(tmp_path):
    content, deflate64 = formats.zipped(LINES), 9
    with pytest.raises(InputError, match="compression method is not supported"):
        read(tmp_path, changed(content, content.index(b"PK\x01\x02") + 10, deflate64))


def test_a_workbook_whose_words_have_changed_is_refused(tmp_path):
    packed = zipfile.ZipFile(io.BytesIO(formats.workbook(ROWS)))
    with zipfile.ZipFile(stored := io.BytesIO(), "w") as plain:
        for name in packed.namelist():
            plain.writestr(name, packed.read(name))
    with pytest.raises(InputError, match="fails its checksum"):
        read(tmp_path, stored.getvalue().replace(b"closed", b"opened"))


def test_a_workbook_that_cannot_be_inflated_is_refused(tmp_path):
    content, name = formats.workbook(ROWS), b"xl/worksheets/sheet1.xml"
    with pytest.raises(InputError, match="damaged workbook"):
        read(tmp_path, changed(content, content.index(name) + len(name), 0xFF))

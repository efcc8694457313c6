import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest

from core.errors import InputError
from ingest import limits
from ingest.files import zstd
from tests.cases import tweet
from tests.ingest.reading import Read, write_lines


@pytest.fixture
def posts(tmp_path):
    return write_lines(tmp_path / "plain" / "posts.jsonl", tweet(1, "ann", "héllo"), tweet(2, "bo"))


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def saved(folder, content):
    (folder / "given").write_bytes(content)
    return folder / "given"


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        bz2.compress,
        lzma.compress,
        zstd.compress,
        lambda data: zipped({"a/posts": data, "__MACOSX/a/._posts": b"\0\5"}),
        lambda data: tarred({"./posts": data, "./._posts": b"\0\5"}),
        lambda data: zstd.compress(tarred({"inner.zip": zipped({"posts.gz": gzip.compress(data)})})),
    ],
)
def test_packing_changes_nothing_whatever_the_name(posts, tmp_path, pack):
    read = Read(saved(tmp_path, pack(posts.read_bytes())))
    assert read.posts == Read(posts.parent).posts
    assert (read.count("posts"), read.report.unread_files) == (2, [])


def test_archive_paths_never_reach_the_disk(posts, tmp_path):
    target = tmp_path / "escaped"
    members = {str(target): posts.read_bytes(), f"../../../../../../..{target}": posts.read_bytes()}
    for pack in (tarred, zipped):
        assert Read(saved(tmp_path, pack(members))).count("posts") == 2
    assert not target.exists()


def test_a_link_in_an_archive_is_not_followed(posts, tmp_path):
    with tarfile.open(tmp_path / "links.tar", "w") as archive:
        link = tarfile.TarInfo("posts.jsonl")
        link.type, link.linkname = tarfile.SYMTYPE, str(posts)
        archive.addfile(link)
    with pytest.raises(InputError, match="empty"):
        Read(tmp_path / "links.tar")


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"a": data})])
def test_an_archive_that_expands_absurdly_is_refused(posts, tmp_path, monkeypatch, pack):
    monkeypatch.setattr(limits, "EXPANSION_ALLOWANCE", 100_000)
    with pytest.raises(InputError, match="expands to over"):
        Read(saved(tmp_path, pack(posts.read_bytes() + b"\n" * 5_000_000)))


def test_archives_nested_too_deeply_are_refused(posts, tmp_path):
    content = posts.read_bytes()
    for _ in range(limits.ARCHIVE_DEPTH + 1):
        content = gzip.compress(content)
    with pytest.raises(InputError, match="archives deep"):
        Read(saved(tmp_path, content))


@pytest.mark.parametrize(
    "pack", [gzip.compress, lzma.compress, zstd.compress, lambda data: zipped({"a": data})]
)
def test_a_download_that_was_cut_short_says_so(tmp_path, pack):
    whole = pack(write_lines(tmp_path / "many", *(tweet(n, f"u{n}") for n in range(1, 5000))).read_bytes())
    with pytest.raises(InputError, match="cut short"):
        Read(saved(tmp_path, whole[: len(whole) * 3 // 4]))


def test_an_unknown_file_names_what_was_tried(tmp_path):
    with pytest.raises(InputError, match=r"Tried: .*PHEME.*X API v1\.1"):
        Read(saved(tmp_path, b"\x89PNG\r\n\x1a\n\0\0\0"))


def test_an_unknown_file_beside_known_ones_is_listed(posts):
    (posts.parent / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0")
    assert Read(posts.parent).report.unread_files == ["plain/photo.png"]

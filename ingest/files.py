"""The files inside whatever was given: a file, a folder, or archives within either.

Members are read in place and never written under their own names, so an archive's paths cannot escape.
"""

import bz2
import codecs
import gzip
import io
import json
import lzma
import os
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from compression import zstd
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any, cast

from core.errors import InputError
from ingest import limits

HEAD_BYTES = 1 << 16

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\x00": lzma.open,
    b"\x28\xb5\x2f\xfd": partial(zstd.open, options={zstd.DecompressionParameter.window_log_max: 31}),
}
# What unpacking raises on a damaged file. zipfile has RuntimeError for a method or flag that it lacks, and
# ValueError for a broken name or offset.
DAMAGE = (
    *(EOFError, OSError, RuntimeError, ValueError),
    *(lzma.LZMAError, zlib.error, zstd.ZstdError, zipfile.BadZipFile, tarfile.TarError),
)
# Hidden files and the litter of file managers, and a personal archive's private messages.
_NEVER_OPENED = re.compile(r"(^|/)(\.[^/.]|__MACOSX/|Thumbs\.db$|direct[-_]message)")

# As surrogateescape, which itself fails on most damage to UTF-16.
_MARK_UNDECODED = "whospread-mark"
codecs.register_error(_MARK_UNDECODED, lambda error: ("\udcff", cast(UnicodeDecodeError, error).end))


@dataclass(frozen=True, eq=False)
class File:
    name: str  # with forward slashes, starting at what was given; without a suffix such as .gz
    open: Callable[[], IO[bytes]]
    given_encoding: str | None = None

    @property
    def basename(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]

    def head(self, size: int = HEAD_BYTES) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    @cached_property
    def encoding(self) -> str:
        return self.given_encoding or json.detect_encoding(self.head(4))

    @contextmanager
    def open_text(self, newline: str | None = None) -> Iterator[IO[str]]:
        """Undecodable bytes become lone surrogates, so that only the record that holds them is lost."""
        try:
            with io.TextIOWrapper(self.open(), self.encoding, _MARK_UNDECODED, newline) as stream:
                yield stream
        except UnicodeError as error:
            raise InputError(
                f"{self.name} is not valid {self.encoding} text. Name its encoding with --encoding."
            ) from error

    def head_text(self, size: int = HEAD_BYTES) -> str:
        with self.open_text() as stream:
            return stream.read(size)

    def read_text(self) -> str:
        text = self.head_text(limits.DOCUMENT_BYTES + 1)
        if len(text) > limits.DOCUMENT_BYTES:
            raise InputError(
                f"{self.name} must be read whole and is over {limits.DOCUMENT_BYTES // limits.MB} MB. "
                "Split it, or save it as JSON Lines."
            )
        return text


def paths_in(path: Path) -> dict[str, Path]:
    """The files on disk that `path` stands for, by name."""
    if path.is_file():
        return {path.name: path}
    if not path.is_dir():
        raise InputError(f"There is no file or folder at {path}.")
    return dict(sorted(_walk(str(path), "")))


def _walk(folder: str, prefix: str) -> Iterator[tuple[str, Path]]:
    with os.scandir(folder) as entries:
        wanted = [entry for entry in entries if not _NEVER_OPENED.search(entry.name + "/" * entry.is_dir())]
    for entry in wanted:
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(entry.path, f"{prefix}{entry.name}/")
        elif entry.is_file():
            yield prefix + entry.name, Path(entry.path)


@contextmanager
def files_in(path: Path, scratch: Path, encoding: str | None = None) -> Iterator[list[File]]:
    """Every plain file in `path`, sorted by name. They can be opened until the block ends."""
    prefix = f"{path.resolve().name}/" if path.is_dir() else ""
    with ExitStack() as stack:
        found: list[File] = []
        for name, inner in paths_in(path).items():
            unpacker = _Unpacker(inner, scratch, stack)
            found += unpacker.unpack(File(prefix + name, partial(_open_path, inner), encoding), depth=0)
        yield sorted(found, key=lambda file: file.name)


def _open_path(path: Path) -> IO[bytes]:
    return path.open("rb")


class _Unpacker:
    """Opens up one file on disk, within one allowance for all that it holds."""

    def __init__(self, path: Path, scratch: Path, stack: ExitStack) -> None:
        self.path, self.scratch, self.stack = path, scratch, stack
        self.allowance = max(limits.EXPANSION_ALLOWANCE, path.stat().st_size * limits.EXPANSION_RATIO)
        self.expanded = 0
        self.files = 0

    def unpack(self, file: File, depth: int) -> Iterator[File]:
        head = file.head(512)
        members = self._members(file, head)
        if members is None:
            yield file
            return
        if depth >= limits.ARCHIVE_DEPTH:
            raise InputError(f"{file.name} is nested over {limits.ARCHIVE_DEPTH} archives deep. Unpack it.")
        try:
            for member in members:
                self.files += 1
                if self.files > limits.ARCHIVE_FILES:
                    raise InputError(f"{self.path.name} holds over {limits.ARCHIVE_FILES:,} files. Split it.")
                yield from self.unpack(member, depth + 1)
        except DAMAGE as error:
            raise _damaged(file.name, error) from error

    def _members(self, file: File, head: bytes) -> Iterator[File] | None:
        for magic, decompress in _DECOMPRESSORS.items():
            if head.startswith(magic):
                return self._decompressed(file, decompress)
        if head[257:262] == b"ustar":
            return self._tar_members(file)
        if head.startswith(b"PK\x03\x04"):
            try:
                archive = self.stack.enter_context(zipfile.ZipFile(self._seekable(file)))
            except DAMAGE as error:
                raise _damaged(file.name, error) from error
            self.spend(sum(member.file_size for member in archive.infolist()))
            is_workbook = "[Content_Types].xml" in archive.namelist()
            return None if is_workbook else self._zip_members(file, archive)
        return None

    def _decompressed(self, file: File, decompress: Callable[[IO[bytes]], Any]) -> Iterator[File]:
        name = re.sub(r"\.(gz|bz2|xz|zst)$", "", file.name, flags=re.IGNORECASE)
        meter = _Meter(self)

        def open_stream() -> IO[bytes]:
            packed = file.open()
            return io.BufferedReader(_Expanding(file.name, decompress(packed), meter, packed))

        yield File(name, open_stream, file.given_encoding)

    def _zip_members(self, file: File, archive: zipfile.ZipFile) -> Iterator[File]:
        def open_member(name: str, member: zipfile.ZipInfo) -> IO[bytes]:
            return io.BufferedReader(_Expanding(name, archive.open(member)))

        for member in archive.infolist():
            inner = member.filename.replace("\\", "/")
            if member.flag_bits & 1:
                raise InputError(f"{file.name} is locked with a password. Unpack it and import the folder.")
            if not member.is_dir() and not _NEVER_OPENED.search(inner):
                name = f"{file.name}/{inner}"
                yield File(name, partial(open_member, name, member), file.given_encoding)

    def _tar_members(self, file: File) -> Iterator[File]:
        archive = self.stack.enter_context(tarfile.TarFile(fileobj=self._seekable(file)))
        for member in archive:
            if member.issparse():
                self.spend(member.size)
            if member.isfile() and not _NEVER_OPENED.search(member.name):
                opener: Any = partial(archive.extractfile, member)
                yield File(f"{file.name}/{member.name.removeprefix('./')}", opener, file.given_encoding)

    def _seekable(self, file: File) -> IO[bytes]:
        stream = self.stack.enter_context(file.open())
        if stream.seekable():
            return stream
        copy = self.stack.enter_context(tempfile.TemporaryFile(dir=self.scratch))  # noqa: SIM115
        shutil.copyfileobj(stream, copy, limits.MB)
        copy.seek(0)
        return copy

    def spend(self, size: int) -> None:
        self.expanded += size
        if self.expanded > self.allowance:
            raise InputError(
                f"{self.path.name} expands to over {limits.EXPANSION_RATIO} times its size, which no real "
                "export does. If you trust it, unpack it and import the result."
            )


@dataclass
class _Meter:
    """Charges each byte of one compressed file once, however often the file is read."""

    unpacker: _Unpacker
    furthest: int = 0

    def reach(self, position: int) -> None:
        if position > self.furthest:
            self.unpacker.spend(position - self.furthest)
            self.furthest = position


class _Expanding(io.RawIOBase):
    """A decompressor's output, with its many kinds of failure turned into one message."""

    def __init__(
        self, name: str, stream: Any, meter: _Meter | None = None, packed: IO[bytes] | None = None
    ) -> None:
        self.file_name, self.stream, self.meter, self.packed = name, stream, meter, packed
        self.position = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            size: int = self.stream.readinto(buffer)
        except DAMAGE as error:
            raise _damaged(self.file_name, error) from error
        self.position += size
        if self.meter:
            self.meter.reach(self.position)
        return size

    def close(self) -> None:
        self.stream.close()
        if self.packed:
            self.packed.close()
        super().close()


def _damaged(name: str, error: Exception) -> InputError:
    return InputError(
        f"{name} could not be unpacked ({error}). It may be damaged or cut short: copy it again."
    )

"""Records from JSON as people keep it: one a line, a list, or one document spread over many lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import msgspec

from core.errors import InputError
from ingest import limits
from ingest.files import File
from ingest.output import BadRecordError, Output
from ingest.reader import Reader

T = TypeVar("T")

SAMPLED_RECORDS = 20

_UNREADABLE = (msgspec.MsgspecError, UnicodeError, RecursionError)
# An indented document opens with a bracket alone, or with a key whose value goes on below.
_OPENS_DOCUMENT = re.compile(r"\s*(\[|\{\s*\n|\{[^\n]*[\[{,]\s*\n\s*[\s\"])")
_samples: WeakKeyDictionary[File, list[dict[str, Any]]] = WeakKeyDictionary()


def json_reader(
    name: str,
    recognises: Callable[[dict[str, Any]], bool],
    shape: type[T],
    convert: Callable[[T, Output], None],
) -> Reader:
    """A reader for a format whose records each stand alone. `shape` is what msgspec decodes them into."""

    def read(files: Sequence[File], out: Output) -> None:
        for file in files:
            read_records(file, shape, convert, out)

    return Reader(name, lambda files: [file for file in files if any(map(recognises, sample(file)))], read)


def read_records(file: File, shape: type[T], convert: Callable[[T, Output], None], out: Output) -> None:
    """Convert each record, skipping those that do not decode or that `convert` refuses."""
    # Not strict, because exports write numbers as strings.
    decode = msgspec.json.Decoder(shape, strict=False).decode
    for line, raw in _raw_records(file):
        try:
            convert(decode(raw), out)
        except (*_UNREADABLE, BadRecordError) as error:
            out.skip(file, line, _cause(error))


def sample(file: File) -> list[dict[str, Any]]:
    """The first objects in a file, by which readers recognise it. Empty if it is not JSON."""
    if file not in _samples:
        found = []
        if re.search(r"^\s*[\[{]", file.head_text(), re.MULTILINE):
            for _, raw in islice(_raw_records(file), SAMPLED_RECORDS):
                with suppress(*_UNREADABLE):
                    found.append(msgspec.json.decode(raw, type=dict[str, Any]))
        _samples[file] = found
    return _samples[file]


def _raw_records(file: File) -> Iterator[tuple[int, str | msgspec.Raw]]:
    """Each record with the line on which it starts."""
    if _OPENS_DOCUMENT.match(file.head_text()):
        text = file.read_text()
        with suppress(*_UNREADABLE):
            return _located(text, text.encode())
    return _lines(file)


def _located(text: str, document: bytes) -> Iterator[tuple[int, msgspec.Raw]]:
    is_list = text.lstrip().startswith("[")
    records = (
        msgspec.json.decode(document, type=list[msgspec.Raw])
        if is_list
        else [msgspec.json.decode(document, type=msgspec.Raw)]
    )

    def walk() -> Iterator[tuple[int, msgspec.Raw]]:
        line, start, end = 1, 0, 0
        for record in records:
            found = document.index(bytes(memoryview(record)[:1]), end)
            line += document.count(b"\n", start, found)
            start, end = found, found + len(record)
            yield line, record

    return walk()


def _lines(file: File) -> Iterator[tuple[int, str]]:
    with file.open_text() as stream:
        for number, line in enumerate(iter(lambda: stream.readline(limits.RECORD_BYTES + 1), ""), 1):
            if len(line) > limits.RECORD_BYTES:
                raise InputError(
                    f"{file.name}, line {number}: a record is over {limits.RECORD_BYTES // limits.MB} MB. "
                    "Save the file with one post or page a line."
                )
            if not line.isspace():
                yield number, line


def _cause(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "not UTF-8 text; save the file as UTF-8, or name its encoding with --encoding"
    if isinstance(error, RecursionError):
        return "nested too deeply"
    return str(error)

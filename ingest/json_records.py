"""Records from JSON as people keep it: one a line, a list, or documents spread over many lines."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from io import BufferedReader, RawIOBase
from itertools import islice
from typing import Annotated, Any, Union, cast, get_args, get_origin
from weakref import WeakKeyDictionary

import msgspec

from core.errors import InputError
from ingest import limits
from ingest.files import File
from ingest.output import BadRecordError, Output
from ingest.reader import Reader

Count = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]

SAMPLED_RECORDS = 20
SAMPLED_BYTES = limits.MB

NO_ID = "no post id, or one that was rounded to a floating-point number"
NO_CONTENT = "a post with neither text nor parent"
NOT_UTF8 = "not UTF-8 text; save the file as UTF-8, or name its encoding with --encoding"

_BUFFER_BYTES = 1 << 17
_UNREADABLE = (msgspec.MsgspecError, ValueError, RecursionError)
# X archives and other web exports assign their JSON to a variable.
_ASSIGNMENT = re.compile(r"\s*(?:window\.[\w.]+\s*=\s*)?")
# An indented document opens with a bracket alone, or with a key whose value goes on below.
_OPENS_DOCUMENT = re.compile(r"\[|\{\s*\n|\{[^\n]*[\[{,][ \t]*\n[ \t\"]")
_BETWEEN_RECORDS = re.compile(r"[\s,;\[\]\ufeff]*")
_scan = json.JSONDecoder(parse_constant=lambda name: None).raw_decode
_samples: WeakKeyDictionary[File, list[dict[str, Any]]] = WeakKeyDictionary()


def json_reader[T](
    name: str,
    recognises: Callable[[dict[str, Any]], bool],
    shape: type[T],
    convert: Callable[[T, Output], None],
) -> Reader:
    """A reader for a format whose records each stand alone. `shape` is what msgspec decodes them into."""

    def read(files: Sequence[File], out: Output) -> None:
        for file in files:
            read_records(file, shape, convert, out)

    return Reader(name, partial(files_holding, recognises), read, divisible=True)


def files_holding(recognises: Callable[[dict[str, Any]], bool], files: Sequence[File]) -> list[File]:
    chosen = []
    for file in files:
        with suppress(RecursionError):
            if any(map(recognises, sample(file))):
                chosen.append(file)
    return chosen


def read_records[T](file: File, shape: type[T], convert: Callable[[T, Output], None], out: Output) -> None:
    """Convert each record, skipping those that do not decode or that `convert` refuses."""
    # Not strict, because exports write numbers as strings.
    decode = msgspec.json.Decoder(shape, strict=False).decode
    for line, raw in islice(_raw_records(file), out.share.start, None, out.share.step):
        try:
            try:
                records = [decode(raw)]
            except msgspec.DecodeError:
                records = _salvage_all(raw, shape, out)
        except _UNREADABLE as error:
            out.skip(file, line, _cause(error))
            continue
        try:
            convert_each(records, convert, out)
        except BadRecordError as error:
            for cause in error.args:
                out.skip(file, line, cause)
        except RecursionError as error:
            out.skip(file, line, _cause(error))


def convert_each[T](items: Iterable[T], convert: Callable[[T, Output], None], out: Output) -> None:
    """For a record that holds many posts: each one refused is counted, and the others load."""
    causes: list[str] = []
    for item in items:
        try:
            convert(item, out)
        except BadRecordError as error:
            causes += error.args
    if causes:
        raise BadRecordError(*causes)


def salvage(value: Any, shape: Any, out: Output) -> Any:
    """Parsed JSON as `shape`, less the optional fields and list items that do not fit it."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError:
        for option in get_args(shape) if get_origin(shape) is Union else [shape]:
            if isinstance(value, list) and get_origin(option) is list:
                items = ((index, item, get_args(option)[0]) for index, item in enumerate(value))
                return list(_fitting(items, out).values())
            if isinstance(value, dict) and hasattr(option, "__struct_fields__"):
                fields = ((key, value[key], hint) for key, hint in _hints(option).items() if key in value)
                return msgspec.convert(_fitting(fields, out), option, strict=False)
        raise


def _fitting[T](parts: Iterable[tuple[T, Any, Any]], out: Output) -> dict[T, Any]:
    kept = {}
    for key, value, shape in parts:
        try:
            kept[key] = salvage(value, shape, out)
        except msgspec.ValidationError:
            what = f"values of `{key}`" if isinstance(key, str) else "list items"
            out.note(f"{what} in an unexpected form, left out")
    return kept


@cache
def _hints(struct: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.encode_name: field.type for field in msgspec.structs.fields(struct)}


def _parse_leniently(text: str) -> list[Any]:
    """Allows what programs write but JSON forbids: several values in a row, NaN and half an emoji."""
    values: list[Any] = []
    position = 0
    while (start := _end_of(_BETWEEN_RECORDS, text, position)) < len(text) or not values:
        value, position = _scan(text, start)
        values.append(value)
    return values


def _salvage_all[T](raw: bytes, shape: type[T], out: Output) -> list[T]:
    # Encoding drops the half emoji, which no table could hold.
    whole = json.dumps(_parse_leniently(raw.decode()), ensure_ascii=False).encode(errors="ignore")
    return [salvage(value, shape, out) for value in json.loads(whole)]


def sample(file: File) -> list[dict[str, Any]]:
    """The first objects in a file, by which readers recognise it. Empty if it is not JSON."""
    if file not in _samples:
        found, size = [], 0
        # A personal archive's files say what they hold, and most of them are nobody else's business.
        head = file.head_text()
        if re.search(r"^\s*[\[{]", head, re.MULTILINE) and not head.lstrip().startswith("window."):
            for _, raw in islice(_raw_records(file), SAMPLED_RECORDS):
                with suppress(*_UNREADABLE):
                    values = _parse_leniently(raw.decode(errors="replace"))
                    found += [value for value in values[:SAMPLED_RECORDS] if isinstance(value, dict)]
                if found and (size := size + len(raw)) > SAMPLED_BYTES:
                    break
        _samples[file] = found
    return _samples[file]


def _raw_records(file: File) -> Iterator[tuple[int, bytes]]:
    """Each record in UTF-8, with the line on which it starts."""
    head = file.head_text()
    start = _end_of(_ASSIGNMENT, head, 0)
    return _documents(file.read_text(), start) if _OPENS_DOCUMENT.match(head, start) else _lines(file)


def _documents(text: str, position: int) -> Iterator[tuple[int, bytes]]:
    """The objects in lists or in a row. After a damaged one, it goes on at the next with the same indent."""
    line, counted = 1, 0
    while (start := _end_of(_BETWEEN_RECORDS, text, position)) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            _, position = _scan(text, start)
        except ValueError, RecursionError:
            indent = text[text.rfind("\n", 0, start) + 1 : start]
            position = text.find("\n" + (indent if indent.isspace() else "") + "{", start)
            position = position if position > 0 else len(text)
        yield line, _utf8(text[start:position])


def _lines(file: File) -> Iterator[tuple[int, bytes]]:
    # UTF-8 goes to the parser as it is: a detour through text would cost more than the parsing.
    is_plain = file.encoding == "utf-8" and b"\n" in file.head()
    with (
        BufferedReader(cast(RawIOBase, file.open()), _BUFFER_BYTES)
        if is_plain
        else file.open_text() as stream
    ):
        read = partial(stream.readline, limits.RECORD_BYTES + 1)
        lines: Iterator[Any] = iter(read, b"") if is_plain else map(_utf8, iter(read, ""))
        for number, line in enumerate(lines, 1):
            if len(line) > limits.RECORD_BYTES:
                raise InputError(
                    f"{file.name}, line {number}: a record is over {limits.RECORD_BYTES // limits.MB} MB. "
                    "Save the file with one post or page a line."
                )
            if not line.isspace():
                yield number, line


def _utf8(text: Any) -> bytes:
    return str(text).encode(errors="surrogatepass")


def _end_of(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def _cause(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return NOT_UTF8
    if isinstance(error, RecursionError):
        return "nested too deeply"
    if isinstance(error, json.JSONDecodeError):
        return f"invalid or cut-off JSON ({error.msg.removesuffix(' at')} at character {error.pos + 1})"
    return str(error)

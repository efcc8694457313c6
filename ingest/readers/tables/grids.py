"""Delimited text, a workbook's sheets and Parquet, all as grids of text cells."""

import io
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice

import fastexcel
import polars as pl

from core.errors import InputError
from ingest import limits
from ingest.files import DAMAGE, File
from ingest.readers.tables import delimited

TOP_ROWS = 50  # a header is looked for this far down
SHEET_CELLS = 50_000_000  # a sheet is held whole, empty cells included

_DELIMITERS = (",", "\t", ";", "|")
_BATCH_CHARACTERS = 16 * limits.MB
_LONGEST_HEADER = 100_000

Fault = Callable[[int, str], None]


@dataclass(frozen=True)
class Extent:
    header_line: int
    width: int
    positions: dict[str, int]  # the columns wanted, by the names to give them
    batch_rows: int


@dataclass(frozen=True)
class Grid:
    top: dict[int, list[str]]  # the first rows, by their last line
    # The rows below the header, with their `line`. Blank rows are left out and bad ones reported.
    batches: Callable[[Extent, Fault], Iterator[pl.DataFrame]]
    sheet: str | None = None
    typed: bool = False  # the format itself says that this is a table


def is_binary_table(file: File) -> bool:
    return _is_parquet(file) or _is_workbook(file)


def grids(file: File) -> Iterator[list[Grid]]:
    """For each table in the file, the ways in which it might be divided into cells."""
    if _is_parquet(file):
        with _parquet(file) as frame:
            header = frame.collect_schema().names()
        yield [Grid({0: header}, partial(_parquet_batches, file), typed=True)]
    elif _is_workbook(file):
        yield from ([grid] for grid in _sheets(file))
    else:
        yield _text_grids(file)


def _text_grids(file: File) -> list[Grid]:
    with file.open_text(newline="") as stream:
        lines = list(islice(iter(lambda: stream.readline(_LONGEST_HEADER), ""), TOP_ROWS))
    start = "".join(lines).lstrip()
    if "\0" in start.partition("\n")[0] or re.match(r'[{<]|\[\s*[{\["]', start):
        return []
    lines = [line.encode(errors="replace").decode().removeprefix("\ufeff") for line in lines]
    declared = re.match(r'"?sep=([^\w"\r\n])', start, re.IGNORECASE)
    return [
        Grid(
            delimited.split(lines, delimiter),
            partial(_text_batches, file, delimiter),
        )
        for delimiter in (declared[1] if declared else _DELIMITERS)
    ]


def _text_batches(file: File, delimiter: str, extent: Extent, fault: Fault) -> Iterator[pl.DataFrame]:
    def frame() -> pl.DataFrame:
        cells = {name: [row[position] for row in rows] for name, position in extent.positions.items()}
        return pl.DataFrame(cells, dict.fromkeys(cells, pl.String)).with_columns(
            line=pl.Series(lines, dtype=pl.Int64)
        )

    lines: list[int] = []
    rows: list[list[str]] = []
    size = 0
    delimiter = delimiter if extent.width > 1 else delimited.WHOLE_LINE
    for line, row in delimited.rows(file, delimiter, extent.header_line, extent.width):
        if isinstance(row, str):
            fault(line, row)
            continue
        lines.append(line)
        rows.append(row)
        size += len("".join(row)) + extent.width
        if len(rows) >= extent.batch_rows or size >= _BATCH_CHARACTERS:
            yield frame()
            lines, rows, size = [], [], 0
    yield frame()


def _frame_rows(cells: pl.DataFrame, first_line: int) -> pl.DataFrame:
    filled = pl.any_horizontal(pl.exclude("line").str.strip_chars() != "")
    return cells.with_columns(line=pl.int_range(pl.len()) + first_line).filter(filled)


def _is_parquet(file: File) -> bool:
    return file.head(4) == b"PAR1"


@contextmanager
def _parquet(file: File) -> Iterator[pl.LazyFrame]:
    with file.open() as stream, tempfile.NamedTemporaryFile() as copy:
        # Parquet is read from its end, which a member of an archive does not allow.
        on_disk = isinstance(getattr(stream, "raw", None), io.FileIO)
        if not on_disk:
            shutil.copyfileobj(stream, copy)
            copy.flush()
        try:
            yield pl.scan_parquet(stream.name if on_disk else copy.name, glob=False)
        except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
            raise InputError(f"{file.name} is a damaged Parquet file ({error}). Copy it again.") from error


def _parquet_batches(file: File, extent: Extent, fault: Fault) -> Iterator[pl.DataFrame]:
    with _parquet(file) as frame:
        types = frame.collect_schema().dtypes()
        cells = frame.select(
            _as_text(pl.nth(at), types[at]).alias(name) for name, at in extent.positions.items()
        )
        for start in range(0, frame.select(pl.len()).collect().item(), extent.batch_rows):
            yield _frame_rows(cells.slice(start, extent.batch_rows).collect(), start + 1)


def _as_text(value: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    if isinstance(dtype, pl.List) and not dtype.inner.is_nested():
        return value.list.eval(_as_text(pl.element(), dtype.inner)).list.join(" ")  # type: ignore[arg-type]
    if dtype.is_nested():
        as_json = pl.struct(cell=value).struct.json_encode()
        return as_json.str.strip_prefix('{"cell":').str.strip_suffix("}")
    text = value.cast(pl.String)
    if dtype == pl.Float32:
        # Such a float has lost digits long before it is printed with an exponent.
        return pl.when((value >= 1 << 24) & ~text.str.contains("e")).then(text + "e+0").otherwise(text)
    return text


def _is_workbook(file: File) -> bool:
    # Any other zip has been unpacked by now.
    return file.head(4) == b"PK\x03\x04"


def _sheets(file: File) -> Iterator[Grid]:
    content = file.head(limits.DOCUMENT_BYTES + 1)
    if len(content) > limits.DOCUMENT_BYTES:
        raise InputError(f"{file.name} is over {limits.DOCUMENT_BYTES // limits.MB} MB. Save it as CSV.")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as parts:
            if not any(name.startswith("xl/") for name in parts.namelist()):
                return
            # The parser checks no checksum, and would pass on a changed text or id.
            if broken := parts.testzip():
                raise zipfile.BadZipFile(f"{broken} fails its checksum")
            _check_sheet_sizes(file, parts)
        workbook = fastexcel.read_excel(content)
        for name in workbook.sheet_names:
            cells = _sheet_cells(workbook, name)
            top = {line: list(row) for line, row in enumerate(cells.head(TOP_ROWS).fill_null("").rows(), 1)}
            yield Grid(top, partial(_sheet_batches, cells), name, typed=True)
    except (fastexcel.FastExcelError, *DAMAGE) as error:
        raise InputError(f"{file.name} is a damaged workbook ({error}). Save it again, or as CSV.") from error


def _check_sheet_sizes(file: File, parts: zipfile.ZipFile) -> None:
    """One stray cell in a far corner would make the parser allocate every cell up to it."""
    for name in parts.namelist():
        if "worksheets/" not in name:
            continue
        height = width = 1
        with parts.open(name) as sheet:
            while chunk := sheet.read(limits.MB):
                filled = re.findall(rb' r="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>', chunk)
                height = max([height, *map(int, {row for _, row in filled})])
                width = max([width, *map(_column_number, {column for column, _ in filled})])
        if height * width > SHEET_CELLS:
            raise InputError(
                f"{file.name} has a sheet that spans over {SHEET_CELLS:,} cells. "
                "Clear stray cells, or save it as CSV."
            )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _sheet_cells(workbook: fastexcel.ExcelReader, name: str) -> pl.DataFrame:
    text = workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
    long = [column for column in text.columns if text[column].str.contains(r"^\d{16,}$").any()]
    if not long:
        return text
    # A long number and the same digits stored as text print alike, but only a number has a truth value.
    truth = workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="boolean").to_polars()
    return text.with_columns(
        pl.when(truth[column].is_not_null() & pl.col(column).str.contains(r"^\d{16,}$"))
        .then(pl.col(column) + ".0")
        .otherwise(column)
        for column in long
    )


def _sheet_batches(cells: pl.DataFrame, extent: Extent, fault: Fault) -> Iterator[pl.DataFrame]:
    wanted = cells.select(pl.nth(position).alias(name) for name, position in extent.positions.items())
    for start in range(extent.header_line, len(cells), extent.batch_rows):
        yield _frame_rows(wanted.slice(start, extent.batch_rows), start + 1)

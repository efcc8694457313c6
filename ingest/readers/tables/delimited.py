"""Rows of delimited text, each with the line on which it starts.

Polars' own parser can neither name a bad row's line nor recover from an unclosed quote, so `csv` splits the
rows and Polars takes over from there.
"""

import csv
import re
from collections import deque
from collections.abc import Iterator
from typing import IO

from core.errors import InputError
from ingest import limits
from ingest.files import File

WHOLE_LINE = "\x1f"  # the delimiter of a table with one column, whose commas are text

_REREAD_RATIO = 20

csv.field_size_limit(limits.RECORD_BYTES)


def split(lines: list[str], delimiter: str) -> dict[int, list[str]]:
    """A lenient look at a file's first rows, by the line on which each ends."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return {reader.line_num: cells for cells in reader}  # noqa: B035 (the key advances)


def rows(file: File, delimiter: str, after_line: int, width: int) -> Iterator[tuple[int, list[str] | str]]:
    """Each row's `width` cells or, for a bad row, what is wrong with it."""
    with file.open_text(newline="") as stream:
        lines = _Lines(file, stream)
        for _ in range(after_line):
            next(lines)
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        rows_are_ragged = False
        while True:
            number = lines.begin_row()
            try:
                cells = next(reader)
                misquoted = len(lines.row) > 1 and _swallowed_rows(cells, lines.row, delimiter, width)
            except StopIteration:
                return
            except csv.Error:
                misquoted = True
            if misquoted:
                yield number, _without_quoting(lines.keep_first_line(), delimiter, width)
            elif not any(map(str.strip, cells)):
                continue
            elif len(cells) == width:
                yield number, cells
            elif _overflows(cells, width):
                yield (
                    number,
                    f"{len(cells)} cells under {width} headers; text that holds {delimiter!r} needs quotes",
                )
            elif len(cells) < width and not rows_are_ragged and not lines.row[-1].endswith(("\n", "\r")):
                yield number, f"the file ends after {len(cells)} of this row's {width} cells"
            else:
                # Spreadsheets and people both leave out empty cells at the end of a row.
                rows_are_ragged |= len(cells) < width
                yield number, (cells + [""] * width)[:width]


def _overflows(cells: list[str], width: int) -> bool:
    return any(map(str.strip, cells[width:]))


def _swallowed_rows(cells: list[str], lines: list[str], delimiter: str, width: int) -> bool:
    """Whether a row of several lines is really several rows, between two stray quotes."""
    if width < 3 or any(line.count(delimiter) < width - 1 for line in lines if line.strip()):
        return False
    starts = {re.sub(r"\d+", "0", line.partition(delimiter)[0]) for line in lines if line.strip()}
    return len(cells) != width or (len(starts) == 1 and "0" in starts.pop())


def _without_quoting(line: str, delimiter: str, width: int) -> list[str] | str:
    """Tab-separated exports often quote nothing, so that a cell may begin with a quotation mark."""
    cells = line.rstrip("\r\n").split(delimiter)
    if len(cells) == width and (delimiter == "\t" or all(cell.count('"') % 2 == 0 for cell in cells)):
        return cells
    return "a quote is not closed, or is not doubled inside a quoted cell"


class _Lines:
    """Feeds the parser, and can take back the lines that an unclosed quote made it consume."""

    def __init__(self, file: File, stream: IO[str]) -> None:
        self.file, self.stream = file, stream
        self.row: list[str] = []
        self.row_size = self.read = self.reread = 0
        self.taken_back: deque[str] = deque()

    def __iter__(self) -> _Lines:
        return self

    def __next__(self) -> str:
        line = self.taken_back.popleft() if self.taken_back else self._read_line()
        self.row.append(line)
        self.row_size += len(line)
        if self.row_size > limits.RECORD_BYTES:
            raise csv.Error
        return line

    def begin_row(self) -> int:
        self.row, self.row_size = [], 0
        return self.read - len(self.taken_back) + 1

    def keep_first_line(self) -> str:
        self.taken_back.extendleft(reversed(self.row[1:]))
        self.reread += len(self.row) - 1
        if self.reread > _REREAD_RATIO * self.read:
            raise InputError(f"{self.file.name} has too many unclosed quotes to be read. Export it again.")
        return self.row[0]

    def _read_line(self) -> str:
        try:
            line = self.stream.readline(limits.RECORD_BYTES + 1)
            size = len(line.encode())
        except UnicodeError as error:
            raise InputError(
                f"{self.file.name}, line {self.read + 1}: not valid {self.file.encoding} text. "
                "Save the table as UTF-8, or name its encoding, as in --encoding cp1252."
            ) from error
        if not line:
            raise StopIteration
        self.read += 1
        if size > limits.RECORD_BYTES:
            raise InputError(
                f"{self.file.name}, line {self.read}: a line is over {limits.RECORD_BYTES // limits.MB} MB, "
                "which no table of posts needs. Check that the file has one row a line."
            )
        # Files joined end to end keep their byte-order marks.
        return line.removeprefix("\ufeff")

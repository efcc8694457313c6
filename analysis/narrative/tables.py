"""Reads the few columns that a table of prices or of counts needs, with the importer's own splitting."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import polars as pl

from core.errors import InputError
from ingest import limits
from ingest.files import File
from ingest.readers.tables import dates
from ingest.readers.tables.grids import Extent, Grid, grids

LARGEST_FILE = 20 * limits.MB

_ROWS_AT_ONCE = 100_000


@dataclass(frozen=True)
class Sheet:
    file: File
    grid: Grid
    header_line: int

    @classmethod
    def find(cls, file: File, column: str) -> Sheet | None:
        """The table whose header has a cell that matches the pattern `column`."""
        require_small(file)
        sheets = (cls(file, grid, line) for ways in grids(file) for grid in ways for line in grid.top)
        headed = (sheet for sheet in sheets if len(sheet.header) > 1 and sheet.positions(column))
        return max(headed, key=lambda sheet: len(sheet.header), default=None)

    @property
    def header(self) -> list[str]:
        return self.grid.top[self.header_line]

    def positions(self, column: str) -> list[int]:
        names = (re.sub(r"[\W_]+", " ", cell).strip().lower() for cell in self.header)
        return [place for place, name in enumerate(names) if re.fullmatch(column, name)]

    def read(self, positions: Mapping[str, int]) -> pl.DataFrame:
        """Those columns as text, with each row's `line`. An empty cell is null."""

        def refuse(line: int, cause: str) -> None:
            raise InputError(f"{self.file.name}, line {line}: {cause}.")

        extent = Extent(self.header_line, len(self.header), dict(positions), _ROWS_AT_ONCE)
        batches = list(self.grid.batches(extent, refuse))
        if not batches:
            raise InputError(f"{self.file.name} has no rows below its header.")
        return pl.concat(batches).with_columns(pl.col(pl.String).str.strip_chars().replace("", None))

    def require(self, rows: pl.DataFrame, is_good: pl.Series, column: str, complaint: str) -> None:
        for row in rows.filter(~is_good.fill_null(False)).head(1).iter_rows(named=True):
            raise InputError(f"{self.file.name}, line {row['line']}: {row[column] or ''!r} {complaint}")

    def times(self, rows: pl.DataFrame, column: str) -> pl.Series:
        read, evident = dates.readings(rows[column]), dates.evident_orders(rows[column])
        self.require(rows, read["dmy"].is_not_null(), column, "is not a date. Write dates as 2024-03-01.")
        if len(evident) == 1:
            return read[evident.pop()]
        unclear = "could have the day or the month first. Write dates as 2024-03-01."
        self.require(rows, read["dmy"] == read["mdy"], column, unclear)
        return read["dmy"]


def require_small(file: File) -> None:
    if len(file.head(LARGEST_FILE + 1)) > LARGEST_FILE:
        raise InputError(
            f"{file.name} is over {LARGEST_FILE // limits.MB} MB, too large for prices or counts."
        )

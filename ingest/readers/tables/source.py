"""One recognised table being read: its clean batches, its refused rows and the order of its dates."""

from collections.abc import Iterator
from functools import cached_property

import polars as pl

from core.errors import InputError
from core.times import TIME
from ingest import limits
from ingest.ids import time_in_x_id
from ingest.output import Output
from ingest.readers.tables import dates, exact_ids
from ingest.readers.tables.cells import with_fields
from ingest.readers.tables.grids import Fault
from ingest.readers.tables.layout import Layout
from ingest.readers.tables.recognise import Table

_NOTHING = ["na", "n/a", "#n/a", "<na>", "nan", "nat", "null", "none", "missing", "\\n", "-", "–", "—"]
# In these, any word can be meant.
_FREE_TEXT = (
    "text",
    "claim",
    "handle",
    "name",
    "description",
    "title",
    "original_text",
    "long_text",
    "stance",
)
_TIMES = ("created_at", "joined_at", "seen_at", "verdict_at")


class Source:
    def __init__(self, table: Table, layout: Layout, out: Output) -> None:
        self.table, self.layout, self.out = table, layout, out
        self.date_order = out.options.date_order
        for field, positions in table.columns.items():
            if len(positions) > 1:
                labels = [table.header.label(position) for position in positions]
                raise InputError(
                    f"{table.name}: the column {table.header.cells[positions[0]]!r} is ambiguous, "
                    f"as it could be {' or '.join(labels)}. "
                    f'Rename one, or choose, as in --map "{field}={labels[0]}".'
                )
        self.positions = {field: position for field, (position,) in table.columns.items()}

    def header_of(self, field: str) -> str:
        return self.table.header.cells[self.positions[field]].lower() if field in self.positions else ""

    def batches(self) -> Iterator[pl.DataFrame]:
        """A column of text for each field that the table has, and `line`."""
        for frame in self._cells(self.skip):
            frame = self._without_oversized(self._without_totals(frame))
            yield self.layout.prepare(frame, self.table.file) if self.layout.prepare else frame

    def skip(self, line: int, cause: str) -> None:
        sheet = self.table.grid.sheet
        self.out.skip(self.table.file, line, f"{cause} (sheet {sheet})" if sheet else cause)

    def refuse(self, frame: pl.DataFrame, is_bad: pl.Expr | pl.Series, cause: pl.Expr) -> pl.DataFrame:
        """The frame without its bad rows, each of which is reported."""
        frame = frame.with_columns(is_bad=is_bad.fill_null(False))
        for line, text in frame.filter("is_bad").select("line", cause.alias("cause")).iter_rows():
            self.skip(line, text)
        return frame.filter(~pl.col("is_bad")).drop("is_bad")

    def refuse_rounded(self, frame: pl.DataFrame, field: str, whose: str) -> pl.DataFrame:
        """With tidy ids in `field`, and without the rows whose id has lost digits."""
        ids = exact_ids.tidy(frame[field])
        cause = pl.format(f"the {whose} id {{}} was rounded by a spreadsheet", field)
        return self.refuse(frame.with_columns(ids), exact_ids.ruined(ids), cause)

    @cached_property
    def has_post_zero(self) -> bool:
        """Anywhere in the table, whose posts may be numbered from 0."""
        frames = self._cells(lambda line, cause: None) if "id" in self.positions else ()
        return any((exact_ids.tidy(frame["id"]) == "0").any() for frame in frames)

    def times(self, frame: pl.DataFrame, field: str) -> pl.Series:
        if field not in frame or frame[field].null_count() == len(frame):
            return pl.repeat(None, len(frame), dtype=TIME, eager=True).alias(field)
        read = dates.readings(frame[field], self.layout.epoch_seconds)
        unclear = frame.filter(read["dmy"] != read["mdy"])
        if len(unclear) and not self.date_order:
            self.date_order = self._evident_date_order()
            if not self.date_order:
                raise InputError(
                    f"{self.table.name}, line {unclear['line'][0]}: the date {unclear[field][0]!r} is "
                    "ambiguous. Say whether the day or the month comes first with --date-order dmy|mdy."
                )
        times = read[self.date_order or "dmy"].alias(field)
        self.out.note("unreadable times left out", times.null_count() - frame[field].null_count())
        return times

    def _evident_date_order(self) -> str | None:
        """The one order that the whole table's other dates, or the times inside its X ids, bear out."""
        evident = set()
        for frame in self._cells(lambda line, cause: None):
            frame = with_fields(frame, "id", "url", *_TIMES)
            for field in _TIMES:
                evident |= dates.evident_orders(frame[field])
            post_id = pl.coalesce(exact_ids.x_id_in(pl.col("url")), exact_ids.tidy(frame["id"]))
            in_id = frame.select(time_in_x_id(post_id)).to_series()
            read = dates.readings(frame["created_at"])
            near = read.select((pl.all() - in_id).abs() < pl.duration(days=2))
            evident |= set(near.filter(pl.col("dmy") != pl.col("mdy")).unpivot().filter("value")["variable"])
        return evident.pop() if len(evident) == 1 else None

    def _cells(self, fault: Fault) -> Iterator[pl.DataFrame]:
        for frame in self.table.grid.batches(self.table.extent(self.positions), fault):
            cells = pl.exclude("line")
            frame = frame.with_columns(
                cells.str.strip_chars_end("\0")
                .str.strip_chars()
                .str.replace_all(r"\r+\n?", "\n")
                .replace("", None)
            )
            coded = pl.exclude("line", *_FREE_TEXT)
            frame = self._without_headers(frame).with_columns(
                pl.when(~coded.str.to_lowercase().is_in(_NOTHING)).then(coded)
            )
            if "time_of_day" in frame and "created_at" in frame:
                day, clock = pl.col("created_at").str.strip_suffix(" 00:00:00"), pl.col("time_of_day")
                # A workbook keeps a time of day as a moment in 1899.
                clock = clock.str.replace(r"^1899-\d\d-\d\d ", "")
                is_split = ~day.str.contains(":") & clock.str.contains(r"^\d\d?:")
                frame = frame.with_columns(
                    created_at=pl.when(is_split).then(day + " " + clock).otherwise("created_at")
                )
            if len(frame):
                yield frame

    def _without_oversized(self, frame: pl.DataFrame) -> pl.DataFrame:
        limit = limits.FIELD_BYTES
        oversized = pl.coalesce(
            pl.when(pl.col(field).str.len_bytes() > limit).then(pl.lit(field)) for field in self.positions
        )
        return self.refuse(
            frame, oversized.is_not_null(), pl.format(f"the {{}} is over {limit:,} bytes", oversized)
        )

    def _without_totals(self, frame: pl.DataFrame) -> pl.DataFrame:
        first = min(self.positions, key=self.positions.__getitem__)
        if first in ("text", "handle"):
            return frame
        is_total = frame[first].str.contains(r"(?i)^(grand )?totals?:?$")
        return self.refuse(frame, is_total, pl.lit("a row of totals"))

    def _without_headers(self, frame: pl.DataFrame) -> pl.DataFrame:
        """Files joined end to end repeat their header, and must agree on it."""
        names = [cell.lower() for cell in self.table.header.cells]
        cells = {field: pl.col(field).str.to_lowercase().fill_null("") for field in self.positions}
        is_repeat = pl.all_horizontal(cell == self.header_of(field) for field, cell in cells.items())
        rows = frame.filter(~is_repeat)
        named = pl.sum_horizontal(cell.is_in(names) & (cell != "") for cell in cells.values())
        reordered = rows.filter(named >= max(2, 0.75 * len(cells)))
        if len(reordered):
            raise InputError(
                f"{self.table.name}, line {reordered['line'][0]}: a second header has other columns than the "
                "first. Save the two tables as separate files."
            )
        return rows

"""Where readers put their rows, and say what they left out."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import msgspec
import polars as pl

from core.progress import Progress, silent
from core.times import TIME
from ingest.files import File
from ingest.report import LISTED_SKIPS, Report, Skip
from ingest.rows import SPARSE, Row, columns

BATCH_ROWS = 100_000
_MOST_REPEATS = 500_000
_LEAST_BATCH_BYTES = 1 << 20  # a batch costs 30 ms and a file, however few its rows

_SPELLINGS = ("%a %b %d %H:%M:%S %z %Y", "%Y-%m-%dT%H:%M:%S%.f%#z", "%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%d")


class BadRecordError(ValueError):
    """Raised by a reader for one record; the rest of the file still loads."""


@dataclass(frozen=True)
class ReadOptions:
    """What the user says about files that cannot speak for themselves."""

    columns: dict[str, str] = field(default_factory=dict)  # canonical field -> header in the table
    date_order: str | None = None  # dmy or mdy
    encoding: str | None = None


@dataclass(slots=True)
class _Batch:
    rows: list[Row] = field(default_factory=list)
    places: dict[str | None, int] = field(default_factory=dict)  # of the last row with each id
    repeats: list[dict[str, Any]] = field(default_factory=list)


class Output:
    """Gathers rows into batches with the canonical columns, and hands each to `take`."""

    def __init__(
        self,
        take: Callable[[type[Row], pl.DataFrame], None],
        options: ReadOptions | None = None,
        progress: Progress = silent,
        log_skip: Callable[[Skip], object] = lambda skip: None,
    ) -> None:
        self.options = options or ReadOptions()
        self.report = Report()
        self.rows = 0
        self.share = slice(0, None, 1)  # of each file's records
        self._take, self._progress, self._log_skip = take, progress, log_skip
        self._waiting: defaultdict[type[Row], _Batch] = defaultdict(_Batch)
        self._too_small: dict[type[Row], pl.DataFrame] = {}

    def add(self, row: Any) -> None:
        """Takes any Row, which the reader must not change afterwards."""
        batch = self._waiting[type(row)]
        rows, row_id = batch.rows, getattr(row, "id", None)
        # Every retweet repeats its original and two profiles. Noting only when each was seen again
        # more than halves the rows that go on.
        if (place := batch.places.get(row_id)) is not None:
            kept, seen_at = rows[place], row.seen_at
            row.seen_at = kept.seen_at
            is_repeat = row == kept and (seen_at is None) == (kept.seen_at is None)
            row.seen_at = seen_at
            if is_repeat:
                batch.repeats.append({"place": place, "again": seen_at})
                if len(batch.repeats) >= _MOST_REPEATS:
                    self._flush(type(row))
                return
        batch.places[row_id] = len(rows)
        rows.append(row)
        if len(rows) >= BATCH_ROWS:
            self._flush(type(row))

    def add_frame(self, row: type[Row], frame: pl.DataFrame) -> None:
        """Whole columns, named as the row's fields; those left out are absent."""
        if frame.is_empty():
            return
        schema = columns(row)
        if unknown := set(frame.columns) - set(schema):
            raise TypeError(f"{row.__name__} has no fields {sorted(unknown)}")
        typed = frame.select(self._typed(frame, name, dtype) for name, dtype in schema.items())
        batch = typed.with_columns(pl.col("richness").fill_null(SPARSE))
        if row in self._too_small:
            batch = pl.concat([self._too_small.pop(row), batch], rechunk=True)
        if batch.estimated_size() < _LEAST_BATCH_BYTES:
            self._too_small[row] = batch
        else:
            self._take(row, batch)
        self.rows += len(frame)
        self._progress(f"Reading: {self.rows:,} rows")

    def skip(self, file: File, line: int | None, cause: str) -> None:
        """A record that could not be used."""
        skip = Skip(file.name, line, cause.encode(errors="replace").decode()[:300])
        self.report.skipped += 1
        self._log_skip(skip)
        if len(self.report.skips) < LISTED_SKIPS:
            self.report.skips.append(skip)

    def note(self, what: str, count: int = 1) -> None:
        """Count an oddity. `what` is a plural phrase that reads well after a number."""
        if count:
            self.report.notes[what] += count

    def flush(self) -> None:
        for row in list(self._waiting):
            self._flush(row)
        for row in list(self._too_small):
            self._take(row, self._too_small.pop(row))

    def _flush(self, row: type[Row]) -> None:
        batch = self._waiting.pop(row)
        schema = {name: pl.String if dtype == TIME else dtype for name, dtype in columns(row).items()}
        frame = _as_frame(batch.rows, schema)
        frame = frame.with_columns(_parse_times(frame["seen_at"]))
        if batch.repeats:
            repeats = _as_frame(batch.repeats, {"place": pl.UInt32, "again": pl.String})
            latest = repeats.with_columns(_parse_times(repeats["again"])).group_by("place").max()
            frame = frame.with_row_index("place").join(latest, on="place", how="left", maintain_order="left")
            frame = frame.with_columns(seen_at=pl.max_horizontal("seen_at", "again")).drop("place", "again")
        self.add_frame(row, frame)

    def _typed(self, frame: pl.DataFrame, name: str, dtype: pl.DataType) -> pl.Expr | pl.Series:
        if name not in frame.columns:
            return pl.repeat(None, len(frame), dtype=dtype).alias(name)
        if dtype != TIME or frame.schema[name] != pl.String:
            return pl.col(name).cast(dtype)
        times = _parse_times(frame[name])
        if name != "seen_at":
            self.note("unreadable times left out", times.null_count() - frame[name].null_count())
        return times


def _as_frame(records: list[Any], schema: dict[str, Any]) -> pl.DataFrame:
    # Both halves of this detour through JSON run in native code, unlike building columns row by row.
    return pl.read_ndjson(msgspec.json.Encoder().encode_lines(records), schema=schema)


def _parse_times(texts: pl.Series) -> pl.Series:
    times = pl.Series(texts.name, [], TIME).extend_constant(None, len(texts))
    for spelling in _SPELLINGS:
        if times.null_count() > texts.null_count():
            left = texts.zip_with(times.is_null(), texts.clear(len(texts)))
            parsed = left.str.replace(r"^([\d-]{10}) ", "${1}T") if "T" in spelling else left
            times = times.fill_null(
                parsed.str.to_datetime(spelling, time_unit="ms", time_zone="UTC", strict=False)
            )
    # Clients of open networks can claim any time, year 0 included, which Python cannot even represent.
    return times.zip_with(times.dt.year().is_between(1970, 9999).fill_null(False), times.clear(len(times)))

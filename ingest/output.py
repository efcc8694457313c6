"""Where readers put their rows, and say what they left out."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec
import polars as pl

from core.progress import Progress, silent
from ingest.files import File
from ingest.report import LISTED_SKIPS, Report, Skip
from ingest.rows import SPARSE, TIME, Row, columns

BATCH_ROWS = 100_000

_V1_TIME = "%a %b %d %H:%M:%S %z %Y"


class BadRecordError(ValueError):
    """Raised by a reader for one record; the rest of the file still loads."""


@dataclass(frozen=True)
class ReadOptions:
    """What the user says about files that cannot speak for themselves."""

    columns: dict[str, str] = field(default_factory=dict)  # canonical field -> header in the table
    date_order: str | None = None  # dmy or mdy
    encoding: str | None = None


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
        self._take, self._progress, self._log_skip = take, progress, log_skip
        self._waiting: defaultdict[type[Row], list[Row]] = defaultdict(list)

    def add(self, row: Row) -> None:
        waiting = self._waiting[type(row)]
        waiting.append(row)
        if len(waiting) >= BATCH_ROWS:
            self._flush(type(row))

    def add_frame(self, row: type[Row], frame: pl.DataFrame) -> None:
        """Whole columns, named as the row's fields; those left out are absent."""
        if frame.is_empty():
            return
        schema = columns(row)
        if unknown := set(frame.columns) - set(schema):
            raise TypeError(f"{row.__name__} has no fields {sorted(unknown)}")
        typed = frame.select(self._typed(frame, name, dtype) for name, dtype in schema.items())
        self._take(row, typed.with_columns(pl.col("richness").fill_null(SPARSE)))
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

    def _flush(self, row: type[Row]) -> None:
        # Both halves of this detour through JSON run in native code, unlike building columns row by row.
        lines = msgspec.json.Encoder().encode_lines(self._waiting.pop(row))
        schema = {name: pl.String if dtype == TIME else dtype for name, dtype in columns(row).items()}
        self.add_frame(row, pl.read_ndjson(lines, schema=schema))

    def _typed(self, frame: pl.DataFrame, name: str, dtype: pl.DataType) -> pl.Expr | pl.Series:
        if name not in frame.columns:
            return pl.repeat(None, len(frame), dtype=dtype).alias(name)
        if dtype != TIME or frame.schema[name] != pl.String:
            return pl.col(name).cast(dtype)
        times = _parse_times(frame[name])
        if name != "seen_at":
            self.note("unreadable times left out", times.null_count() - frame[name].null_count())
        return times


def _parse_times(texts: pl.Series) -> pl.Series:
    text = pl.col(texts.name)
    is_iso = text.str.contains(r"^\d")
    iso = pl.when(is_iso).then(text).str.replace(" ", "T", literal=True, n=1)
    spellings = [
        (pl.when(~is_iso).then(text), _V1_TIME),
        (iso, "%Y-%m-%dT%H:%M:%S%.f%#z"),
        (iso, "%Y-%m-%dT%H:%M:%S%.f"),
        (iso, "%Y-%m-%d"),
    ]
    time = pl.coalesce(
        spelt.str.to_datetime(form, time_unit="ms", time_zone="UTC", strict=False)
        for spelt, form in spellings
    )
    # Clients of open networks can claim any time, year 0 included, which Python cannot even represent.
    return texts.to_frame().select(pl.when(time.dt.year().is_between(1970, 9999)).then(time)).to_series()

"""Counts from the X API, as it returns them, as twarc2 saves them and as `collect x-counts` prints them."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np
import polars as pl

from analysis.narrative.tables import Sheet, require_small
from analysis.narrative.timeline import DAY, Seconds, Values
from core.errors import InputError
from ingest.files import File
from ingest.readers.tables import cells, dates

_COUNT = r"((tweet|post|day|hour|minute) )?count"
_START = "start|time"
_SPACE = re.compile(r"\s*")


class _Bucket(msgspec.Struct):
    start: str | None = None
    time: str | None = None
    end: str | None = None
    tweet_count: int | None = None
    post_count: int | None = None
    count: int | None = None


class _Page(msgspec.Struct):
    data: list[_Bucket] = []
    counts: list[_Bucket] = []


@dataclass(frozen=True)
class CountFile:
    name: str
    starts: Seconds
    ends: Seconds
    posts: Values

    @classmethod
    def read(cls, name: str, files: Sequence[File]) -> CountFile:
        """Several files are the pages of one series."""
        parts = [
            _from_json(file) if file.head_text().lstrip()[:1] in "{[" else _from_table(file) for file in files
        ]
        if not any(map(len, parts)):
            raise InputError(
                f"{name} holds no counts. Give what X's counts endpoint or `twarc2 counts` wrote."
            )
        rows = pl.concat(parts).with_columns(pl.col("start", "end").dt.epoch("s"))
        # Without an end, a bucket runs to the next full minute, hour or day, as most of the others do.
        length = rows["start"].unique().sort().diff().drop_nulls().mode().min() or DAY
        rows = rows.with_columns(pl.col("end").fill_null((pl.col("start") // length + 1) * length))
        if rows.unique().select("start", "end").is_duplicated().any():
            raise InputError(f"{name} has two counts for one time. Keep one query's counts in each file.")
        rows = rows.sort("start", "end").unique("start", keep="last", maintain_order=True)
        # Two downloads may overlap. A bucket that lies within another adds nothing to it.
        rows = rows.filter(pl.col("end") > pl.col("end").cum_max().shift(fill_value=0))
        if (rows["start"] < rows["end"].shift()).any():
            raise InputError(f"{name} counts some times twice. Keep one query's counts in each file.")
        return cls(name, rows["start"].to_numpy(), rows["end"].to_numpy(), rows["count"].to_numpy())

    def counts(self, edges: Seconds) -> Values:
        """Each bucket counts where it ends. A time that the buckets do not cover whole is a gap."""
        places = np.searchsorted(self.ends, edges, side="right")
        found, covered = (
            np.diff(np.r_[0, np.cumsum(part)][places]) for part in (self.posts, self.ends - self.starts)
        )
        # When the clocks change, an exchange's day is an hour longer than a day's bucket.
        return np.where(covered >= np.minimum(np.diff(edges), DAY), found, np.nan)


def _from_json(file: File) -> pl.DataFrame:
    require_small(file)
    try:
        pages = [msgspec.convert(page, _Page) for page in _documents(file.read_text())]
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise InputError(f"{file.name} is not a file of X's counts: {error}.") from None
    rows = [
        (bucket.start or bucket.time, bucket.end, count)
        for page in pages
        for bucket in page.data + page.counts
        for count in (bucket.tweet_count, bucket.post_count, bucket.count)
        if count is not None
    ]
    table = pl.DataFrame(rows, {"start": pl.String, "end": pl.String, "count": pl.Float64}, orient="row")
    table = table.with_columns(dates.readings(table[end])["dmy"].alias(end) for end in ("start", "end"))
    if table["start"].has_nulls():
        raise InputError(f"{file.name} has a count without a readable start. Download it again.")
    return table


def _documents(text: str) -> Iterator[Any]:
    """One after another, whether each has a line or is indented, or a list of them."""
    decoder, position = json.JSONDecoder(), 0
    while (position := _SPACE.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        document, position = decoder.raw_decode(text, position)
        yield from document if isinstance(document, list) else [document]


def _from_table(file: File) -> pl.DataFrame:
    sheet = Sheet.find(file, _START)
    if not sheet or not sheet.positions(_COUNT):
        raise InputError(
            f"{file.name} needs the columns start and count, as `twarc2 counts --csv` writes them."
        )
    wanted = {"start": _START, "end": "end", "count": _COUNT}
    rows = sheet.read(
        {name: found[0] for name, column in wanted.items() if (found := sheet.positions(column))}
    )
    rows = rows.drop_nulls("count")
    counts = rows.select(cells.count(pl.col("count"))).to_series()
    sheet.require(rows, counts.is_not_null(), "count", "is not a whole number.")
    starts = sheet.times(rows, "start")
    ends = sheet.times(rows, "end") if "end" in rows else starts.clear(len(rows))
    return pl.DataFrame({"start": starts, "end": ends, "count": counts.cast(pl.Float64)})

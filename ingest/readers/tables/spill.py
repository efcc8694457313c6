"""Rows put aside on disk, for questions that need all the rows of a key: a total, or a contradiction."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import polars as pl

_PART_ROWS = 1_000_000


class Spill:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: list[Path] = []
        self._rows = 0

    def add(self, frame: pl.DataFrame) -> None:
        self._paths.append(self._folder / f"{len(self._paths)}.parquet")
        frame.write_parquet(self._paths[-1], compression="lz4")
        self._rows += len(frame)

    def parts(self, *key: str) -> Iterator[pl.DataFrame]:
        """Every row, in the order added, in parts that never divide a key."""
        count = math.ceil(self._rows / _PART_ROWS)
        for part in range(count):
            belongs = pl.struct(key).hash() % count == part
            yield pl.concat(pl.read_parquet(path, glob=False).filter(belongs) for path in self._paths)


@contextmanager
def spill() -> Iterator[Spill]:
    with tempfile.TemporaryDirectory(prefix="whospread-") as folder:
        yield Spill(Path(folder))

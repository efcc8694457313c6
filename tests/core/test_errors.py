import io
from pathlib import Path

import polars as pl
import pytest

from core.errors import is_disk_full

ALWAYS_FULL = Path("/dev/full")


def table(rows):
    return pl.select(pl.int_range(rows).hash(seed).alias(f"c{seed}") for seed in range(40))


@pytest.mark.skipif(not ALWAYS_FULL.exists(), reason="takes Linux")
def test_a_full_disk_is_recognised_wherever_in_a_parquet_file_it_strikes():
    for rows in range(1, 100):
        with pytest.raises(pl.exceptions.ComputeError) as raised:
            table(rows).write_parquet(ALWAYS_FULL, compression="lz4")
        assert is_disk_full(raised.value), raised.value


def test_a_damaged_parquet_file_is_not_blamed_on_the_disk():
    table(5).write_parquet(file := io.BytesIO())
    whole = file.getvalue()
    for end in range(0, len(whole) - 100, 101):
        with pytest.raises(pl.exceptions.ComputeError) as raised:
            pl.read_parquet(whole[:end] + whole[-8:])
        assert not is_disk_full(raised.value)

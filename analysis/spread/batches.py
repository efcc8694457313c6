"""Claims in groups that fit in memory together."""

import polars as pl

_ROWS_AT_ONCE = 100_000


def in_batches(claims: pl.DataFrame, size: str) -> list[pl.DataFrame]:
    """The smallest first. The column `size` counts each one's rows, and is dropped."""
    batch = (pl.col(size).cum_sum() - pl.col(size)) // _ROWS_AT_ONCE
    numbered = claims.sort(size, "claim").with_columns(batch.alias(size))
    return numbered.partition_by(size, include_key=False)

"""The one rule that makes a single row of many copies, so that the order of imports never matters.

Each field comes from the best copy that has it: whole text before cut text, then the richest, then the
latest seen, then the greatest by value.
"""

import polars as pl

from ingest.rows import Account, Row


def merge(row: type[Row], copies: pl.DataFrame) -> pl.DataFrame:
    """One row a key. Where copies say which `import` they are from, the row lists its `imports`."""
    key = list(row.key)
    fields = [name for name in copies.columns if name not in (*key, "import", "richness")]
    held = [name for name in fields if copies[name].null_count() < len(copies)]
    histories = {"imports": "import"} if "import" in copies.columns else {}
    if row is Account:
        histories["handles"] = "handle"

    order = [pl.col("richness"), pl.col("seen_at"), *(_sortable(copies, name) for name in held)]
    if "text_cut" in held:
        # X's text never changes under one id, so a shorter copy of it is cut even if it does not say so.
        x_length = pl.when(pl.col("platform") == "x").then(pl.col("text").str.len_bytes())
        order.insert(1, x_length)
        order.insert(0, ~pl.col("text_cut").fill_null(False))
    fields_of_best = (
        # Sources each know some of the posts that a fact-check answers, so here copies add up.
        pl.col(name).explode().drop_nulls().unique().sort()
        if name == "post_ids"
        else pl.col(name).first(ignore_nulls=True)
        for name in held
    )
    merged = (
        copies.sort(order, descending=True, nulls_last=True)
        .group_by(key)
        .agg(
            pl.col("richness").max(),
            *fields_of_best,
            *(pl.col(field).drop_nulls().unique().sort().alias(name) for name, field in histories.items()),
        )
    )
    return merged.with_columns(
        pl.lit(None, copies.schema[name]).alias(name) for name in fields if name not in held
    )


def _sortable(copies: pl.DataFrame, name: str) -> pl.Expr:
    if name == "stance":  # where two imports disagree, nobody is named as a spreader
        return pl.col(name).replace_strict({"denies": 2, "other": 1, "expresses": 0}, return_dtype=pl.Int8)
    return pl.col(name).list.join(" ") if copies.schema[name] == pl.List else pl.col(name)

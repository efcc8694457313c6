"""Labelled examples as tables: the columns that `core.splits` needs, with `post`, `thread` and the texts."""

import numpy as np
import polars as pl
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components


def claim_items(pairs: pl.DataFrame) -> pl.DataFrame:
    """`pairs` has `post`, `claim`, `label`, the texts `source` and `text`, and any columns to split by."""
    return _completed(
        pairs.drop_nulls(["source", "text", "label"]).with_columns(
            id=pl.concat_str("claim", "post", separator=" "), thread="post"
        )
    )


def reply_items(posts: pl.DataFrame) -> pl.DataFrame:
    """`posts` has `id`, `reply_to`, `text`, `label` and `event`, and holds the posts above the labelled ones.

    A thread counts as a claim, and takes its source's event.
    """
    posts = posts.with_row_index("row")
    parents = posts.select(reply_to="id", above="row", parent="text")
    posts = posts.join(parents, on="reply_to", how="left", maintain_order="left")
    edges = posts.select("row", "above").drop_nulls().to_numpy().T
    graph = coo_array((np.ones(edges.shape[1]), tuple(edges)), shape=(len(posts), len(posts)))
    posts = posts.with_columns(tree=connected_components(graph, directed=False)[1])
    sources = posts.filter(pl.col("above").is_null()).select("tree", "event", thread="id", source="text")
    labelled = posts.drop("event").join(sources, on="tree").drop_nulls(["label", "source"])
    return _completed(labelled.with_columns(post="id", claim="thread"))


def _completed(items: pl.DataFrame) -> pl.DataFrame:
    absent = [name for name in ("event", "account", "fold", "created_at") if name not in items.columns]
    items = items.with_columns(pl.lit(None, pl.String).alias(name) for name in absent)
    # Among stories that have events, one without is an event of its own, or its labels would go unused.
    own = pl.when(pl.col("event").is_not_null().any()).then("claim")
    return items.with_columns(event=pl.coalesce("event", own)).sort("id")

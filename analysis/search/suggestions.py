"""Suggests what to trace in a case that has no claims yet: groups of alike posts that spread fast."""

from typing import Any

import numpy as np
import polars as pl

from analysis.search.corpus import Rows
from analysis.search.finder import Finder
from analysis.search.probe import Shelf, Texts, best
from analysis.snapshot import IS_COLLECTED, TRUSTED_TIME, Snapshot
from core.case import Case
from core.progress import Progress
from graph_models.graph import Graph

_SUGGESTED = 20
_POOL = 2000
_CENTRES = 150
_FEWEST_WORDS = 6
_FEWEST_ACCOUNTS = 3
_NEAR = 0.6  # static cosine; only narrows down what is compared by wording
_SAME_WORDING = 0.35
_SAME_MEANING = 0.85


def suggest_claims(case: Case, graph: Graph, progress: Progress) -> list[dict[str, Any]]:
    """Fastest first. `per_hour` is the most accounts that joined in within one hour, retweeters included."""
    shelf = Finder(case, graph).shelf()
    progress("Reading posts")
    words = shelf.corpus.wordings.str.count_matches(r"\p{Han}|\w+").to_numpy()
    posts = _activity(Snapshot(case, graph)).join(shelf.corpus.items, on="id").sort("created_at", "id")
    posts = posts.filter(words[posts["row"].to_numpy()] >= _FEWEST_WORDS)
    if posts.is_empty():
        return []
    progress("Grouping alike posts")
    # Posts whose author is unknown cannot be told apart, so each counts as an account.
    posts = posts.with_columns(author=pl.coalesce("author", pl.int_range(pl.len()).cast(pl.String)))
    weights = np.bincount(posts.unique(["row", "author"])["row"], minlength=len(shelf.corpus))
    posts = posts.join(_groups(shelf, _centres(shelf, weights)), on="row", maintain_order="left")
    joined = posts.unique(["centre", "author"], keep="first", maintain_order=True)
    pace = joined.rolling("created_at", period="1h", group_by="centre").agg(per_hour=pl.len())
    typical = pl.col("row") == pl.col("centre")
    return (
        posts.group_by("centre")
        .agg(
            text=pl.col("text").filter(typical).first(),
            post_id=pl.col("id").filter(typical).first(),
            posts=pl.len(),
            accounts=pl.col("author").n_unique(),
            first_at=pl.col("created_at").min(),
        )
        .join(pace.group_by("centre").agg(pl.col("per_hour").max()), on="centre")
        .filter(pl.col("accounts") >= _FEWEST_ACCOUNTS)
        .sort("per_hour", "accounts", "post_id", descending=[True, True, False])
        .drop("centre")
        .head(_SUGGESTED)
        .to_dicts()
    )


def _activity(snapshot: Snapshot) -> pl.DataFrame:
    """Each timed post's author and time, under the `id` of the post whose words it carries."""
    timed = snapshot.posts.filter(IS_COLLECTED).select(
        "author", TRUSTED_TIME, node=pl.coalesce("retweet_of", "node")
    )
    carried = timed.drop_nulls("created_at").join(snapshot.posts.select("node", "id"), on="node")
    return carried.drop("node").collect()


def _centres(shelf: Shelf, weights: Rows) -> Texts:
    """Texts in the densest places. The most copied ones stand for themselves, a sample for all the others."""
    present = np.flatnonzero(weights)
    ordered = present[np.argsort(-weights[present], kind="stable")]
    step = len(ordered) // _POOL + 1
    pool = Texts(shelf, np.concatenate([ordered[:_POOL], ordered[_POOL::step]]))
    # Sampled texts are not scaled up in full, or any one of them would look like a crowd.
    mass = weights[pool.rows] * np.where(np.arange(len(pool.rows)) < _POOL, 1, np.sqrt(step))
    alike = (pool.grams @ pool.grams.T >= _SAME_WORDING).tocsr()
    free = np.ones(len(mass), bool)
    chosen: list[int] = []
    for place in best(alike @ mass + mass / (mass.max() + 1), len(mass)):
        if free[place] and len(chosen) < _CENTRES:
            chosen.append(place)
            free[alike.indices[alike.indptr[place] : alike.indptr[place + 1]]] = False
    return Texts(shelf, pool.rows[chosen])


def _groups(shelf: Shelf, centres: Texts) -> pl.DataFrame:
    """Each `row` that is worded like a `centre`. Centres that mean the same merge into the densest."""
    merged = centres.rows.copy()
    for place, densest in enumerate((centres.vectors @ centres.vectors.T >= _SAME_MEANING).argmax(axis=1)):
        merged[place] = merged[densest]
    nearest = [(c.argmax(axis=1), c.max(axis=1)) for c in shelf.corpus.static_cosines(centres.static)]
    places, cosines = map(np.concatenate, zip(*nearest, strict=True))
    near, kept = np.flatnonzero(cosines >= _NEAR), []
    for rows in np.array_split(near, len(near) // _POOL + 1):
        wording = (Texts(shelf, rows).grams * centres.grams[places[rows]]).sum(axis=1)
        kept.append(rows[wording >= _SAME_WORDING])
    rows = np.concatenate(kept)
    return pl.DataFrame({"row": rows, "centre": merged[places[rows]]})

"""What a model is handed: items, and the posts that are the evidence on each."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Self

import numpy as np
import polars as pl

from core.errors import InputError
from core.splits import Rows
from core.times import TIME

ITEMS: dict[str, Any] = {
    "id": pl.String,  # a post's, a claim's or an account's
    "created_at": TIME,
    "label": pl.String,  # null if unlabelled
    "derived": pl.Boolean,  # the label follows from something that models read, so it tests nothing
    # What a split may keep together. These give labels away, so only a lesson holds them.
    "event": pl.String,
    "claim": pl.String,
    "account": pl.String,
    "fold": pl.String,
}
PROFILE: dict[str, Any] = {
    "handle": pl.String,
    "name": pl.String,
    "description": pl.String,
    "followers": pl.Int64,
    "following": pl.Int64,
    "post_count": pl.Int64,
    "verified": pl.Boolean,
    "geo_enabled": pl.Boolean,
    "joined_at": TIME,
}
# A cascade is a tree under the post whose id is its item's. A claim is a cascade too: its root is its own
# wording, of kind `claim`, with the posts about it as children. An account's posts have no parents.
POSTS: dict[str, Any] = {
    "item": pl.String,
    "id": pl.String,
    "parent": pl.String,
    "text": pl.String,
    "created_at": TIME,
    "kind": pl.String,
    "lang": pl.String,
    "domains": pl.List(pl.String),  # of its links
    "retweet_count": pl.Int64,  # as the platform last reported, so absent once a cascade is cut short
    "media": pl.Int64,  # pictures and videos attached
    "author": pl.String,
    **PROFILE,
}
COMMUNITY = "community_"  # on request, columns that start so hold measures of a post's author in the graph
# The posts that open the case's cascades, whichever items are in hand. A model may read only those that are
# older than the item that it judges. They may be in any order.
OPENINGS: dict[str, Any] = {
    name: POSTS[name] for name in ("id", "text", "created_at", "media", "author", *PROFILE)
}
# Posts on the same claim from before an item's own, with neither label nor stance.
EARLIER: dict[str, Any] = {"item": pl.String, **OPENINGS}

IS_ROOT = pl.col("parent").is_null()


@dataclass(frozen=True)
class Tables:
    """Items are sorted by id. Posts are sorted by item, then roots first, then by time."""

    items: pl.DataFrame
    posts: pl.DataFrame
    earlier: pl.DataFrame
    openings: pl.DataFrame

    @classmethod
    def of(
        cls,
        items: pl.DataFrame,
        posts: pl.DataFrame,
        earlier: pl.DataFrame | None = None,
        openings: pl.DataFrame | None = None,
    ) -> Self:
        """Any order will do. Missing columns become null, and further ones are kept."""
        items = completed(items, ITEMS).with_columns(pl.col("derived").fill_null(False)).sort("id")
        posts = completed(posts, POSTS).sort("item", ~IS_ROOT, "created_at", "id", nulls_last=True)
        earlier = completed(earlier, EARLIER).sort("item", "created_at", "id")
        faults = {
            "is listed twice": items["id"].is_duplicated(),
            "has no posts": ~items["id"].is_in(posts["item"].unique().implode()),
        }
        for fault, marks in faults.items():
            if marks.any():
                raise InputError(f"Item {items['id'].filter(marks)[0]} {fault}.")
        return cls(items, posts, earlier, completed(openings, OPENINGS))._holding(items)

    def __len__(self) -> int:
        return len(self.items)

    @cached_property
    def item_rows(self) -> Rows:
        """For each post, its item's row."""
        return self.rows_of(self.posts["item"])

    @cached_property
    def parent_rows(self) -> Rows:
        """For each post, its parent's row, or its own if it has none."""
        posts = self.posts.select("item", "id", "parent", row=pl.int_range(pl.len()))
        above = posts.select("item", parent="id", above="row")
        posts = posts.join(above, on=["item", "parent"], how="left", maintain_order="left")
        lost = ~IS_ROOT & pl.col("above").is_null()
        if len(faulty := posts.filter(lost | pl.col("row").is_duplicated())):
            raise InputError(
                f"Cascade {faulty['item'][0]} is not a tree at post {faulty['id'][0]}: it needs each post "
                "once, and every parent among its posts."
            )
        return posts.select(pl.coalesce("above", "row")).to_series().to_numpy()

    @cached_property
    def depths(self) -> Rows:
        """For each post, its distance from its root."""
        ancestor = self.parent_rows
        depth: Rows = (ancestor != np.arange(len(ancestor))).astype(np.int64)
        # Each round doubles the reach, so a thread 50,000 deep takes 16 of them.
        for _ in range(int(np.bincount(self.item_rows).max(initial=0)).bit_length()):
            depth, ancestor = depth + depth[ancestor], ancestor[ancestor]
        return depth

    @cached_property
    def roots(self) -> pl.DataFrame:
        """The first post of each item, in the items' order."""
        return self.posts.filter(pl.col("item").is_first_distinct())

    def rows_of(self, ids: pl.Series) -> Rows:
        return self.items["id"].search_sorted(ids).cast(pl.Int64).to_numpy()

    def only(self, ids: pl.Series) -> Self:
        return self._holding(self.items.filter(pl.col("id").is_in(ids.implode())))

    def blind(self) -> Self:
        """Without the labels, or the groups that would give them away."""
        return replace(self, items=self.items.drop("label", "derived", "event", "claim", "account", "fold"))

    def without_earlier(self) -> Self:
        return replace(self, earlier=self.earlier.clear())

    def before(self, moment: datetime) -> Self:
        """Without the posts known to be from `moment` on."""
        return self._cut((pl.col("created_at") < moment).fill_null(True))

    def early(self, posts: int | None = None, minutes: float | None = None) -> Self:
        """Each item's first `posts`, its root among them, within `minutes` of its start.

        A post with no time cannot be shown to be early, and goes.
        """
        if posts is None and minutes is None:
            return self
        time = pl.col("created_at")
        kept = time.is_not_null()
        if posts is not None:
            kept &= pl.int_range(pl.len()).over("item") < posts
        if minutes is not None:
            kept &= time <= pl.coalesce(time.first(), time.min()).over("item") + timedelta(minutes=minutes)
        return self._cut(kept)

    def keeping(self, condition: pl.Expr | pl.Series) -> Self:
        """An item's first post always stays, and adopts the posts that lose their parent."""
        posts = self.posts.filter(pl.col("item").is_first_distinct() | condition)
        parents = posts.select("item", parent="id", kept_parent="id")
        parent = pl.when(~IS_ROOT).then(pl.coalesce("kept_parent", pl.col("id").first().over("item")))
        posts = posts.join(parents, on=["item", "parent"], how="left", maintain_order="left")
        return replace(self, posts=posts.with_columns(parent=parent).drop("kept_parent"))

    def _cut(self, kept: pl.Expr) -> Self:
        return replace(
            self, posts=self.keeping(kept).posts.with_columns(retweet_count=pl.lit(None, pl.Int64))
        )

    def _holding(self, items: pl.DataFrame) -> Self:
        held = pl.col("item").is_in(items["id"].implode())
        return replace(self, items=items, posts=self.posts.filter(held), earlier=self.earlier.filter(held))


def timeline(posts: pl.DataFrame) -> pl.DataFrame:
    """Those with text and a time, oldest first. Posts that are so already are not copied."""
    time, id = pl.col("created_at"), pl.col("id")
    is_known = time.is_not_null() & pl.col("text").is_not_null()
    follows = (time > time.shift()) | ((time == time.shift()) & (id >= id.shift()))
    return posts if posts.select((is_known & follows).all()).item() else posts.filter(is_known).sort(time, id)


def completed(frame: pl.DataFrame | None, schema: dict[str, Any]) -> pl.DataFrame:
    if frame is None:
        return pl.DataFrame(schema=schema)
    return frame.with_columns(
        (pl.col(name) if name in frame.columns else pl.lit(None)).cast(dtype).alias(name)
        for name, dtype in schema.items()
    )

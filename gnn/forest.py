"""Cascades as flat arrays: tokenised once, then sliced for every fold and batch."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array

from core import text
from core.errors import InputError
from core.splits import Rows

TOKENS_PER_POST = 200  # the root's tokens go to every post below it, so an essay must not come whole
# How a post is written, which folding erases. Unlike its subject, this carries over to other events.
_STYLES = {
    "<opens in capitals>": r"^\W*\p{Lu}{4}",
    "<opens in lower case>": r"^(@\w+\s+)*\p{Ll}",
    "<opens with a label>": r"^\S+( \S+)?: ",
    "<opens with a hashtag>": r"^#",
    "<word in capitals>": r"\b\p{Lu}{4,}\b",
    "<short>": r"(?s)^.{1,60}$",
}


@dataclass(frozen=True)
class Forest:
    """A cascade's posts lie together, root first."""

    ids: pl.Series  # of each cascade
    ptr: Rows  # cascade c is posts ptr[c] to ptr[c + 1]
    parent: Rows  # a root is its own parent
    seconds: NDArray[np.float64]  # since 1970; NaN when unknown
    x: csr_array  # posts by tokens
    tokens: pl.Series  # of each column of x

    @classmethod
    def of(cls, posts: pl.DataFrame) -> Self:
        """Cascades come in the order of their ids, so the order of rows changes no result."""
        posts = _ordered(posts)
        names, x = _bags(posts)
        roots = posts.filter("is_root")
        ptr = np.append(roots["row"].to_numpy(), len(posts))
        return cls(
            roots["cascade"], ptr, posts["parent_row"].to_numpy(), posts["seconds"].to_numpy(), x, names
        )

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def roots(self) -> Rows:
        return self.ptr[:-1]

    @property
    def sizes(self) -> Rows:
        return np.diff(self.ptr)

    @property
    def cascade(self) -> Rows:
        """Of each post."""
        return np.repeat(np.arange(len(self)), self.sizes)

    def tokens_by_cascade(self) -> csr_array:
        """Cascades by tokens: whether any post holds the token."""
        posts = np.arange(self.ptr[-1])
        return (csr_array((np.ones(len(posts), np.float32), posts, self.ptr)) @ self.x).astype(np.bool_)

    def take(self, cascades: Rows) -> Self:
        sizes = self.sizes[cascades]
        ptr = np.append(0, sizes.cumsum())
        shift = np.repeat(self.ptr[cascades] - ptr[:-1], sizes)
        rows = np.arange(ptr[-1]) + shift
        return type(self)(
            self.ids.gather(cascades),
            ptr,
            self.parent[rows] - shift,
            self.seconds[rows],
            self.x[rows],
            self.tokens,
        )

    def before(self, moment: datetime) -> Self:
        """Without the posts known to be from `moment` on. Roots stay, and adopt posts that lose a parent."""
        keep = ~(self.seconds >= moment.timestamp())
        keep[self.roots] = True
        row = np.append(0, keep.cumsum())
        parent = np.where(keep[self.parent], self.parent, self.roots[self.cascade])
        return replace(
            self, ptr=row[self.ptr], parent=row[parent[keep]], seconds=self.seconds[keep], x=self.x[keep]
        )


def _ordered(posts: pl.DataFrame) -> pl.DataFrame:
    posts = (
        posts.cast(dict.fromkeys(("cascade", "id", "parent", "text", "kind"), pl.String))
        .with_columns(
            is_root=pl.col("parent").is_null(),
            seconds=pl.col("created_at").cast(pl.Datetime("us", "UTC")).dt.epoch("us") / 1e6,
        )
        .sort("cascade", ~pl.col("is_root"), "id")
        .with_columns(row=pl.int_range(pl.len()))
    )
    rows = posts.select("cascade", parent="id", parent_row="row")
    posts = posts.join(rows, on=("cascade", "parent"), how="left", maintain_order="left")
    faulty = posts.filter(
        (pl.col("is_root") != pl.col("cascade").is_first_distinct())
        | (~pl.col("is_root") & pl.col("parent_row").is_null())
        | pl.struct("cascade", "id").is_duplicated()
    )
    if len(faulty):
        raise InputError(
            f"Cascade {faulty['cascade'][0]} is not a tree at post {faulty['id'][0]}: it needs one root, "
            "each post once, and every parent among its posts."
        )
    return posts.with_columns(pl.col("parent_row").fill_null(pl.col("row")))


def _bags(posts: pl.DataFrame) -> tuple[pl.Series, csr_array]:
    """Which tokens each post holds. Its kind and delay count as tokens, so a post without text has some."""
    minutes = (pl.col("seconds") - pl.col("seconds").first().over("cascade")).clip(0) / 60
    delay = pl.when(~pl.col("is_root")).then(minutes.log1p().floor().cast(pl.Int64))
    words = text.tokens(pl.col("text").fill_null("")).list.head(TOKENS_PER_POST)
    pairs = pl.concat(
        [
            *(
                posts.filter(pl.col("text").str.contains(pattern)).select("row", token=pl.lit(name))
                for name, pattern in _STYLES.items()
            ),
            posts.select("row", token=words).explode("token"),
            posts.select("row", token=pl.format("<kind {}>", pl.col("kind").fill_null("unknown"))),
            posts.select("row", token=pl.format("<delay {}>", delay)),
        ]
    ).drop_nulls()
    names = pairs["token"].unique().sort()
    columns = pairs["token"].cast(pl.Enum(names)).to_physical().to_numpy().astype(np.int64)
    present: Any = (np.ones(len(pairs), np.bool_), (pairs["row"].to_numpy(), columns))
    return names, csr_array(present, shape=(len(posts), len(names))).astype(np.float32)

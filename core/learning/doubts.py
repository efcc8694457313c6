"""When any model abstains: on thin evidence, on words unlike those that it learnt from, and on a toss-up."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core import text
from core.learning.tables import Tables

FEWEST_WORDS = 3
FEWEST_POSTS = 5  # that make up for having no words
LEAST_LEAD = 0.1  # of the likeliest class over even odds
_POSTS_READ = 20
_WORDS_KEPT = 3000
_LEAST_ITEMS_A_WORD = 3

THIN = "It has too few words and reactions to judge by."
UNLIKE = "Its words are unlike those that the model learnt from. It may be in another language."
UNSURE = "No class is clearly the likeliest."


def wording(tables: Tables) -> pl.DataFrame:
    """For each item, how many `posts` it has, and the distinct `words` of the first few that have text."""
    read = pl.col("text").drop_nulls().head(_POSTS_READ).str.join("\n")
    words = text.tokens(pl.col("text")).list.filter(pl.element().str.contains(r"^\p{L}")).list.unique()
    items = tables.posts.group_by("item", maintain_order=True).agg(read, posts=pl.len())
    return items.select("posts", words=words)


@dataclass(frozen=True)
class Familiar:
    words: list[str]
    least_share: float  # of an item's words that must be among them: half of what is usual in training

    @classmethod
    def fit(cls, wording: pl.DataFrame) -> Self:
        counts = wording["words"].explode().drop_nulls().value_counts()
        common = counts.filter(pl.col("count") >= _LEAST_ITEMS_A_WORD)
        words = common.sort("count", "words", descending=True)["words"].head(_WORDS_KEPT).to_list()
        return cls(words, (wording.select(_share(words).median()).item() or 0) / 2)

    def doubts(self, wording: pl.DataFrame) -> pl.Series:
        return wording.select(self._doubt).to_series()

    @cached_property
    def _doubt(self) -> pl.Expr:
        few_words = pl.col("words").list.len() < FEWEST_WORDS
        return (
            pl.when(few_words & (pl.col("posts") < FEWEST_POSTS))
            .then(pl.lit(THIN))
            .when(~few_words & (_share(self.words) < self.least_share))
            .then(pl.lit(UNLIKE))
        )


def toss_ups(probabilities: NDArray[Any]) -> pl.Series:
    unsure = probabilities.max(axis=1) < 1 / probabilities.shape[1] + LEAST_LEAD
    return pl.Series([None, UNSURE]).gather(unsure.astype(np.int64))


def _share(known: list[str]) -> pl.Expr:
    return (
        pl.col("words").list.eval(pl.element().is_in(pl.Series(known, dtype=pl.String).implode())).list.mean()
    )

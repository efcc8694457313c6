"""Which posts a query matches. It is answered from the snapshot, so none of it ever reaches the database."""

from functools import cache, cached_property, reduce

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.narrative.word_index import WordIndex, account_names
from analysis.snapshot import TRUSTED_TIME, Snapshot
from core.query import All, AnyOf, Filter, Mark, Not, Query, Words, parse_time
from core.text import fold
from ingest.links import canonical

Mask = NDArray[np.bool_]

_EDGE = r"[^\p{L}\p{N}]"


def originals(snapshot: Snapshot) -> NDArray[np.int32]:
    """For each post, the `node` that holds its words."""
    original = pl.when(pl.col("retweet_of") >= 0).then("retweet_of").otherwise("node").cast(pl.Int32)
    return snapshot.held("originals", lambda: snapshot.posts.select(original)).to_series().to_numpy()


class Matcher:
    """Each answer has a value for every row of `Snapshot.posts`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.matches = cache(self._matches)

    def where(self, condition: pl.Expr) -> Mask:
        return self._snapshot.posts.select(condition.fill_null(False)).collect().to_series().to_numpy()

    def _matches(self, query: Query) -> Mask:
        match query:
            case All(parts):
                return reduce(np.logical_and, map(self.matches, parts))
            case AnyOf(parts):
                return reduce(np.logical_or, map(self.matches, parts))
            case Not(part):
                return ~self.matches(part)
            case Words():
                return self._with_retweets(self._index.holding_words(query))
            case Mark():
                return self._with_retweets(self._index.holding_mark(query))
            case Filter("since", time):
                return self.where(parse_time(time) <= TRUSTED_TIME)
            case Filter("until", time):
                return self.where(parse_time(time) > TRUSTED_TIME)
            case Filter("from", name):
                return self.where(self._is_by(name))
            case Filter("to", name):
                answered = pl.Series(np.flatnonzero(self.where(self._is_by(name))))
                return self.where(pl.col("reply_to").is_in(answered.implode()))
            case Filter("is", "quote"):
                return self.where((pl.col("kind") == "quote") | pl.col("quote_of").is_not_null())
            case Filter("is", kind):
                return self.where(pl.col("kind") == kind)
        return self._with_retweets(self._having(query).select("node").collect()["node"])

    def _having(self, query: Filter) -> pl.LazyFrame:
        """For what a retweet takes from its original."""
        snapshot, value = self._snapshot, query.value
        if query.name == "lang":
            language = pl.col("lang").str.to_lowercase()
            return snapshot.posts.filter((language == value) | language.str.starts_with(f"{value}-"))
        if query.name == "url":
            part = pl.select(canonical(pl.lit(value)).str.strip_prefix("https://")).item()
            # Whole words only, or rt.com would be found in breitbart.com.
            pattern = rf"(?i)(^|{_EDGE}){pl.escape_regex(part.strip('./'))}($|{_EDGE})"
            return snapshot.links.filter(pl.col("link").str.contains(pattern))
        return {"links": snapshot.links, "hashtags": snapshot.hashtags, "mentions": snapshot.mentions}[value]

    def _is_by(self, name: str) -> pl.Expr:
        found = account_names(self._snapshot).filter(name=fold(pl.lit(name.removeprefix("@"))))
        return pl.col("author").is_in(found.collect()["account"].implode())

    def _with_retweets(self, nodes: pl.Series) -> Mask:
        found = np.zeros(self._snapshot.size, bool)
        found[nodes.to_numpy()] = True
        return found | found.take(originals(self._snapshot))

    @cached_property
    def _index(self) -> WordIndex:
        return WordIndex(self._snapshot)

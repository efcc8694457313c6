"""Where each word of the case stands. The table is sorted by word, so a search reads only a little of it."""

from itertools import chain

import polars as pl

from analysis.snapshot import Snapshot
from core.query import Mark, Words
from core.text import fold, marks_of_folded, words_of_folded

_POSTS_AT_ONCE = 100_000
_LAST_LETTER = chr(0x10FFFF)


class WordIndex:
    """Its answers are `node`s of posts with words of their own, perhaps repeated."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._table = snapshot.table("words", lambda: _build(snapshot))

    def holding_mark(self, mark: Mark) -> pl.Series:
        return self._places(mark.text, mark.open_ended, 0).select("node").collect()["node"]

    def holding_words(self, wanted: Words) -> pl.Series:
        *leading, last = wanted.words
        found = self._places(last, wanted.open_ended, len(leading))
        for offset, word in enumerate(leading):
            found = found.join(self._places(word, False, offset), on=["node", "place"], how="semi")
        if not leading:
            # Some files list a hashtag that the text, being cut short, lacks.
            found = pl.concat([found, self._places(f"#{last}", wanted.open_ended, 0)])
        return found.select("node").collect()["node"]

    def _places(self, word: str, open_ended: bool, offset: int) -> pl.LazyFrame:
        """Where a phrase would start that has this word `offset` places in."""
        column = pl.col("word")
        is_found = (column >= word) & (column < word + _LAST_LETTER) if open_ended else column == word
        return self._table.filter(is_found).select("node", pl.col("place") - offset)


def account_names(snapshot: Snapshot) -> pl.LazyFrame:
    """Each folded `name` by which an `account` may be asked for: its id, its handle or a former one."""

    def collect() -> pl.DataFrame:
        accounts = snapshot.accounts
        names = [accounts.select(account="id", name=column) for column in ("id", "handle")]
        names.append(accounts.select(account="id", name="former_handles").explode("name"))
        return pl.concat(names).drop_nulls().with_columns(fold(pl.col("name"))).unique().collect()

    return snapshot.table("account-names", collect)


def _build(snapshot: Snapshot) -> pl.LazyFrame:
    """A `word`, the `node` of its post and its `place` there. Hashtags and handles have no place."""
    named = snapshot.mentions.join(account_names(snapshot), on="account")
    listed = [
        snapshot.hashtags.select("node", word="#" + fold(pl.col("hashtag"))),
        named.select("node", word="@" + pl.col("name")),
    ]
    texts = snapshot.posts.select("node", "text").drop_nulls()
    read = (part for batch in texts.collect_batches(chunk_size=_POSTS_AT_ONCE) for part in _read(batch))
    compact = pl.col("word").cast(pl.Categorical(pl.Categories.random()))
    entries = pl.concat(
        (
            part.drop_nulls("word").with_columns(compact, pl.col("node").cast(pl.UInt32)).collect()
            for part in chain(listed, read)
        ),
        how="diagonal",
    )
    # Sorting tens of millions of numbers takes a fraction of the time that as many strings would.
    in_order = pl.Enum(entries["word"].unique().cast(pl.String).sort())
    entries = entries.cast({"word": in_order}).sort("word", maintain_order=True)
    return (
        entries.lazy()
        .cast({"word": pl.String})
        .match_to_schema({"word": pl.String, "node": pl.UInt32, "place": pl.Int32}, missing_columns="insert")
    )


def _read(texts: pl.DataFrame) -> list[pl.LazyFrame]:
    folded = texts.with_columns(fold(pl.col("text"))).lazy()
    words = folded.select("node", word=words_of_folded(pl.col("text")))
    words = words.with_columns(place=pl.int_ranges(pl.col("word").list.len(), dtype=pl.Int32))
    marks = folded.select("node", word=marks_of_folded(pl.col("text")))
    return [words.explode("word", "place"), marks.explode("word")]

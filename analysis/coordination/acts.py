"""What each post does that another could do too: the post that it retweets, its link, its text and so on."""

from collections.abc import Collection

import polars as pl

from analysis.coordination.copies import wordings
from analysis.coordination.options import ACTIONS
from analysis.snapshot import IS_COLLECTED, TRUSTED_TIME, Snapshot

ACTION = pl.Enum(list(ACTIONS))

# What platforms and export tools write where the author's words have gone.
_PLACEHOLDER = (
    r"(?i)^\W*(deleted|removed|unavailable|null|none|nan|n/a|photo|video|sticker|media omitted)?\W*$"
    r"|^\W*this (tweet|post|message|channel|content|media) (is|was|has been|can.?t|cannot|could.?n.?t)\b"
    r".{0,40}\b(unavailable|available|deleted|removed|withheld|displayed|suspended)\b"
    r"|account (has been withheld|is temporarily unavailable)"
)
_IS_RETWEET = pl.col("kind").eq_missing("retweet")
# A `reference` may be a retweet, whose text is then not the poster's.
_IS_OWN = ~_IS_RETWEET & pl.col("kind").ne_missing("reference")


def texts(snapshot: Snapshot) -> pl.LazyFrame:
    """The `node`, `text` and `wording` of posts with real words, and whether they are the poster's `own`."""

    def compute() -> pl.DataFrame:
        written = snapshot.posts.filter(~pl.col("withheld"), ~pl.col("text").str.contains(_PLACEHOLDER))
        table = written.select("node", "text", own=_IS_OWN).collect()
        return table.with_columns(wording=wordings(table["text"]))

    return snapshot.table("wordings", compute)


def timed_posts(snapshot: Snapshot, mask: pl.Series | None) -> pl.DataFrame:
    """The `node`, `author` and `time` in milliseconds of the posts that can take part."""
    posts = snapshot.posts if mask is None else snapshot.posts.filter(mask)
    timed = posts.filter(IS_COLLECTED).select("node", "author", time=TRUSTED_TIME.dt.epoch("ms"))
    return timed.drop_nulls().collect()


def acts(snapshot: Snapshot, posts: pl.DataFrame, actions: Collection[str]) -> pl.DataFrame:
    """`posts` once for each `action` that they take. Those on the same thing share an `object`."""
    # One action at a time, so that only one form of the texts is in memory.
    keyed = pl.concat(
        _keys(snapshot, action)
        .drop_nulls()
        .select("node", action=pl.lit(action, ACTION), key=pl.col("key").cast(pl.Int64))
        .collect(engine="streaming")
        for action in actions
    ).lazy()
    object_ = pl.col("key") * len(ACTIONS) + pl.col("action").to_physical()
    return keyed.select("node", "action", object=object_).join(posts.lazy(), on="node").collect()


def _keys(snapshot: Snapshot, action: str) -> pl.LazyFrame:
    posts = snapshot.posts
    if action == "retweet":
        return _pointed_at(posts, pl.col("retweet_of"))
    if action == "reply":
        return _pointed_at(posts.filter(~_IS_RETWEET), pl.col("reply_to"))
    if action == "quote":
        return _pointed_at(posts.filter(~_IS_RETWEET), pl.coalesce("quote_of", "refers_to"))
    if action == "link":
        own_links = snapshot.links.join(posts.filter(_IS_OWN), on="node", how="semi")
        return own_links.select("node", key=pl.col("link").rank("dense"))
    own = texts(snapshot).filter("own")
    if action == "similar":
        return own.select("node", key="wording")
    text = pl.col("text").str.to_lowercase()
    if action == "hashtags":
        tags = text.str.extract_all(r"\B#\w+")
        key: pl.Expr = pl.when(tags.list.len() > 1).then(tags.list.join(""))
    else:
        key = (
            text.str.replace_all(r"@\S*", "").str.replace_all(r"\s+", " ").str.strip_chars().replace("", None)
        )
    hashed = own.select("node", key=key).drop_nulls().with_columns(pl.col("key").hash())
    return hashed.with_columns(pl.col("key").rank("dense"))


def _pointed_at(posts: pl.LazyFrame, pointer: pl.Expr) -> pl.LazyFrame:
    return posts.select("node", key=pointer).filter(pl.col("key") >= 0)

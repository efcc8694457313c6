"""Rows that are posts, with the accounts and media beside them."""

from collections.abc import Iterable

import polars as pl

from ingest.ids import content_id
from ingest.readers.tables import cells
from ingest.readers.tables.entities import with_entities
from ingest.readers.tables.identity import (
    PARENTS,
    identify_authors,
    identify_posts,
    whole_ids,
)
from ingest.readers.tables.source import Source
from ingest.rows import REFERENCE, Account, Post

_POST_COUNTS = ("retweet_count", "reply_count", "quote_count", "like_count")
_ACCOUNT_COUNTS = ("followers", "following", "post_count")
_LISTS = ("links", "hashtags", "mentions", "media")
_AS_GIVEN = ("url", "text", "lang", "fold", "label_generated", "edit_of")
_OF_AN_ACCOUNT = ("name", "description", "verified", *_ACCOUNT_COUNTS)


def read_posts(sources: Iterable[Source]) -> None:
    for source in sources:
        for frame in source.batches():
            frame = cells.with_fields(identify_posts(frame, source), "text", "is_retweet", *PARENTS, *_LISTS)
            holds_something = pl.any_horizontal(
                pl.col("text", "links", "media", "hashtags", *PARENTS).is_not_null()
            )
            is_empty = ~holds_something & ~cells.flag(pl.col("is_retweet")).fill_null(False)
            add_posts(source.refuse(frame, is_empty, pl.lit("a post needs a text or a parent")), source)


def add_posts(frame: pl.DataFrame, source: Source) -> pl.Series:
    """Adds a post for each identified row, and returns their ids."""
    frame = cells.with_fields(
        identify_authors(frame, source),
        *("is_retweet", "reply_inferred", "retweeted_author", *PARENTS, *_POST_COUNTS),
        *(*_LISTS, *_AS_GIVEN, *_OF_AN_ACCOUNT),
    )
    frame = frame.with_columns(source.times(frame, field) for field in ("created_at", "seen_at", "joined_at"))
    frame = _with_content_ids(_with_parents(frame, source))
    # Whom a retweet mentions, answers or quotes is its original's doing, even if that is not named.
    is_retweet = pl.col("is_retweet").fill_null(False) | pl.col("retweet_of").is_not_null()
    frame = frame.with_columns(pl.when(~is_retweet).then(pl.col("mentions", "reply_to")))
    frame = with_entities(frame, source).with_columns(pl.when(~is_retweet).then("quote_of"))
    _note_repeats(frame, source)

    posts = frame.select(
        *(
            "id",
            "platform",
            "author_id",
            "created_at",
            "seen_at",
            "is_retweet",
            *PARENTS,
            *_LISTS,
            *_AS_GIVEN,
        ),
        # Exports give a retweet the counts of its original.
        *(pl.when(~is_retweet).then(cells.count(pl.col(name))).alias(name) for name in _POST_COUNTS),
        reply_inferred=cells.flag(pl.col("reply_inferred")),
        escaped=pl.col("platform") == "x",
        text_cut=pl.col("text").str.contains(r"… https://t\.co/\w+$")
        | (is_retweet & pl.col("text").str.ends_with("…")),
    )
    source.out.add_frame(Post, posts)
    _add_accounts(frame, source)
    _add_what_is_pointed_at(frame, source)
    return frame["id"]


def _with_parents(frame: pl.DataFrame, source: Source) -> pl.DataFrame:
    marked = ~pl.col("retweet_of").str.contains(r"^(0|-1)(\.0+)?$").fill_null(True)
    frame = frame.with_columns(
        *(whole_ids(frame, name, source, "parent ids") for name in PARENTS),
        is_retweet=marked | cells.flag(pl.col("is_retweet")) | pl.col("text").str.contains(r"^RT @\w+: "),
    )
    # Under `reply_to`, some tools list handles.
    parent = pl.col(PARENTS)
    ids_are_numbers = pl.col("id").str.contains(r"^\d{10,}$").fill_null(pl.col("platform").eq_missing("x"))
    is_id = parent.str.contains(r"^\d+$") | ~(ids_are_numbers | parent.str.contains(r"^[@\[]"))
    source.out.note("parents that are no post's id, left out", sum(frame.select((~is_id).sum()).row(0)))
    frame = frame.with_columns(pl.when(is_id).then(pl.col(PARENTS)))
    said_how = pl.any_horizontal(pl.col(name) == pl.col("refers_to") for name in PARENTS[:3]).fill_null(False)
    return frame.with_columns(
        refers_to=pl.when(~said_how).then("refers_to"),
        is_retweet=pl.when(pl.col("is_retweet") & pl.col("retweet_of").is_null()).then(True),
    )


def _with_content_ids(frame: pl.DataFrame) -> pl.DataFrame:
    places = frame["id"].is_null().arg_true()
    if places.is_empty():
        return frame
    fields = frame[places].select(
        "author_id", pl.col("created_at").dt.epoch("ms").cast(pl.String), "text", "url", *PARENTS
    )
    hashed = [content_id("post", *row) for row in fields.iter_rows()]
    return frame.with_columns(frame["id"].clone().scatter(places, hashed))


def _note_repeats(frame: pl.DataFrame, source: Source) -> None:
    versions = frame.select("id", "author_id", *PARENTS).unique()
    source.out.note(
        "rows that give a post's id again with another author or parent, of which one is kept",
        len(versions) - versions["id"].n_unique(),
    )


def _add_accounts(frame: pl.DataFrame, source: Source) -> None:
    accounts = frame.drop_nulls("author_id").select(
        *("platform", "handle", "name", "description"),
        *(cells.count(pl.col(name)).alias(name) for name in _ACCOUNT_COUNTS),
        id="author_id",
        verified=cells.flag(pl.col("verified")),
        created_at="joined_at",
        seen_at=pl.coalesce("seen_at", "created_at"),
    )
    source.out.add_frame(Account, accounts.unique())


def _add_what_is_pointed_at(frame: pl.DataFrame, source: Source) -> None:
    authors = whole_ids(frame, "retweeted_author", source, "author ids")
    originals = frame.select("platform", id="retweet_of", author_id=authors, richness=REFERENCE)
    source.out.add_frame(Post, originals.drop_nulls(["id", "author_id"]).unique())
    if "versions" in frame:
        earlier = frame.select("platform", "author_id", "edit_of", "versions", latest="id").explode(
            "versions"
        )
        earlier = earlier.filter(
            pl.col("versions").cast(pl.UInt64, strict=False) < pl.col("latest").cast(pl.UInt64, strict=False)
        )
        source.out.add_frame(
            Post,
            earlier.select(
                "platform", "author_id", "edit_of", id="versions", superseded=True, richness=REFERENCE
            ),
        )

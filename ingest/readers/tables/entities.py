"""A post's links, hashtags, mentions and media, from the cells that list them."""

import polars as pl

from ingest.readers.tables import cells, exact_ids
from ingest.readers.tables.identity import account_by_handle, namespaced
from ingest.readers.tables.source import Source
from ingest.rows import REFERENCE, Account, Media

# What surrounds the tags where a cell holds the platform's own objects.
_AROUND_TAGS = r"""['"](text|tag)['"]:|['"](indices|start|end)['"]: ?(\[.*?\]|\d+)"""


def with_entities(frame: pl.DataFrame, source: Source) -> pl.DataFrame:
    """Those four columns as lists. Adds the media, and the accounts mentioned by handle."""
    frame = frame.with_row_index("row")
    # A text's own hashtags are the fuller list: exports take a retweet's from its cut text.
    tags = pl.when(~pl.col("text").str.contains("#").fill_null(False)).then("hashtags")
    return frame.with_columns(
        links=_links(frame, source),
        hashtags=tags.str.replace_all(_AROUND_TAGS, "").str.extract_all(r"\w+"),
        mentions=_mentions(frame, source),
        media=_media(frame, source),
    )


def _links(frame: pl.DataFrame, source: Source) -> pl.Series:
    listed = frame.with_columns(cells.addresses(pl.col("links")))
    link, linked = pl.col("links"), exact_ids.x_id_in(pl.col("links"))
    # X ends a post with links to its own pictures, to the post that it quotes, or to its own full text.
    is_automatic = (
        link.str.contains(r"/(photo|video)/\d$") | (linked == pl.col("quote_of")) | (linked == pl.col("id"))
    )
    shared = _gathered(
        _each(listed, "links").filter(linked.is_null() | ~is_automatic.fill_null(False)), "links", frame
    )
    # Where a tool has listed the links, any t.co address left in the text is one of those.
    is_complete = "links" in source.positions and source.layout.platform == "x"
    return pl.select(
        pl.when(listed["links"].is_not_null() | is_complete).then(shared.fill_null([]))
    ).to_series()


def _mentions(frame: pl.DataFrame, source: Source) -> pl.Series:
    name = pl.col("mentions")
    # A list of objects would also yield its keys.
    listed = frame.with_columns(pl.when(~name.str.contains("{", literal=True)).then(cells.items(name)))
    named = _each(listed, "mentions").filter(name.str.contains(r"^@?\w[\w.@+/=-]*$"))
    named = named.filter(~exact_ids.ruined(named["mentions"]))
    is_id = name.str.contains(r"^(\d+|[0-9a-f]{64})$")
    named = named.with_columns(
        account=pl.when(is_id).then(namespaced(name)).otherwise(account_by_handle(name))
    )
    named = named.drop_nulls("account")
    by_handle = named.filter(~is_id).select(
        "platform", id="account", handle=name.str.strip_prefix("@"), richness=REFERENCE
    )
    source.out.add_frame(Account, by_handle.unique())
    return _gathered(named, "account", frame)


def _media(frame: pl.DataFrame, source: Source) -> pl.Series:
    if "attachments" in frame:
        media = _each(frame, "attachments").select("row", pl.col("attachments").struct.unnest())
    else:
        listed = frame.with_columns(cells.addresses(pl.col("media")))
        media = _each(listed, "media").select("row", id="media", url="media")
    source.out.add_frame(Media, media.drop("row").unique())
    return _gathered(media, "id", frame)


def _each(frame: pl.DataFrame, field: str) -> pl.DataFrame:
    """A row for each item of a list."""
    return frame.select("row", "id", "platform", "quote_of", field).explode(field).drop_nulls(field)


def _gathered(items: pl.DataFrame, field: str, frame: pl.DataFrame) -> pl.Series:
    """The items as a list for each row of `frame` again; null where none is left."""
    lists = items.group_by("row").agg(pl.col(field).unique(maintain_order=True))
    return frame.select("row").join(lists, "row", "left", maintain_order="left")[field]

"""Which platform a row is from, and the exact ids of its post, author and parents."""

import polars as pl

from ingest.readers.tables import exact_ids
from ingest.readers.tables.cells import with_fields
from ingest.readers.tables.source import Source

PARENTS = ("retweet_of", "reply_to", "quote_of", "refers_to")

_NO_PLATFORM = "table"
_KEEP_THEIR_IDS = ["x", "bluesky", "mastodon"]
_PLATFORM_NAMES = dict.fromkeys(["twitter", "xtwitter", "twitterx", "twittercom", "xcom"], "x") | {
    "bsky": "bluesky"
}
# What a program or a platform writes in place of a name must not gather posts into one account.
_NO_NAME = [
    "", "-", "#NAME?", "#N/A", "#REF!", "#VALUE!", "N/A", "n/a", "NA", "<NA>", "NaN", "nan",
    "None", "NULL", "null", "\\N", "[deleted]",
]  # fmt: skip


def identify_posts(frame: pl.DataFrame, source: Source) -> pl.DataFrame:
    """Settles `id`, `platform` and `url`. Rows whose id is lost for good are refused."""
    frame = with_fields(frame, "id", "url", "handle", "platform")
    post_id, url, linked = pl.col("id"), pl.col("url"), pl.col("linked")
    ids = exact_ids.tidy(frame["id"])
    frame = frame.with_columns(
        url=pl.coalesce(pl.when(post_id.str.contains(r"^https?://|/status")).then(post_id), url),
        id=ids,
        ruined=exact_ids.ruined(ids),
    ).with_columns(linked=exact_ids.id_in(url), linked_handle=exact_ids.x_handle_in(url))

    # A column called `url` may instead hold a link that the post shares, or a retweet's original.
    is_anothers = pl.col("linked_handle").str.to_lowercase() != _bare(pl.col("handle")).str.to_lowercase()
    may_be_own = ~(is_anothers & _bare(pl.col("handle")).str.contains(r"^\w+$")).fill_null(False)
    # Beside a column that plainly holds the post's own link, a short `id` only numbers the rows.
    has_own_link = source.header_of("url") not in ("url", "link") and source.header_of("id") == "id"
    lacks_id = post_id.is_null() | (post_id.str.contains(r"^\d{1,7}$") & has_own_link)
    is_own = (linked == post_id) | (may_be_own & (lacks_id | exact_ids.rounds_to(linked, post_id)))
    frame = frame.with_columns(is_own=(is_own & linked.is_not_null()).fill_null(False))
    source.out.note(
        "ids rounded by a spreadsheet, recovered from the post's link",
        len(frame.filter(pl.col("is_own") & ~lacks_id & (linked != post_id))),
    )
    frame = source.refuse(
        frame, pl.col("ruined") & ~pl.col("is_own"), pl.format(f"the id {{}} {exact_ids.RUINED}", post_id)
    )
    frame = frame.with_columns(
        id=pl.when("is_own").then(linked).otherwise(post_id),
        url=pl.when(linked.is_null() & url.str.contains("^https?://")).then(url),
        linked_handle=pl.when("is_own").then("linked_handle"),
        platform=_platform(frame, source),
    )
    return frame.with_columns(id=namespaced(post_id)).drop("ruined", "linked", "is_own")


def stated_platform() -> pl.Expr:
    return pl.col("platform").str.to_lowercase().str.replace_all(r"\W", "").replace(_PLATFORM_NAMES)


def _platform(frame: pl.DataFrame, source: Source) -> pl.Expr:
    on_x = pl.col("is_own") & exact_ids.x_id_in(pl.col("url")).is_not_null()
    # Where every link is the post's own on X, a row that lacks its link is from X too.
    linked_rows = frame.filter(pl.col("url").is_not_null())
    all_on_x = (
        source.layout.kind == "posts" and len(linked_rows) > 0 and linked_rows.select(on_x.all()).item()
    )
    named_x = any("tweet" in source.header_of(field) for field in ("id", "text", "created_at"))
    return pl.coalesce(
        pl.when(on_x).then(pl.lit("x")),
        pl.when(pl.coalesce("id", "linked").str.starts_with("at://")).then(pl.lit("bluesky")),
        stated_platform(),
        pl.lit(source.layout.platform or ("x" if named_x or all_on_x else None), pl.String),
    )


def namespaced(own_id: pl.Expr) -> pl.Expr:
    """Number 7 on Telegram is not number 7 on X."""
    platform = pl.col("platform")
    needs_prefix = ~platform.is_in(_KEEP_THEIR_IDS) & ~own_id.str.contains(":", literal=True)
    return pl.when(needs_prefix).then(platform + ":" + own_id).otherwise(own_id)


def whole_ids(frame: pl.DataFrame, field: str, source: Source, what: str) -> pl.Series:
    """The ids in a column that points at something, without those that could point at anything."""
    if frame[field].null_count() == len(frame):
        return frame[field]
    ids = exact_ids.tidy(frame[field])
    is_ruined = exact_ids.ruined(ids)
    source.out.note(f"{what} rounded by a spreadsheet, left out", int(is_ruined.sum()))
    # Tools write -1 or 0 for "none", but a table with short ids may number its posts or accounts from 0.
    has_long_ids = (frame["platform"] == "x") | (frame["id"].str.len_chars() > 9)
    is_zero = ids == "0"
    is_none = ids.str.contains(r"^-1(\.0+)?$") | (is_zero & has_long_ids)
    if field in PARENTS and (is_zero & ~is_none.fill_null(False)).any() and not source.has_post_zero:
        is_none |= is_zero
    kept = pl.when(~is_ruined & ~is_none.fill_null(False)).then(ids)
    return frame.select(namespaced(kept).alias(field)).to_series()


def identify_authors(frame: pl.DataFrame, source: Source) -> pl.DataFrame:
    """An account is known by its id, or failing that by its handle."""
    frame = with_fields(frame, "author_id")
    if "author_id" not in source.positions and source.header_of("handle") in ("user", "author", "account"):
        is_number = pl.col("handle").str.contains(r"^\d+([.,]\d+)?([eE]\+?\d+)?$")
        frame = frame.with_columns(
            author_id=pl.when(is_number).then("handle"), handle=pl.when(~is_number).then("handle")
        )
    frame = frame.with_columns(
        whole_ids(frame, "author_id", source, "author ids"),
        handle=pl.coalesce(_bare(pl.col("handle")), "linked_handle"),
    )
    return frame.with_columns(author_id=pl.coalesce("author_id", account_by_handle(pl.col("handle"))))


def account_by_handle(handle: pl.Expr) -> pl.Expr:
    """`ingest.ids.handle_id` for a column, beside `platform`."""
    return pl.col("platform").fill_null(_NO_PLATFORM) + ":@" + _bare(handle).str.to_lowercase()


def _bare(handle: pl.Expr) -> pl.Expr:
    bare = (
        handle.str.normalize("NFKC")
        .str.replace(r"^('?@|https?://(www\.)?(twitter|x)\.com/)", "")
        .str.strip_suffix("/")
    )
    return pl.when(~bare.is_in(_NO_NAME)).then(bare)

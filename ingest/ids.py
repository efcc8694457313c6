"""The forms that ids take. docs/graph.md describes them for users."""

import hashlib

import polars as pl

from core.times import TIME

_X_EPOCH_MS = 1288834974657
_FIRST_TIMED_X_ID = 30_000_000_000


def handle_id(platform: str, handle: str) -> str:
    """The id of an account known only by its handle."""
    return f"{platform}:@{handle.removeprefix('@').lower()}"


def content_id(namespace: str, *fields: str | None) -> str:
    """An id for something that has none, the same whenever its fields are."""
    digest = hashlib.sha256("\x1f".join(field or "" for field in fields).encode()).hexdigest()
    return f"{namespace}:{digest[:20]}"


def fact_check_id(url: str | None, claim: str | None, title: str | None, rating: str | None) -> str:
    """The same in every format. An address alone would not do, since one page often checks several claims."""
    return content_id("factcheck", url, claim or title, None if claim else rating)


def time_in_x_id(post_id: pl.Expr) -> pl.Expr:
    """Null for an id that holds no time: one from before November 2010, or not a number."""
    number = post_id.cast(pl.Int64, strict=False)
    return pl.when(number > _FIRST_TIMED_X_ID).then(number // (1 << 22) + _X_EPOCH_MS).cast(TIME)

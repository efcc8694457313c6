"""Numbers that mean the same whatever the subject: how a post is written, by whom, and how it spread.

An unknown one is NaN.
"""

import numpy as np
import polars as pl

from core.learning.model import Array
from core.learning.tables import COMMUNITY, Tables
from nlp.stance import cues

LONGEST_TEXT = 1000
_LINK = r"https?://\S+"
_QUANTILES = (0, 0.1, 0.25, 0.5, 0.75, 0.9, 1)
_PERIODS_SECONDS = (60, 300, 3600, 86_400)
_MARKS = (
    "!",
    '["“«]',
    r"\d",
    ":",
    "[,،]",
    r"\s[-–—|]",
    r"\.\.|…",
    r"\p{So}",  # emoji
    r"\n",
    "^#",
    r"^\W*\p{Lu}{4}",  # opens in capitals
    r"^\p{Ll}",
    r"^\S+( \S+)?: ",  # opens with a label
    r"\b\p{Lu}{4,}\b",
)


def _named(*columns: pl.Expr) -> list[pl.Expr]:
    return [column.cast(pl.Float32).alias(str(number)) for number, column in enumerate(columns)]


# Expressions are built once, since for one cascade that takes as long as running them.
_RAW, _BODY = pl.col("text"), pl.col("body")
_LETTERS = _BODY.str.count_matches(r"\p{L}")
_STYLE = _named(
    *(cues.found(pl.col("folded"), kind).list.len() > 0 for kind in cues.KINDS),
    *(_BODY.str.contains(mark) for mark in _MARKS),
    *(_RAW.str.count_matches(part).log1p() for part in (_LINK, r"@\w", r"#\w", r"\.(\s|$)")),
    _RAW.str.starts_with("@"),
    _BODY.str.len_chars().log1p(),
    _BODY.str.count_matches(r"\p{Lu}") / (_LETTERS + 1),
    _LETTERS / (_BODY.str.count_matches(r"\p{L}+") + 1),
    pl.when(_RAW.is_not_null()).then(pl.col("media").fill_null(0) > 0),
)

_SIZES = (
    *(pl.col(name) for name in ("followers", "following", "post_count")),
    (pl.col("created_at") - pl.col("joined_at")).dt.total_days(),
    *(pl.col(name).str.len_chars() for name in ("name", "description")),
)
_STANDING = _named(*(size.clip(0).log1p() for size in _SIZES), pl.col("verified"), pl.col("geo_enabled"))

_TIME, _AUTHOR = pl.col("created_at"), pl.col("author")
_REACTIONS = {
    "reacts": ~pl.col("item").is_first_distinct(),
    "replies": pl.col("kind").ne_missing("retweet"),
    "direct": pl.col("parent") == pl.col("id").first().over("item"),
    "by_source": _AUTHOR.eq(_AUTHOR.first().over("item")),
    "delay": (_TIME - _TIME.first().over("item")).dt.total_seconds().clip(0).log1p(),
}
_REPLIES, _DELAY = pl.col("replies"), pl.col("delay")
_COUNTS = (pl.len(), _REPLIES.sum(), (~_REPLIES).sum(), pl.col("direct").sum())
_SPREAD = _named(
    *_COUNTS,
    _REPLIES.mean(),
    pl.col("direct").mean(),
    pl.col("depth").max(),
    pl.col("depth").mean(),
    pl.col("by_source").max(),
    _AUTHOR.drop_nulls().n_unique() / _AUTHOR.count(),
    pl.col("parent").n_unique() / pl.len(),
    _DELAY.std(),
    _DELAY.filter(_REPLIES).median(),
    _DELAY.filter(~_REPLIES).median(),
    *(_DELAY.quantile(share) for share in _QUANTILES),
    *(_DELAY.lt(np.log1p(seconds)).mean() for seconds in _PERIODS_SECONDS),
)


def style(posts: pl.DataFrame) -> Array:
    """For each post, its cues of doubt, denial, hedging and so on, and then its habits of writing."""
    return (
        posts.select(_RAW.str.head(LONGEST_TEXT), "media")
        .with_columns(body=_RAW.str.replace_all(rf"{_LINK}|^(\s*@\w+)+", "").str.strip_chars())
        .with_columns(folded=cues.searchable(_BODY))
        .select(_STYLE)
        .to_numpy()
    )


def profiles(posts: pl.DataFrame) -> Array:
    """For each post, its author's standing."""
    return posts.select(_STANDING).to_numpy()


def spread(tables: Tables) -> Array:
    """For each item, the size, shape and speed of its cascade."""
    posts = tables.posts.select(
        "author", "parent", **_REACTIONS, depth=np.log1p(tables.depths), row=tables.item_rows
    )
    found = posts.filter("reacts").group_by("row").agg(_SPREAD)
    numbers = np.full((len(tables), len(_SPREAD)), np.nan, np.float32)
    numbers[found["row"].to_numpy()] = found.drop("row").to_numpy()
    numbers[:, : len(_COUNTS)] = np.log1p(np.nan_to_num(numbers[:, : len(_COUNTS)]))
    return numbers


def communities(tables: Tables) -> Array:
    """For each item, the graph's measures of its author, and their mean over its cascade, if given."""
    names = sorted(name for name in tables.posts.columns if name.startswith(COMMUNITY))
    if not names:
        return np.zeros((len(tables), 0), np.float32)
    sizes = [pl.col(name).fill_nan(None).arcsinh() for name in names]
    columns = [*(each.first() for each in sizes), *(each.mean() for each in sizes)]
    return tables.posts.group_by("item", maintain_order=True).agg(_named(*columns)).drop("item").to_numpy()

"""All that the model reads of an item, as blocks. None of it needs a label."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from core.learning.model import Array
from core.learning.tables import OPENINGS, Tables
from gnn.default import bags, measures
from gnn.default.blocks import Block
from gnn.default.story import stories
from nlp import ngrams
from nlp.stance import cues

Kind = Literal["text", "profile", "story", "earlier", "replies", "accounts", "spread", "communities"]
KINDS: dict[Kind, str] = {
    "text": "What it says, and how",
    "profile": "Its author's profile",
    "story": "Similar posts from before it",
    "earlier": "Earlier posts on its claim",
    "replies": "What its replies say",
    "accounts": "Which accounts took part",
    "spread": "How far and how fast it spread",
    "communities": "The communities of those who took part",
}
MOST_REPLIES = 200
MOST_POSTS_OF_A_CLAIM = 100
_WORDING = 0.4  # what a claim's own wording weighs, beside 1 for all its posts
_CHALLENGES = [cues.KINDS.index(kind) for kind in ("debunk", "rumour", "negation", "question")]


@dataclass(frozen=True)
class Evidence:
    posts: dict[str, tuple[Kind, Any]]  # features of the items' own posts and of those around them
    own: csr_array  # this and the next two are [items, those posts]
    story: csr_array
    earlier: csr_array
    others: dict[str, tuple[Kind, Block]]

    @classmethod
    def of(cls, tables: Tables, encode: Callable[[pl.Series], Array]) -> Self:
        size, roots = len(tables), tables.roots
        members = tables.posts.with_columns(row=tables.item_rows)
        found = stories(roots, tables.openings)
        earlier = _shared(tables.earlier.with_columns(row=tables.rows_of(tables.earlier["item"])), 1)
        posts, (own, story, before) = _distinct([_own(members), found.posts, earlier], size)
        replies = _shared(_first(members.filter(~pl.col("item").is_first_distinct()), MOST_REPLIES), 2)
        rows, each_row = replies["row"].to_numpy(), np.arange(size)
        # One pass for all, since for a single item it is the passes that cost and not their length.
        written = pl.concat(each.select("text", "media") for each in (posts, replies))
        style, words = measures.style(written), bags.words(pl.concat([written["text"], roots["description"]]))
        first_reply, texts = len(posts), posts["text"]
        crowd = _mix(replies, np.arange(len(rows)), size, len(rows))
        outlines = bags.with_pairs(bags.outlines(texts))
        whole: dict[str, tuple[Kind, Any]] = {
            "biography": ("profile", bags.pooled(words[len(written) :], each_row, size)),
            "all outlines": ("text", bags.union(own, outlines)),
            "sites": ("text", bags.pooled(roots["domains"], each_row, size)),
            "novelty": ("story", found.measures),
            "reply words": ("replies", bags.pooled(words[first_reply : len(written)], rows, size)),
            "author": ("accounts", bags.pooled(roots["author"], each_row, size)),
            "audience": ("accounts", bags.pooled(members["author"], tables.item_rows, size)),
            "spread": ("spread", measures.spread(tables)),
            "communities": ("communities", measures.communities(tables)),
        }
        return cls(
            {
                "meaning": ("text", np.where(texts.is_null().to_numpy()[:, None], np.nan, encode(texts))),
                "words": ("text", bags.with_pairs(words[:first_reply])),
                "letters": ("text", ngrams.present(texts.fill_null(""))),
                "outline": ("text", outlines),
                "style": ("text", style[:first_reply]),
                "profile": ("profile", measures.profiles(posts)),
            },
            own,
            story,
            before,
            {
                "challenges": ("earlier", Block(before, style[:first_reply, _CHALLENGES])),
                "crowd": ("replies", Block(crowd, style[first_reply:])),
                **{name: (kind, Block.of_items(x)) for name, (kind, x) in whole.items()},
            },
        )

    def blocks(self, without: Collection[Kind] = ()) -> dict[str, Block]:
        """A post is read twice: alone, and blended with the posts around it, which tell of the same thing."""
        nothing = csr_array(self.own.shape, dtype=np.float32)
        story, earlier = (
            nothing if kind in without else getattr(self, kind) for kind in ("story", "earlier")
        )
        others = story + earlier / 2
        around = self.own / 2 + others
        found = {name: block for name, (kind, block) in self.others.items() if kind not in without}
        for name, (kind, x) in self.posts.items():
            if kind not in without:
                found[name] = Block(self.own, x)
            found[f"{name} around"] = Block(others if kind in without else around, x)
        return {name: block for name, block in found.items() if block.x.shape[1]}


def _own(members: pl.DataFrame) -> pl.DataFrame:
    """An item's first post. A claim is mostly read through the posts about it."""
    is_claim = pl.col("kind").eq_missing("claim")
    roots = members.filter(pl.col("item").is_first_distinct())
    roots = roots.with_columns(weight=pl.when(is_claim).then(_WORDING).otherwise(1.0))
    if (claims := roots.filter(is_claim)).is_empty():
        return roots
    about = members.join(claims.select("item", parent="id"), ["item", "parent"], "semi")
    return pl.concat([roots, _shared(_first(about, MOST_POSTS_OF_A_CLAIM), 0)])


def _first(posts: pl.DataFrame, most: int) -> pl.DataFrame:
    return posts.drop_nulls("text").filter(pl.int_range(pl.len()).over("row") < most)


def _shared(posts: pl.DataFrame, typical: int) -> pl.DataFrame:
    """Equal weights, as if each row also had some `typical` posts, so that one or two cannot sway it."""
    return posts.with_columns(weight=1 / (pl.len().over("row") + typical))


def _distinct(parts: list[pl.DataFrame], size: int) -> tuple[pl.DataFrame, list[csr_array]]:
    """Each post once, and for each part a matrix of weights that leads from items to them."""
    fields = list(OPENINGS)
    posts = pl.concat(part.select(fields) for part in parts)
    places = (posts.select(pl.struct("id", "text").rank("dense").cast(pl.Int64)).to_series() - 1).to_numpy()
    posts = posts[np.unique(places, return_index=True)[1]]
    columns = np.split(places, np.cumsum([len(part) for part in parts])[:-1])
    return posts, [_mix(part, each, size, len(posts)) for part, each in zip(parts, columns, strict=True)]


def _mix(part: pl.DataFrame, columns: Array, *shape: int) -> csr_array:
    return csr_array((part["weight"].to_numpy().astype(np.float32), (part["row"].to_numpy(), columns)), shape)

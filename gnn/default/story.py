"""A post's story: the earlier posts that share most of its rarer words."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from core import ranges
from core.learning.model import Array
from core.learning.tables import timeline
from core.splits import Rows
from gnn.default.measures import LONGEST_TEXT

WINDOW = 2000  # the posts searched, counting back from the post's own time
NEIGHBOURS = 10
MEASURES = ("closest", "closest three", "closest ten", "background", "lead", "age", "distance", "pace")
# Four times as quick as `core.text.tokens`, which matters since one new post means reading a whole window.
_WORD = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|\w+"
_PLACES = 2**26  # a posting is one number: a word's hash, and in these low bits a place in the timeline
_PACE_POSTS = 20
_UNSEEN_POSTS = 20  # in a tiny case, being in every post is not being common
_FAINT = 1e-3  # keeps a story of barely similar posts from weighing as much as a real one


@dataclass(frozen=True)
class Stories:
    posts: pl.DataFrame  # the openings in some story, each with the `row` of its root and a `weight`
    measures: Array  # [roots, MEASURES]; NaN where a root has no text, no time or nothing before it


def stories(roots: pl.DataFrame, openings: pl.DataFrame) -> Stories:
    """Even a word's rarity is counted in the window alone, so nothing later can change a story."""
    openings = timeline(openings)
    minutes, own_minutes = (
        each["created_at"].dt.epoch("ms").to_numpy() / 60_000 for each in (openings, roots)
    )
    ends = np.where(np.isnan(own_minutes), 0, np.searchsorted(minutes, own_minutes))
    starts = np.maximum(ends - WINDOW, 0)
    index = _Index(roots["text"], openings["text"], _covered(starts, ends, len(openings)))

    measures = np.full((len(roots), len(MEASURES)), np.nan, np.float32)
    members = np.zeros((len(roots), NEIGHBOURS), np.int64)
    weights = np.zeros(members.shape, np.float32)
    for row in np.flatnonzero((ends > 0) & (np.diff(index.bounds) > 0)).tolist():
        start, end = starts[row], ends[row]
        similarity = index.similarity(row, start, end)
        nearest = _highest(similarity)
        best, chosen = similarity[nearest], start + nearest
        shares = best**2 / (best @ best + _FAINT)
        members[row, : len(best)], weights[row, : len(best)] = chosen, shares
        measures[row] = (
            best[0],
            best[:3].mean(),
            best.mean(),
            similarity.mean(),
            best.mean() - similarity.mean(),
            shares @ np.log1p(own_minutes[row] - minutes[chosen]),
            np.log1p(end - chosen).mean(),
            np.log1p(own_minutes[row] - minutes[max(end - _PACE_POSTS, 0)]),
        )
    held = weights > 0
    return Stories(
        openings[members[held]].with_columns(row=held.nonzero()[0], weight=weights[held]), measures
    )


class _Index:
    """Where in the timeline each of the roots' words occurs."""

    def __init__(self, asking: pl.Series, earlier: pl.Series, needed: Rows) -> None:
        texts = pl.concat([asking, earlier.gather(needed)]).str.head(LONGEST_TEXT).str.to_lowercase()
        lists = texts.str.extract_all(_WORD)
        words = (lists.explode().drop_nulls().hash().to_numpy() // (2 * _PLACES)).astype(np.int64) * _PLACES
        bounds = np.cumulative_sum(
            lists.list.len().fill_null(0).to_numpy(), dtype=np.int64, include_initial=True
        )
        self.bounds, first = bounds[: len(asking) + 1], bounds[len(asking)]
        self._asked = words[:first]
        postings = np.sort(words[first:] + np.repeat(needed, np.diff(bounds)[len(asking) :]))
        self._postings = postings[np.diff(postings, prepend=-1) > 0]
        self._norms = np.sqrt(np.bincount(self._postings % _PLACES, minlength=len(earlier)).clip(1))

    def similarity(self, row: int, start: int, end: int) -> Array:
        """The cosine of a root's words, weighted by rarity, with those of each post in the window."""
        firsts = np.unique(self._asked[self.bounds[row] : self.bounds[row + 1]]) + start
        low, high = self._postings.searchsorted([firsts, firsts + end - start])
        counts = high - low
        rarity = np.log((end - start + _UNSEEN_POSTS) / (counts + 1))
        places = self._postings[ranges.places(low, high)] - np.repeat(firsts, counts)
        shared = np.bincount(places, np.repeat(rarity, counts), end - start)
        cosines: Array = shared / (self._norms[start:end] * np.linalg.norm(rarity))
        return cosines


def _covered(starts: Rows, ends: Rows, length: int) -> Rows:
    opened = np.bincount(starts, minlength=length + 1) - np.bincount(ends, minlength=length + 1)
    return np.flatnonzero(opened.cumsum())


def _highest(similarity: Array) -> Rows:
    """Highest first, and of equals the latest."""
    place = max(len(similarity) - NEIGHBOURS, 0)
    candidates = np.flatnonzero(similarity >= np.partition(similarity, place)[place])
    return candidates[np.argsort(similarity[candidates], kind="stable")[::-1][:NEIGHBOURS]]

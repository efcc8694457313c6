"""Ranks fact-checks for a text."""

import numpy as np
import polars as pl

from analysis.search.matching import Curve
from analysis.search.probe import Probe, Shelf, Texts, best, standing

LIKELY = 0.5

_ANSWERS = Curve(1.15, 2)
_TRANSLATED = 0.8  # a cosine that is enough by itself, since a translation shares no wording
_GLANCED = 300
_READ = 40


def ranked_checks(shelf: Shelf, wording: str, limit: int) -> pl.DataFrame:
    """`id` and `score` of at least `limit` fact-checks, if there are so many."""
    probe, depth = Probe.of_text(shelf, wording), max(_GLANCED, limit)

    def by_wording(texts: Texts) -> np.ndarray:
        return np.asarray(2 * (texts.grams @ probe.grams) + texts.coverage(probe.grams))

    near = best(standing(shelf.corpus, probe.static), depth)
    pool = Texts(shelf, np.union1d(near, shelf.with_words_of(wording, depth)))
    promising = pool.rows[best(by_wording(pool) + pool.static @ probe.static, max(_READ, limit))]
    read = Texts(shelf, np.union1d(promising, near[: _READ // 2]))
    cosines = read.vectors @ probe.vector
    alone = np.where(cosines >= _TRANSLATED, _ANSWERS.middle + cosines - _TRANSLATED, -1)
    scores = _ANSWERS(np.maximum(by_wording(read) + cosines, alone))
    return shelf.corpus.scored_items(read.rows, scores).select("id", "score")

"""Ranks fact-checks for a text."""

import numpy as np
import polars as pl
from scipy.special import expit

from analysis.search.probe import Probe, Shelf, Texts, best, standing
from nlp.reranker import Reranker

_GLANCED = 300
_READ = 40
_RERANKED = 10


def ranked_checks(shelf: Shelf, reranker: Reranker, wording: str, limit: int) -> pl.DataFrame:
    """`id` and `score` of at least `limit` fact-checks, if there are so many, best first."""
    probe, depth = Probe.of_text(shelf, wording), max(_GLANCED, limit)
    near = best(standing(shelf.corpus, probe.static), depth)
    pool = Texts(shelf, np.union1d(near, shelf.with_words_of(wording, depth)))
    read = Texts(
        shelf,
        np.union1d(
            pool.rows[best(pool.grams @ probe.grams + pool.static @ probe.static / 2, max(_READ, limit))],
            near[: _READ // 4],
        ),
    )
    alike = read.vectors @ probe.vector + 2 * (read.grams @ probe.grams)
    top = best(alike, max(_RERANKED, limit))
    relevance = reranker.relevance(wording, [read.wordings[place] for place in top])
    scores = expit(5 * alike[top] + relevance / 3 - 6)
    return shelf.corpus.scored_items(read.rows[top], scores).select("id", "score")

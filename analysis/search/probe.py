"""Compares some of a corpus's texts with a query, by wording and by meaning."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from analysis.search.corpus import Corpus, Rows
from analysis.search.vectors import VectorCache
from graph_models.graph import Graph
from graph_models.queries.search import full_text_hits
from nlp import ngrams
from nlp.encoder import Encoder
from nlp.static import static_vectors
from nlp.transformer import Floats


@dataclass(frozen=True)
class Shelf:
    """A corpus with the means to look into it."""

    subject: str
    corpus: Corpus
    graph: Graph
    encoder: Encoder
    cache: VectorCache

    def hits(self, text: str, limit: int) -> pl.Series:
        return full_text_hits(self.graph, self.subject, text, limit, self.corpus.has_arabic)

    def with_words_of(self, text: str, limit: int) -> Rows:
        return self.corpus.rows_of(self.hits(text, limit))


class Texts:
    """Some rows of a corpus. Each costly view of them is made when first needed."""

    def __init__(self, shelf: Shelf, rows: Rows) -> None:
        self.shelf, self.rows = shelf, rows
        self.wordings: list[str] = shelf.corpus.wordings.gather(rows).to_list()

    @cached_property
    def grams(self) -> csr_array:
        return ngrams.weighted(ngrams.present(self.wordings), self.shelf.corpus.rarity)

    @cached_property
    def static(self) -> Floats:
        return self.shelf.corpus.static_at(self.rows)

    @cached_property
    def vectors(self) -> Floats:
        return self.shelf.cache.encode(self.wordings)

    def coverage(self, grams: Floats) -> Floats:
        """How much of the unit vector `grams` each text holds, allowing for a long text's better odds."""
        lengths = np.array([len(wording) for wording in self.wordings]) / self.shelf.corpus.usual_length
        return np.asarray(self.grams.sign() @ grams**2 / (0.7 + 0.3 * lengths.clip(max=3)))


@dataclass(frozen=True)
class Probe:
    grams: Floats
    static: Floats
    vector: Floats

    @classmethod
    def of_text(cls, shelf: Shelf, wording: str) -> Probe:
        grams = ngrams.weighted(ngrams.present([wording]), shelf.corpus.rarity).toarray()
        return cls(grams[0], static_vectors(shelf.encoder, [wording])[0], shelf.encoder.encode([wording])[0])


def standing(corpus: Corpus, static: Floats) -> Floats:
    """How far each row's static vector stands out among those of its language, in standard deviations.

    Plain cosines would put any text in the claim's own language above the claim's translations.
    """
    cosines = pl.DataFrame(
        {"cosine": np.concatenate([*corpus.static_cosines(static)]), "of": corpus.languages}
    )
    cosine = pl.col("cosine")
    scores = (cosine - cosine.mean().over("of")) / (cosine.std(ddof=0).over("of") + 1e-6)
    return cosines.select(scores).to_series().to_numpy()


def best(scores: Floats, count: int) -> Rows:
    """The places of the highest scores, highest first."""
    chosen = np.argpartition(-scores, count)[:count] if count < len(scores) else np.arange(len(scores))
    return chosen[np.argsort(-scores[chosen], kind="stable")]

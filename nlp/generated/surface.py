"""Two quick classifiers of a post's traces, each held as plain arrays."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from core.learning.model import Array
from core.splits import Rows
from nlp.trees import Trees

_FEWEST_TEXTS = 2
_LOGITS_A_MARGIN = 3.0
_ABSENT = -10.0  # the logit of a class that training did not hold


@dataclass(frozen=True)
class NgramClassifier:
    """A linear SVM on TF-IDF, in which each kind of n-gram weighs the same."""

    rarity: Array  # [kinds, buckets], and 0 for an n-gram too rare to keep
    weights: Array  # [kept n-grams, classes]
    bias: Array

    @classmethod
    def fit(cls, ngrams: list[csr_array], truth: Rows, weights: Array, classes: int) -> Self:
        counts = np.stack([kind.sum(axis=0) for kind in ngrams])
        rarity = (1 + np.log((1 + len(truth)) / (1 + counts))).astype(np.float32) * (counts >= _FEWEST_TEXTS)
        svm = LinearSVC(C=0.3, tol=0.1, dual=True, random_state=0).fit(_tfidf(ngrams, rarity), truth, weights)
        spread, absent = _columns(svm.classes_, classes)
        spread *= _LOGITS_A_MARGIN
        return cls(rarity, (svm.coef_.T @ spread).astype(np.float32), svm.intercept_ @ spread + absent)

    def logits(self, ngrams: list[csr_array]) -> Array:
        return np.asarray(_tfidf(ngrams, self.rarity) @ self.weights + self.bias)


def boosted_trees(numbers: Array, truth: Rows, weights: Array, classes: int) -> Trees:
    """Their `probabilities`, the mean of the leaves that a row reaches, are logits."""
    boosting = HistGradientBoostingClassifier(early_stopping=False, random_state=0).fit(
        numbers, truth, weights
    )
    spread, absent = _columns(boosting.classes_, classes)
    # scikit-learn has no public way to these trees. A test holds the result equal to its own.
    trees = [(tree.nodes, column) for step in boosting._predictors for column, tree in enumerate(step)]
    start = boosting._baseline_prediction @ spread + absent
    nodes = np.concatenate([each for each, _ in trees])
    sizes = [len(each) for each, _ in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    children = np.c_[nodes["left"], nodes["right"]] + np.repeat(roots, sizes)[:, None]
    columns = np.repeat([column for _, column in trees], sizes)
    values = nodes["value"][:, None] * spread[columns]
    return Trees(
        roots.astype(np.int32),
        np.where(nodes["is_leaf"][:, None], -1, children).astype(np.int32),
        nodes["feature_idx"].astype(np.int32),
        nodes["num_threshold"].copy(),
        (values * len(trees) + start).astype(np.float32),
    )


def _columns(present: Rows, classes: int) -> tuple[Array, Array]:
    """A matrix and an offset that turn scikit-learn's scores, one only for two classes, into all logits."""
    spread = np.eye(classes)[present]
    absent = _ABSENT * (1 - spread.sum(axis=0))
    return (spread[1:] - spread[:1]) / 2 if len(present) == 2 else spread, absent


def _tfidf(ngrams: list[csr_array], rarity: Array) -> csr_array:
    kinds = [
        normalize(csr_array((row[kind.indices], kind.indices, kind.indptr), kind.shape))[:, row > 0]
        for kind, row in zip(ngrams, rarity, strict=True)
    ]
    joined = hstack(kinds, "csr")
    return csr_array(
        (joined.data, joined.indices.astype(np.int32), joined.indptr.astype(np.int32)), joined.shape
    )

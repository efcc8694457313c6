"""The behaviour system's five classifiers, each fitted by scikit-learn and kept as plain arrays."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy.special import logit
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics.pairwise import euclidean_distances, rbf_kernel
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from core.learning.model import Array, Weights
from nlp.spreader.by_language import Examples
from nlp.trees import Trees

_NEIGHBOURS = 5
_SUREST = 0.98  # a unanimous vote would have infinite odds


class Classifier(NamedTuple):
    learn: Callable[[Array, Examples], Weights]  # from standardised features, a row for each example
    log_odds: Callable[[Weights, Array], Array]


def _fitted(kind: Any, features: Array, examples: Examples, **settings: Any) -> Any:
    return kind(class_weight="balanced", random_state=examples.seed, **settings).fit(
        features, examples.spreads
    )


def _odds_of_vote(share: Array) -> Array:
    odds: Array = logit(share.clip(1 - _SUREST, _SUREST))
    return odds


def _trees(kind: Any) -> Classifier:
    return Classifier(
        lambda features, examples: vars(Trees.of(_fitted(kind, features, examples))),
        lambda weights, features: _odds_of_vote(Trees(**weights).probabilities(features)[:, 1]),
    )


def _learn_logistic(features: Array, examples: Examples) -> Weights:
    fitted = _fitted(LogisticRegression, features, examples, max_iter=1000)
    return {"slopes": fitted.coef_[0], "offset": fitted.intercept_}


def _learn_svm(features: Array, examples: Examples) -> Weights:
    fitted = _fitted(SVC, features, examples, gamma="auto")
    return {"vectors": fitted.support_vectors_, "slopes": fitted.dual_coef_[0], "offset": fitted.intercept_}


def _vote_of_neighbours(weights: Weights, features: Array) -> Array:
    nearest = euclidean_distances(features, weights["vectors"]).argsort(axis=1)[:, :_NEIGHBOURS]
    return _odds_of_vote(np.average(weights["spreads"][nearest], axis=1, weights=weights["votes"][nearest]))


CLASSIFIERS = {
    "forest": _trees(RandomForestClassifier),
    "tree": _trees(DecisionTreeClassifier),
    "logistic": Classifier(_learn_logistic, lambda weights, x: x @ weights["slopes"] + weights["offset"]),
    "svm": Classifier(
        _learn_svm,
        lambda weights, x: rbf_kernel(x, weights["vectors"]) @ weights["slopes"] + weights["offset"],
    ),
    "neighbours": Classifier(
        lambda x, examples: {"vectors": x, "spreads": examples.spreads, "votes": examples.weights},
        _vote_of_neighbours,
    ),
}

"""What simpler means achieve. Each learns from one forest and gives probabilities for another."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.splits import Rows
from gnn.forest import Forest


def majority(train: Forest, truth: Rows, test: Forest, classes: int) -> NDArray[Any]:
    return np.tile(np.bincount(truth, minlength=classes) / len(truth), (len(test), 1))


def root_text(train: Forest, truth: Rows, test: Forest, classes: int) -> NDArray[Any]:
    x = train.x[train.roots]
    seen = np.unique(x.indices)
    return _regression(TfidfTransformer(), x[:, seen], truth, test.x[test.roots][:, seen], classes)


def structure(train: Forest, truth: Rows, test: Forest, classes: int) -> NDArray[Any]:
    return _regression(StandardScaler(), shapes(train), truth, shapes(test), classes)


BASELINES: dict[str, Callable[[Forest, Rows, Forest, int], NDArray[Any]]] = {
    "majority": majority,
    "root_text": root_text,
    "structure": structure,
}


def shapes(forest: Forest) -> NDArray[Any]:
    """For each cascade, log(1 + n) of its posts, root's children, leaves, greatest depth and mean depth."""
    is_child = forest.parent != np.arange(len(forest.parent))
    children = np.bincount(forest.parent[is_child], minlength=len(is_child))
    # Each round doubles the reach, so a thread 50,000 deep takes 16 of them.
    depth, ancestor = is_child.astype(np.int64), forest.parent
    for _ in range(int(forest.sizes.max()).bit_length()):
        depth, ancestor = depth + depth[ancestor], ancestor[ancestor]
    counts = [
        forest.sizes,
        children[forest.roots],
        np.bincount(forest.cascade, children == 0),
        np.maximum.reduceat(depth, forest.roots),
        np.bincount(forest.cascade, depth) / forest.sizes,
    ]
    logarithms: NDArray[Any] = np.log1p(np.column_stack(counts))
    return logarithms


def _regression(scaler: Any, x: Any, truth: Rows, test_x: Any, classes: int) -> NDArray[Any]:
    model = make_pipeline(scaler, LogisticRegression(class_weight="balanced", max_iter=1000))
    probabilities = np.zeros((test_x.shape[0], classes))
    probabilities[:, np.unique(truth)] = model.fit(x, truth).predict_proba(test_x)
    return probabilities

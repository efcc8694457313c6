"""Scores for a classifier. `truth` holds class numbers; `probabilities` has a column for each class."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

CALIBRATION_BINS = 10


def classification_report(
    truth: NDArray[Any], probabilities: NDArray[Any], classes: Sequence[str]
) -> dict[str, Any]:
    """Pooled over the items given. The confusion matrix has true classes as rows, in the order given."""
    predicted = probabilities.argmax(axis=1)
    numbers = np.arange(len(classes))
    precision, recall, f1, support = precision_recall_fscore_support(
        truth, predicted, labels=numbers, zero_division=0
    )
    occurs = np.isin(numbers, truth) | np.isin(numbers, predicted)
    return {
        "accuracy": float(np.mean(predicted == truth)),
        "macro_f1": float(f1[occurs].mean()),
        "calibration_error": calibration_error(truth, probabilities),
        "per_class": {
            name: {
                "precision": float(precision[number]),
                "recall": float(recall[number]),
                "f1": float(f1[number]),
                "items": int(support[number]),
            }
            for number, name in enumerate(classes)
        },
        "confusion": confusion_matrix(truth, predicted, labels=numbers).tolist(),
    }


def calibration_error(truth: NDArray[Any], probabilities: NDArray[Any]) -> float:
    """The mean gap between confidence in the likeliest class and how often it is right, in equal bins."""
    confidence = probabilities.max(axis=1)
    right = probabilities.argmax(axis=1) == truth
    bins = np.minimum((confidence * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, weights=confidence - right)).sum() / len(truth))

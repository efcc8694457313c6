"""Scores for a classifier. `truth` holds class numbers; `probabilities` has a column for each class."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix, f1_score, precision_recall_fscore_support

CALIBRATION_BINS = 10


def classification_report(
    truth: NDArray[Any], probabilities: NDArray[Any], classes: Sequence[str]
) -> dict[str, Any]:
    """Pooled over the items given. The confusion matrix has true classes as rows, in the order given."""
    predicted = probabilities.argmax(axis=1)
    numbers = np.arange(len(classes))
    precision, recall, f1, support = precision_recall_fscore_support(
        truth, predicted, labels=numbers, average=None, zero_division=0
    )
    return {
        "accuracy": accuracy(truth, probabilities),
        "macro_f1": macro_f1(truth, probabilities),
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


def accuracy(truth: NDArray[Any], probabilities: NDArray[Any]) -> float:
    return float(np.mean(probabilities.argmax(axis=1) == truth))


def macro_f1(truth: NDArray[Any], probabilities: NDArray[Any]) -> float:
    """Over the classes that occur or are predicted."""
    return float(f1_score(truth, probabilities.argmax(axis=1), average="macro"))


def reliability(truth: NDArray[Any], probabilities: NDArray[Any]) -> list[dict[str, Any]]:
    """In equal bins of confidence in the likeliest class: its mean, and how often that class is right."""
    confidence = probabilities.max(axis=1)
    right = probabilities.argmax(axis=1) == truth
    bins = np.minimum((confidence * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    return [
        {
            "confidence": float(confidence[inside].mean()),
            "accuracy": float(right[inside].mean()),
            "items": int(inside.sum()),
        }
        for inside in (bins == each for each in np.unique(bins))
    ]


def calibration_error(truth: NDArray[Any], probabilities: NDArray[Any]) -> float:
    """The mean gap between confidence and accuracy."""
    bins = reliability(truth, probabilities)
    return float(
        sum(abs(each["confidence"] - each["accuracy"]) * each["items"] for each in bins) / len(truth)
    )

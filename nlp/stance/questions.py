"""The two things that a stance model is asked."""

from collections.abc import Callable
from dataclasses import dataclass

import polars as pl

from nlp.stance.features import Encoder, Features, claim_features, reply_features


@dataclass(frozen=True, eq=False)
class Question:
    name: str
    noun: str
    classes: tuple[str, ...]
    features: Callable[[pl.DataFrame, Encoder], Features]
    # For each block of features, how firmly training holds its weights to those it started from.
    penalties: dict[str, float]
    # How far training evens out the classes: 0 not at all, 1 fully.
    balance: float


EXPRESSES, DENIES, OTHER = range(3)

CLAIM = Question(
    "claim",
    "posts against claims",
    ("expresses", "denies", "other"),
    claim_features,
    {"cues": 3, "words": 1, "similarity": 3, "difference": 1, "distance": 1, "vector": 1},
    balance=0.5,
)
REPLY = Question(
    "reply",
    "posts in threads",
    ("support", "deny", "query", "comment"),
    reply_features,
    {"cues": 3, "words": 1, "similarity": 3, "distance": 1, "vector": 1},
    balance=0.75,
)

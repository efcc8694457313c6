"""The two things that a stance model is asked."""

from collections.abc import Callable
from dataclasses import dataclass

import polars as pl

from core.progress import Progress, silent
from nlp.encoder import Encoder
from nlp.stance.features import Features, claim_features, reply_features

# A batch holds a vector for each of its tokens.
_BATCH = 1_000


@dataclass(frozen=True, eq=False)
class Question:
    name: str
    noun: str
    classes: tuple[str, ...]
    read_batch: Callable[[pl.DataFrame, Encoder], Features]
    # For each block of features, how firmly training holds its weights to those it started from.
    penalties: dict[str, float]
    # How far training evens out the classes: 0 not at all, 1 fully.
    balance: float

    def features(self, rows: pl.DataFrame, encoder: Encoder, progress: Progress = silent) -> Features:
        parts = []
        for done, batch in enumerate(rows.iter_slices(_BATCH)):
            progress(f"Reading {self.noun}", done * _BATCH / len(rows))
            parts.append(self.read_batch(batch, encoder))
        return Features.joined(parts)


EXPRESSES, DENIES, OTHER = range(3)

CLAIM = Question(
    "claim",
    "posts against claims",
    ("expresses", "denies", "other"),
    claim_features,
    {"cues": 10, "words": 0.5, "similarity": 10, "distance": 3, "vector": 3},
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

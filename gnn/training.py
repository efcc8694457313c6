"""Cross-validate, train, store and apply Bi-GCN. The tables are described in docs/models.md."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from core.progress import Progress, silent


@dataclass(frozen=True)
class Evaluation:
    summary: dict[str, Any]
    scores: pl.DataFrame  # id and a probability for each class, out of fold


class Model:
    def predict(self, posts: pl.DataFrame) -> pl.DataFrame:
        raise NotImplementedError


@dataclass(frozen=True)
class Trained:
    summary: dict[str, Any]
    scores: pl.DataFrame  # id, a probability for each class, held_out

    def save(self, folder: Path) -> None:
        raise NotImplementedError


def evaluate(
    posts: pl.DataFrame, items: pl.DataFrame, *, split: str, seed: int = 0, progress: Progress = silent
) -> Evaluation:
    raise NotImplementedError


def train(
    posts: pl.DataFrame, items: pl.DataFrame, *, split: str, seed: int = 0, progress: Progress = silent
) -> Trained:
    raise NotImplementedError


def load(folder: Path) -> Model:
    raise NotImplementedError

"""The interface that a model implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import msgspec
import polars as pl
from numpy.typing import NDArray

from core.errors import InputError
from core.learning.doubts import toss_ups
from core.learning.tables import Tables
from core.learning.workspace import Workspace
from core.progress import Progress
from core.splits import Division, Rows

Array = NDArray[Any]
Weights = dict[str, Array]
State = tuple[dict[str, Any], Weights]  # what JSON holds, and what safetensors holds

# What moved a score. `kind` is `post`, `word` or `feature`; `text` is the post's, the word, or a phrase.
# `effect` is positive where it speaks for the class in question.
EVIDENCE: dict[str, Any] = {"kind": pl.String, "post": pl.String, "text": pl.String, "effect": pl.Float64}


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A model's choices, each with a default. Users give them as NAME=VALUE, and a list with commas."""


@dataclass(frozen=True)
class Lesson:
    """What one fit may learn from. Rows are those of the tables that the features were made of."""

    classes: list[str]
    rows: Rows  # to learn from; vocabularies, scaling and the like are fitted on these alone
    truth: Rows  # each item's place in `classes`, and -1 outside `rows`
    groups: Rows  # a number for each item's group in the split
    items: pl.DataFrame  # each item's `event`, `claim` and `account`, null outside `rows`
    inner: list[Division]  # up to three ways to divide `rows` into rows to learn from and to validate on
    holdout: Division  # one such way that holds little out, for a model too dear to fit thrice
    seed: int
    progress: Progress  # from 0 to 1 within this fit; call it often, since that is how a job is cancelled
    checkpoints: Path | None  # this fit's own folder, which outlives a crash; it may not exist yet


class HeldOut(NamedTuple):
    division: Division
    logits: Array  # for the division's second part, from a model of its first with classes weighted equally


class Model[Features](ABC):
    """Made with its options, and then either fitted or restored."""

    options_type: ClassVar[type[Options]] = Options

    def __init__(self, options: Any, workspace: Workspace) -> None:
        self.options, self.workspace = options, workspace

    @classmethod
    def make(cls, given: Mapping[str, Any], workspace: Workspace) -> Self:
        return cls(_parsed(cls.options_type, given), workspace)

    @abstractmethod
    def features(self, tables: Tables) -> Features:
        """Whatever needs no label or fitting, such as tokens and embeddings. All folds and seeds share it.

        An item's features may not depend on the other items, which differ when the model is applied.
        """

    @abstractmethod
    def fit(self, features: Features, lesson: Lesson) -> list[HeldOut]:
        """Returns what to calibrate `logits` on, or nothing if they are calibrated already."""

    @abstractmethod
    def logits(self, features: Features, rows: Rows) -> Array:
        """[rows, classes]"""

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def restore(self, state: State) -> None: ...

    def doubts(self, features: Features, rows: Rows) -> list[str | None]:
        """For each row, any reason of this model's own to abstain, as a sentence."""
        return [None] * len(rows)

    def unsure(self, probabilities: Array) -> pl.Series:
        """For each row of calibrated probabilities, the reason to abstain if they are too weak to act on."""
        return toss_ups(probabilities)

    def ablations(self, features: Features) -> dict[str, Array]:
        """For the one item, its logits without each kind of evidence, by a phrase that names the kind."""
        return {}

    def explain(self, tables: Tables, target: int) -> pl.DataFrame | None:
        """EVIDENCE on the one item, for class `target`. With None, posts and words are left out in turn."""
        return None


def named(name: str, weights: Weights) -> Weights:
    """For storing the arrays of a model's parts side by side."""
    return {f"{name}.{key}": each for key, each in weights.items()}


def part(weights: Weights, name: str) -> Weights:
    """The reverse of `named`."""
    return {key.removeprefix(f"{name}."): each for key, each in weights.items() if key.startswith(f"{name}.")}


def _parsed(kind: type[Options], given: Mapping[str, Any]) -> Options:
    defaults = msgspec.structs.asdict(kind())
    values = {
        name: [part.strip() for part in value.split(",") if part.strip()]
        if isinstance(value, str) and isinstance(defaults.get(name), tuple | list)
        else value
        for name, value in given.items()
    }
    try:
        return msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}. This model's options are: {', '.join(defaults) or 'none'}.") from error

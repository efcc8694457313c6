"""A trained model: one network for each inner fold, averaged and calibrated."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np
import polars as pl
import torch
from numpy.typing import NDArray

from core import model_store
from core.calibration import Calibration, log_shares
from core.errors import InputError
from core.splits import Fold, Plan
from gnn import fitting
from gnn.bigcn import NORMALISATION, BiGCN
from gnn.forest import Forest
from gnn.vocabulary import Vocabulary

NAME = "bigcn"


@dataclass(frozen=True)
class Member:
    vocabulary: Vocabulary
    network: BiGCN


@dataclass(frozen=True)
class Model:
    classes: list[str]
    members: list[Member]
    calibration: Calibration

    @classmethod
    def fit(
        cls, forest: Forest, plan: Plan, fold: Fold, seed: int, on_epoch: Callable[[int, int], None]
    ) -> Self:
        """`forest` holds the plan's items in order. `on_epoch` gets the member's index and its epoch."""
        random, classes = np.random.default_rng(seed), len(plan.classes)
        members, truth, logits, seen_shares = [], [], [], []
        for index, (rows, held_out) in enumerate(fold.inner):
            seen = forest.take(rows)
            vocabulary = Vocabulary.fit(seen, plan.groups[rows])
            network = fitting.new_network(len(vocabulary.tokens), classes, random)
            training = vocabulary.encode(seen), plan.truth[rows]
            validation = vocabulary.encode(forest.take(held_out)), plan.truth[held_out]
            logits.append(fitting.fit(network, training, validation, random, partial(on_epoch, index)))
            truth.append(plan.truth[held_out])
            seen_shares.append(np.tile(log_shares(plan.truth[rows], classes), (len(held_out), 1)))
            members.append(Member(vocabulary, network))
        calibration = Calibration.fit(
            np.concatenate(truth),
            np.concatenate(logits),
            np.concatenate(seen_shares),
            log_shares(plan.truth[fold.train], classes),
        )
        return cls(plan.classes, members, calibration)

    def probabilities(self, forest: Forest) -> NDArray[Any]:
        if not len(forest):
            return np.empty((0, len(self.classes)))
        logits = [fitting.logits(each.network, each.vocabulary.encode(forest)) for each in self.members]
        return self.calibration.probabilities(np.mean(logits, axis=0))

    def predict(self, posts: pl.DataFrame) -> pl.DataFrame:
        """For each cascade, its `id` and a probability for each class."""
        forest = Forest.of(posts)
        return score_table(forest.ids, self.probabilities(forest), self.classes)

    def save(self, folder: Path, summary: dict[str, Any]) -> None:
        description = {
            "model": NAME,
            "classes": self.classes,
            "normalisation": NORMALISATION,
            "split": summary["split"],
            "seed": summary["seed"],
            "summary": summary,
            "calibration": asdict(self.calibration),
            "vocabularies": [asdict(member.vocabulary) for member in self.members],
        }
        weights = _networks(self.members).state_dict()
        model_store.save(folder, description, {name: value.cpu().numpy() for name, value in weights.items()})

    @classmethod
    def load(cls, folder: Path) -> Self:
        description, weights = model_store.load(folder)
        if (description.get("model"), description.get("normalisation")) != (NAME, NORMALISATION):
            raise InputError(f"The model in {folder} is not a Bi-GCN of this version. Train it again.")
        classes, random = description["classes"], np.random.default_rng(0)
        members = [
            Member(Vocabulary(**fields), fitting.new_network(len(fields["tokens"]), len(classes), random))
            for fields in description["vocabularies"]
        ]
        _networks(members).load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
        return cls(classes, members, Calibration(**description["calibration"]))


def score_table(ids: pl.Series, probabilities: NDArray[Any], classes: list[str]) -> pl.DataFrame:
    return pl.DataFrame({"id": ids, **dict(zip(classes, probabilities.T, strict=True))})


def _networks(members: list[Member]) -> torch.nn.ModuleList:
    return torch.nn.ModuleList(member.network for member in members)

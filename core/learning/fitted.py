"""A model that has learnt, with what every such model needs: classes, calibration, doubts and storage."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import msgspec
import numpy as np
import polars as pl

from core import model_store
from core.calibration import Calibration, log_shares
from core.learning import doubts, occlusion
from core.learning.model import EVIDENCE, Array, HeldOut, Lesson, Model, named, part
from core.learning.tables import Tables
from core.learning.workspace import Workspace
from core.splits import Rows


@dataclass(frozen=True)
class Fitted:
    model: Model[Any]
    classes: list[str]
    calibration: Calibration
    familiar: doubts.Familiar
    seen: Array  # hashes of the ids that it learnt from

    @classmethod
    def fit(cls, model: Model[Any], features: Any, wording: pl.DataFrame, lesson: Lesson) -> Self:
        calibration = _calibration(model.fit(features, lesson), lesson)
        familiar = doubts.Familiar.fit(wording[lesson.rows])
        seen = model_store.hashes(lesson.items["id"][lesson.rows])
        return cls(model, lesson.classes, calibration, familiar, seen)

    def has_seen(self, ids: pl.Series) -> Array:
        return np.isin(model_store.hashes(ids), self.seen)

    def predict(self, tables: Tables) -> pl.DataFrame:
        """For each item its `id`, its `probabilities` in the order of `classes`, and any `doubt`."""
        features = self.model.features(tables.blind())
        return self.scores(tables, features, doubts.wording(tables), np.arange(len(tables)))

    def scores(self, tables: Tables, features: Any, wording: pl.DataFrame, rows: Rows) -> pl.DataFrame:
        probabilities = self.calibration.probabilities(self.model.logits(features, rows))
        reasons = [
            pl.Series(self.model.doubts(features, rows), dtype=pl.String),
            self.familiar.doubts(wording[rows]),
            self.model.unsure(probabilities),
        ]
        return pl.select(
            id=tables.items["id"][rows], probabilities=pl.Series(probabilities), doubt=pl.coalesce(reasons)
        )

    def explain(self, tables: Tables, target: int) -> pl.DataFrame:
        """The EVIDENCE on the one item, strongest first."""

        def probability(variants: Tables) -> Array:
            logits = self.model.logits(self.model.features(variants), np.arange(len(variants)))
            return self.calibration.probabilities(logits)[:, target]

        evidence = self.model.explain(tables.blind(), target)
        if evidence is None:
            evidence = occlusion.effects(tables.blind(), probability)
            features = self.model.features(tables.blind())
            ablations = self.model.ablations(features)
            logits = np.vstack([self.model.logits(features, np.arange(1)), *ablations.values()])
            whole, *others = self.calibration.probabilities(logits)[:, target]
            rows = [
                ("feature", None, name, whole - each) for name, each in zip(ablations, others, strict=True)
            ]
            evidence = evidence.vstack(pl.DataFrame(rows, EVIDENCE, orient="row"))
        return evidence.sort(pl.col("effect").abs(), descending=True, maintain_order=True)

    def save(self, folder: Path, about: dict[str, Any]) -> None:
        """`about` names the `task` and the `model`, and holds the `summary` of its evaluation."""
        own, arrays = self.model.state()
        description = about | {
            "classes": self.classes,
            "options": msgspec.to_builtins(self.model.options),
            "calibration": asdict(self.calibration),
            "familiar": asdict(self.familiar),
            "state": own,
        }
        weights = named("model", {name: np.ascontiguousarray(array) for name, array in arrays.items()})
        model_store.save(folder, description, weights | {"seen": self.seen})

    @classmethod
    def load(cls, folder: Path, kind: type[Model[Any]], workspace: Workspace) -> Self:
        return cls.restored(*model_store.load(folder), kind, workspace)

    @classmethod
    def restored(
        cls,
        description: dict[str, Any],
        weights: dict[str, Array],
        kind: type[Model[Any]],
        workspace: Workspace,
    ) -> Self:
        model = kind.make(description["options"], workspace)
        model.restore((description["state"], part(weights, "model")))
        calibration, familiar = Calibration(**description["calibration"]), description["familiar"]
        return cls(model, description["classes"], calibration, doubts.Familiar(**familiar), weights["seen"])


def _calibration(parts: list[HeldOut], lesson: Lesson) -> Calibration:
    classes = len(lesson.classes)
    if not parts:
        return Calibration(1.0, [0.0] * classes)
    seen_shares = [
        np.tile(log_shares(lesson.truth[learnt], classes), (len(held_out), 1))
        for (learnt, held_out), _ in parts
    ]
    return Calibration.fit(
        np.concatenate([lesson.truth[held_out] for (_, held_out), _ in parts]),
        np.concatenate([logits for _, logits in parts]),
        np.concatenate(seen_shares),
        log_shares(lesson.truth[lesson.rows], classes),
    )

"""Cross-validate, train, store and apply Bi-GCN. The tables are described in docs/models.md."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from core import splits
from core.errors import InputError
from core.metrics import classification_report
from core.progress import Progress, silent
from gnn.baselines import BASELINES
from gnn.forest import Forest
from gnn.model import NAME, Model, score_table

__all__ = ["Evaluation", "Model", "Trained", "evaluate", "load", "train"]


@dataclass(frozen=True)
class Evaluation:
    summary: dict[str, Any]
    scores: pl.DataFrame  # id and a probability for each class, out of fold


@dataclass(frozen=True)
class Trained:
    summary: dict[str, Any]
    scores: pl.DataFrame  # id, a probability for each class, held_out
    model: Model

    def save(self, folder: Path) -> None:
        self.model.save(folder, self.summary)


def evaluate(
    posts: pl.DataFrame, items: pl.DataFrame, *, split: str, seed: int = 0, progress: Progress = silent
) -> Evaluation:
    return _Run(posts, items, split, seed, progress, with_final=False).cross_validate()


def train(
    posts: pl.DataFrame, items: pl.DataFrame, *, split: str, seed: int = 0, progress: Progress = silent
) -> Trained:
    """No score is in-sample, so the earliest period of a split by time, which every model saw, has none."""
    run = _Run(posts, items, split, seed, progress, with_final=True)
    evaluation = run.cross_validate()
    model = run.fit(run.labelled, run.plan.final, len(run.plan.folds), "Final model")
    progress("Scoring the other cascades", 1.0)
    unseen = run.cascades(items.join(run.plan.items, on="id", how="anti")["id"].sort())
    others = score_table(unseen.ids, model.probabilities(unseen), model.classes)
    scores = pl.concat([evaluation.scores.with_columns(held_out=True), others.with_columns(held_out=False)])
    return Trained(evaluation.summary, scores.sort("id"), model)


def load(folder: Path) -> Model:
    return Model.load(folder)


class _Run:
    def __init__(
        self,
        posts: pl.DataFrame,
        items: pl.DataFrame,
        split: str,
        seed: int,
        progress: Progress,
        *,
        with_final: bool,
    ) -> None:
        _check(posts, items)
        self.split, self.seed, self.progress = split, seed, progress
        self.plan = splits.plan(items, split, seed, posts)
        self.fits = len(self.plan.folds) + with_final
        progress("Reading the cascades", 0.0)
        wanted = items if with_final else self.plan.items
        self.forest = Forest.of(posts.join(wanted, left_on="cascade", right_on="id", how="semi"))
        self.labelled = self.cascades(self.plan.items["id"])

    def cascades(self, ids: pl.Series) -> Forest:
        return self.forest.take(self.forest.ids.search_sorted(ids).cast(pl.Int64).to_numpy())

    def fit(self, forest: Forest, fold: splits.Fold, done: int, name: str) -> Model:
        def on_epoch(member: int, epoch: int) -> None:
            # Nobody knows when training will stop, so the bar only approaches the end of a network's share.
            within = (member + epoch / (epoch + 2)) / len(fold.inner)
            message = f"{name}, network {member + 1} of {len(fold.inner)}, epoch {epoch}"
            self.progress(message, (done + within) / self.fits)

        return Model.fit(forest, self.plan, fold, self.seed, on_epoch)

    def cross_validate(self) -> Evaluation:
        plan, parts = self.plan, defaultdict(list)
        for done, fold in enumerate(plan.folds):
            known = self.labelled.before(fold.until) if fold.until else self.labelled
            seen, test = known.take(fold.train), self.labelled.take(fold.test)
            model = self.fit(known, fold, done, f"Fold {done + 1} of {len(plan.folds)}")
            parts[NAME].append(model.probabilities(test))
            for name, baseline in BASELINES.items():
                parts[name].append(baseline(seen, plan.truth[fold.train], test, len(plan.classes)))
        tested = np.concatenate([fold.test for fold in plan.folds])
        pooled = {name: np.concatenate(each) for name, each in parts.items()}
        reports = {
            name: classification_report(plan.truth[tested], each, plan.classes)
            for name, each in pooled.items()
        }
        summary = {
            "model": NAME,
            "split": self.split,
            "seed": self.seed,
            "leaks": plan.leaks,
            "story_overlap": plan.story_overlap,
            "folds": len(plan.folds),
            "items": len(tested),
            "ungrouped": plan.ungrouped,
            "classes": plan.classes,
            **reports[NAME],
            "baselines": {
                name: {key: reports[name][key] for key in ("accuracy", "macro_f1")} for name in BASELINES
            },
        }
        return Evaluation(
            summary, score_table(self.labelled.ids.gather(tested), pooled[NAME], plan.classes).sort("id")
        )


def _check(posts: pl.DataFrame, items: pl.DataFrame) -> None:
    faults = {
        "is listed twice": pl.col("id").is_duplicated(),
        "has no posts": ~pl.col("id").is_in(posts["cascade"].unique().implode()),
        "has the label id or held_out, which name other columns": pl.col("label")
        .cast(pl.String)
        .is_in(["id", "held_out"]),
    }
    for fault, condition in faults.items():
        if len(found := items.filter(condition)):
            raise InputError(f"Cascade {found['id'][0]} {fault}.")

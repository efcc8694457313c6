"""Cross-validates and trains a stance model on top of the starter. See docs/stance.md."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from core import splits
from core.errors import InputError
from core.metrics import classification_report
from core.model_store import hashes
from core.progress import Progress, silent
from nlp.encoder import Encoder
from nlp.stance.features import Array, Features
from nlp.stance.model import EVEN_ODDS, Model, cautious, probe
from nlp.stance.questions import CLAIM, DENIES, EXPRESSES

LEAST_PRECISION = 0.9
MOST_DENIERS_LISTED = 0.02
# Fewer held-out labels of any stance cannot show that a lower cut-off is safe.
FEWEST_TO_LOWER_CUTOFF = 50
AMPLE_LABELS = 2_000
CUTOFFS = [each / 100 for each in range(int(EVEN_ODDS * 100) + 1, 100)]


def listing(truth: Array, chosen: Array) -> dict[str, Any]:
    """How right the posts are that would be listed as expressing their claim. A share of nothing is None."""
    listed = chosen == EXPRESSES

    def share(marks: Array) -> float | None:
        return float(marks.mean()) if len(marks) else None

    return {
        "listed": int(listed.sum()),
        "precision": share(truth[listed] == EXPRESSES),
        "recall": share(listed[truth == EXPRESSES]),
        "deniers": int((truth == DENIES).sum()),
        "deniers_listed": share(listed[truth == DENIES]),
    }


def safe_cutoff(truth: Array, probabilities: Array, features: Features) -> float:
    """The lowest at which held-out posts are listed with enough precision and few enough deniers."""
    for cutoff in CUTOFFS:
        found = listing(truth, cautious(probabilities, features, cutoff))
        precise = not found["listed"] or found["precision"] >= LEAST_PRECISION
        if precise and (found["deniers_listed"] or 0) < MOST_DENIERS_LISTED:
            return cutoff
    return CUTOFFS[-1]


class Study:
    """One question's labels, divided into folds, and the starter that every model of them builds on."""

    def __init__(
        self,
        starter: Model,
        items: pl.DataFrame,
        encoder: Encoder,
        *,
        split: str | None = None,
        seed: int = 0,
        progress: Progress = silent,
    ) -> None:
        self.starter, self.question, self.encoder = starter, starter.question, encoder
        self.seed, self.progress = seed, progress
        self.split = split or splits.default_split(items) or "claim"
        self.plan = _plan(items, self.split, seed)
        items = self.plan.items
        self.truth = np.array([self.question.classes.index(label) for label in items["label"]])
        self.keys = hashes(items["id"] + " " + items["label"])
        self.fresh = ~np.isin(hashes(items["thread"]), starter.seen)
        if self.split == "event":
            self.fresh &= ~np.isin(hashes(items["event"]), starter.seen)
        self.folds = splits.testing_only(self.fresh, self.plan.folds)
        if not self.folds:
            raise InputError(
                f"The starter stance model learnt from all these {self.question.noun}, so none can test it. "
                "Label others."
            )
        self.tested = np.concatenate([fold.test for fold in self.folds])

    @cached_property
    def features(self) -> Features:
        return self.question.features(self.plan.items, self.encoder, self.progress)

    @cached_property
    def summary(self) -> dict[str, Any]:
        baselines = {name: self._report(each) for name, each in self._baselines()}
        baselines["starter"] = self._starter_report
        return {
            "model": "stance",
            "question": self.question.name,
            "split": self.split,
            "seed": self.seed,
            "leaks": self.plan.leaks,
            "story_overlap": self.plan.story_overlap,
            "folds": len(self.folds),
            "items": len(self.tested),
            "ungrouped": self.plan.ungrouped,
            "seen_by_starter": int((~self.fresh).sum()),
            "classes": list(self.question.classes),
            **self._cross_validate(np.ones(len(self.truth), bool)),
            "baselines": {
                name: {key: report[key] for key in ("accuracy", "macro_f1", "listing") if key in report}
                for name, report in baselines.items()
            },
        }

    def still_supports(self, earlier: Model) -> bool:
        """False once a label that the model learnt from has been changed or withdrawn."""
        return bool(np.isin(earlier.seen, self.keys).all())

    def improves_on(self, earlier: Model | None) -> bool:
        """The earlier model has seen the held-out labels, so it is fitted again in each fold without them."""
        rivals = [self._starter_report]
        if earlier:
            known = np.isin(self.keys, earlier.seen)
            if known.all():
                return False
            rivals.append(self._cross_validate(known))
        return all(_is_better(self.summary, rival) for rival in rivals)

    def final_model(self) -> Model:
        self.progress(f"Training on all {self.question.noun}", 1.0)
        model = self._fit(self.plan.final, np.ones(len(self.truth), bool))
        return replace(model, probe=probe(self.encoder), seen=self.keys)

    @cached_property
    def _starter_report(self) -> dict[str, Any]:
        return self._scored([self.starter] * len(self.folds))

    def _cross_validate(self, usable: Array) -> dict[str, Any]:
        models = []
        for done, fold in enumerate(self.folds):
            self.progress(f"Fold {done + 1} of {len(self.folds)}", done / len(self.folds))
            models.append(self._fit(fold, usable))
        return self._scored(models)

    def _fit(self, fold: splits.Fold, usable: Array) -> Model:
        def fit(rows: Array) -> Model:
            rows = rows[usable[rows]]
            if len(np.unique(self.truth[rows])) < 2:
                return self.starter
            # A few labels show their own claims' mix of stances, which dense blocks would pass on to all.
            firmness = max(1, AMPLE_LABELS / len(rows))
            penalties = {
                name: penalty * (1 if name == "words" else firmness)
                for name, penalty in self.question.penalties.items()
            }
            return self.starter.fitted(self.features.take(rows), self.truth[rows], penalties)

        model = fit(fold.train)
        inner = [(rows, held[(self.fresh & usable)[held]]) for rows, held in fold.inner]
        held_out = np.concatenate([held for _, held in inner])
        if self.question is not CLAIM or not len(held_out):
            return model
        probabilities = np.concatenate(
            [fit(rows).probabilities(self.features.take(held)) for rows, held in inner]
        )
        truth = self.truth[held_out]
        cutoff = safe_cutoff(truth, probabilities, self.features.take(held_out))
        if np.bincount(truth, minlength=len(CLAIM.classes)).min() < FEWEST_TO_LOWER_CUTOFF:
            # With so few, the model may reorder the posts, but not list more of them than the starter does.
            features = self.features.take(held_out)
            allowed = (self.starter.probabilities(features)[:, EXPRESSES] >= self.starter.cutoff).mean()
            level = np.quantile(model.probabilities(features)[:, EXPRESSES], 1 - allowed)
            cutoff = max(cutoff, self.starter.cutoff, float(level))
        return replace(model, cutoff=cutoff)

    def _scored(self, models: list[Model]) -> dict[str, Any]:
        """Each fold's model on that fold's held-out items, pooled."""
        probabilities, chosen = [], []
        for model, fold in zip(models, self.folds, strict=True):
            features = self.features.take(fold.test)
            probabilities.append(model.probabilities(features))
            if self.question is CLAIM:
                chosen.append(cautious(probabilities[-1], features, model.cutoff))
        report = self._report(np.concatenate(probabilities))
        if chosen:
            report["listing"] = listing(self.truth[self.tested], np.concatenate(chosen))
        return report

    def _report(self, probabilities: Array) -> dict[str, Any]:
        return classification_report(self.truth[self.tested], probabilities, self.question.classes)

    def _baselines(self) -> Iterator[tuple[str, Array]]:
        self.progress("Fitting the baselines")
        sure = np.eye(len(self.question.classes))
        commonest = [np.full(len(f.test), np.bincount(self.truth[f.train]).argmax()) for f in self.folds]
        yield "majority", sure[np.concatenate(commonest)]
        for name, block, steps in (("words", "words", [TfidfTransformer()]), ("vector", "vector", [])):
            columns = abs(self.features.blocks[block]) if steps else self.features.blocks[block]
            model = make_pipeline(*steps, LogisticRegression(class_weight="balanced", max_iter=1_000))
            chosen = [
                model.fit(columns[f.train], self.truth[f.train]).predict(columns[f.test]) for f in self.folds
            ]
            yield name, sure[np.concatenate(chosen)]


def _is_better(new: dict[str, Any], old: dict[str, Any]) -> bool:
    new_share, old_share = (each.get("listing", {}).get("deniers_listed") or 0 for each in (new, old))
    return bool(new["macro_f1"] > old["macro_f1"] and new_share <= max(old_share, MOST_DENIERS_LISTED))


def _plan(items: pl.DataFrame, split: str, seed: int) -> splits.Plan:
    posts = items.select(cascade="id", id="post")
    if split != "published" or "train" not in items["fold"]:
        return splits.plan(items, split, seed, posts)
    # A set published as train and dev is tested one way round only.
    plan = splits.plan(items, "claim", seed, posts)
    learns = plan.items["fold"].eq_missing("train").to_numpy()
    train, test = (
        np.flatnonzero(learns),
        np.flatnonzero(~learns & plan.items["fold"].is_not_null().to_numpy()),
    )
    if not len(test) or plan.items["label"].gather(train).n_unique() < 2:
        raise InputError("The published split needs two labels in its train part, and a part to test on.")
    inner = [(rows[learns[rows]], held[learns[held]]) for rows, held in plan.final.inner]
    stories = plan.items.select(pl.coalesce("event", "claim")).to_series().to_numpy()
    overlap = float(np.isin(stories[test], stories[train]).mean())
    folds = [splits.Fold(train, test, inner)]
    return replace(plan, folds=folds, story_overlap=overlap, leaks=overlap > splits.TOLERATED_OVERLAP)

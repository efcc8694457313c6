"""The default for `generated`: a tuned RoBERTa layer, trees on formatting and an n-gram SVM, blended."""

from dataclasses import dataclass, replace
from typing import Self

import msgspec
import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.special import log_softmax, logsumexp

from core.calibration import Calibration, balanced_weights
from core.errors import InputError
from core.learning.model import Array, HeldOut, Lesson, Model, State, named, part
from core.learning.tables import Tables
from core.splits import Rows
from nlp.generated import traces
from nlp.generated.surface import NgramClassifier, boosted_trees
from nlp.trees import Trees
from nlp.tuning import cleaning, loop
from nlp.tuning.bodies import new_body
from nlp.tuning.network import Inputs, Network
from nlp.tuning.options import Count, Layers, Tuning

HUMAN = "human"
LEAST_CHANCE = 0.75  # to call a post a machine's; docs/figures.md says how many people's posts reach it
WEAK = "It leans towards a machine, but no further than many posts by people do."
_NETWORK, _TREES, _NGRAMS = 0.6, 0.35, 0.15  # each one's weight in the blend
_ROWS_AT_ONCE = 2000


class BlendOptions(Tuning, frozen=True):
    pretrained: str = "FacebookAI/roberta-base"
    depth: Layers = 9
    epochs: Count = 2
    batch: Count = 64


@dataclass(frozen=True)
class Posts:
    texts: list[str]
    formatting: Array
    ngrams: list[csr_array]

    def take(self, rows: Rows) -> Self:
        texts = [self.texts[row] for row in rows]
        return type(self)(texts, self.formatting[rows], [kind[rows] for kind in self.ngrams])


@dataclass(frozen=True)
class Members:
    network: Network
    trees: Trees
    ngrams: NgramClassifier


class Blend(Model[Posts]):
    """It answers two questions, each calibrated alone: was it a person, and if not, which kind of machine?"""

    options_type = BlendOptions
    members: Members
    human: int  # its place among the classes
    scales: list[float]  # of the two answers' logits
    usual: Array  # the mean and the spread of each mark of formatting

    def features(self, tables: Tables) -> Posts:
        # On X a reply opens with its addressee, and machines seldom reply. Where a platform leaves the
        # addressee out, most people's replies would pass for machines'.
        text = pl.col("text")
        unaddressed = (pl.col("kind") == "reply") & ~text.str.contains(r"^\.?@")
        texts = tables.roots.select(pl.when(unaddressed).then("@user " + text).otherwise(text)).to_series()
        return Posts(
            cleaning.CLEANINGS[self.options.cleaning](texts).to_list(),
            traces.formatting(cleaning.masked(texts)),
            traces.ngrams(cleaning.without_addresses(texts)),
        )

    def fit(self, features: Posts, lesson: Lesson) -> list[HeldOut]:
        """It is calibrated on the inner folds, whose networks make do with half the epochs."""
        if HUMAN not in lesson.classes:
            raise InputError(f"No post is labelled {HUMAN}. Import people's posts as well as machines'.")
        self.human = lesson.classes.index(HUMAN)
        marks = features.formatting[lesson.rows]
        self.usual = np.stack([marks.mean(axis=0), marks.std(axis=0) + 0.1])
        new_body(self.options, self.workspace).prepare(features.texts, lesson.progress)
        brief = msgspec.structs.replace(self.options, epochs=max(self.options.epochs // 2, 1))
        logits = [
            self._blended(self._members(features, _step(lesson, number, learnt), brief), features, held_out)
            for number, (learnt, held_out) in enumerate(lesson.inner)
        ]
        truth = lesson.truth[np.concatenate([held_out for _, held_out in lesson.inner])]
        self._calibrate(truth, np.concatenate(logits))
        self.members = self._members(features, _step(lesson, len(lesson.inner), lesson.rows), self.options)
        return []

    def logits(self, features: Posts, rows: Rows) -> Array:
        who, kind = (
            log_softmax(answer * scale, axis=1)
            for answer, scale in zip(
                self._answers(self._blended(self.members, features, rows)), self.scales, strict=True
            )
        )
        return np.asarray(np.insert(who[:, 1:] + kind, self.human, who[:, 0], axis=1))

    def unsure(self, probabilities: Array) -> pl.Series:
        machine = 1 - probabilities[:, self.human]
        return super().unsure(probabilities).set(pl.Series((machine > 0.5) & (machine < LEAST_CHANCE)), WEAK)

    def ablations(self, features: Posts) -> dict[str, Array]:
        """The score had each side of the post's formatting been average."""
        groups = np.array(list(traces.FORMATTING))[:, None] == traces.FORMATTING_GROUPS
        copies = features.take(np.zeros(len(groups), np.int64))
        averaged = replace(copies, formatting=np.where(groups, self.usual[0], copies.formatting))
        return dict(
            zip(traces.FORMATTING, self.logits(averaged, np.arange(len(groups)))[:, None], strict=True)
        )

    def state(self) -> State:
        described, arrays = self.members.network.state()
        for name in ("trees", "ngrams"):
            arrays |= named(name, vars(getattr(self.members, name)))
        return described | {"human": self.human, "scales": self.scales}, arrays | {"usual": self.usual}

    def restore(self, state: State) -> None:
        described, arrays = state
        self.members = Members(
            Network.restored(state, self.options, self.workspace),
            Trees(**part(arrays, "trees")),
            NgramClassifier(**part(arrays, "ngrams")),
        )
        self.human, self.scales, self.usual = described["human"], described["scales"], arrays["usual"]

    def _inputs(self, posts: Posts) -> Inputs:
        return Inputs.of(posts.texts, numbers=(posts.formatting - self.usual[0]) / self.usual[1])

    def _members(self, features: Posts, lesson: Lesson, options: Tuning) -> Members:
        posts, truth, classes = features.take(lesson.rows), lesson.truth[lesson.rows], len(lesson.classes)
        # People and machines weigh the same, however many of each were labelled.
        weights = balanced_weights((truth != self.human).astype(np.int64))
        return Members(
            loop.tune(new_body(options, self.workspace), self._inputs(posts), weights, options, lesson),
            boosted_trees(posts.formatting, truth, weights, classes),
            NgramClassifier.fit(posts.ngrams, truth, weights, classes),
        )

    def _blended(self, members: Members, features: Posts, rows: Rows) -> Array:
        parts = (
            features.take(rows[start : start + _ROWS_AT_ONCE]) for start in range(0, len(rows), _ROWS_AT_ONCE)
        )
        return np.concatenate(
            [
                _NETWORK * loop.apply(members.network, self._inputs(posts), self.workspace.progress)
                + _TREES * members.trees.probabilities(posts.formatting)
                + _NGRAMS * members.ngrams.logits(posts.ngrams)
                for posts in parts
            ]
        )

    def _answers(self, logits: Array) -> tuple[Array, Array]:
        """Logits for a person and any machine, and logits for each kind of machine."""
        kinds = np.delete(logits, self.human, axis=1)
        return np.c_[logits[:, self.human], logsumexp(kinds, axis=1)], kinds

    def _calibrate(self, truth: Rows, logits: Array) -> None:
        who, kind = self._answers(logits)
        machine = truth != self.human
        kinds = truth[machine] - (truth[machine] > self.human)
        self.scales = [
            _scale(machine.astype(np.int64), who),
            _scale(kinds, kind[machine]) if machine.any() else 0.0,
        ]


def _step(lesson: Lesson, number: int, rows: Rows) -> Lesson:
    """The lesson of one inner fold, or after those of the whole."""
    count = len(lesson.inner) + 1

    def progress(message: str, fraction: float | None = None) -> None:
        lesson.progress(f"step {number + 1} of {count}, {message}", (number + (fraction or 0)) / count)

    checkpoints = lesson.checkpoints and lesson.checkpoints / str(number)
    return replace(lesson, rows=rows, progress=progress, checkpoints=checkpoints)


def _scale(truth: Rows, logits: Array) -> float:
    even = np.zeros(logits.shape[1])
    return Calibration.fit(truth, logits, even, even).scale

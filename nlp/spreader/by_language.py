"""What the three systems share: a classifier for each language, and the reasons to abstain."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import polars as pl
from scipy.optimize import minimize_scalar

from core.calibration import LARGEST_SCALE, balanced_loss, balanced_weights
from core.errors import InputError
from core.learning.model import EVIDENCE, Array, HeldOut, Lesson, Model, State, Weights, named, part
from core.learning.tables import Tables
from core.splits import Rows
from nlp.spreader.accounts import Accounts

FEWEST_POSTS = 30  # docs/figures.md has the measurements behind this
FEWEST_OF_A_LABEL = 10  # to learn a second language

Evidence = list[tuple[str, str | None, str, float]]  # rows of EVIDENCE


@dataclass(frozen=True)
class Described[Values]:
    accounts: Accounts
    values: Values


@dataclass(frozen=True)
class Examples:
    rows: Rows
    spreads: Array  # for each of those rows, 1 or 0
    seed: int

    @property
    def weights(self) -> Array:
        return balanced_weights(self.spreads)


class ByLanguage[Values](Model[Described[Values]]):
    """The classes are `other` and `spreader`, in that order."""

    readable: ClassVar[Collection[str] | None] = None  # the languages that it could learn, if not all
    calibrated: ClassVar[bool] = False  # its log odds are true already, so it needs no inner folds
    learnt: dict[str, Weights]

    @abstractmethod
    def describe(self, accounts: Accounts) -> Values: ...

    @abstractmethod
    def learn(self, values: Values, examples: Examples) -> Weights: ...

    @abstractmethod
    def log_odds(self, weights: Weights, values: Values, rows: Rows) -> Array:
        """Of spreading. Unless the model is `calibrated`, any scale will do."""

    @abstractmethod
    def evidence(self, weights: Weights, one: Described[Values]) -> Evidence:
        """What raised and lowered one account's log odds."""

    def features(self, tables: Tables) -> Described[Values]:
        accounts = Accounts.of(tables)
        return Described(accounts, self.describe(accounts))

    def fit(self, features: Described[Values], lesson: Lesson) -> list[HeldOut]:
        accounts, inner = features.accounts, [] if self.calibrated else lesson.inner
        languages, unseen = self._languages(accounts, lesson), np.zeros(len(accounts))
        self.learnt = {}

        def learn(rows: Rows) -> Weights:
            return self.learn(features.values, Examples(rows, lesson.truth[rows], lesson.seed))

        for done, language in enumerate(languages):
            lesson.progress(f"Learning from accounts in {language}", done / len(languages))
            for division in inner:
                taught, tested = (accounts.speaking(language, rows) for rows in division)
                if len(set(lesson.truth[taught])) > 1 and len(tested):
                    unseen[tested] = self.log_odds(learn(taught), features.values, tested)
            rows = accounts.speaking(language, lesson.rows)
            scale = _scale(unseen[rows], lesson.truth[rows]) if inner else 1.0
            unseen[rows] *= scale
            self.learnt[language] = learn(rows) | {"scale": np.array([scale])}
        return [HeldOut(division, _logits(unseen[division[1]])) for division in inner]

    def logits(self, features: Described[Values], rows: Rows) -> Array:
        odds = np.zeros(len(features.accounts))
        for language, weights in self.learnt.items():
            if len(speaking := features.accounts.speaking(language, rows)):
                odds[speaking] = self.log_odds(weights, features.values, speaking) * weights["scale"]
        return _logits(odds[rows])

    def doubts(self, features: Described[Values], rows: Rows) -> list[str | None]:
        known = " and ".join(self.learnt)

        def doubt(posts: int, language: str, written_in: str) -> str | None:
            if posts < FEWEST_POSTS:
                return f"The model needs {FEWEST_POSTS} different posts with words, and it has {posts}."
            if language not in self.learnt:
                return f"Its language is {language}, and the model knows only {known}."
            if written_in != language:
                return f"The data gives its language as {language}, but its posts read as {written_in}."
            return None

        return [doubt(**facts) for facts in features.accounts.facts[rows].iter_rows(named=True)]

    def explain(self, tables: Tables, target: int) -> pl.DataFrame:
        one = self.features(tables)
        weights = self.learnt.get(one.accounts.facts["language"][0])
        evidence = pl.DataFrame(self.evidence(weights, one) if weights else [], EVIDENCE, orient="row")
        # The posts are shown as they were written, without masks.
        written = pl.col("post").replace_strict(tables.posts["id"], tables.posts["text"], default=None)
        return evidence.with_columns(
            text=pl.when(pl.col("kind") == "post").then(written).otherwise("text"),
            effect=pl.col("effect") * (1 if target else -1),
        )

    def state(self) -> State:
        arrays = {key: each for pair in self.learnt.items() for key, each in named(*pair).items()}
        return {"languages": list(self.learnt)}, arrays

    def restore(self, state: State) -> None:
        self.learnt = {language: part(state[1], language) for language in state[0]["languages"]}

    def _languages(self, accounts: Accounts, lesson: Lesson) -> list[str]:
        """Those with enough of each label, or in a small case half as many as the best-served language."""
        rarer = {
            language: np.bincount(lesson.truth[accounts.speaking(language, lesson.rows)], minlength=2).min()
            for language in sorted(self.readable or set(accounts.facts["language"]))
        }
        if not (most := max(rarer.values())):
            readable = f" This model reads only {' and '.join(self.readable)}." if self.readable else ""
            raise InputError(f"No language has both spreaders and other accounts to learn from.{readable}")
        return [language for language, count in rarer.items() if count >= min(most / 2, FEWEST_OF_A_LABEL)]


def _logits(odds: Array) -> Array:
    return np.column_stack([np.zeros(len(odds)), odds])


def _scale(unseen: Array, spreads: Array) -> float:
    """Calibration has one temperature, so each language's odds are first scaled by how much they tell.

    The result leaves room for calibration's largest scale, and so keeps its guard against certainty.
    """
    unit = float(unseen.std()) or 1.0
    logits = _logits(unseen * LARGEST_SCALE / unit)
    best = minimize_scalar(lambda scale: balanced_loss(spreads, logits * scale), bounds=(0, 1))
    return float(best.x) / unit


def post_evidence(accounts: Accounts, effects: Array) -> Evidence:
    return [("post", id, "", float(effect)) for id, effect in zip(accounts.posts["id"], effects, strict=True)]

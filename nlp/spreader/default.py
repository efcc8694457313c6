"""The default spreader model: a kernel ridge regression and a forest, weighed by how well each predicts."""

from dataclasses import replace
from functools import cached_property

import numpy as np
import polars as pl
from msgspec import structs
from scipy.optimize import minimize
from scipy.sparse import csr_array

from core.learning.model import Array, State, Weights, named, part
from core.splits import Rows
from nlp.encoder import Encoder, load_encoder
from nlp.spreader.accounts import Accounts
from nlp.spreader.by_language import ByLanguage, Described, Evidence, Examples, post_evidence
from nlp.spreader.learners import forest_scores, learn_forest, learn_ridge, ridge_scores
from nlp.spreader.views import Views, tokens, word_runs

MOST_EXAMPLES = 1000  # of each label in each language, since a kernel grows with the square of their number
_LEARNERS = {"ridge": (learn_ridge, ridge_scores), "forest": (learn_forest, forest_scores)}
_POSTS_AT_ONCE = 10_000
_WORDS_EXPLAINED = 200
_RESTRAINT = 0.1  # keeps a few accounts that happen to be all right from yielding certainty


class DefaultModel(ByLanguage[Views]):
    calibrated = True

    @cached_property
    def encoder_name(self) -> str:
        """A stored model keeps the encoder that it was trained with."""
        return self.workspace.settings.encoder_model

    def describe(self, accounts: Accounts) -> Views:
        parts = []
        batch = pl.int_range(pl.len()).min().over("account") // _POSTS_AT_ONCE
        for _, posts in accounts.posts.group_by(batch.alias("batch"), maintain_order=True):
            self.workspace.progress("Reading posts", posts["account"][0] / len(accounts))
            owner = (posts["account"] - posts["account"][0]).to_numpy()
            members = csr_array((np.ones(len(owner)), (owner, np.arange(len(owner)))))
            parts.append(Views.of(posts, self._encoder).summed(members))
        return Views.stacked(parts)

    def learn(self, values: Views, examples: Examples) -> Weights:
        sample = _sample(examples)
        views, scores = values[sample.rows], []
        weights: Weights = {}
        for name, (learn, _) in _LEARNERS.items():
            learnt, unseen = learn(views, sample)
            weights |= named(name, learnt)
            scores.append(unseen)
        blend = _blend(np.column_stack(scores), sample.spreads)
        # Sampling changed the labels' odds, and this changes them back.
        blend[0] += np.diff(np.log(np.bincount(examples.spreads) / np.bincount(sample.spreads)))[0]
        return weights | {"blend": blend}

    def log_odds(self, weights: Weights, values: Views, rows: Rows) -> Array:
        return _log_odds(weights, values[rows])

    def evidence(self, weights: Weights, one: Described[Views]) -> Evidence:
        """How far the odds fall without each post, and when each of its repeated words goes uncounted."""
        posts, odds = one.accounts.posts, _log_odds(weights, one.values)[0]
        if len(posts) == 1:
            return []
        others = Views.of(posts, self._encoder).summed(csr_array(1 - np.eye(len(posts))))
        found = post_evidence(one.accounts, odds - _log_odds(weights, others))
        counts = tokens(posts["text"]).list.unique().explode().drop_nulls().value_counts()
        words = counts.filter(pl.col("count") > 1).sort("count", "text", descending=True)["text"]
        if len(words := words.head(_WORDS_EXPLAINED)):
            copies = one.values[np.zeros(len(words), np.int64)]
            uncounted = copies.words - copies.words * word_runs(words.reshape((-1, 1)).arr.to_list(), (1,))
            effects = odds - _log_odds(weights, replace(copies, words=uncounted))
            found += [("word", None, *pair) for pair in zip(words, effects.tolist(), strict=True)]
        return found

    def state(self) -> State:
        own, arrays = super().state()
        return own | {"encoder": self.encoder_name}, arrays

    def restore(self, state: State) -> None:
        super().restore(state)
        self.encoder_name = state[0]["encoder"]

    @property
    def _encoder(self) -> Encoder:
        return load_encoder(structs.replace(self.workspace.settings, encoder_model=self.encoder_name))


def _log_odds(weights: Weights, views: Views) -> Array:
    scores = [score(part(weights, name), views) for name, (_, score) in _LEARNERS.items()]
    odds: Array = weights["blend"][0] + weights["blend"][1:] @ scores
    return odds


def _sample(examples: Examples) -> Examples:
    order = np.random.default_rng(examples.seed).permutation(len(examples.rows))
    kept = np.sort(
        np.concatenate([order[examples.spreads[order] == label][:MOST_EXAMPLES] for label in (0, 1)])
    )
    return Examples(examples.rows[kept], examples.spreads[kept], examples.seed)


def _blend(scores: Array, spreads: Array) -> Array:
    """A logistic regression's intercept and slopes.

    No slope may be negative: where there is nothing to learn, leaving an account out tilts its score away
    from its label, and a negative slope would take that for skill.
    """

    def loss(blend: Array) -> float:
        margins = (2 * spreads - 1) * (blend[0] + scores @ blend[1:])
        return float(np.logaddexp(0, -margins).sum() + _RESTRAINT * (blend[1:] ** 2).sum())

    bounds = [(None, None), *[(0, None)] * scores.shape[1]]
    return np.asarray(minimize(loss, np.zeros(len(bounds)), bounds=bounds).x)

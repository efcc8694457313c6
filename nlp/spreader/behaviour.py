"""The behaviour system of Espinosa, Centeno and Rodrigo (2020)."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import polars as pl

from core.errors import InputError
from core.learning.model import Array, Options, Weights, named, part
from core.splits import Rows
from nlp.spreader.accounts import Accounts
from nlp.spreader.by_language import ByLanguage, Described, Evidence, Examples, post_evidence
from nlp.spreader.classifiers import CLASSIFIERS
from nlp.spreader.tagging import TAGGED_LANGUAGES, UNIVERSAL_TAGS
from nlp.spreader.traits import GROUPS, TRAITS, traits

Group = Literal["psychological", "linguistic", "actions", "headline"]
_COMMONEST_TAGS = 12

# An account's features: each trait summed over its own posts and divided by all its posts, the same for its
# retweets, and the share of those. An account without retweets thus has true zeros, and nothing is filled in.
_FEATURES = pl.DataFrame(
    [
        *(
            (group, trait, kind == "own posts", f"{title} in its {kind}")
            for kind in ("own posts", "retweets")
            for group, titles in GROUPS.items()
            for trait, title in titles.items()
        ),
        ("actions", "retweets", False, "retweets"),
    ],
    ["group", "trait", "own", "title"],
    orient="row",
)


class BehaviourOptions(Options, frozen=True):
    classifier: Literal["forest", "logistic", "neighbours", "tree", "svm"] = "forest"
    groups: tuple[Group, ...] = ("psychological", "linguistic", "actions", "headline")


@dataclass(frozen=True)
class Rates:
    posts: Array  # [posts, features]; NaN where the language lacks the feature
    accounts: Array  # the mean of each account's posts


class BehaviourModel(ByLanguage[Rates]):
    options_type = BehaviourOptions
    readable = TAGGED_LANGUAGES

    def describe(self, accounts: Accounts) -> Rates:
        owner = accounts.posts["account"].to_numpy()
        measured = np.full((len(owner), len(TRAITS)), np.nan, np.float32)
        for language in set(TAGGED_LANGUAGES) & set(accounts.facts["language"]):
            places = np.isin(owner, accounts.speaking(language, np.arange(len(accounts))))
            measured[places] = traits(accounts.posts_in(language), language, self.workspace).to_numpy()
        is_retweet = accounts.posts["is_retweet"].to_numpy()[:, None]
        posts = np.hstack([measured * ~is_retweet, measured * is_retweet, is_retweet])
        starts = np.searchsorted(owner, np.arange(len(accounts)))
        return Rates(posts, np.add.reduceat(posts, starts) / np.bincount(owner)[:, None])

    def learn(self, values: Rates, examples: Examples) -> Weights:
        rates = values.accounts[examples.rows]
        columns = self._columns(rates.mean(axis=0))
        rates = rates[:, columns]
        weights = {"columns": columns, "mean": rates.mean(axis=0), "spread": rates.std(axis=0).clip(1e-6)}
        standardised = (rates - weights["mean"]) / weights["spread"]
        return weights | named(
            "classifier", CLASSIFIERS[self.options.classifier].learn(standardised, examples)
        )

    def log_odds(self, weights: Weights, values: Rates, rows: Rows) -> Array:
        return self._judged(weights, values.accounts[rows][:, weights["columns"]])

    def evidence(self, weights: Weights, one: Described[Rates]) -> Evidence:
        """How far the odds fall when a feature is made usual. The posts that made it unusual share that."""
        posts, usual = one.values.posts[:, weights["columns"]], weights["mean"]
        rates = posts.mean(axis=0)
        odds = self._judged(weights, np.where(np.eye(len(rates) + 1, len(rates), -1), usual, rates))
        effects, gaps = odds[0] - odds[1:], rates - usual
        titles = _FEATURES["title"].gather(weights["columns"])
        features: Evidence = [
            ("feature", None, f"{'more' if gap > 0 else 'fewer'} {title} than usual", float(effect))
            for title, gap, effect in zip(titles, gaps, effects, strict=True)
            if effect
        ]
        slopes = np.divide(effects, gaps, out=np.zeros(len(gaps)), where=gaps != 0)
        return features + post_evidence(one.accounts, (posts - usual) @ slopes / len(posts))

    def _judged(self, weights: Weights, rates: Array) -> Array:
        standardised = (rates - weights["mean"]) / weights["spread"]
        return CLASSIFIERS[self.options.classifier].log_odds(part(weights, "classifier"), standardised)

    def _columns(self, means: Array) -> Array:
        """The chosen groups' features that the language has. Headline style is that of retweets alone."""
        if not self.options.groups:
            raise InputError(f"Name one or more groups of features: {', '.join(GROUPS)}.")
        features = _FEATURES.with_columns(mean=means).with_row_index()
        tags = features.filter(pl.col("trait").is_in(UNIVERSAL_TAGS)).group_by("trait").agg(pl.sum("mean"))
        rare = tags.sort("mean", "trait")["trait"].head(-_COMMONEST_TAGS)
        chosen = features.filter(
            pl.col("group").is_in(self.options.groups),
            pl.col("mean").is_not_nan(),
            ~pl.col("trait").is_in(rare.implode()),
            ~(pl.col("own") & (pl.col("group") == "headline")),
        )
        return chosen["index"].cast(pl.Int64).to_numpy()

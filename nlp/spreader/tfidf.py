"""The TF-IDF system of Lichouri, Abbas and Benaziz (2020)."""

from typing import Literal

import numpy as np
import polars as pl
import simplemma
import Stemmer
from scipy.sparse import csr_array, hstack
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import RidgeClassifier, SGDClassifier
from sklearn.svm import LinearSVC
from stop_words import get_stop_words

from core.learning.model import Array, Options, Weights
from core.splits import Rows
from nlp.spreader.accounts import Accounts
from nlp.spreader.by_language import ByLanguage, Described, Evidence, Examples, post_evidence
from nlp.spreader.tagging import TAGGED_LANGUAGES, tagged

_CLASSIFIERS = {"svc": LinearSVC, "sgd": SGDClassifier, "ridge": RidgeClassifier}
_ANALYSERS = ("word", "char", "char_wb")
_LONGEST = 5
_COLUMNS = 1 << 22  # for each analyser; n-grams are hashed, so that counting them needs no vocabulary
_FEWEST_ACCOUNTS = 2


class TfidfOptions(Options, frozen=True):
    classifier: Literal["svc", "sgd", "ridge"] = "svc"


class TfidfModel(ByLanguage[csr_array]):
    options_type = TfidfOptions
    readable = TAGGED_LANGUAGES

    def describe(self, accounts: Accounts) -> csr_array:
        return self._counts(self._joined(accounts, "account"), len(accounts))

    def learn(self, values: csr_array, examples: Examples) -> Weights:
        accounts = np.bincount(values[examples.rows].indices, minlength=1)
        columns = np.flatnonzero(accounts >= min(_FEWEST_ACCOUNTS, int(accounts.max())))
        rarity = np.log((1 + len(examples.rows)) / (1 + accounts[columns])) + 1
        weights = {"columns": columns.astype(np.int32), "rarity": rarity.astype(np.float32)}
        classifier = _CLASSIFIERS[self.options.classifier](
            class_weight="balanced", random_state=examples.seed
        )
        classifier.fit(_tfidf(values[examples.rows], weights), examples.spreads)
        return weights | {
            "slopes": classifier.coef_.ravel().astype(np.float32),
            "offset": classifier.intercept_,
        }

    def log_odds(self, weights: Weights, values: csr_array, rows: Rows) -> Array:
        odds: Array = _tfidf(values[rows], weights) @ weights["slopes"] + weights["offset"]
        return odds

    def evidence(self, weights: Weights, one: Described[csr_array]) -> Evidence:
        """Each n-gram's term of the sum is divided among the posts that hold it."""
        terms = _tfidf(one.values, weights).toarray()[0] * weights["slopes"]
        posts = self._counts(self._joined(one.accounts, "post"), len(one.accounts.posts))[
            :, weights["columns"]
        ]
        return post_evidence(one.accounts, posts @ (terms / posts.sum(axis=0).clip(1)))

    def _joined(self, accounts: Accounts, key: str) -> dict[int, str]:
        """For each account or post: its words stemmed, then lemmatised, then with their tags."""
        documents: dict[int, str] = {}
        for language in set(TAGGED_LANGUAGES) & set(accounts.facts["language"]):
            posts = accounts.posts_in(language)
            word = pl.col("word")
            tokens = (
                tagged(posts["text"], language, self.workspace)
                .with_columns(word.str.to_lowercase(), account=pl.lit(posts["account"]).gather("post"))
                .filter(word.str.contains(r"^\w+$") & ~word.is_in(get_stop_words(language)))
            )
            words = tokens["word"].unique().to_list()
            stems = word.replace(words, Stemmer.Stemmer(language).stemWords(words))
            lemmas = word.replace(words, [simplemma.lemmatize(each, language) for each in words])
            forms = [form.str.join(" ") for form in (stems, lemmas, word + "_" + pl.col("tag"))]
            documents |= dict(tokens.group_by(key).agg(text=pl.concat_str(forms, separator=" ")).iter_rows())
        return documents

    def _counts(self, documents: dict[int, str], rows: int) -> csr_array:
        texts, counts = [documents.get(row, "") for row in range(rows)], []
        for done, analyser in enumerate(_ANALYSERS):
            self.workspace.progress("Counting n-grams", done / len(_ANALYSERS))
            counter = HashingVectorizer(
                analyzer=analyser,
                ngram_range=(1, _LONGEST),
                n_features=_COLUMNS,
                alternate_sign=False,
                norm=None,
                dtype=np.float32,
            )
            counts.append(counter.transform(texts))
        return csr_array(hstack(counts, format="csr"))


def _tfidf(counts: csr_array, weights: Weights) -> csr_array:
    """Each analyser's part has length 1, as in a union of three vectorisers."""
    values = counts[:, weights["columns"]]
    values.data *= weights["rarity"][values.indices]
    parts = np.repeat(np.arange(values.shape[0]), np.diff(values.indptr)) * len(_ANALYSERS)
    parts += weights["columns"][values.indices] // _COLUMNS
    values.data /= np.sqrt(np.bincount(parts, values.data**2))[parts]
    return values

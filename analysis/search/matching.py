"""Finds the texts that are about one claim. docs/search.md explains the method."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from analysis.search.corpus import Rows
from analysis.search.probe import Probe, Shelf, Texts, best, standing
from nlp.encoder import unit
from nlp.transformer import Floats
from nlp.wording import script

CUTOFF = 0.2


@dataclass(frozen=True)
class Curve:
    """A logistic curve from evidence to a chance."""

    middle: float
    slope: float

    def __call__(self, evidence: NDArray[np.floating] | np.floating) -> Floats:
        return np.asarray(expit(self.slope * (evidence.astype(float) - self.middle)))


@dataclass(frozen=True)
class Recipe:
    """Evidence is a text's coverage of the claim's wording, plus these shares of two other measures."""

    meaning: float  # the transformer's cosine with the claim
    feedback: float  # coverage of the wording that the seeds have in common
    about: Curve  # from a text's evidence
    present: Curve  # from the best seed's evidence, before feedback: is the claim in this case at all?


USUAL = Recipe(meaning=1, feedback=0.3, about=Curve(1.45, 5.7), present=Curve(0.95, 20))
# The encoder tells Arabic texts apart poorly, and inflection hides shared words, so the seeds count for more.
FOR_ARABIC = Recipe(meaning=0.2, feedback=3, about=Curve(1.3, 3), present=Curve(0.43, 50))
# A translation shares next to no wording, so it has to pass on meaning alone.
_TRANSLATED = Curve(0.86, 20)
_NO_SHARED_WORDING = 0.2
_OTHER_SCRIPT = 0.06  # added to the cosine of a text that is surely in another language

_GLANCED = 600  # candidates from each source
_READ = 48  # of those, how many the transformer reads in each of the two rounds
_SEEDS = 20
_SEED_WORDS = 25
_BATCH = 128
_GRAM_ROWS = 5000


class Matching:
    """Making one runs the first round, whose best texts are the seeds. That fixes every text's score."""

    def __init__(self, shelf: Shelf, wording: str) -> None:
        self._shelf, self._words = shelf, wording
        self._script = script(wording)
        self.recipe = FOR_ARABIC if self._script == "ARABIC" else USUAL
        self._claim = Probe.of_text(shelf, wording)
        self._shared = np.zeros_like(self._claim.grams)
        self._standing = standing(shelf.corpus, self._claim.static)
        self._read = self._promising(_READ, np.empty(0, np.int64))

        evidence = self.evidence(Texts(shelf, self._read))
        self._presence = self.recipe.present(evidence.max())
        places = best(evidence, _SEEDS)
        seeds = Texts(shelf, self._read[places])
        weights = unit((evidence[places] - evidence.min() + 0.01) ** 4).astype(np.float32)
        self._shared = unit((weights @ seeds.grams.sign()) * shelf.corpus.rarity)
        self._words = f"{wording} {_commonest_words(seeds.wordings, weights)}"
        self._standing = standing(shelf.corpus, self._claim.static + unit(weights @ seeds.static))

    def first(self, at_least: int = 0) -> tuple[Rows, Floats]:
        more = self._promising(max(_READ, at_least - len(self._read)), self._read)
        rows = np.concatenate([self._read, more])
        return rows, self._scores(rows)

    def all(self) -> Iterator[tuple[Rows, Floats, float]]:
        """Rows, their scores, and an estimate of how much of the search is done."""
        seen, matched = np.zeros((2, len(self._shelf.corpus)), bool)
        done = 0.0

        def read(order: Rows) -> Iterator[tuple[Rows, Floats, float]]:
            """Until a whole batch holds no match."""
            nonlocal done
            for start in range(0, len(order), _BATCH):
                rows = order[start : start + _BATCH]
                scores = self._scores(rows)
                seen[rows], matched[rows] = True, scores >= CUTOFF
                if not matched[rows].any():
                    return
                done = max(done, self._share_done(seen, matched))
                yield rows, scores, done

        rows, scores = self.first()
        seen[rows], matched[rows] = True, scores >= CUTOFF
        yield rows, scores, done
        depth = _GLANCED
        while True:
            depth *= 4
            hits = self._shelf.hits(self._words, depth)
            rows = self._shelf.corpus.rows_of(hits)
            rows = rows[~seen[rows]]
            yield from read(self._in_order(rows))
            # Copies of one text can fill the hits, and then finding nothing new shows nothing.
            if len(hits) < depth or (len(rows) >= _BATCH and not matched[rows].any()):
                break
        order = best(self._standing, len(seen))
        yield from read(order[~seen[order]])

    def evidence(self, texts: Texts) -> Floats:
        by_meaning: Floats = self.recipe.meaning * (texts.vectors @ self._claim.vector)
        return self._by_wording(texts) + by_meaning

    def _by_wording(self, texts: Texts) -> Floats:
        return texts.coverage(self._claim.grams) + self.recipe.feedback * texts.coverage(self._shared)

    def _scores(self, rows: Rows) -> Floats:
        texts = Texts(self._shelf, rows)
        about: Floats = self._presence * self.recipe.about(self.evidence(texts))
        return np.maximum(about, self._translated(texts))

    def _translated(self, texts: Texts) -> Floats:
        cosines = (texts.vectors @ self._claim.vector) * (
            texts.coverage(self._claim.grams) < _NO_SHARED_WORDING
        )
        for place in np.flatnonzero(_TRANSLATED(cosines + _OTHER_SCRIPT) >= CUTOFF):
            cosines[place] += _OTHER_SCRIPT * (script(texts.wordings[place]) != self._script)
        # Below the cut-off these chances would only disturb the order of the other texts.
        chances = _TRANSLATED(cosines)
        return chances * (chances >= CUTOFF)

    def _promising(self, count: int, skip: Rows) -> Rows:
        """A quarter are picked by static vectors alone, for the sake of translations."""
        depth = max(_GLANCED, 2 * count)
        near = best(self._standing, depth + len(skip))
        near = near[~np.isin(near, skip)]
        chosen = near[: count // 4]
        pool = np.union1d(near, self._shelf.with_words_of(self._words, depth))
        pool = np.setdiff1d(pool, np.concatenate([skip, chosen]))
        return np.concatenate([chosen, self._in_order(pool)[: count - len(chosen)]])

    def _in_order(self, rows: Rows) -> Rows:
        """Best first, as far as can be told without the transformer."""
        parts = (Texts(self._shelf, part) for part in np.array_split(rows, len(rows) // _GRAM_ROWS + 1))
        rough = [self._by_wording(t) + self.recipe.meaning * (t.static @ self._claim.static) for t in parts]
        return rows[best(np.concatenate(rough), len(rows))]

    def _share_done(self, seen: NDArray[np.bool_], matched: NDArray[np.bool_]) -> float:
        """Takes the unread texts that stand out as far as most matches do for the work that is left."""
        left = np.count_nonzero(~seen & (self._standing >= np.quantile(self._standing[matched], 0.2)))
        return float(seen.sum() / (seen.sum() + left + _BATCH))


def _commonest_words(wordings: list[str], weights: Floats) -> str:
    totals: Counter[str] = Counter()
    for wording, weight in zip(wordings, weights, strict=True):
        totals.update(dict.fromkeys(re.findall(r"\w{4,}", wording.lower()), weight))
    return " ".join(word for word, _ in totals.most_common(_SEED_WORDS))

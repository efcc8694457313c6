"""Finds the texts that are about one claim. docs/search.md explains the method."""

from collections.abc import Iterator

import numpy as np
from scipy.special import expit

from analysis.search.corpus import Rows
from analysis.search.probe import Probe, Shelf, Texts, best, standing
from nlp.transformer import Floats

CUTOFF = 0.5

# Logistic regressions, fitted by `python -m benchmarks.retrieval --fit`. The last weight is the intercept.
DIRECT = np.array([8, 4, 5, -8.0])
WITH_FEEDBACK = np.array([8, 4, 5, 0, 0, 0, 0, -8.0])

_GLANCED = 500  # candidates from each source
_READ = 80  # of those, how many the transformer reads in each of the two rounds
_SEEDS = 10
_BATCH = 128


class Matching:
    """Making one runs the first round, which fixes how every text is scored from then on."""

    def __init__(self, shelf: Shelf, wording: str) -> None:
        self._shelf, self._words = shelf, wording
        self._claim = Probe.of_text(shelf, wording)
        self._standing = standing(shelf.corpus, self._claim.static)
        self._read = self._promising([self._claim], _READ, np.empty(0, np.int64))
        chances = _chances(self.direct_evidence(Texts(shelf, self._read)), DIRECT)
        seeds = best(chances, _SEEDS)
        self._confidence = chances[seeds[0]]
        self._feedback = Probe.of_mix(Texts(shelf, self._read[seeds]), chances[seeds] ** 2)
        self._words = f"{wording} {shelf.corpus.wordings[int(self._read[seeds[0]])]}"
        self._standing = standing(shelf.corpus, self._claim.static + self._feedback.static)

    def first(self, at_least: int = 0) -> tuple[Rows, Floats]:
        count = max(_READ, at_least - len(self._read))
        rows = np.concatenate([self._read, self._promising([self._claim, self._feedback], count, self._read)])
        return rows, self._scores(rows)

    def all(self) -> Iterator[tuple[Rows, Floats, float]]:
        """Rows, their scores, and an estimate of how much of the search is done."""
        rows, scores = self.first()
        seen = np.zeros(len(self._shelf.corpus), bool)
        seen[rows] = True
        matched, done = [rows[scores >= CUTOFF]], 0.0
        yield rows, scores, done
        for order in (self._by_words(seen), self._by_standing(seen)):
            for rows in order:
                seen[rows] = True
                scores = self._scores(rows)
                if not (scores >= CUTOFF).any():
                    break
                matched.append(rows[scores >= CUTOFF])
                done = max(done, self._share_done(np.concatenate(matched), seen))
                yield rows, scores, done

    def direct_evidence(self, texts: Texts) -> Floats:
        claim = self._claim
        return np.column_stack([claim.meaning(texts), claim.wording(texts), claim.coverage(texts)])

    def evidence(self, texts: Texts) -> Floats:
        alike = np.column_stack([self._feedback.meaning(texts), self._feedback.wording(texts)])
        return np.column_stack([self.direct_evidence(texts), alike, alike * self._confidence])

    def _scores(self, rows: Rows) -> Floats:
        return _chances(self.evidence(Texts(self._shelf, rows)), WITH_FEEDBACK)

    def _promising(self, probes: list[Probe], count: int, skip: Rows) -> Rows:
        """A quarter are picked by static vectors alone, since a translation shares no wording."""
        depth = max(_GLANCED, count + len(skip))
        near = best(self._standing, depth)
        near = near[~np.isin(near, skip)]
        chosen = near[: count // 4]
        pool = np.union1d(near, self._shelf.with_words_of(self._words, depth))
        pool = np.setdiff1d(pool, np.concatenate([skip, chosen]))
        return np.concatenate([chosen, self._in_order(probes, pool)[: count - len(chosen)]])

    def _in_order(self, probes: list[Probe], rows: Rows) -> Rows:
        texts = Texts(self._shelf, rows)
        return rows[best(np.sum([probe.glance(texts) for probe in probes], axis=0), len(rows))]

    def _by_words(self, seen: np.ndarray) -> Iterator[Rows]:
        return iter(())

    def _by_standing(self, seen: np.ndarray) -> Iterator[Rows]:
        order = best(self._standing, len(seen))
        order = order[~seen[order]]
        return (order[start : start + _BATCH] for start in range(0, len(order), _BATCH))

    def _share_done(self, matched: Rows, seen: np.ndarray) -> float:
        """Takes the unread texts that stand out as far as most matches do for the work that is left."""
        left = np.count_nonzero(~seen & (self._standing >= np.quantile(self._standing[matched], 0.05)))
        return float(seen.sum() / (seen.sum() + left + _BATCH))


def _chances(evidence: Floats, weights: Floats) -> Floats:
    return np.asarray(expit(evidence @ weights[:-1] + weights[-1]))

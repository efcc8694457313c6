"""Frequent itemsets and association rules, with those that say nothing new folded away."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.errors import InputError
from nlp.itemsets.baskets import Baskets
from nlp.itemsets.mining import MOST_SETS, Counts, Itemset, TooManySetsError, frequent_itemsets

USUAL_SUPPORT = 0.01
FEWEST_HOLDERS = 3  # unless a support is asked for

_NEARLY_ALL = 0.9  # a set folds into a longer one that this share of its texts hold
_LEAST_GAIN = 0.05  # the confidence that a rule must add to every simpler one
_RULES_OF_THE_SAME_TEXTS = 6  # a ten-word slogan would otherwise make ninety

Row = dict[str, Any]


@dataclass(frozen=True)
class Patterns:
    baskets: Baskets
    support: float
    counts: Counts

    @classmethod
    def mine(cls, baskets: Baskets, support: float | None, longest: int) -> Patterns:
        """Without a `support`, the usual one or the lowest above it that gives a bounded result."""
        trying = support or _rounded(max(USUAL_SUPPORT, FEWEST_HOLDERS / max(len(baskets), 1)), math.floor)
        while (counts := _attempt(baskets, trying, longest)) is None and trying < 1:
            trying = min(_rounded(max(trying * 1.5, 2 / len(baskets)), math.ceil), 1)
        if counts is None:
            raise InputError("These texts share so many words that only shorter sets can be listed.")
        if support and trying != support:
            raise InputError(
                f"A support of {support:g} gives over {MOST_SETS:,} itemsets. Use a support of {trying:g}, "
                f"which gives {len(counts):,}, or allow fewer words in a set."
            )
        return cls(baskets, trying, counts)

    def itemsets(self, required: set[int], folded: bool = True) -> list[Row]:
        """Commonest first. `also` has the words of other sets that the very same texts hold."""
        counts = {items: count for items, count in self.counts.items() if required.issubset(items)}
        groups = self._folded(counts) if folded else [[items] for items in counts]
        rows: list[Row] = [
            {
                "items": self._words(items),
                "also": self._words({item for other in others for item in other}.difference(items)),
                "count": counts[items],
                "support": self._share(items),
                "lift": self._share(items) / math.prod(self._share((item,)) for item in items),
            }
            for items, *others in groups
        ]
        return sorted(rows, key=_commonest_first)

    def rules(self, confidence: float, required: set[int], folded: bool = True) -> list[Row]:
        """Each has one consequent. First come those that hold in most texts beyond what chance would give."""
        found: list[tuple[Itemset, Row]] = []
        for items, count in self.counts.items():
            for antecedent, consequent in _splits(items) if required.issubset(items) else ():
                sure = count / self.counts[antecedent]
                if sure >= confidence and not (
                    folded and self._is_implied(antecedent, consequent, sure, items)
                ):
                    lift = sure / self._share((consequent,))
                    row = {
                        "antecedent": self._words(antecedent),
                        "consequent": self._words([consequent]),
                        "count": count,
                        "support": self._share(items),
                        "confidence": sure,
                        "lift": lift,
                    }
                    found.append((items, row))
        found.sort(key=lambda pair: (-surplus(pair[1]), -pair[1]["confidence"], pair[1]["antecedent"]))
        return list(self._few_of_the_same_texts(found)) if folded else [row for _, row in found]

    def _folded(self, counts: Counts) -> list[list[Itemset]]:
        """Groups of sets of two words or more that the same texts hold, each led by its longest."""
        absorbed = {
            shorter
            for items, count in counts.items()
            for shorter, _ in _splits(items)
            if count >= _NEARLY_ALL * self.counts[shorter]
        }
        groups = defaultdict(list)
        for items in sorted(counts.keys() - absorbed, key=lambda items: (-len(items), sorted(items))):
            if len(items) > 1:
                groups[self._holders(items)].append(items)
        return list(groups.values())

    def _is_implied(self, antecedent: Itemset, consequent: int, confidence: float, items: Itemset) -> bool:
        """Whether fewer words, or none at all, predict the consequent about as well."""
        return any(
            self._share(tuple(item for item in items if item in fewer or item == consequent))
            > (confidence - _LEAST_GAIN) * self._share(fewer)
            for length in range(len(antecedent))
            for fewer in combinations(antecedent, length)
        )

    def _few_of_the_same_texts(self, rules: list[tuple[Itemset, Row]]) -> Iterator[Row]:
        seen: Counter[int] = Counter()
        for items, rule in rules:
            seen[holders := self._holders(items)] += 1
            if seen[holders] <= _RULES_OF_THE_SAME_TEXTS:
                yield rule

    def _holders(self, items: Itemset) -> int:
        """A fingerprint of the texts that hold them."""
        return hash(np.bitwise_and.reduce(self._bitsets[list(items)]).tobytes())

    @cached_property
    def _bitsets(self) -> NDArray[np.uint8]:
        return np.packbits(self.baskets.holds.T.astype(bool).toarray(order="C"), axis=1)

    def _share(self, items: Itemset) -> float:
        return self.counts[items] / len(self.baskets) if items else 1

    def _words(self, items: Iterable[int]) -> list[str]:
        return [self.baskets.words[item] for item in sorted(items)]


def surplus(row: Row) -> float:
    """Of an itemset or a rule: its support less that which chance would give, also called its leverage."""
    return float(row["support"] * (1 - 1 / row["lift"]))


def _commonest_first(row: Row) -> tuple[int, list[str]]:
    return -row["count"], row["items"]


def _splits(items: Itemset) -> Iterator[tuple[Itemset, int]]:
    if len(items) > 1:
        yield from ((items[:place] + items[place + 1 :], item) for place, item in enumerate(items))


def _attempt(baskets: Baskets, support: float, longest: int) -> Counts | None:
    with suppress(TooManySetsError):
        return frequent_itemsets(baskets.holds, max(math.ceil(support * len(baskets) - 1e-9), 1), longest)
    return None


def _rounded(support: float, direction: Callable[[float], int]) -> float:
    """To two digits, so that it can be typed."""
    decimals = 1 - math.floor(math.log10(support))
    return float(round(direction(support * 10**decimals + 1e-9) / 10**decimals, decimals))

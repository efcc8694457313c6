"""Itemsets' supports as features for a model."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array

from nlp.itemsets.baskets import Baskets
from nlp.itemsets.keywords import keyword_baskets
from nlp.itemsets.patterns import Patterns, Row, surplus

_LONGEST = 3
_MOST = 100


@dataclass(frozen=True)
class ItemsetFeatures:
    itemsets: list[list[str]]  # all that a model needs to store

    @classmethod
    def learn(cls, baskets: Baskets, most: int = _MOST, support: float | None = None) -> ItemsetFeatures:
        """Give it training texts alone."""
        patterns = Patterns.mine(keyword_baskets(baskets.without_copies()), support, _LONGEST)
        return cls.among(patterns.itemsets(set()), most)

    @classmethod
    def among(cls, itemsets: list[Row], most: int = _MOST) -> ItemsetFeatures:
        """The sets that most exceed chance."""
        return cls([row["items"] for row in sorted(itemsets, key=surplus, reverse=True)[:most]])

    def supports(self, baskets: Baskets, owners: NDArray[np.integer]) -> NDArray[np.float64]:
        """For each owner, such as a thread or an account, the share of its texts that hold each set.

        `owners` numbers them from 0, and has an entry for each text.
        """
        column_of = {word: column for column, word in enumerate(baskets.words)}
        members = np.zeros((len(baskets.words), len(self.itemsets)), np.int8)
        for place, items in enumerate(self.itemsets):
            members[[column_of[word] for word in items if word in column_of], place] = 1
        held = baskets.holds @ csr_array(members)
        held.data = (held.data == np.array(list(map(len, self.itemsets)))[held.indices]).astype(np.int8)
        texts = np.bincount(owners)
        shares = csr_array((1 / texts[owners], (owners, np.arange(len(owners)))), (len(texts), len(owners)))
        return np.asarray((shares @ held).toarray())

    def table(self, texts: pl.Series, owners: pl.Series) -> pl.DataFrame:
        """The same with the owners' ids, and a column for each set that is named as in `bio+labs`."""
        supports = self.supports(Baskets.of(texts), owners.rank("dense").to_numpy() - 1)
        names = ["+".join(items) for items in self.itemsets]
        return pl.DataFrame(supports, names, orient="row").insert_column(0, owners.unique().sort())

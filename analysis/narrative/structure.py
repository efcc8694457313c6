"""A narrative's semantic structure: its keywords, frequent itemsets and association rules."""

from dataclasses import dataclass
from typing import Any

import polars as pl

from analysis.narrative.by_time import posts_by_time, read_column
from analysis.scope import Scope
from analysis.snapshot import Snapshot
from core.case import Case
from core.errors import InputError
from core.text import search_words
from core.wording import counted
from graph_models.graph import Graph
from nlp.itemsets.baskets import Baskets
from nlp.itemsets.features import ItemsetFeatures
from nlp.itemsets.keywords import keyword_baskets
from nlp.itemsets.patterns import Patterns, Row

FEWEST_TEXTS = 20
MOST_TEXTS = 100_000  # more are sampled, which moves a support of 1% by about 0.03 points
LONGEST_SET = 6


@dataclass(frozen=True)
class Mining:
    support: float | None = None  # None chooses one that suits the texts
    confidence: float = 0.5
    longest: int = 4
    word: str = ""  # only sets and rules that hold these
    ignore: str = ""  # further stop words
    keep_copies: bool = False
    keep_redundant: bool = False

    def __post_init__(self) -> None:
        if not (self.support is None or 0 < self.support <= 1) or not 0 <= self.confidence <= 1:
            raise InputError("Support and confidence are shares above 0 and up to 1, such as 0.01 and 0.5.")
        if not 1 <= self.longest <= LONGEST_SET:
            raise InputError(f"An itemset can have from 1 to {LONGEST_SET} words.")


def structure(case: Case, graph: Graph, scope: Scope, mining: Mining) -> dict[str, Any]:
    """Counts and supports are of `texts`: the posts less their retweets and copies, unless those are kept."""
    snapshot = Snapshot(case, graph)
    posts = posts_by_time(case, graph, snapshot, scope)
    holders = posts["text_at"].drop_nulls()
    holders = holders if mining.keep_copies else holders.unique(maintain_order=True)
    is_sampled = len(holders) > MOST_TEXTS
    holders = holders.sample(MOST_TEXTS, seed=0) if is_sampled else holders
    baskets = Baskets.of(read_column(snapshot, "text", holders))
    required = _words(mining.word)
    baskets = baskets if mining.keep_copies else baskets.without_copies()
    baskets = keyword_baskets(baskets, required, _words(mining.ignore))
    result = {
        "scope": scope.as_json(),
        "posts": len(posts),
        "texts": len(baskets),
        "sampled": is_sampled,
        "keywords": [
            {"word": word, "count": count, "support": count / len(baskets)}
            for word, count in zip(baskets.words, baskets.totals().tolist(), strict=True)
        ],
        "too_small": len(baskets) < FEWEST_TEXTS,
        "support": None,
        "confidence": mining.confidence,
        "frequent": 0,
        "itemsets": [],
        "rules": [],
    }
    if result["too_small"]:
        return result | {"message": _too_small(len(posts), len(baskets))}
    if absent := [word for word in required if word not in baskets.words]:
        return result | {"message": f"None of these posts has the word “{absent[0]}”."}
    patterns = Patterns.mine(baskets, mining.support, mining.longest)
    columns, folded = {baskets.words.index(word) for word in required}, not mining.keep_redundant
    itemsets = patterns.itemsets(columns, folded)
    return result | {
        "support": patterns.support,
        "frequent": len(patterns.counts),
        "itemsets": itemsets,
        "rules": patterns.rules(mining.confidence, columns, folded),
        "message": None
        if itemsets
        else f"No such words go together in {patterns.support:.2%} of the texts. Lower the support.",
    }


def account_features(case: Case, graph: Graph, scope: Scope, itemsets: list[Row]) -> pl.DataFrame:
    """For each author, the share of its posts in scope that hold each of the most telling itemsets."""
    snapshot = Snapshot(case, graph)
    worded = posts_by_time(case, graph, snapshot, scope).drop_nulls("text_at")
    columns = (
        read_column(snapshot, "text", worded["text_at"]),
        read_column(snapshot, "author", worded["node"]),
    )
    posts = pl.DataFrame(columns).drop_nulls()
    return ItemsetFeatures.among(itemsets).table(posts["text"], posts["author"].alias("account"))


def _words(typed: str) -> list[str]:
    return list(pl.select(search_words(pl.lit(typed.replace("@", "")))).item())


def _too_small(posts: int, texts: int) -> str:
    held = f"{counted(posts, 'post')} with {counted(texts, 'different text')}"
    return f"This is too small to mine: {held}, where patterns need {FEWEST_TEXTS} or more. Widen the query."

"""Finds saved claims by their words."""

import polars as pl

from core.text import fold
from graph_models.graph import Record


def matching_claims(claims: list[Record], search: str) -> list[Record]:
    """Those that hold every word of `search`, whatever its case, accents or optional Arabic marks."""
    words = pl.select(fold(pl.lit(search))).item().split()
    if not (words and claims):
        return claims
    texts = pl.DataFrame(
        {"text": [" ".join(filter(None, (c["text"], c["category"], c["event"]))) for c in claims]}
    )
    holds_all = pl.all_horizontal(pl.col("text").str.contains(word, literal=True) for word in words)
    found = texts.select(fold(pl.col("text"))).select(holds_all).to_series()
    return [claim for claim, is_found in zip(claims, found, strict=True) if is_found]

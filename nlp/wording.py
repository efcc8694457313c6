"""A post's words without what only gets in the way of comparing them."""

import unicodedata
from collections import Counter

import polars as pl

from core.text import fold

_LINK = r"(?i)https?://\S+|pic\.twitter\.com/\S+"
_ADDRESSEES = r"^(?:\s*(?:RT\s+|\.)?@\w+(?:[.@-]\w+)*:?)+"


def plain(text: pl.Expr) -> pl.Expr:
    """Without links and leading addressees, and with hashtags and handles spelt out as words."""
    return (
        text.str.normalize("NFKC")
        .str.replace_all(_LINK, " ")
        .str.replace(_ADDRESSEES, "")
        .str.replace_all(r"(\p{Ll}{2})(\p{Lu})", "${1} ${2}")
        .str.replace_all(r"[#@_\s]+", " ")
        .str.strip_chars()
    )


def words(text: pl.Expr) -> pl.Expr:
    """Folded words and numbers with one space between them. Arabic loses its article."""
    return (
        fold(text)
        .str.replace_all(r"[^\p{L}\p{M}\p{N}]+", " ")
        .str.replace_all(r"\b(?:[وفبك]?ال|لل)(\w{3})", "${1}")
        .str.strip_chars()
    )


def script(text: str) -> str:
    """The one that most of its letters are in, such as LATIN or ARABIC."""
    names = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in text if letter.isalpha())
    return max(names, key=names.__getitem__, default="")

"""Finds the words in cues.toml, which signal denial, doubt and the like in some twenty languages."""

import re
import tomllib
from functools import cache
from pathlib import Path

import polars as pl

from core.text import fold

_LISTS: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
KINDS = tuple(kind for kind in _LISTS if kind != "idiom")

# Arabic and Hebrew join "and", "the" and some prepositions to the next word.
_ARABIC_PREFIX = "[وف]?(?:[بك]?ال|لل|[بل])?"
_HEBREW_PREFIX = "[וש]?ה?"
# Before a shorter word, a preposition would more often be the first letter of another one.
_SHORTEST_WITH_PREPOSITION = 4


def searchable(text: pl.Expr) -> pl.Expr:
    return fold(text).str.replace_all("-", " ", literal=True).str.replace_all(_pattern("idiom"), " ")


def found(text: pl.Expr, kind: str) -> pl.Expr:
    """The cues of one kind in a `searchable` text, as a list."""
    return text.str.extract_all(_pattern(kind))


@cache
def _pattern(kind: str) -> str:
    words, anywhere = [], []
    for language, listed in _LISTS[kind].items():
        for cue in pl.select(fold(pl.lit(listed))).item().split(","):
            if language == "unspaced":
                anywhere.append(re.escape(cue.strip()))
            else:
                words.append(_word(cue.strip()))
    # Longest first, so that a phrase wins over its first word.
    return "|".join([rf"\b(?:{'|'.join(sorted(words, key=len, reverse=True))})\b", *anywhere])


def _word(cue: str) -> str:
    prefix = ""
    if "\u0600" <= cue[0] <= "\u06ff":
        prefix = _ARABIC_PREFIX if len(cue) >= _SHORTEST_WITH_PREPOSITION else "و?"
    elif "\u0590" <= cue[0] <= "\u05ff":
        prefix = _HEBREW_PREFIX
    # Narrower than \w, which would make the pattern many times as large.
    return prefix + cue.replace("*", "[a-zа-яіїєا-يא-ת\u0900-\u0963łı]*")

"""What the invented accounts can say: claims.toml and phrases.toml, and drawing from their lists."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import chain
from typing import Any

import msgspec
import numpy as np
import polars as pl
from numpy.typing import NDArray

Array = NDArray[Any]

_MADE_UP_WORDS = 1_000_000
_SYLLABLES = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru"]


class Story(msgspec.Struct):
    text: str
    verdict: str
    category: str
    circle: str
    hashtag: str
    says: list[str]
    denials: list[str]


class Circle(msgspec.Struct):
    """An interest that communities form around."""

    lang: str
    bios: list[str]
    hashtags: list[str]
    remarks: list[str]
    afterthoughts: list[str]


class Script(msgspec.Struct):
    claims: list[Story]
    colours: list[str]
    animals: list[str]
    languages: dict[str, dict[str, list[str]]]
    circles: dict[str, Circle]

    def phrases(self, *kinds: str) -> list[list[str]]:
        """A list for each circle and kind, in the circle's language, at `circle * len(kinds) + kind`."""
        return [self.languages[circle.lang][kind] for circle in self.circles.values() for kind in kinds]


@cache
def load_script() -> Script:
    texts = (files(__package__).joinpath(name).read_bytes() for name in ("phrases.toml", "claims.toml"))
    return msgspec.toml.decode(b"\n".join(texts), type=Script)


def pick(rng: np.random.Generator, lists: Sequence[Sequence[str]], which: Array) -> pl.Series:
    """For each entry of `which`, a random phrase from the list of that number."""
    sizes = np.array([len(phrases) for phrases in lists])
    starts = sizes.cumsum() - sizes
    return pl.Series(list(chain(*lists))).gather(starts[which] + rng.integers(sizes[which]))


def made_up_words(rng: np.random.Generator, size: int, count: int) -> pl.Series:
    """`size` runs of `count` words, each after a space. Like real words, a few are common and most rare."""
    ranks = pl.DataFrame(rng.zipf(1.2, (size, count)) % _MADE_UP_WORDS, orient="row")
    digits = ranks.select(" " + pl.concat_str(pl.all(), separator=" ")).to_series()
    return digits.str.replace_many(list("0123456789"), _SYLLABLES)


def draw(rng: np.random.Generator, weights: Array, size: int) -> Array:
    """Positions in `weights`, each in proportion to its weight."""
    return rng.choice(len(weights), size, p=weights / weights.sum())

"""What a layout is, and how headers are matched to it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import polars as pl

from ingest.files import File

Kind = Literal["posts", "claims", "fact-checks", "notes", "note statuses", "note ratings", "edges", "follows"]


@dataclass(frozen=True, eq=False)
class Layout:
    name: str  # as users know it
    kind: Kind
    columns: dict[str, str]  # field -> the names that its column may have, the preferred one first
    needs: tuple[str, ...] = ()  # fields; of each entry's, at least one must have a column
    marks: str = ""  # headers that must all be there
    only: bool = False  # the table has no other named columns
    platform: str | None = None
    epoch_seconds: bool = False  # a number is seconds since 1970, however small
    # Turns a tool's own conventions into plain fields.
    prepare: Callable[[pl.DataFrame, File], pl.DataFrame] | None = None


class Header:
    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = [cell.strip() for cell in cells]
        self._positions = defaultdict(list)
        for position, cell in enumerate(self.cells):
            if not re.fullmatch(r"|unnamed:\d+|index|__?index_level.*", cell.lower().replace(" ", "")):
                self._positions[_key(cell)].append(position)
        self.named = sum(map(len, self._positions.values()))

    def label(self, position: int) -> str:
        """A name that means this column alone."""
        cell = self.cells[position]
        is_unique = cell and len(self._named(cell)) <= 1
        return cell if is_unique else f"{cell} (column {position + 1})".lstrip()

    @property
    def labels(self) -> list[str]:
        return [self.label(position) for position in range(len(self.cells))]

    def find(self, name: str) -> list[int]:
        """The columns that a user may mean by `name`."""
        return [at for at, label in enumerate(self.labels) if label == name.strip()] or self._named(name)

    def has_any(self, keys: frozenset[str]) -> bool:
        return not keys.isdisjoint(self._positions)

    def match(self, layout: Layout, given: dict[str, list[int]]) -> dict[str, list[int]] | None:
        """The columns of each field, several where its name is repeated. None if this is another layout."""
        if not all(map(self._named, layout.marks.split())):
            return None
        found = dict(given)
        for field, names in layout.columns.items():
            free = (at for at in map(self._named, names.split()) if at and at not in found.values())
            if field not in found and (positions := next(free, None)):
                found[field] = positions
        if layout.only and sum(map(len, found.values())) < self.named:
            return None
        return found if all(found.keys() & need.split() for need in layout.needs) else None

    def _named(self, name: str) -> list[int]:
        positions = self._positions.get(_key(name), [])
        # twarc-csv has both author_id and author.id.
        alike = [position for position in positions if ("." in self.cells[position]) == ("." in name)]
        return alike or positions


def familiar_keys(layouts: Sequence[Layout]) -> frozenset[str]:
    return frozenset(_key(name) for layout in layouts for name in " ".join(layout.columns.values()).split())


@lru_cache(4096)
def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold()) or name

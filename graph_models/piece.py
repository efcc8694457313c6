"""What the writers take."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import polars as pl

from graph_models.schema import Node, Relationship


@dataclass(frozen=True)
class Piece:
    """All that imports say about some nodes of one label: their properties, relationships or both."""

    node: Node
    ids: pl.Series
    # `id` and the node's imported properties. An id without a row is no longer in any import.
    rows: pl.DataFrame | None = None
    # `owner`, `other` and the relationship's properties. They replace those that the nodes own now.
    relationships: dict[Relationship, pl.DataFrame] = field(default_factory=dict)


def without_empty_columns(frame: pl.DataFrame) -> pl.DataFrame:
    return frame.select(column.name for column in frame if column.null_count() < len(frame))


class Backlog:
    """Relationships that wait on disk until every node has been written."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._waiting: list[tuple[Path, dict[Relationship, Path]]] = []
        self._files = 0

    def add(self, owners: pl.DataFrame, relationships: dict[Relationship, pl.DataFrame]) -> None:
        if relationships:
            paths = {kind: self._save(frame) for kind, frame in relationships.items()}
            self._waiting.append((self._save(owners), paths))

    def __iter__(self) -> Iterator[tuple[pl.DataFrame, dict[Relationship, pl.DataFrame]]]:
        for owners, paths in self._waiting:
            yield _load(owners), {kind: _load(path) for kind, path in paths.items()}

    def _save(self, frame: pl.DataFrame) -> Path:
        self._files += 1
        path = self._scratch / f"{self._files}.arrow"
        frame.write_ipc(path)
        return path


def _load(path: Path) -> pl.DataFrame:
    return pl.read_ipc(path.read_bytes())

"""What the writers take."""

from dataclasses import dataclass, field

import polars as pl

from graph_models.schema import Node, Relationship


@dataclass(frozen=True)
class Piece:
    """The whole imported truth about some nodes of one label: their properties, their relationships or both."""

    node: Node
    ids: pl.Series
    # `id` and the node's imported properties. An id without a row is no longer in any import.
    rows: pl.DataFrame | None = None
    # `owner`, `other` and the relationship's properties. They replace those that the nodes own now.
    relationships: dict[Relationship, pl.DataFrame] = field(default_factory=dict)

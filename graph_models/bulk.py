"""Makes a new store with Neo4j's offline importer, several times as fast as any transaction."""

from collections.abc import Iterable
from pathlib import Path

import polars as pl

from core.progress import Progress
from graph_models.columns import without_empty_columns
from graph_models.graph import DATABASE
from graph_models.piece import Piece
from graph_models.schema import Node, Properties
from graph_models.server.home import Neo4jHome

_LIST_SEPARATOR = "\x1f"


def bulk_load(home: Neo4jHome, pieces: Iterable[Piece], scratch: Path, progress: Progress) -> None:
    """The store is built in `scratch` and moved into place whole. The home must not have one yet."""
    inputs: list[str] = []

    def add(option: str, ends: list[pl.Expr], frame: pl.DataFrame, properties: Properties) -> None:
        if frame.is_empty():
            return
        held = without_empty_columns(frame).columns
        name = f"{len(inputs)}.csv"
        frame.select(
            *ends, *(_column(n, kind) for n, (kind, _) in properties.items() if n in held)
        ).write_csv(scratch / name, datetime_format="%Y-%m-%dT%H:%M:%S%.3fZ")
        inputs.append(f"{option}={name}")

    for piece in pieces:
        if piece.rows is not None:
            ends = [_number("id", "ID", piece.node), pl.col("id").alias("id:string")]
            add(f"--nodes={piece.node.label}", ends, piece.rows, piece.node.imported)
        for kind, frame in piece.relationships.items():
            start, end = ("other", "owner") if kind.owned_by_end else ("owner", "other")
            ends = [_number(start, "START_ID", kind.start), _number(end, "END_ID", kind.end)]
            add(f"--relationships={kind.type}", ends, frame, kind.properties)

    progress("Building the graph")
    options = ["--id-type=integer", "--multiline-fields=true", "--array-delimiter=U+001F"]
    home.admin(scratch, "database", "import", "full", DATABASE, *options, *inputs)
    (scratch / "data").rename(home.data)


def _number(name: str, role: str, node: Node) -> pl.Expr:
    """The importer matches numbers faster than strings. It stops, and merges nothing, if two ids collide."""
    return (pl.col(name).hash() // 64).alias(f":{role}({node.label})")


def _column(name: str, kind: str) -> pl.Expr:
    values = pl.col(name).list.join(_LIST_SEPARATOR) if kind.endswith("[]") else pl.col(name)
    return values.alias(f"{name}:{kind}")

"""Makes a new store with Neo4j's offline importer, several times as fast as any transaction."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import polars as pl

from core.progress import Progress
from graph_models.graph import DATABASE
from graph_models.piece import Backlog, Piece, without_empty_columns
from graph_models.schema import Node, Properties
from graph_models.server.home import Neo4jHome

_LIST_SEPARATOR = "\x1f"


def bulk_load(home: Neo4jHome, pieces: Iterable[Piece], scratch: Path, progress: Progress) -> None:
    """The store is built in `scratch` and moved into place whole. The home must not have one yet."""
    # The importer samples each file before it starts, so frames with the same columns share one.
    files: dict[tuple[str, ...], str] = {}

    def add(option: str, ends: list[pl.Expr], frame: pl.DataFrame, properties: Properties) -> None:
        if frame.is_empty():
            return
        held = without_empty_columns(frame).columns
        table = frame.select(*ends, *(_column(n, kind) for n, (kind, _) in properties.items() if n in held))
        with (scratch / files.setdefault((option, *table.columns), f"{len(files)}.csv")).open("ab") as file:
            table.write_csv(file, include_header=not file.tell(), datetime_format="%Y-%m-%dT%H:%M:%S%.3fZ")

    # Numbering the nodes here spares the importer its slowest step, matching ids.
    numbered: defaultdict[Node, list[pl.DataFrame]] = defaultdict(list)
    backlog, total = Backlog(scratch), 0
    for piece in pieces:
        if piece.rows is not None:
            rows = piece.rows.with_row_index("number", offset=total)
            total += len(rows)
            numbered[piece.node].append(rows.select("id", "number"))
            ends = [pl.col("number").alias(":ID"), pl.col("id").alias("id:string")]
            add(f"--nodes={piece.node.label}", ends, rows, piece.node.imported)
        backlog.add(
            pl.DataFrame(), {kind: frame for kind, frame in piece.relationships.items() if len(frame)}
        )
    numbers = {node: pl.concat(numbered.pop(node)).sort("id").rechunk() for node in list(numbered)}
    for _, relationships in backlog:
        progress("Linking posts and accounts")
        for kind, frame in relationships.items():
            frame = _with_number(
                _with_number(frame, "other", numbers[kind.other]), "owner", numbers[kind.owner]
            )
            frame = frame.sort("owner")
            start, end = ("other", "owner") if kind.owned_by_end else ("owner", "other")
            ends = [pl.col(start).alias(":START_ID"), pl.col(end).alias(":END_ID")]
            add(f"--relationships={kind.type}", ends, frame, kind.properties)

    numbers.clear()  # the importer needs the room
    progress("Building the graph")
    options = [
        "--verbose",
        "--id-type=actual",
        "--multiline-fields=true",
        "--array-delimiter=U+001F",
    ]
    home.admin(
        scratch,
        "database",
        "import",
        "full",
        DATABASE,
        *options,
        *(f"{key[0]}={name}" for key, name in files.items()),
    )
    (scratch / "data").rename(home.data)


def _with_number(frame: pl.DataFrame, end: str, numbers: pl.DataFrame) -> pl.DataFrame:
    """A join would go through every node for each batch, and so take the square of the case's size."""
    frame = frame.sort(end)
    found = numbers[numbers["id"].search_sorted(frame[end]).clip(upper_bound=len(numbers) - 1)]
    return frame.with_columns(found["number"].alias(end)).filter(found["id"] == frame[end])


def _column(name: str, kind: str) -> pl.Expr:
    values = pl.col(name).list.join(_LIST_SEPARATOR) if kind.endswith("[]") else pl.col(name)
    return values.alias(f"{name}:{kind}")

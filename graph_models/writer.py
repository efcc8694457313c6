"""Brings a running graph in line with pieces. Any part of it can be repeated after a crash."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import neo4j
import polars as pl

from core.progress import Progress
from graph_models.columns import (
    BATCH_ROWS,
    EACH_ROW,
    parameters,
    property_map,
    read_columns,
    write_rows,
)
from graph_models.graph import Graph, run
from graph_models.piece import Backlog, Piece, without_empty_columns
from graph_models.schema import ABOUT, NODES, RELATIONSHIPS, Node, Relationship

_LOOKUP_ROWS = 200_000
_THREADS = 2
Statement = tuple[str, pl.DataFrame]


def write_pieces(graph: Graph, pieces: Iterable[Piece], scratch: Path, progress: Progress) -> None:
    """All nodes, then all relationships, then removals, so that no relationship ever lacks an end."""
    backlog = Backlog(scratch)
    gone: list[tuple[Node, pl.DataFrame]] = []
    for piece in pieces:
        owners = _numbers(graph, piece.node, piece.ids).with_columns(existed=True)
        if piece.rows is not None:
            gone.append((piece.node, owners.join(piece.rows, on="id", how="anti")))
            created = _write_nodes(graph, piece.node, piece.rows, owners, progress)
            owners = pl.concat([owners, created.with_columns(existed=False)])
        backlog.add(owners, piece.relationships)
    for owners, relationships in backlog:
        _write_relationships(graph, owners, relationships, progress)
    for node, numbers in gone:
        _remove(graph, node, numbers.select("number"))


def empty_graph(graph: Graph, is_own_server: bool) -> None:
    """Leaves the case's own node, and the jobs that have still to finish: one of them is doing this.

    Someone else's server may hold other data, so there only the schema's labels go.
    """
    ours = "" if is_own_server else ":" + "|".join(node.label for node in NODES)
    is_kept = "old:Case OR (old:Job AND coalesce(old.state, '') IN ['queued', 'running'])"
    batches = f"CALL (old) {{ DETACH DELETE old }} IN TRANSACTIONS OF {BATCH_ROWS} ROWS"
    with graph.session() as session:
        for pattern in (f"MATCH ({ours})-[old]->()", f"MATCH (old{ours}) WHERE NOT ({is_kept})"):
            session.run(f"{pattern} {batches}").consume()


def _numbers(graph: Graph, node: Node, ids: pl.Series) -> pl.DataFrame:
    """Neo4j's own number for each id that exists. Finding a node by it is far cheaper than by index."""
    pattern = f"UNWIND $ids AS id MATCH (n:{node.label} {{id: id}})"
    fields = {"id": ("id", pl.String), "number": ("id(n)", pl.Int64)}
    ids = ids.sort()
    return pl.concat(
        read_columns(graph, pattern, fields, ids=ids.slice(start, _LOOKUP_ROWS).to_list())
        for start in range(0, max(len(ids), 1), _LOOKUP_ROWS)
    )


def _write_nodes(
    graph: Graph, node: Node, rows: pl.DataFrame, existing: pl.DataFrame, progress: Progress
) -> pl.DataFrame:
    """Returns the numbers of the nodes that it created."""
    if node.imported:
        known = rows.join(existing.select("id", "number"), on="id").sort("number").drop("id")
        update = f"MATCH (n) WHERE id(n) = $number[i] SET n += {property_map(known, node.imported)}"
        write_rows(graph, update, known)
    new = rows.join(existing, on="id", how="anti").sort("id")

    def create(batch: pl.DataFrame) -> pl.DataFrame:
        held = without_empty_columns(batch)
        statement = f"""{EACH_ROW} CREATE (n:{node.label} {property_map(held, held.columns)})
            RETURN collect(id(n)) AS numbers"""
        return batch.select(
            "id", pl.Series("number", graph.write(statement, **parameters(held))[0]["numbers"])
        )

    created = _in_threads(create, list(new.iter_slices(BATCH_ROWS)), f"Writing {node.label} nodes", progress)
    return pl.concat([existing.select("id", "number").clear(), *created])


def _in_threads[T, R](work: Callable[[T], R], batches: list[T], message: str, progress: Progress) -> list[R]:
    """Neo4j runs each transaction on one core, and waits while Python packs the next."""
    results: list[R] = []
    progress(message, 0)
    with ThreadPoolExecutor(_THREADS) as pool:
        try:
            for result in pool.map(work, batches):
                results.append(result)
                progress(message, len(results) / len(batches))
        finally:
            pool.shutdown(cancel_futures=True)
    return results


def _write_relationships(
    graph: Graph, owners: pl.DataFrame, frames: dict[Relationship, pl.DataFrame], progress: Progress
) -> None:
    """A node's old relationships go and its new ones come in one transaction."""
    owners = owners.sort("number").with_columns(batch=pl.int_range(pl.len()) // BATCH_ROWS)
    batches = {}
    for kind, frame in frames.items():
        others = _numbers(graph, kind.other, frame["other"].unique())
        numbered = (
            frame.join(owners, left_on="owner", right_on="id")
            .join(others.rename({"id": "other", "number": "far"}), on="other")
            .drop("owner", "other", "existed")
            .sort("number", "far")
        )
        batches[kind] = numbered.partition_by("batch", as_dict=True, include_key=False)

    def replace(some: pl.DataFrame) -> None:
        key, existed = (some["batch"][0],), some.filter("existed").select("number")
        statements = [(_delete_statement(kind), existed) for kind in frames if len(existed)]
        statements += [
            (_create_statement(kind, parts[key]), parts[key])
            for kind, parts in batches.items()
            if key in parts
        ]
        graph.transact(partial(_run_all, statements))

    _in_threads(replace, owners.partition_by("batch"), "Writing relationships", progress)


def _run_all(statements: list[Statement], transaction: neo4j.ManagedTransaction) -> None:
    for statement, frame in statements:
        run(transaction, f"{EACH_ROW} MATCH (n) WHERE id(n) = $number[i] {statement}", parameters(frame))


def _arrow(kind: Relationship, inside: str) -> str:
    return f"<-[{inside}]-" if kind.owned_by_end else f"-[{inside}]->"


def _delete_statement(kind: Relationship) -> str:
    return f"MATCH (n){_arrow(kind, f'r:{kind.type}')}() WHERE {kind.imported_where} DELETE r"


def _create_statement(kind: Relationship, frame: pl.DataFrame) -> str:
    far, properties = (
        "MATCH (far) WHERE id(far) = $far[i]",
        property_map(frame, frame.drop("number", "far").columns),
    )
    if kind is ABOUT:
        # A post and a claim share one ABOUT at most. A data set outranks a model, and a person both.
        return f"""{far} AND NOT (n)-[:REJECTED]->(far) MERGE (n)-[r:ABOUT]->(far)
            WITH r, i WHERE r.source IS NULL OR r.source = 'model' SET r = {properties}"""
    return f"{far} CREATE (n){_arrow(kind, f':{kind.type} {properties}')}(far)"


def _remove(graph: Graph, node: Node, numbers: pl.DataFrame) -> None:
    """A node that people have linked to something stays, as a stub."""
    derived = "|".join(kind.type for kind in RELATIONSHIPS if kind.derived)
    emptied = ", ".join(
        f"{name}: {'true' if name == 'stub' else 'null'}" for name in node.imported | node.derived
    )
    found = "MATCH (n) WHERE id(n) = $number[i]"
    write_rows(graph, f"{found} MATCH (n)-[r]-() WHERE r:{derived} OR r.source = 'model' DELETE r", numbers)
    write_rows(graph, f"{found} SET n += {{{emptied}}} WITH n WHERE NOT (n)--() DELETE n", numbers)

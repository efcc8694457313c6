"""Derived data is written under a new run, and one pointer then switches readers to it."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import polars as pl

from graph_models import case_node
from graph_models.columns import property_map, read_columns, scan_columns, write_rows
from graph_models.graph import Graph
from graph_models.schema import Node, Relationship

OUTDATED = -1  # a revision that the case never has


@dataclass(frozen=True)
class Result:
    run: str
    details: dict[str, Any]
    stale: bool  # the data has changed since the run began


def current_results(graph: Graph) -> dict[str, Result]:
    rows = graph.read(
        """MATCH (r:Result), (c:Case)
        RETURN r.id AS name, r.run AS run, r.details AS details, r.revision <> c.revision AS stale"""
    )
    return {row["name"]: Result(row["run"], json.loads(row["details"]), row["stale"]) for row in rows}


def stale_results(graph: Graph) -> dict[str, bool]:
    rows = graph.read("MATCH (r:Result), (c:Case) RETURN r.id AS name, r.revision <> c.revision AS stale")
    return {row["name"]: row["stale"] for row in rows}


def outdate(graph: Graph, name: str) -> None:
    graph.write(f"MATCH (r:Result {{id: $name}}) SET r.revision = {OUTDATED}", name=name)


def drop_oldest(graph: Graph, prefix: str, kept: int) -> None:
    graph.write(
        """MATCH (r:Result) WHERE r.id STARTS WITH $prefix
        WITH r ORDER BY r.at IS NULL, r.at DESC SKIP $kept DELETE r""",
        prefix=prefix,
        kept=kept,
    )


def fresh_details(graph: Graph, name: str) -> dict[str, Any] | None:
    result = current_results(graph).get(name)
    return result.details if result and not result.stale else None


@dataclass
class Run:
    """Make it before reading the data, so that an import in between leaves the result marked stale."""

    graph: Graph
    name: str
    writes: Sequence[Node | Relationship] = ()
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    def __post_init__(self) -> None:
        self.revision = case_node.revision(self.graph)

    def add_nodes(self, node: Node, frame: pl.DataFrame) -> None:
        statement = f"CREATE (n:{node.label} {property_map(frame, frame.columns)}) SET n.run = $run"
        write_rows(self.graph, statement, frame, run=self.id)

    def add_relationships(self, kind: Relationship, frame: pl.DataFrame) -> None:
        """`frame` has the ids `start` and `end`, and properties."""
        in_run = "" if kind.end.unique else "WHERE b.run = $run"
        properties = property_map(frame, frame.drop("start", "end").columns)
        statement = f"""MATCH (a:{kind.start.label} {{id: $start[i]}})
            MATCH (b:{kind.end.label} {{id: $end[i]}})
            {in_run} CREATE (a)-[r:{kind.type} {properties}]->(b) SET r.run = $run"""
        write_rows(self.graph, statement, frame, run=self.id)

    def set_properties(self, node: Node, values: pl.DataFrame) -> None:
        """Gives each column of `values` to the nodes of its `id`, and takes it from all others.

        A property has no run, so it counts as unfinished, and pages leave it out, until this is published.
        """
        outdate(self.graph, self.name)
        self.graph.write(f"MATCH (c:Case) SET {case_node.BEGIN}", name=self.name)
        names = values.drop("id").columns
        has_any = " OR ".join(f"n.{name} IS NOT NULL" for name in names)
        holders = scan_columns(self.graph, node, f"AND ({has_any})", {"id": ("n.id", pl.String)})
        changes = values.join(holders, "id", "full", coalesce=True).sort("id")
        write_rows(
            self.graph,
            f"MATCH (n:{node.label} {{id: $id[i]}}) SET n += {property_map(changes, names)}",
            changes,
        )

    def withdraw(self) -> None:
        """In place of `publish`, once the data no longer supports a result."""
        self.graph.write(
            f"MATCH (c:Case) SET {case_node.END} WITH c MATCH (r:Result {{id: $name}}) DELETE r",
            name=self.name,
        )

    def switch_claims(self, claim_ids: list[str]) -> None:
        """Like `publish`, for results of which each claim has its own, so that one can change alone."""
        self.graph.write(
            "UNWIND $ids AS id MATCH (c:Claim {id: id}) SET c.run = $run", ids=claim_ids, run=self.id
        )
        # A run's summaries come first and go last, so they also lead to what a killed run left.
        summaries = "MATCH (old:Summary) WHERE NOT EXISTS { (:Claim {id: old.id, run: old.run}) }"
        self._delete(
            f"""{summaries} WITH DISTINCT old.id AS id
            MATCH (c:Claim {{id: id}})<-[old:SPREAD|DEBUNKED]-() WHERE old.run <> coalesce(c.run, '')""",
            "()-[old:SPREAD|DEBUNKED]->()",
        )
        self._delete(summaries, "(old:Summary)")

    def publish(self, details: dict[str, Any]) -> dict[str, Any]:
        """Switches to this run, and deletes what earlier or failed runs wrote."""
        switch = f"""MERGE (r:Result {{id: $name}})
            SET r.run = $run, r.revision = $revision, r.details = $details, r.at = datetime()
            WITH r MATCH (c:Case) WHERE $name IN c.unfinished SET {case_node.END}"""
        pointer = {"name": self.name, "run": self.id, "details": json.dumps(details)}
        if self.writes:
            # It counts as outdated until they are gone, so that a job killed meanwhile is done again.
            self.graph.write(switch, revision=OUTDATED, **pointer)
        for kind in sorted(self.writes, key=lambda kind: isinstance(kind, Node)):
            old = f"(old:{kind.label})" if isinstance(kind, Node) else f"()-[old:{kind.type}]->()"
            self._delete(f"MATCH {old} WHERE old.run <> $run", old)
        self.graph.write(switch, revision=self.revision, **pointer)
        return details

    def _delete(self, search: str, shape: str) -> None:
        """What `search` finds as `old`, a batch at a time."""
        numbers = read_columns(self.graph, search, {"number": ("id(old)", pl.Int64)}, run=self.id)
        statement = f"MATCH {shape} WHERE id(old) = $number[i] DETACH DELETE old"
        write_rows(self.graph, statement, numbers.sort("number"))

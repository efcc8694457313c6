"""Communities and ranks from Neo4j Graph Data Science."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import polars as pl

from core.errors import InputError
from graph_models.graph import DATABASE, Graph

if TYPE_CHECKING:
    from graphdatascience import GraphDataScience

# Louvain's answer depends on the order of edges, and a store's order depends on the order of imports.
# So the projection is fed sorted edges between accounts numbered by id, and one thread runs it.
_PROJECT = """
UNWIND range(0, size($source) - 1) AS i
UNWIND CASE WHEN $target[i] IS NULL THEN [null] ELSE ['POINTS', 'TIES'] END AS type
RETURN gds.graph.project($name, $source[i], $target[i],
    CASE WHEN type IS NULL THEN {}
        ELSE {relationshipType: type, relationshipProperties: {weight: $weight[i]}} END,
    {undirectedRelationshipTypes: ['TIES'], readConcurrency: 1})
"""
_PREFIX = "whospread-"
_STEPS = 30_000_000  # nodes and edges that HITS or betweenness may visit, over all their passes
_WORKING_ROOM = 4  # Louvain, the hungriest, holds about this many times the projection


class Projection:
    """A weighted, directed graph in GDS's memory. Results have a row for each `node`."""

    def __init__(self, gds: GraphDataScience, projected: Any, nodes: int, edges: int) -> None:
        self._gds, self._projected = gds, projected
        self._nodes, self._pass = nodes, nodes + edges

    def communities(self, algorithm: str) -> pl.DataFrame:
        endpoint: Any = getattr(self._gds, algorithm)
        seed = {"random_seed": 0} if algorithm == "leiden" else {}
        endpoint.mutate(
            self._projected,
            "community",
            relationship_types=["TIES"],
            relationship_weight_property="weight",
            concurrency=1,
            **seed,
        )
        return self._property("community")

    def ranks(self) -> tuple[pl.DataFrame, int | None]:
        """`pagerank` with a mean of 1, `hub` and `authority` with a maximum of 1, and `betweenness`.

        Also the number of nodes from which betweenness was estimated, if that was not all of them.
        """
        directed: dict[str, Any] = {"relationship_types": ["POINTS"], "concurrency": 1}
        # It stops once settled; real reply graphs need over 100 rounds.
        self._gds.page_rank.mutate(
            self._projected, "pagerank", relationship_weight_property="weight", max_iterations=500, **directed
        )
        affordable = _STEPS // self._pass
        samples = max(affordable, 64) if affordable < self._nodes else None
        self._gds.betweenness_centrality.mutate(
            self._projected, "betweenness", sampling_size=samples, sampling_seed=0, **directed
        )
        table = self._hits(min(max(affordable // 2, 30), 100))
        for name in ("pagerank", "betweenness"):
            table = table.join(self._property(name), on="node")
        return table.sort("node").with_columns(
            pl.col("pagerank") / pl.col("pagerank").mean(),
            *(pl.col(name) / pl.col(name).max() for name in ("hub", "authority")),
        ), samples

    def _hits(self, rounds: int) -> pl.DataFrame:
        # Streamed, because in OpenGDS 2.13 `mutate` stores the authority scores under both names.
        return self._columns(
            """CALL gds.hits.stream($graph,
                {hitsIterations: $rounds, relationshipTypes: ['POINTS'], concurrency: 1}) YIELD nodeId, values
            RETURN collect(nodeId) AS node, collect(values.hub) AS hub, collect(values.auth) AS authority""",
            rounds=rounds,
        )

    def _property(self, name: str) -> pl.DataFrame:
        return self._columns(
            f"""CALL gds.graph.nodeProperty.stream($graph, '{name}') YIELD nodeId, propertyValue
            RETURN collect(nodeId) AS node, collect(propertyValue) AS {name}"""
        )

    def _columns(self, query: str, **parameters: Any) -> pl.DataFrame:
        lists = self._gds.run_cypher(query, {"graph": self._projected.name(), **parameters})
        return pl.DataFrame({name: lists[name][0] for name in lists.columns})


@contextmanager
def project(graph: Graph, nodes: int, edges: pl.DataFrame) -> Iterator[Projection]:
    """`edges` has `source`, `target` and `weight`, over the nodes 0 to `nodes` - 1. One runs at a time."""
    from graphdatascience import GraphDataScience  # takes over a second

    gds = GraphDataScience(graph.driver, database=DATABASE, arrow=False, aura_ds=False, show_progress=False)
    name = _PREFIX + secrets.token_hex(4)
    every_node = pl.DataFrame({"source": pl.int_range(nodes, eager=True)})
    rows = pl.concat([every_node, edges.sort("source", "target")], how="diagonal_relaxed")
    try:
        _require_memory(graph, nodes, len(edges))
        projected, _ = gds.graph.project.cypher(_PROJECT, name=name, **rows.to_dict(as_series=False))
        yield Projection(gds, projected, nodes, len(edges))
    finally:
        # By prefix, so that those of a worker that was killed go too.
        graph.write(
            """CALL gds.graph.list() YIELD graphName WHERE graphName STARTS WITH $prefix
            CALL gds.graph.drop(graphName, false) YIELD nodeCount RETURN count(*)""",
            prefix=_PREFIX,
        )


def interrupt(graph: Graph) -> None:
    """Ends whatever runs on a projection. The clean-up, which is given the bare prefix, goes on."""
    names_one = "parameters[key] STARTS WITH $prefix AND parameters[key] <> $prefix"
    graph.terminate_where(f"any(key IN keys(parameters) WHERE {names_one})", prefix=_PREFIX)


def _require_memory(graph: Graph, nodes: int, edges: int) -> None:
    (found,) = graph.read(
        """CALL gds.graph.project.estimate('*', '*',
            {nodeCount: $nodes, relationshipCount: $edges, relationshipProperties: 'weight'}) YIELD bytesMax
        CALL gds.debug.sysInfo() YIELD key, value WHERE key = 'heapMaxInBytes'
        RETURN bytesMax AS projection, value AS heap""",
        nodes=nodes,
        edges=3 * edges,  # once as it points, and both ways as a tie
    )
    if (needed := _WORKING_ROOM * found["projection"]) > found["heap"]:
        raise InputError(
            f"This graph of {nodes:,} accounts needs about {needed >> 20:,} MB, and Neo4j has "
            f"{found['heap'] >> 20:,}. Raise WHOSPREAD_NEO4J_HEAP_MB, or narrow the scope."
        )

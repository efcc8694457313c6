"""Communities and ranks from Neo4j Graph Data Science."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import polars as pl
from graphdatascience import GraphDataScience

from graph_models.graph import DATABASE, Graph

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


class Projection:
    """A weighted, directed graph in GDS's memory. Results have a row for each `node`."""

    def __init__(self, gds: GraphDataScience, projected: Any) -> None:
        self._gds, self._projected = gds, projected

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

    def pagerank(self) -> pl.DataFrame:
        self._gds.page_rank.mutate(
            self._projected,
            "pagerank",
            relationship_types=["POINTS"],
            relationship_weight_property="weight",
            max_iterations=500,  # it stops once settled; real reply graphs need over 100 rounds
            concurrency=1,
        )
        return self._property("pagerank")

    def _property(self, name: str) -> pl.DataFrame:
        lists = self._gds.run_cypher(
            """CALL gds.graph.nodeProperty.stream($graph, $name) YIELD nodeId, propertyValue
            RETURN collect(nodeId) AS nodes, collect(propertyValue) AS values""",
            {"graph": self._projected.name(), "name": name},
        )
        return pl.DataFrame({"node": lists["nodes"][0], name: lists["values"][0]})


@contextmanager
def project(graph: Graph, nodes: int, edges: pl.DataFrame) -> Iterator[Projection]:
    """`edges` has `source`, `target` and `weight`, over the nodes 0 to `nodes` - 1. One runs at a time."""
    gds = GraphDataScience(graph.driver, database=DATABASE, arrow=False, aura_ds=False, show_progress=False)
    name = _PREFIX + secrets.token_hex(4)
    every_node = pl.DataFrame({"source": pl.int_range(nodes, eager=True)})
    rows = pl.concat([every_node, edges.sort("source", "target")], how="diagonal_relaxed")
    try:
        projected, _ = gds.graph.project.cypher(_PROJECT, name=name, **rows.to_dict(as_series=False))
        yield Projection(gds, projected)
    finally:
        # By prefix, so that those of a worker that was killed go too.
        graph.write(
            """CALL gds.graph.list() YIELD graphName WHERE graphName STARTS WITH $prefix
            CALL gds.graph.drop(graphName, false) YIELD nodeCount RETURN count(*)""",
            prefix=_PREFIX,
        )

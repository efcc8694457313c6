"""What models need of the graph besides a snapshot, and what they leave in it."""

import polars as pl

from graph_models.case_node import IN_TURN
from graph_models.columns import read_columns
from graph_models.graph import Graph, Record

# The tasks whose labels or evidence follow from what people decide about claims.
FROM_VERDICTS = ("veracity", "claim", "spreader")


def claims(graph: Graph) -> pl.DataFrame:
    fields = {name: (f"c.{name}", pl.String) for name in ("text", "verdict", "event")}
    return read_columns(
        graph, "MATCH (c:Claim) WHERE c.stub IS NULL", {"claim": ("c.id", pl.String), **fields}
    )


def claim_versions(graph: Graph) -> int:
    """Changes whenever a verdict does, or what a post is about."""
    return int(graph.read("MATCH (c:Claim) RETURN sum(coalesce(c.version, 0)) AS total")[0]["total"])


def take_fold(graph: Graph, fold: str) -> bool:
    """False if another running job is fitting it. It is free again as soon as that job's lease ends."""
    return not graph.lease or bool(
        graph.write(
            f"""{IN_TURN} MATCH (j:Job {{id: $job}})
            WHERE NOT EXISTS {{ (other:Job {{state: 'running', fold: $fold}}) WHERE other <> j }}
            SET j.fold = $fold RETURN j.id""",
            job=graph.lease.job,
            fold=fold,
        )
    )


def claim_cards(graph: Graph, ids: list[str]) -> dict[str, Record]:
    rows = graph.read("UNWIND $ids AS id MATCH (c:Claim {id: id}) RETURN c.id AS id, c.text AS text", ids=ids)
    return {row["id"]: row for row in rows}


def has_judged_posts(graph: Graph) -> bool:
    query = """MATCH (c:Claim) WHERE c.verdict IN ['true', 'false'] AND EXISTS { (c)<-[:ABOUT]-() }
        RETURN c.id LIMIT 1"""
    return graph.read_one(query) is not None

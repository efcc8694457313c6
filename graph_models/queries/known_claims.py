"""The claims that a case already has on a set of posts."""

from graph_models.graph import Graph, Record
from graph_models.queries.cards import claim_card

_SHOWN = 3


def claims_on(graph: Graph, post_ids: list[str]) -> list[Record]:
    """Those that a person or a data set has linked to most of the posts, each with how many `posts`."""
    rows = graph.read(
        f"""UNWIND $ids AS id MATCH (:Tweet {{id: id}})-[a:ABOUT]->(c) WHERE a.source <> 'model'
        WITH c, count(*) AS posts ORDER BY posts DESC, c.id LIMIT {_SHOWN}
        RETURN {claim_card("c")} AS claim, posts""",
        ids=post_ids,
    )
    return [row["claim"] | {"posts": row["posts"]} for row in rows]

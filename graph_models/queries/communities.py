"""Communities and their members."""

from graph_models.graph import Graph, Record
from graph_models.queries.accounts import ranked_row
from graph_models.queries.cards import account_card, claim_card, in_current_run, window

_CURRENT = in_current_run("g", "communities")
_CARD = f"""g {{.id, .number, .size, .inner, .outer, .suspicion, .suspicious,
    reasons: coalesce(g.reasons, []),
    leaders: COLLECT {{ UNWIND g.leaders AS id MATCH (u:User {{id: id}}) RETURN {account_card("u")} }}}}"""


def list_communities(graph: Graph, page: int | None = None) -> list[Record]:
    """Largest first; all of them without a `page`."""
    on_page = "AND g.number > $skip AND g.number <= $skip + $limit" if page else ""
    rows = graph.read(
        f"MATCH (g:Community) WHERE {_CURRENT} {on_page} RETURN {_CARD} AS community ORDER BY g.number",
        **window(page or 1),
    )
    return [row["community"] for row in rows]


def count_communities(graph: Graph) -> int:
    return int(graph.read(f"MATCH (g:Community) WHERE {_CURRENT} RETURN count(g) AS total")[0]["total"])


def get_community(graph: Graph, community_id: str, page: int) -> Record | None:
    return graph.read_one(
        f"""MATCH (g:Community {{id: $id}}) WHERE {_CURRENT}
        RETURN {_CARD} AS community,
            COLLECT {{
                MATCH (g)<-[:MEMBER_OF]-(u) WITH u ORDER BY u.pagerank DESC, u.id SKIP $skip LIMIT $limit
                RETURN {ranked_row("u")}
            }} AS members,
            COLLECT {{
                MATCH (g)<-[:MEMBER_OF]-()-[r:SPREAD|DEBUNKED]->(c)
                WHERE r.run = c.run AND r.candidate IS NULL
                WITH c, count(*) AS all, count(CASE type(r) WHEN 'SPREAD' THEN 1 END) AS spreaders
                ORDER BY spreaders DESC, all DESC, c.id LIMIT 15
                RETURN {{claim: {claim_card("c")}, spreaders: spreaders, debunkers: all - spreaders}}
            }} AS claims""",
        id=community_id,
        **window(page),
    )

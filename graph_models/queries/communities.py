"""What the graph adds about a community's members."""

from collections.abc import Sequence

from graph_models.graph import Graph, Record
from graph_models.queries.accounts import ranked_row
from graph_models.queries.cards import IS_CONFIRMED, claim_card

_MEMBERS = "UNWIND $ids AS id MATCH (u:User {id: id})"


def member_rows(graph: Graph, ids: Sequence[str]) -> dict[str, Record]:
    rows = graph.read(
        f"{_MEMBERS} RETURN {ranked_row('u')} AS row, toString(u.created_at) AS created_at", ids=ids
    )
    return {row["row"]["id"]: row["row"] | {"created_at": row["created_at"]} for row in rows}


def claims_of(graph: Graph, ids: Sequence[str]) -> list[Record]:
    """Those that most of these accounts spread. A model's candidates do not count."""
    return graph.read(
        f"""{_MEMBERS} MATCH (u)-[r:SPREAD|DEBUNKED]->(c) WHERE {IS_CONFIRMED}
        WITH c, count(*) AS all, count(CASE type(r) WHEN 'SPREAD' THEN 1 END) AS spreaders
        ORDER BY spreaders DESC, all DESC, c.id LIMIT 15
        RETURN {claim_card("c")} AS claim, spreaders, all - spreaders AS debunkers""",
        ids=ids,
    )

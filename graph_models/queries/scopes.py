"""What a scope names: claims, communities and their members."""

from graph_models.graph import Graph
from graph_models.queries.cards import in_current_run

_CURRENT = f"MATCH (g:Community) WHERE {in_current_run('g', 'communities')}"
_NAMED = f"{_CURRENT} AND $name IN [g.id, toString(g.number)]"


def claim_text(graph: Graph, claim_id: str) -> str | None:
    found = graph.read_one("MATCH (c:Claim {id: $id}) RETURN coalesce(c.text, c.id) AS text", id=claim_id)
    return found["text"] if found else None


def community_number(graph: Graph, name: str) -> int | None:
    found = graph.read_one(f"{_NAMED} RETURN g.number AS number", name=name)
    return found["number"] if found else None


def community_members(graph: Graph, name: str) -> list[str]:
    (found,) = graph.read(f"{_NAMED} MATCH (g)<-[:MEMBER_OF]-(u) RETURN collect(u.id) AS ids", name=name)
    return list(found["ids"])

"""Single posts and what surrounds them."""

from collections.abc import Sequence

from graph_models.graph import Graph, Record
from graph_models.queries.cards import claim_card, post_card

_SHOWN_CHECKS = 20


def post_cards(graph: Graph, ids: Sequence[str]) -> dict[str, Record]:
    rows = graph.read(
        f"UNWIND $ids AS id MATCH (t:Tweet {{id: id}}) RETURN {post_card('t')} AS post", ids=ids
    )
    return {row["post"]["id"]: row["post"] for row in rows}


def get_post(graph: Graph, post_id: str) -> Record | None:
    return graph.read_one(
        f"""MATCH (t:Tweet {{id: $id}})
        RETURN {post_card("t")} AS post,
            t {{.label_rumour, .label_thread, .label_veracity, .label_stance, .label_generated}} AS labels,
            [(t)-[r:RETWEETS|REPLIES_TO|QUOTES|REFERS_TO|EDITS]->(p) |
                {{type: type(r), inferred: r.inferred, post: {post_card("p")}}}] AS parents,
            [(t)<-[:EDITS]-(later) | later.id] AS later_versions,
            [(t)-[:RETWEETS*0..1]->()-[a:ABOUT]->(c) |
                {{stance: a.stance, source: a.source, claim: {claim_card("c")}}}] AS about,
            [(t)-[:LINKS_TO]->(link) | link {{.id, .title, .unresolved}}] AS links,
            [(t)-[:SHOWS]->(media) | media {{.kind, .url, .alt}}] AS media,
            [(t)<-[:ANSWERS]-(f) | f {{.kind, .title, .claim, .text, .rating, .status}}][..$checks] AS checks,
            COLLECT {{ MATCH (i:Import) WHERE i.id IN t.imports
                RETURN i {{.id, .name, .sha256}} }} AS imports""",
        id=post_id,
        checks=_SHOWN_CHECKS,
    )

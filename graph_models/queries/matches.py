"""The posts that a search ties to a claim: storing them, and listing them for review."""

import polars as pl

from graph_models.columns import BATCH_ROWS, read_columns, write_rows
from graph_models.graph import Graph, Record
from graph_models.queries.cards import post_card, window

REJECTED = "rejected"

_LINKS = "MATCH (:Claim {id: $claim})<-[a:ABOUT|REJECTED]-(t)"
_STANCE = f"coalesce(a.stance, '{REJECTED}')"
_IS_GUESS = "coalesce(a.source = 'model', false)"
_IN_LIST = f"{_LINKS} WHERE {_IS_GUESS} = $unreviewed AND {_STANCE} = $stance"


def claims_to_match(graph: Graph, index_run: str) -> list[Record]:
    """Those that a person traces or that came without posts, unless this index was searched for them."""
    return graph.read(
        """MATCH (c:Claim) WHERE c.stub IS NULL AND coalesce(c.matched, '') <> $run
            AND (c.query IS NOT NULL OR NOT (c)<-[:ABOUT {source: 'dataset'}]-())
        RETURN c.id AS id, c.text AS text, coalesce(c.query, c.text) AS query
        ORDER BY c.query IS NULL, c.id""",
        run=index_run,
    )


def store_matches(graph: Graph, claim_id: str, matches: pl.DataFrame, run: str, searched: float) -> None:
    """`matches` has `id`, `score` and `stance`. What a person or a data set says is left alone."""
    # The write to the claim takes its lock, so no decision can land between the check and the merge.
    statement = """MATCH (c:Claim {id: $claim}) SET c.searched = $searched
        WITH c, i MATCH (t:Tweet {id: $id[i]}) WHERE NOT (t)-[:REJECTED]->(c)
        MERGE (t)-[a:ABOUT]->(c) WITH a, i WHERE coalesce(a.source, 'model') = 'model'
        SET a = {source: 'model', stance: $stance[i], score: $score[i], run: $run}"""
    write_rows(
        graph, statement, matches.select("id", "score", "stance"), claim=claim_id, run=run, searched=searched
    )
    graph.write(
        "MATCH (c:Claim {id: $claim}) SET c.searched = $searched, c.version = coalesce(c.version, 0) + 1",
        claim=claim_id,
        searched=searched,
    )


def finish_matching(graph: Graph, claim_id: str, run: str, index_run: str) -> None:
    """Drops the matches of earlier runs that this one did not find again."""
    stale = f"""MATCH (:Claim {{id: $claim}})<-[a:ABOUT {{source: 'model'}}]-() WHERE a.run <> $run
        WITH a LIMIT {BATCH_ROWS} DELETE a RETURN count(*) AS deleted"""
    while graph.write(stale, claim=claim_id, run=run)[0]["deleted"]:
        pass
    graph.write(
        """MATCH (c:Claim {id: $claim})
        SET c.matched = $index, c.searched = 1.0, c.version = coalesce(c.version, 0) + 1""",
        claim=claim_id,
        index=index_run,
    )


def forget_matching(graph: Graph, claim_id: str | None = None) -> None:
    """Has a claim matched again, or all of them, as after a new stance model."""
    graph.write("MATCH (c:Claim) WHERE c.id = coalesce($claim, c.id) REMOVE c.matched", claim=claim_id)


def decided_stances(graph: Graph, claim_id: str) -> pl.DataFrame:
    """`id` and `decided`, a stance or "rejected", for each post that a person has dealt with."""
    fields = {"id": ("t.id", pl.String), "decided": (_STANCE, pl.String)}
    return read_columns(graph, f"{_LINKS} WHERE a:REJECTED OR a.source = 'person'", fields, claim=claim_id)


def list_sizes(graph: Graph, claim_id: str) -> dict[tuple[bool, str], int]:
    """By whether the posts are unreviewed, and their stance."""
    rows = graph.read(
        f"{_LINKS} RETURN {_IS_GUESS} AS guess, {_STANCE} AS stance, count(*) AS n", claim=claim_id
    )
    return {(row["guess"], row["stance"]): row["n"] for row in rows}


def listed_posts(graph: Graph, claim_id: str, unreviewed: bool, stance: str, page: int) -> list[Record]:
    """The best matches first. Reviewed posts come in order of time, with unsure times last."""
    order = "a.score DESC" if unreviewed else "t.time_doubtful IS NOT NULL, t.created_at"
    rows = graph.read(
        f"""{_IN_LIST} WITH a, t ORDER BY {order}, t.id SKIP $skip LIMIT $limit
        RETURN {post_card("t")} AS post, a {{.score, .source}} AS link""",
        claim=claim_id,
        unreviewed=unreviewed,
        stance=stance,
        **window(page),
    )
    return [row["post"] | row["link"] for row in rows]


def listed_ids(graph: Graph, claim_id: str, unreviewed: bool, stance: str) -> list[str]:
    query = f"{_IN_LIST} RETURN collect(t.id) AS ids"
    return list(graph.read(query, claim=claim_id, unreviewed=unreviewed, stance=stance)[0]["ids"])


def replies_below(graph: Graph, claim_id: str) -> pl.DataFrame:
    """Replies under the claim's posts, with the words of the `source` and the `parent` that each answers."""
    pattern = """MATCH (:Claim {id: $claim})<-[a:ABOUT]-(source) WHERE a.stance <> 'other'
        MATCH (source)<-[:REPLIES_TO*]-(t) WITH DISTINCT source, t WHERE t.text IS NOT NULL
        WITH t, min(source.text) AS source MATCH (t)-[:REPLIES_TO]->(parent)"""
    fields = {
        "id": ("t.id", pl.String),
        "source": ("coalesce(source, '')", pl.String),
        "parent": ("coalesce(parent.text, '')", pl.String),
        "text": ("t.text", pl.String),
    }
    return read_columns(graph, pattern, fields, claim=claim_id)


def store_reply_stances(graph: Graph, replies: pl.DataFrame) -> None:
    write_rows(
        graph, "MATCH (t:Tweet {id: $id[i]}) SET t.stance = $stance[i]", replies.select("id", "stance")
    )


def absent(graph: Graph, label: str, ids: list[str]) -> list[str]:
    query = (
        f"UNWIND $ids AS id WITH id WHERE NOT EXISTS {{ (:{label} {{id: id}}) }} RETURN collect(id) AS ids"
    )
    return list(graph.read(query, ids=ids)[0]["ids"])

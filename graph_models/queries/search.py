"""What the search for posts and fact-checks reads, and the full-text indexes behind it."""

import re
import unicodedata
from collections.abc import Sequence

import polars as pl

from core.times import TIME
from graph_models.columns import read_columns, scan_columns
from graph_models.graph import Graph, Record
from graph_models.schema import FACT_CHECK, TWEET

ARABIC = r"[\u0621-\u064a]"

# An index has one analyser, and only Lucene's Arabic one knows that script's spellings and affixes.
_ANALYSERS = {"folded": "standard-folding", "arabic": "arabic"}
_INDEXED = {
    "posts": "(n:Tweet|Link|Media{}) ON EACH [n.text, n.title, n.alt]",
    "fact_checks": "(n:FactCheck{}) ON EACH [n.claim, n.title, n.text]",
}
_OWNERS = {
    "posts": """CALL (node) {
        WITH node WHERE node:Tweet RETURN node AS n
        UNION ALL WITH node WHERE NOT node:Tweet MATCH (n)-[:LINKS_TO|SHOWS]->(node) RETURN n LIMIT $limit
    }""",
    "fact_checks": "WITH node AS n",
}
_MOST_WORDS = 64
_SEARCHABLE = "n.withheld IS NULL AND n.advert IS NULL"
# The same reaction GIF turns up under any subject.
_OWN_MEDIA = "a:Media AND coalesce(a.kind, '') <> 'gif'"
_ID = {"id": ("n.id", pl.String)}


def start_full_text(graph: Graph, subject: str, arabic: bool) -> None:
    """Neo4j fills the indexes in the background, and later keeps them up without delaying a write."""
    for name in _ANALYSERS if arabic else ["folded"]:
        # Neo4j refuses two indexes on the same labels, so the second also names one that no node has.
        indexed = _INDEXED[subject].format("|ArabicIndex" if name == "arabic" else "")
        graph.write(
            f"""CREATE FULLTEXT INDEX {subject}_{name} IF NOT EXISTS FOR {indexed}
            OPTIONS {{indexConfig: {{`fulltext.analyzer`: '{_ANALYSERS[name]}',
                                     `fulltext.eventually_consistent`: true}}}}"""
        )


def await_full_text(graph: Graph) -> None:
    graph.read("CALL db.awaitIndexes(3600)")
    graph.read("CALL db.index.fulltext.awaitEventuallyConsistentIndexRefresh()")


def full_text_hits(graph: Graph, subject: str, text: str, limit: int, arabic: bool) -> pl.Series:
    """Ids, best first. Only letters and digits in lower case reach Lucene, so nothing is an operator."""
    letters = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text.lower())
    words = list(dict.fromkeys(letters.split()))[:_MOST_WORDS]
    if not words:
        return pl.Series("id", [], pl.String)
    return read_columns(
        graph,
        f"CALL db.index.fulltext.queryNodes($index, $words, {{limit: $limit}}) YIELD node {_OWNERS[subject]}",
        _ID,
        index=f"{subject}_{'arabic' if arabic and re.search(ARABIC, text) else 'folded'}",
        # A run of Chinese is many terms, and Lucene refuses more than 1,024.
        words=" ".join(words)[:330],
        limit=limit,
    )["id"]


def post_texts(graph: Graph) -> pl.DataFrame:
    fields = {name: (f"n.{name}", pl.String) for name in ("id", "text", "lang")}
    return scan_columns(graph, TWEET, f"AND n.text IS NOT NULL AND {_SEARCHABLE}", fields)


def attachments(graph: Graph) -> pl.DataFrame:
    """Each post's link titles and alt texts as `caption`, and the ids of its `media`."""
    return scan_columns(
        graph,
        TWEET,
        f"""MATCH (n)-[:LINKS_TO|SHOWS]->(a)
        WHERE (a:Media OR a.title IS NOT NULL) AND {_SEARCHABLE} AND NOT (n)-[:RETWEETS]->()""",
        {
            **_ID,
            "caption": ("coalesce(a.title, a.alt)", pl.String),
            "media": (f"CASE WHEN {_OWN_MEDIA} THEN a.id END", pl.String),
            "created_at": ("n.created_at", TIME),
        },
    )


def fact_check_texts(graph: Graph) -> pl.DataFrame:
    fields = {name: (f"n.{name}", pl.String) for name in ("id", "kind", "title", "claim", "text", "lang")}
    return scan_columns(graph, FACT_CHECK, "AND n.stub IS NULL", fields)


def fact_checks(graph: Graph, ids: Sequence[str]) -> dict[str, Record]:
    rows = graph.read(
        "MATCH (f:FactCheck) WHERE f.id IN $ids RETURN f {.*, created_at: toString(f.created_at)} AS held",
        ids=list(ids),
    )
    return {row["held"]["id"]: row["held"] for row in rows}


def notes_on(graph: Graph, post_ids: Sequence[str]) -> list[Record]:
    """Community Notes only: any other ANSWERS is a data set's own judgement of what matches."""
    return graph.read(
        """MATCH (f:FactCheck {kind: 'community-note'})-[:ANSWERS]->(t:Tweet) WHERE t.id IN $ids
        RETURN f.id AS id, t.id AS post""",
        ids=list(post_ids),
    )


def original(graph: Graph, post_id: str) -> str | None:
    """The post's own id or, for a retweet, that of what it passes on. None if it is not held."""
    found = graph.read_one(
        """MATCH (t:Tweet {id: $id}) OPTIONAL MATCH (t)-[:RETWEETS]->(o)
        RETURN coalesce(o.id, t.id) AS id""",
        id=post_id,
    )
    return found["id"] if found else None


def sharing_link(graph: Graph, link: str) -> pl.DataFrame:
    """`id` and `text`, earliest first."""
    return _listed(graph, "MATCH (n:Tweet)-[:LINKS_TO]->(:Link {id: $id})", link)


def same_media(graph: Graph, post_id: str) -> pl.DataFrame:
    """Likewise for the post and those that show one of its pictures or videos."""
    pattern = f"""MATCH (t:Tweet {{id: $id}})
        OPTIONAL MATCH (t)-[:SHOWS]->(a)<-[:SHOWS]-(other) WHERE {_OWN_MEDIA}
        UNWIND [t, other] AS n WITH n WHERE n IS NOT NULL"""
    return _listed(graph, pattern, post_id)


def _listed(graph: Graph, pattern: str, given: str) -> pl.DataFrame:
    return read_columns(
        graph,
        f"""{pattern} WITH DISTINCT n WHERE {_SEARCHABLE} AND NOT (n)-[:RETWEETS]->()
        WITH n ORDER BY n.created_at, n.id""",
        {**_ID, "text": ("coalesce(n.text, '')", pl.String)},
        id=given,
    )


def post_at(graph: Graph, addresses: Sequence[str]) -> str | None:
    """Reads every post, so it is for addresses that give no id."""
    found = graph.read_one("MATCH (t:Tweet) WHERE t.url IN $urls RETURN t.id AS id LIMIT 1", urls=addresses)
    return found["id"] if found else None


def bluesky_account(graph: Graph, handle: str) -> str | None:
    found = graph.read_one(
        "MATCH (u:User {handle: $handle, platform: 'bluesky'}) RETURN u.id AS id LIMIT 1", handle=handle
    )
    return found["id"] if found else None

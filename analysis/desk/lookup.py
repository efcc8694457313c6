"""The search box: claims, accounts, posts and links by one text."""

from contextlib import suppress
from typing import Any

import numpy as np
import polars as pl

from analysis.claim_search import matching_claims
from analysis.narrative.matching import Matcher
from analysis.search.given import checked, interpret
from analysis.snapshot import IS_COLLECTED, Snapshot
from core.case import Case
from core.errors import InputError
from core.query import parse_query
from core.text import fold
from graph_models.graph import Graph
from graph_models.queries import marked
from graph_models.queries.claims import list_claims
from graph_models.queries.posts import post_cards
from ingest.links import canonical

SHOWN = 10
_PROFILE = (
    r"(?i)^(?:https?://)?(?:\w+\.)?(?:twitter\.com|x\.com|t\.me|bsky\.app/profile)/([^/?]+)/?(?:\?.*)?$"
)

Found = dict[str, Any]  # the `total`, and the first `rows`


def look_up(case: Case, graph: Graph, text: str, limit: int = SHOWN) -> dict[str, Found]:
    text, snapshot = checked(text), Snapshot(case, graph)
    return {
        "claims": _claims(graph, text, limit),
        "accounts": _accounts(graph, snapshot, text, limit),
        "posts": _posts(graph, snapshot, text, limit),
        "links": _links(snapshot, text, limit),
    }


def prepare_lookup(snapshot: Snapshot) -> None:
    for table in (_account_table, _post_table, _link_table):
        table(snapshot)


def _claims(graph: Graph, text: str, limit: int) -> Found:
    claims = list_claims(graph)
    found = [claim for claim in claims if claim["id"] == text] or matching_claims(claims, text)
    found.sort(key=lambda claim: (-(claim["spread"] or {}).get("posts", 0), claim["id"]))
    return {"total": len(found), "rows": found[:limit]}


def _accounts(graph: Graph, snapshot: Snapshot, text: str, limit: int) -> Found:
    """An exact id or handle comes first, and then the most followed."""
    typed = pl.coalesce(pl.lit(text).str.extract(_PROFILE), pl.lit(text)).str.strip_prefix("@")
    name = pl.select(fold(typed)).item()
    names = pl.col("names")
    is_exact = names.str.contains(f"\n{name}\n", literal=True) | (pl.col("id") == text)
    found = (
        _account_table(snapshot)
        .filter((names.str.contains(name, literal=True) & bool(name)) | (pl.col("id") == text))
        .select("id", exact=is_exact)
        .collect()
    )
    ids = pl.concat([found.filter("exact"), found.filter(~pl.col("exact")).head(limit)])["id"].head(limit)
    return {"total": len(found), "rows": marked.accounts_found(graph, ids.to_list())}


def _posts(graph: Graph, snapshot: Snapshot, text: str, limit: int) -> Found:
    """The post that an id or address names, or else the most retweeted that match the query."""
    named = text
    with suppress(InputError):
        named = interpret(graph, text).post or text
    if cards := post_cards(graph, [text]) or (named != text and post_cards(graph, [named])):
        return {"total": 1, "rows": list(cards.values())}
    ranked = _post_table(snapshot).collect()
    if "://" in text and " " not in text:
        linking = snapshot.links.filter(link=pl.select(canonical(pl.lit(text))).item()).collect()["node"]
        is_found = np.isin(ranked["node"].to_numpy(), linking.to_numpy())
    else:
        try:
            is_found = Matcher(snapshot).matches(parse_query(text))[ranked["node"].to_numpy()]
        except InputError as error:
            return {"total": 0, "rows": [], "problem": str(error)}
    places = np.flatnonzero(is_found)
    best = ranked["id"].gather(places[:limit]).to_list()
    return {"total": len(places), "rows": list(post_cards(graph, best).values())}


def _links(snapshot: Snapshot, text: str, limit: int) -> Found:
    address = canonical(pl.lit(text)).str.strip_prefix("https://") if "/" in text else pl.lit(text)
    part = pl.select(address.str.to_lowercase().str.strip_prefix("www.")).item()
    found = _link_table(snapshot).filter(pl.col("lower").str.contains(part, literal=True))
    rows = found.select("link", "posts").collect()
    return {"total": len(rows), "rows": rows.head(limit).to_dicts()}


def _account_table(snapshot: Snapshot) -> pl.LazyFrame:
    """Each `id`, the most followed first. In `names`, a handle stands alone on its line."""

    def compute() -> pl.DataFrame:
        handles = pl.concat_list("handle", pl.col("former_handles").fill_null([])).list.join("\n")
        names = pl.format("\n{}\n {}", handles, pl.col("name").fill_null(""))
        ranked = snapshot.accounts.sort("followers", descending=True, nulls_last=True, maintain_order=True)
        return ranked.select("id", names=fold(names)).collect()

    return snapshot.held("lookup-accounts", compute).lazy()


def _post_table(snapshot: Snapshot) -> pl.LazyFrame:
    """The `node` and `id` of each post that is no retweet, the most retweeted first."""

    def compute() -> pl.DataFrame:
        held = snapshot.posts.group_by(node="retweet_of").agg(held=pl.len())
        own = snapshot.posts.filter(
            pl.col("retweet_of").is_null(), IS_COLLECTED | pl.col("text").is_not_null()
        )
        return (
            own.filter(~pl.col("superseded"))
            .join(held, on="node", how="left")
            .sort(pl.max_horizontal("held", "retweet_count", 0), "node", descending=True)
            .select(pl.col("node").cast(pl.UInt32), "id")
            .collect()
        )

    return snapshot.held("lookup-posts", compute).lazy()


def _link_table(snapshot: Snapshot) -> pl.LazyFrame:
    """Each `link`, the most posted first."""

    def compute() -> pl.DataFrame:
        counts = snapshot.links.group_by("link").agg(posts=pl.len())
        lower = pl.col("link").str.strip_prefix("https://").str.to_lowercase()
        return counts.sort("posts", "link", descending=[True, False]).with_columns(lower=lower).collect()

    return snapshot.held("lookup-links", compute).lazy()

"""The posts behind a point on a chart, an itemset or a rule."""

from typing import Any

import polars as pl

from analysis.narrative.by_time import posts_by_time, read_column
from analysis.scope import Scope
from analysis.snapshot import Snapshot
from core.case import Case
from graph_models.graph import Graph
from graph_models.queries.cards import window
from graph_models.queries.posts import post_cards

ORDERS = ("repeated", "earliest", "latest")


def listed_posts(case: Case, graph: Graph, scope: Scope, order: str, page: int) -> dict[str, Any]:
    """As `repeated`, each text is listed once, by its earliest post, with how many `times` it was posted."""
    snapshot = Snapshot(case, graph)
    posts = posts_by_time(case, graph, snapshot, scope)
    if order == "repeated":
        texts = posts.group_by(text=pl.coalesce("text_at", "node"), maintain_order=True)
        rows = texts.agg(pl.first("node"), times=pl.len()).sort("times", descending=True, maintain_order=True)
    elif order == "latest":
        rows = posts.reverse().sort("timed", descending=True, maintain_order=True).select("node", times=1)
    else:
        rows = posts.select("node", times=1)
    shown = rows.slice(*window(page).values())
    ids = read_column(snapshot, "id", shown["node"]).to_list()
    cards = post_cards(graph, ids)
    return {
        "total": len(posts),
        "listed": len(rows),
        "posts": [
            cards[post] | {"times": times}
            for post, times in zip(ids, shown["times"], strict=True)
            if post in cards
        ],
    }

"""The list of claims, and each claim's spread."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from typing import Any

from flask import Blueprint, request

from analysis.claim_search import matching_claims
from graph_models import case_node
from graph_models.graph import Record
from graph_models.queries import claims as queries
from graph_models.queries.cards import window
from graph_models.queries.posts import post_cards
from ingest.rows import STANCES, VERDICTS
from web.routing import Data, choice, found, graph, page, page_number

blueprint = Blueprint("claims", __name__)

_EARLIEST = 5
_NO_VERDICT = "none"


def _most(figure: str) -> Callable[[Record], Any]:
    return lambda spread: -spread.get(figure, 0)


def _newest(spread: Record) -> float:
    return -datetime.fromisoformat(spread["first_at"]).timestamp() if spread.get("first_at") else float("inf")


_ORDERS = {name: _most(name) for name in ("posts", "spreaders", "debunkers")} | {"first_at": _newest}


@page(blueprint, "/", "claims.html")
def index() -> Data:
    search, verdict = request.args.get("q", "").strip(), choice("verdict", (*VERDICTS, _NO_VERDICT), None)
    order = choice("sort", _ORDERS, "posts")
    matches = matching_claims(queries.list_claims(graph()), search)
    verdicts = Counter(claim["verdict"] or _NO_VERDICT for claim in matches)
    shown = [claim for claim in matches if verdict in (None, claim["verdict"] or _NO_VERDICT)]
    shown.sort(key=lambda claim: (_ORDERS[order](claim["spread"] or {}), claim["id"]))
    rows = window(page_number())
    return {
        "claims": shown[rows["skip"] :][: rows["limit"]],
        "total": len(shown),
        "verdicts": {name: verdicts[name] for name in (*VERDICTS, _NO_VERDICT) if verdicts[name]},
        "counts": case_node.counts(graph()),
        "q": search,
        "verdict": verdict,
        "sort": order,
        "page": page_number(),
    }


@page(blueprint, "/claims/<id:claim_id>", "claim.html")
def claim(claim_id: str) -> Data:
    data = found(queries.get_claim(graph(), claim_id), f"claim {claim_id}")
    listing = choice("list", ("spreaders", "debunkers", *STANCES), "spreaders")
    if data["spread"]:
        cards = post_cards(graph(), [cascade["id"] for cascade in data["spread"]["cascades"]])
        cascades = [cascade | {"post": cards.get(cascade["id"])} for cascade in data["spread"]["cascades"]]
        data["spread"]["cascades"] = [cascade for cascade in cascades if cascade["post"]]
    rows = (
        queries.posts_by_time(graph(), claim_id, listing, page_number())
        if listing in STANCES
        else queries.ranked_accounts(graph(), claim_id, listing == "debunkers", page_number())
    )
    return data | {
        "earliest": queries.earliest_posts(graph(), claim_id, _EARLIEST),
        "linked": queries.count_posts(graph(), claim_id),
        "list": listing,
        "rows": rows,
        "page": page_number(),
    }

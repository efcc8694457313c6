"""From a pasted claim to a saved one, and the review of its matches."""

from flask import Blueprint, request, url_for

from analysis import casework
from analysis.search import CUTOFF
from analysis.tracing import FIRST_RESULTS
from core.errors import InputError
from graph_models.queries import matches
from graph_models.queries.claims import get_claim
from graph_models.queries.known_claims import claims_on
from graph_models.queries.posts import post_cards
from ingest.rows import STANCES
from web.remembering import remembered
from web.routing import Data, action, case, choice, found, graph, page, page_number, queue, tracer
from web.scope import requested_scope
from workers.catalogue import MATCHING, SPREAD

blueprint = Blueprint("tracing", __name__)

_SHOWN_ACCOUNTS = 10


@page(blueprint, "/trace", "trace.html")
@remembered
def trace() -> Data:
    """The first posts that carry a claim, and who spread and denied them.

    q: A sentence, a link or a post's id.
    weaker: Lists the nearest posts even if they score too low to match.
    """
    weaker = "weaker" in request.args
    scope = requested_scope()
    result = tracer().trace(request.args.get("q", ""), FIRST_RESULTS, weaker=weaker, scope=scope)
    cards = post_cards(graph(), [post["id"] for post in result["tweets"]])
    result["tweets"] = [
        post | {"post": cards[post["id"]]} for post in result["tweets"] if post["id"] in cards
    ]
    matched = [post["id"] for post in result["tweets"] if post["score"] >= CUTOFF]
    accounts = {name: result[name] for name in ("spreaders", "debunkers")}
    return result | {
        **{name: rows[:_SHOWN_ACCOUNTS] for name, rows in accounts.items()},
        "known_claims": [claim for claim in claims_on(graph(), matched) if claim["id"] != result["claim"]],
        "weaker": weaker,
        "scope": scope.as_json(),
        "totals": {name: len(rows) for name, rows in accounts.items()},
    }


@page(blueprint, "/checks", "checks.html")
def checks() -> Data:
    """The fact-checks nearest to a text. Other pages load it once they are shown, as ranking takes a moment.

    q: The text.
    claim: The id of a claim to which they can be linked.
    """
    text = request.args.get("q", "")
    return {
        "q": text,
        "checks": tracer().finder.fact_checks([text])[0],
        "claim_id": request.args.get("claim"),
    }


@action(blueprint, "/trace")
def save() -> Data:
    """Saves a claim, and starts the search for all of its posts.

    q: The sentence, link or post id by which it is traced.
    text: The claim's wording, if that differs.
    claim: The id of a claim that the case already has, to look for more of its posts.
    """
    claim_id = request.form.get("claim")
    if claim_id:
        found(get_claim(graph(), claim_id), f"claim {claim_id}")
    claim_id = tracer().save(request.form["q"], request.form.get("text"), claim_id)
    queue().submit(SPREAD)
    queue().submit(MATCHING)
    return {"claim": claim_id, "next": url_for(".review", claim_id=claim_id)}


@page(blueprint, "/review/<id:claim_id>", "review.html")
def review(claim_id: str) -> Data:
    """One list of a claim's posts, to be reviewed.

    state: `unreviewed` or `settled`.
    stance: `expresses`, `denies`, `other` or `rejected`.
    page: From 1.
    """
    claim = found(get_claim(graph(), claim_id), f"claim {claim_id}")["claim"]
    sizes = matches.list_sizes(graph(), claim_id)
    lists = [(True, stance) for stance in STANCES] + [(False, judgement) for judgement in casework.JUDGEMENTS]
    unreviewed, stance = _list_named() or next((name for name in lists if name in sizes), lists[0])
    return {
        "claim": claim,
        "lists": [{"unreviewed": name[0], "stance": name[1], "posts": sizes.get(name, 0)} for name in lists],
        "unreviewed": unreviewed,
        "stance": stance,
        "total": sizes.get((unreviewed, stance), 0),
        "rows": matches.listed_posts(graph(), claim_id, unreviewed, stance, page_number()),
        "page": page_number(),
    }


@action(blueprint, "/review/<id:claim_id>")
def judge(claim_id: str) -> Data:
    """Records what posts say about a claim.

    judgement: `expresses`, `denies`, `other` or `rejected`.
    post[]: A post's id.
    whole_list: The length of the list that `state` and `stance` name, to judge all of it.
    state: `unreviewed` or `settled`.
    stance: That of the list.
    """
    post_ids = request.form.getlist("post")
    if "whole_list" in request.form and (listed := _list_named()):
        post_ids = matches.listed_ids(graph(), claim_id, *listed)
        if len(post_ids) != request.form.get("whole_list", type=int):
            raise InputError("That list has changed since you saw it, so nothing was recorded. Reload it.")
    casework.judge_posts(case(), graph(), claim_id, post_ids, request.form["judgement"])
    queue().submit(SPREAD)
    if query := request.form.get("q"):
        return {"recorded": len(post_ids), "next": url_for(".trace", q=query, weaker=1)}
    state, stance = request.form.get("state"), request.form.get("stance")
    return {
        "recorded": len(post_ids),
        "next": url_for(".review", claim_id=claim_id, state=state, stance=stance),
    }


@action(blueprint, "/verdicts/<id:claim_id>")
def verdict(claim_id: str) -> Data:
    """Gives a claim its verdict.

    verdict: `true`, `false`, `misleading` or `unverified`.
    at: When it was reached, if not now.
    seen: The `number` of the claim's latest verdict, or 0. If there is a later one, the answer is 409.
    """
    form = request.form
    replaced = casework.set_verdict(
        case(), graph(), claim_id, form["verdict"], form.get("at"), form.get("seen", type=int)
    )
    return _back_to_claim(claim_id) | {"replaced": replaced}


@action(blueprint, "/reviews/<id:claim_id>")
def link_check(claim_id: str) -> Data:
    """Records that a fact-check checks a claim.

    check: The fact-check's id.
    unlink: Records that it does not.
    """
    given = request.values
    casework.link_fact_check(case(), graph(), claim_id, given["check"], "unlink" not in given)
    return _back_to_claim(claim_id)


@action(blueprint, "/untrace/<id:claim_id>")
def stop(claim_id: str) -> Data:
    """Drops a claim's unreviewed matches, and the claim itself unless it was imported."""
    casework.stop_tracing(case(), graph(), claim_id)
    queue().submit(SPREAD)
    return {"next": url_for("claims.index")}


def _list_named() -> tuple[bool, str] | None:
    stance = choice("stance", casework.JUDGEMENTS, None)
    return (
        (choice("state", ("unreviewed", "settled"), "unreviewed") == "unreviewed", stance) if stance else None
    )


def _back_to_claim(claim_id: str) -> Data:
    queue().submit(SPREAD)
    return {"next": url_for("claims.claim", claim_id=claim_id)}

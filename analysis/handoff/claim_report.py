"""What a report on a claim says. It is worked out afresh, from the posts that are confirmed."""

import json
from dataclasses import replace
from datetime import datetime
from typing import Any

import polars as pl

from analysis.handoff.telling import ReportOptions, Teller
from analysis.snapshot import Snapshot
from analysis.spread.coverage import gaps_around, posts_by_day
from analysis.spread.replay import spread_drawing
from analysis.spread.roles import DENIES, EXPRESSES, Spread
from analysis.spread.summary import summaries
from core.case import Case
from core.errors import NotFoundError
from core.text import fold
from core.times import TIME
from graph_models.case_node import require_whole
from graph_models.graph import Graph, Record
from graph_models.queries import exports, handoff
from graph_models.queries.claims import get_claim, posts_about
from ingest.forgetting.register import MARKER

SPREADERS, DEBUNKERS = 20, 8
_SEARCHABLE_WORDS = 6  # so many in a row would find a post in a search engine
_GUESS = pl.col("guess")


def claim_report(case: Case, graph: Graph, claim_id: str, options: ReportOptions) -> dict[str, Any]:
    require_whole(graph)
    if not (found := get_claim(graph, claim_id)):
        raise NotFoundError(f"This case has no claim {claim_id}.")
    claim, about = found["claim"], posts_about(graph, [claim_id])
    whole = Spread.of(graph, about)
    sure = Spread.of(graph, about.filter(~_GUESS)) if about["guess"].any() else whole
    sure = replace(sure, posts=sure.posts.with_columns(pl.when(~_GUESS).then("stance")))
    roles = whole.roles()
    confirmed = roles.filter(pl.col("candidate").is_null())
    linked = sure.posts.drop_nulls("stance")["author"].drop_nulls()
    unnamed = roles.filter(~pl.col("author").is_in(linked.implode()))["author"]
    teller = Teller(case, graph, options, unnamed)

    totals = _totals(graph, sure, confirmed, about.filter(~_GUESS), found)
    cited = teller.posts([row["id"] for row in totals["earliest"] + totals["cascades"]])
    for name in ("earliest", "cascades"):
        totals[name] = [
            {key: row[key] for key in row.keys() - {"id"}} | {"post": cited[row["id"]]}
            for row in totals[name]
        ]
    first_guess = whole.posts.filter(EXPRESSES & _GUESS)["sure_time"].min()
    first_sure = sure.posts.filter(EXPRESSES)["sure_time"].min()
    sided = sure.posts.drop_nulls("stance")["id"]
    return teller.frame("claim", claim_id, sure.posts["id"]) | {
        "title": options.title or _wording(case, graph, claim, about["id"], teller),
        "verdict": claim.get("verdict"),
        "verdict_at": claim.get("verdict_at"),
        "checks": [_check(check, teller) for check in found["reviews"]],
        "spread": totals,
        "timeline": totals["timeline"],
        "drawing": spread_drawing(sure) if totals["posts"] + totals["denials"] > 1 else None,
        "spreaders": _ranked(confirmed.filter(EXPRESSES).head(SPREADERS), teller),
        "debunkers": _ranked(confirmed.filter(DENIES).head(DEBUNKERS), teller),
        "candidates": len(roles) - len(confirmed),
        "sources": handoff.link_sources(graph, claim_id),
        "earlier_candidate": bool(
            first_guess and first_sure and pl.select(pl.lit(first_guess) < first_sure).item()
        ),
        "forgotten": sided.str.starts_with(MARKER).sum(),
        "deleted": _count(case, graph, sided, pl.col("deleted")),
        "inferred": sure.posts["parent_inferred"].sum(),
        "gaps": totals["first_at"]
        and gaps_around(posts_by_day(case, graph), totals["first_at"], totals["last_at"]),
        "encoder": case.settings.encoder_model,
    }


def _totals(graph: Graph, sure: Spread, roles: pl.DataFrame, about: pl.DataFrame, found: Record) -> Record:
    """As the claim's page has them, without what is only a model's guess."""
    claim = found["claim"]
    dates = [check.get("created_at") for check in found["reviews"]]
    dates.append(claim.get("verdict_at") if claim.get("verdict") != "unverified" else None)
    checked_at = min((datetime.fromisoformat(date) for date in dates if date), default=None)
    claims = pl.select(
        claim=pl.lit(claim["id"]), made_from=pl.lit(""), checked_at=pl.lit(checked_at).cast(TIME)
    )
    members = exports.memberships(graph, roles.filter(EXPRESSES)["author"].to_list())
    (totals,) = summaries(sure, roles, claims, about, members).to_dicts()
    first_at = totals["first_at"] and totals["first_at"].isoformat()
    return {**totals, **json.loads(totals["details"]), "first_at": first_at}


def _ranked(roles: pl.DataFrame, teller: Teller) -> list[Record]:
    accounts, posts = teller.accounts(roles["author"].to_list()), teller.posts(roles["first_post"].to_list())
    figures = ("reach", "reported", "posts", "retweets", "corrected")
    return [
        {name: row[name] for name in figures}
        | {"account": accounts[row["author"]], "first": posts[row["first_post"]]}
        for row in roles.iter_rows(named=True)
    ]


def _check(check: Record, teller: Teller) -> Record:
    """A fact-check usually shows the very posts, so pseudonyms would not survive a link to it."""
    if teller.options.pseudonymise:
        return {"kind": check.get("kind"), "rating": teller.text(check.get("rating", ""))[:40]}
    return check | {"title": teller.text(check.get("title") or check.get("claim") or check.get("text") or "")}


def _wording(case: Case, graph: Graph, claim: Record, post_ids: pl.Series, teller: Teller) -> str | None:
    """None where it would lead straight to a post that pseudonyms hide."""
    text = claim.get("text")
    if not teller.options.pseudonymise:
        return teller.text(text or claim["id"])
    plain = fold(pl.col("text")).str.replace_all(r"\W+", " ")
    words = pl.DataFrame({"text": [text or ""]}).select(plain).item().split()
    starts = range(max(len(words) - _SEARCHABLE_WORDS, 0) + 1)
    runs = [" ".join(words[start : start + _SEARCHABLE_WORDS]) for start in starts]
    is_quoted = _count(case, graph, post_ids, plain.str.contains_any(runs)) > 0
    return teller.text(text) if text and not is_quoted else None


def _count(case: Case, graph: Graph, ids: pl.Series, condition: pl.Expr) -> int:
    posts = Snapshot(case, graph).posts.filter(pl.col("id").is_in(ids.implode()))
    return int(posts.select(condition.sum()).collect().item())

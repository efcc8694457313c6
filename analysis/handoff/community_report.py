"""What a report on a community says. Under suspicion, only those whom a person flagged are named."""

import re
from typing import Any

import polars as pl

from analysis.communities import flags
from analysis.communities.reading import main_communities
from analysis.handoff.telling import ReportOptions, Teller
from analysis.networks import LAYOUTS
from analysis.snapshot import IS_COLLECTED, TRUSTED_TIME, Snapshot
from analysis.spread.timeline import timeline
from core.case import Case
from core.errors import NotFoundError
from graph_models.case_node import require_whole
from graph_models.flags import FLAGGED
from graph_models.graph import Graph, Record

MEMBERS, POSTS, PUSHES, CITED_A_PUSH = 25, 6, 6, 3
# The timeline's three series, which here are kinds of post.
_SERIES = {"retweet": "expresses", "reply": "replies"}


def community_report(case: Case, graph: Graph, name: str, options: ReportOptions) -> dict[str, Any]:
    """`name` is its id or number."""
    require_whole(graph)
    if not (communities := main_communities(case, graph)):
        raise NotFoundError("This case's communities have not been found yet. Run `whospread analyze`.")
    details, members = communities.details(name), communities.members(communities.row(name))
    community = details["community"]
    is_suspect = bool(community["suspicious"] or community["flagged"])
    named = members.filter(pl.col("state") == FLAGGED) if is_suspect else members.filter("acts")
    unnamed = members.join(named, on="id", how="anti")["id"] if is_suspect else members["id"].clear()
    teller = Teller(case, graph, options, unnamed)

    is_members = pl.col("author").is_in(members["id"].implode())
    written = Snapshot(case, graph).posts.filter(IS_COLLECTED, is_members)
    has_text = pl.col("text").is_not_null()
    posts = written.select("id", "author", "kind", "retweet_count", TRUSTED_TIME, has_text=has_text).collect()
    citable = posts.filter(pl.col("author").is_in(named["id"].implode()))
    listed = named.head(MEMBERS).join(
        posts.group_by(id="author").len("posts"), on="id", how="left", maintain_order="left"
    )
    accounts = teller.accounts(listed["id"].to_list())
    popular = citable.filter("has_text").sort("retweet_count", "id", descending=True, nulls_last=True)
    timed = posts.select(
        "kind", sure_time="created_at", stance=pl.col("kind").replace_strict(_SERIES, default="denies")
    )
    return teller.frame("community", community["id"], posts["id"]) | {
        "title": options.title,
        "community": {key: value for key, value in community.items() if key not in ("id", "leaders")},
        "is_suspect": is_suspect,
        "posts": len(posts),
        "active": members["acts"].sum(),
        "named": len(named),
        "reasons": [_reason(text, options) for text in community["reasons"]],
        "explained": details["explained"],
        "review": _review(case, community["flag"], teller),
        "timeline": timeline(timed),
        "network": _network(
            communities.members_map(name, next(iter(LAYOUTS))), named["id"] if is_suspect else None
        ),
        "members": [
            row | {"account": accounts[row["id"]]} for row in listed.to_dicts() if row["id"] in accounts
        ],
        "pushes": [_push(push, citable["id"], teller) for push in details["pushes"][:PUSHES]],
        "popular": list(teller.posts(popular["id"].head(POSTS).to_list()).values()),
        "claims": [_claim(row, teller) for row in details["claims"]],
        "analysis": communities.view.details | {"stale": communities.view.stale},
    }


def _reason(text: str, options: ReportOptions) -> str:
    """The day on which accounts were created would pick them out."""
    return re.sub(r" from \d{4}-\d\d-\d\d", "", text) if options.pseudonymise else text


def _review(case: Case, flag: str | None, teller: Teller) -> Record | None:
    if not flag:
        return None
    latest = flags.get_flag(case, flag)["reviews"][0]
    if teller.options.pseudonymise:
        return {"at": latest["at"]}
    return {
        "at": latest["at"],
        "who": latest["who"],
        "note": teller.options.notes and teller.text(latest["note"]),
    }


def _push(push: Record, citable: pl.Series, teller: Teller) -> Record:
    posts = pl.Series(push["posts"], dtype=pl.String)
    cited = posts.filter(posts.is_in(citable.implode())).head(CITED_A_PUSH).to_list()
    return push | {"posts": [] if teller.options.pseudonymise else list(teller.posts(cited).values())}


def _claim(row: Record, teller: Teller) -> Record:
    """A claim's wording may be a post's, which pseudonyms would not survive."""
    text = None if teller.options.pseudonymise else teller.text(row["claim"]["text"] or row["claim"]["id"])
    return row | {"claim": {"text": text, "verdict": row["claim"]["verdict"]}}


def _network(drawn: Record, flagged: pl.Series | None) -> Record:
    """Without names, and with `x` and `y` between -1 and 1."""
    nodes = pl.DataFrame(drawn["nodes"])
    place = pl.col("x", "y")
    centred = place - (place.min() + place.max()) / 2
    nodes = nodes.select(
        (centred / centred.abs().max()).fill_nan(0),
        size=pl.col("size") / pl.col("size").max(),
        flagged=pl.col("id").is_in([] if flagged is None else flagged.to_list()),
    )
    return drawn | {"nodes": nodes.to_dicts()}

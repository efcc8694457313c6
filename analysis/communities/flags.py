"""An analyst's review of a community. It covers the members reviewed, and outlives the community.

In the history, `about` is the flag's id.

kind     subject         value
finding  a review's id   {state, note, members, reasons, pushes}: the evidence as it stood
member   an account      "flagged" or "cleared"
"""

import secrets
from collections.abc import Sequence
from typing import Any

import polars as pl

from analysis.casework import decide
from analysis.coordination.evidence import pushes_of
from analysis.marks import LONGEST
from analysis.views import View
from core import decisions
from core.case import Case
from core.decisions import Decision
from core.errors import InputError, NotFoundError
from graph_models.flags import CLEARED, FLAGGED, MEMBER, REVIEW
from graph_models.graph import Graph

Record = dict[str, Any]

STATES = (FLAGGED, CLEARED)
_KEPT_PUSHES = 50
# Below this share, a flag's members have been swallowed by a community of strangers.
_RECOGNISABLE = 0.1


def reviewed(case: Case) -> pl.DataFrame:
    """The `flag`, account `id` and `state` of everyone who has been reviewed, oldest first."""
    rows = [(entry.about, entry.subject, entry.value) for entry in decisions.current(case, MEMBER)]
    return pl.DataFrame(rows, dict.fromkeys(("flag", "id", "state"), pl.String), orient="row")


def found_again(case: Case, view: View) -> pl.DataFrame:
    """For each `community` that continues a `flag`: how many are `flagged`, `cleared` and `newcomers`."""
    everyone = reviewed(case).with_columns(covered=pl.len().over("flag"))
    members = view.table("members").select("id", "community", "acts")
    known = members.filter(pl.col("id").is_in(everyone["id"].implode())).collect()
    around = members.filter(pl.col("community").is_in(known["community"].unique().implode()))
    sizes = around.group_by("community").agg(size=pl.len(), active=pl.col("acts").sum()).collect()
    return (
        known.join(everyone, on="id")
        .group_by("community", "flag", "covered")
        .agg(
            *((pl.col("state") == state).sum().alias(state) for state in STATES),
            held=pl.len(),
            seen=pl.col("acts").sum(),
        )
        .join(sizes, on="community")
        .filter(2 * pl.col("held") >= pl.min_horizontal("covered", "size"))
        .filter((pl.col("held") >= _RECOGNISABLE * pl.col("size")) | _began_here(case, view))
        .sort("held", "flag")
        .unique("community", keep="last")
        .select("community", "flag", *STATES, newcomers=pl.col("active") - pl.col("seen"))
    )


def _began_here(case: Case, view: View) -> pl.Expr:
    """True for a flag and the very community that it was made on, however few have been reviewed yet."""
    origins = pl.DataFrame(
        [(entry.about, entry.value["community"]) for entry in decisions.current(case, REVIEW)],
        dict.fromkeys(("flag", "id"), pl.String),
        orient="row",
    )
    here = origins.join(view.table("communities").select("id", "community").collect(), on="id")
    return pl.struct("flag", "community").is_in(
        here.select(pl.struct("flag", "community")).to_series().implode()
    )


def unreviewed(members: pl.DataFrame) -> list[str]:
    """Without those that others only act on: being retweeted or mentioned implicates nobody."""
    return members.filter("acts", pl.col("state").is_null())["id"].to_list()


def review_community(
    case: Case,
    graph: Graph,
    view: View,
    community: Record,
    state: str,
    note: str,
    members: Sequence[str],
    seen: int | None = None,
) -> str:
    """Flags or clears these `members`, keeps the evidence, and returns the flag's id."""
    held = view.table("members").filter(pl.col("community") == community["community"]).collect()["id"]
    _require_among(members, held, "this community")
    pushes = [] if community["group"] is None else pushes_of(view, community["group"], _KEPT_PUSHES)
    evidence = {
        "community": community["id"],
        "suspicion": community["suspicion"],
        "reasons": community["evidence"],
        "pushes": pushes,
    }
    flag = community["flag"] or secrets.token_hex(4)
    _record(case, graph, flag, state, note, members, evidence, seen)
    return flag


def review_again(
    case: Case,
    graph: Graph,
    flag: str,
    state: str,
    note: str,
    members: Sequence[str],
    seen: int | None = None,
) -> None:
    """Changes the state of members that the flag already covers, whatever became of their community."""
    _require_among(
        members, pl.Series([member["id"] for member in get_flag(case, flag)["members"]]), "this flag"
    )
    _record(case, graph, flag, state, note, members, {"community": None}, seen)


def _require_among(members: Sequence[str], held: pl.Series, what: str) -> None:
    if not members:
        raise InputError("Choose the members that you have reviewed.")
    if strangers := sorted(set(members) - set(held)):
        raise InputError(f"Account {strangers[0]} is not a member of {what}, so nothing was recorded.")


def _record(
    case: Case,
    graph: Graph,
    flag: str,
    state: str,
    note: str,
    members: Sequence[str],
    evidence: Record,
    seen: int | None,
) -> None:
    if not 0 < len(note := note.strip()) <= LONGEST["note"]:
        raise InputError(f"Say why in a note of up to {LONGEST['note']:,} characters.")
    members = sorted(set(members))
    review = Decision(
        REVIEW, flag, secrets.token_hex(4), {"state": state, "note": note, "members": members, **evidence}
    )
    decide(case, graph, review, *(Decision(MEMBER, flag, member, state) for member in members), seen=seen)


def list_flags(case: Case) -> list[Record]:
    """Latest first, each with its last note and how many it has `flagged` and `cleared`."""
    counts = {
        (flag, state): count for flag, state, count in reviewed(case).group_by("flag", "state").len().rows()
    }
    latest = {entry.about: entry for entry in decisions.current(case, REVIEW)}
    return [
        {"id": entry.about, "at": entry.at, "who": entry.who, "note": entry.value["note"]}
        | {state: counts.get((entry.about, state), 0) for state in STATES}
        for entry in sorted(latest.values(), reverse=True)
    ]


def get_flag(case: Case, flag: str) -> Record:
    """Its members' states, and its reviews, latest first."""
    if not (reviews := decisions.current(case, REVIEW, flag)):
        raise NotFoundError(f"This case has no flag {flag}. `whospread flags` lists them.")
    return {
        "id": flag,
        "members": [
            {"id": e.subject, "state": e.value, "who": e.who, "at": e.at}
            for e in decisions.current(case, MEMBER, flag)
        ],
        "reviews": [{"who": entry.who, "at": entry.at, **entry.value} for entry in reversed(reviews)],
    }

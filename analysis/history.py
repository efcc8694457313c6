"""The history of decisions, as people read it."""

from typing import TYPE_CHECKING, Any

from core import decisions
from core.case import Case
from core.decisions import Entry
from core.wording import counted

if TYPE_CHECKING:
    from graph_models.graph import Graph

_ON_CLAIMS = ("traced", "verdict", "match", "review")
_BOOKKEEPING = ("anchor", "member")  # each comes with a decision that says the same


def recent_decisions(
    case: Case, graph: Graph, kind: str | None, limit: int, skip: int
) -> list[dict[str, Any]]:
    """Latest first. `on` names what each concerns, while the graph holds that."""
    from graph_models.queries import marked  # brings Neo4j's driver, which `whospread history` does not need

    entries = decisions.history(case, kind, limit=limit, skip=skip, without=() if kind else _BOOKKEEPING)
    abouts = [f"claim:{entry.about}" if entry.kind in _ON_CLAIMS else entry.about for entry in entries]
    names = {f"{row['thing']}:{row['id']}": row for row in marked.named(graph, abouts)}
    return [described(entry) | {"on": names.get(about)} for entry, about in zip(entries, abouts, strict=True)]


def described(entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {"did": _deed(entry)}


def describe_reach(counts: dict[str, Any]) -> str:
    accounts, posts, retweets = (counted(counts[f"{noun}s"], noun) for noun in ("account", "post", "retweet"))
    return f"{accounts}, {posts} and {retweets} by others"


def _deed(entry: Entry) -> str:
    subject, value = entry.subject, entry.value
    match entry.kind:
        case "verdict":
            return f"gave the verdict “{value['verdict']}”"
        case "assessment":
            return f"gave the verdict “{value}”"
        case "match":
            return f"rejected post {subject}" if value == "rejected" else f"judged post {subject}: {value}"
        case "review":
            return f"{'linked' if value else 'unlinked'} fact-check {subject}"
        case "traced":
            return "began tracing it" if value else "stopped tracing it"
        case "note":
            return f"noted: {value}" if value else "withdrew a note"
        case "tag":
            return f"tagged it “{subject}”" if value else f"took off the tag “{subject}”"
        case "flag":
            return f"flagged it: {value}" if value else "took off the flag"
        case "finding":
            return (
                f"{value['state']} {counted(len(value['members']), 'member')} of a community: {value['note']}"
            )
        case "forgotten":
            return f"forgot {describe_reach(value)}"
    return f"{'withdrew' if value is None else 'recorded'} {entry.kind} {subject}".strip()

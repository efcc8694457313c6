"""The part of a case that a view or a job is limited to."""

from dataclasses import asdict, dataclass, replace
from functools import reduce
from typing import Any

import numpy as np
import polars as pl

from analysis.marks import tagged
from analysis.narrative.matching import Mask, Matcher
from analysis.snapshot import IS_COLLECTED, Snapshot
from core.case import Case
from core.errors import InputError, NotFoundError
from core.query import Filter, Query, parse_query, parse_time, requirements
from core.ranges import places_of
from graph_models.graph import Graph
from graph_models.queries import scopes
from graph_models.queries.claims import posts_about

_TO_PARENT = ("retweet_of", "reply_to", "quote_of", "refers_to")


@dataclass(frozen=True)
class Scope:
    """A post must meet every part that is given. With none, it is the whole case, and false.

    `Scope(**scope.as_json())` is the same scope, so that it can be a job's parameter.
    """

    claim: str | None = None  # its id: the posts that concern it, and the cascades below them
    query: str | None = None
    community: str | None = None  # its id or number: its members' posts
    saved: str | None = None  # a tag's name: the posts that carry it, and those of accounts that do
    since: str | None = None
    until: str | None = None  # not included, as at X

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            object.__setattr__(self, name, value if value and value.strip() else None)
        if self.query:
            parse_query(self.query)
        times = [parse_time(time) for time in (self.since, self.until) if time]
        if len(times) == 2 and times[0] >= times[1]:
            raise InputError(f"`until` is not included, so it must be later than {self.since}.")

    def __bool__(self) -> bool:
        return bool(self.as_json())

    def as_json(self) -> dict[str, Any]:
        """The parts that are given. They are also a page's parameters."""
        return {name: value for name, value in asdict(self).items() if value}

    def narrowed(self, query: str | None) -> Scope:
        """With a further query that posts must match."""
        further = Scope(query=query).query  # checked alone, so that a mistake is shown as it was typed
        both = f"({self.query}) ({further})" if self.query and further else self.query or further
        return replace(self, query=both)

    def timeless(self) -> Scope:
        return replace(self, since=None, until=None)

    def span(self) -> tuple[float, float]:
        """The seconds since 1970 between which its posts must lie, by its query too. Infinite if open."""
        ends: list[Query] = [
            Filter(name, time) for name in ("since", "until") if (time := getattr(self, name))
        ]
        ends += requirements(parse_query(self.query)) if self.query else []

        def times(name: str) -> list[float]:
            return [parse_time(e.value).timestamp() for e in ends if isinstance(e, Filter) and e.name == name]

        return max(times("since"), default=-np.inf), min(times("until"), default=np.inf)

    def describe(self, graph: Graph | None = None) -> str:
        """Such as "posts that match “nazi”, since 2022-03-01". With `graph`, ids give way to names."""
        claim = graph and self.claim and scopes.claim_text(graph, self.claim)
        group = graph and self.community and scopes.community_number(graph, self.community)
        phrases = {
            "claim": f"about the claim “{claim or self.claim}”",
            "query": f"that match “{self.query}”",
            "community": f"by members of community {group or self.community}",
            "saved": f"in the saved result “{self.saved}”",
            "since": f"since {self.since}",
            "until": f"before {self.until}",
        }
        return "posts " + ", ".join(phrases[name] for name in self.as_json()) if self else "all posts"

    def mask(self, case: Case, graph: Graph, snapshot: Snapshot) -> Mask:
        """For each row of `snapshot.posts`, whether it is in scope. Stubs may be; see `IS_COLLECTED`."""
        matcher = Matcher(snapshot)
        parts = [np.ones(snapshot.size, bool)]
        parts += [
            matcher.matches(Filter(end, at)) for end in ("since", "until") if (at := getattr(self, end))
        ]
        if self.query:
            parts.append(matcher.matches(parse_query(self.query)))
        if self.claim:
            if scopes.claim_text(graph, self.claim) is None:
                raise NotFoundError(f"This case has no claim {self.claim}. `whospread claims` lists them.")
            parts.append(_with_cascades(snapshot, posts_about(graph, [self.claim])["id"]))
        if self.community:
            parts.append(matcher.where(pl.col("author").is_in(self._members(graph))))
        if self.saved:
            posts, accounts = _saved(case, self.saved)
            parts.append(matcher.where(pl.col("id").is_in(posts) | pl.col("author").is_in(accounts)))
        return reduce(np.logical_and, parts)

    def posts(self, case: Case, graph: Graph) -> pl.LazyFrame:
        """The collected posts in scope, as rows of `Snapshot.posts`."""
        snapshot = Snapshot(case, graph)
        return snapshot.posts.filter(pl.Series(self.mask(case, graph, snapshot))).filter(IS_COLLECTED)

    def post_ids(self, case: Case, graph: Graph) -> list[str]:
        return self.posts(case, graph).select("id").collect()["id"].to_list()

    def account_ids(self, case: Case, graph: Graph) -> list[str]:
        """The authors of those posts. A community or a saved result on its own adds its silent members."""
        authors = set(
            self.posts(case, graph).select(pl.col("author").drop_nulls().unique()).collect()["author"]
        )
        if self.community and len(self.as_json()) == 1:
            authors.update(self._members(graph))
        if self.saved and len(self.as_json()) == 1:
            authors.update(_saved(case, self.saved)[1])
        return sorted(authors)

    def _members(self, graph: Graph) -> list[str]:
        if members := scopes.community_members(graph, str(self.community)):
            return members
        raise NotFoundError(
            f"This case has no community {self.community}. `whospread communities` lists them."
        )


def _saved(case: Case, name: str) -> tuple[list[str], list[str]]:
    """The ids of its posts and of its accounts."""
    found = tagged(case, name)
    if not (found["post"] or found["account"]):
        raise NotFoundError(f"No posts or accounts in this case are saved or tagged as {name}.")
    return found["post"], found["account"]


def _with_cascades(snapshot: Snapshot, ids: pl.Series) -> Mask:
    def pointers() -> pl.LazyFrame:
        edges = pl.concat(snapshot.posts.select(parent=name, child="node") for name in _TO_PARENT)
        return edges.filter(pl.col("parent") >= 0).cast(pl.Int32).sort("parent")

    parents, children = (column.to_numpy() for column in snapshot.held("children", pointers))
    found = np.zeros(snapshot.size, bool)
    level = snapshot.nodes_of(ids).to_numpy().astype(np.int32)
    while len(level):
        found[level] = True
        below = children[places_of(parents, level)]
        level = np.unique(below[~found[below]])
    return found

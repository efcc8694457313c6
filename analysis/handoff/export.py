"""Writes a part of a case in one of the formats."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import IO

import polars as pl

from analysis.handoff.claim_review import claim_reviews
from analysis.handoff.graph_files import gexf, graphml
from analysis.handoff.pseudonyms import Pseudonyms
from analysis.handoff.selection import PARENTS, Selection, in_parts
from analysis.scope import Scope
from core import decisions
from core.case import Case
from core.errors import InputError
from core.scratch import scratch_folder
from core.spreadsheet import safe_csv
from graph_models.case_node import require_whole
from graph_models.graph import Graph, Record
from graph_models.queries import exports, handoff
from ingest.rows import VERDICTS

# Each format's file suffix, and the tables that it can hold, with the default first.
FORMATS = {
    "csv": ("csv", ("posts", "accounts", "edges")),
    "parquet": ("parquet", ("posts", "accounts", "edges")),
    "gexf": ("gexf", ("accounts", "posts")),
    "graphml": ("graphml", ("accounts", "posts")),
    "claimreview": ("jsonld", ("claims",)),
    "ids": ("txt", ("posts", "accounts")),
}
MOST_POSTS_IN_A_GRAPH = 2_000_000  # such a file is over a gigabyte
_APPEARANCES = 10

Parts = Iterable[pl.DataFrame]
Shown = Callable[[Parts, str], Parts]  # a table as it may leave the case, given what its ids name


@dataclass(frozen=True)
class Export:
    format: str
    table: str | None = None
    pseudonymise: bool = False
    candidates: bool = False
    publisher: str | None = None

    def __post_init__(self) -> None:
        if self.format not in FORMATS:
            raise InputError(f"The format is one of: {', '.join(FORMATS)}.")
        tables = FORMATS[self.format][1]
        object.__setattr__(self, "table", self.table or tables[0])
        if self.table not in tables:
            raise InputError(f"The format {self.format} holds {' or '.join(tables)}, not {self.table}.")
        if self.pseudonymise and self.format in ("ids", "claimreview"):
            raise InputError(f"The format {self.format} consists of what pseudonyms hide. Choose another.")

    @property
    def file_name(self) -> str:
        return f"{self.table}.{FORMATS[self.format][0]}"

    def write(self, case: Case, graph: Graph, scope: Scope, file: IO[bytes]) -> int:
        """Returns how many rows, nodes or claims it wrote."""
        require_whole(graph)
        selection = Selection(case, graph, scope, self.candidates)
        if self.format == "claimreview":
            claims = _checked_claims(case, graph, scope, selection)
            file.write(claim_reviews(claims, self.publisher))
            return len(claims)
        if self.format == "ids":
            ids = selection.post_ids() if self.table == "posts" else selection.accounts().select("id")
            ids.write_csv(file, include_header=False, quote_style="never")
            return len(ids)

        def shown(parts: Parts, of: str) -> Parts:
            return in_parts(Pseudonyms(case, scope).table(parts, of)) if self.pseudonymise else parts

        if self.format in ("gexf", "graphml"):
            nodes, edges = (_cascades if self.table == "posts" else _network)(selection, shown)
            names = (name for name in ("handle", "author_handle", "id") if name in nodes.columns)
            render = gexf if self.format == "gexf" else graphml
            file.writelines(map(str.encode, render(nodes.with_columns(label=pl.coalesce(names)), edges)))
            return len(nodes)

        if self.table == "posts":
            parts, rows = shown(selection.posts(), "post"), selection.post_count
        else:
            table = selection.accounts() if self.table == "accounts" else selection.interactions()
            parts, rows = shown(in_parts(table), "account"), len(table)
        if self.format == "csv":
            file.writelines(safe_csv(part, header=not number) for number, part in enumerate(parts))
        else:
            _write_parquet(case, parts, file)
        return rows


def _write_parquet(case: Case, parts: Parts, file: IO[bytes]) -> None:
    """Polars cannot append to a file, but it can join files without holding them."""
    with scratch_folder(case) as scratch:
        for number, part in enumerate(parts):
            part.write_parquet(scratch / f"{number:06}", compression="lz4")
        pl.scan_parquet(sorted(scratch.iterdir()), glob=False).sink_parquet(file)


def _network(selection: Selection, shown: Shown) -> tuple[pl.DataFrame, pl.DataFrame]:
    edges = selection.interactions()
    nodes = selection.accounts(edges["target"])
    return pl.concat(shown(in_parts(nodes), "account")), pl.concat(shown(in_parts(edges), "account"))


def _cascades(selection: Selection, shown: Shown) -> tuple[pl.DataFrame, pl.DataFrame]:
    """A parent outside the scope is a node with nothing but its id, so that its cascade holds together."""
    if selection.post_count > MOST_POSTS_IN_A_GRAPH:
        raise InputError(
            f"A graph file may hold {MOST_POSTS_IN_A_GRAPH:,} posts, and this would hold "
            f"{selection.post_count:,}. Narrow the scope, or export CSV or Parquet, which name each parent."
        )
    posts = pl.concat(shown(selection.posts(), "post"))
    edges = posts.unpivot(list(PARENTS), index="id").drop_nulls()
    # A reply may also quote its parent, and Gephi takes one edge between two nodes.
    edges = edges.select(kind="variable", source="id", target="value", weight=1).unique(
        ["source", "target"], keep="first", maintain_order=True
    )
    outside = edges.select(id="target").unique(maintain_order=True).join(posts, on="id", how="anti")
    return pl.concat([posts.drop(*PARENTS), outside], how="diagonal"), edges


def _checked_claims(case: Case, graph: Graph, scope: Scope, selection: Selection) -> list[Record]:
    """Those with a verdict and, if there is a scope, a confirmed post in it."""
    links = exports.stances(graph, VERDICTS)
    posts = pl.concat(part.select("id", "url", "deleted") for part in selection.posts(among=links["id"]))
    links = links.join(posts, on="id", maintain_order="right")
    shown = links.filter(~pl.col("deleted"), stance="expresses").drop_nulls("url")
    urls = dict(shown.group_by("claim").agg(pl.col("url").head(_APPEARANCES)).rows())
    wanted = {scope.claim} if scope.claim else set(links["claim"])
    ours = {entry.about for entry in decisions.current(case, "verdict")}
    return [
        claim | {"appearances": urls.get(claim["id"], []), "is_ours": claim["id"] in ours}
        for claim in handoff.checked_claims(graph)
        if claim["id"] in wanted or not scope
    ]

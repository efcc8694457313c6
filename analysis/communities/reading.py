"""Communities as pages, commands and reports show them."""

from typing import Any

import polars as pl

from analysis.communities import flags
from analysis.communities.partition import RANKS
from analysis.communities.settings import MAIN
from analysis.coordination.evidence import list_groups, pushes_of, ties_among
from analysis.networks import lay_out
from analysis.views import View, find_view
from core.case import Case
from core.errors import NotFoundError
from graph_models.graph import Graph
from graph_models.queries.accounts import account_cards
from graph_models.queries.communities import claims_of, member_rows

Record = dict[str, Any]

MEASURES = (
    "conductance",
    "few_sources",
    "retweet_share",
    "synchrony",
    "copied_text",
    "created_together",
    "false_claims",
)
ORDERS = {"size": ("number",), "suspicion": (-pl.col("suspicion"), "number")}
MEMBERS_A_PAGE = 200  # so that most campaigns can be reviewed in one go
_CARD = ("id", "number", "size", "inner", "outer", "leaders", "suspicion", "suspicious", "reasons", *MEASURES)
_REVIEW = ("flag", *flags.STATES, "newcomers")
_AWAITS_REVIEW = (
    pl.when(pl.col("flag").is_null())
    .then("suspicious")
    .otherwise((pl.col("newcomers") > 0) & ((pl.col("flagged") > 0) | pl.col("suspicious")))
)
_DRAWN = 300


class Communities:
    """One stored view, with people's flags."""

    def __init__(self, case: Case, graph: Graph, view: View) -> None:
        self.case, self.graph, self.view = case, graph, view

    @property
    def _table(self) -> pl.LazyFrame:
        return self.view.table("communities").join(
            flags.found_again(self.case, self.view).lazy(), on="community", how="left"
        )

    def count(self) -> int:
        return int(self.view.table("communities").select(pl.len()).collect().item())

    def listed(self, order: str = "size", skip: int = 0, limit: int | None = None) -> list[Record]:
        return self._cards(self._table.sort(*ORDERS[order]).slice(skip, limit))

    def queue(self, limit: int) -> list[Record]:
        """Suspicious communities that nobody has reviewed, and reviewed ones with newcomers."""
        return self._cards(self._table.filter(_AWAITS_REVIEW).sort(*ORDERS["suspicion"]).head(limit))

    def continuing(self, flag: str) -> list[Record]:
        return self._cards(self._table.filter(pl.col("flag") == flag).sort("number"))

    def _cards(self, table: pl.LazyFrame) -> list[Record]:
        return self._with_leaders(table.select(*_CARD, *_REVIEW).collect().to_dicts())

    def _with_leaders(self, rows: list[Record]) -> list[Record]:
        cards = account_cards(self.graph, [leader for row in rows for leader in row["leaders"]])
        return [row | {"leaders": [cards[one] for one in row["leaders"] if one in cards]} for row in rows]

    def row(self, name: str) -> Record:
        """By its id or number."""
        for row in (
            self._table.filter((pl.col("id") == name) | (pl.col("number").cast(pl.String) == name))
            .collect()
            .to_dicts()
        ):
            return row
        raise NotFoundError(
            f"This case has no community {name} now. An id names one exact set of members, and a later "
            "analysis may regroup them. Flags are kept under Flags."
        )

    def members(self, row: Record) -> pl.DataFrame:
        """Each one's ranks, whether it `acts` or is only acted on, its `pushes` and its review's `state`."""
        states = (
            flags.reviewed(self.case)
            .filter(pl.col("flag") == pl.lit(row["flag"], pl.String))
            .select("id", "state")
        )
        pushes = (
            self.view.table("acts")
            .filter(pl.col("group") == pl.lit(row["group"], pl.String))
            .group_by(id="author")
            .agg(pushes=pl.col("push").n_unique())
        )
        return (
            self.view.table("members")
            .filter(pl.col("community") == row["community"])
            .join(states.lazy(), on="id", how="left")
            .join(pushes, on="id", how="left")
            .sort("pagerank", "pushes", "id", descending=[True, True, False], nulls_last=True)
            .select("id", "node", *RANKS, "acts", "pushes", "state")
            .collect()
        )

    def details(self, name: str, page: int = 1) -> Record:
        row = self.row(name)
        members = self.members(row)
        ids, shown = (
            members["id"].to_list(),
            members.drop("node").slice((page - 1) * MEMBERS_A_PAGE, MEMBERS_A_PAGE),
        )
        profiles = member_rows(self.graph, shown["id"].to_list())
        sources = row["sources"] or []
        cards = account_cards(self.graph, [source["account"] for source in sources])
        within = pl.col("members").list.eval(pl.element().is_in(ids)).list.mean() > 0.5
        return {
            "community": self._with_leaders([{key: row[key] for key in (*_CARD, *_REVIEW)}])[0]
            | {"group": row["group"], "pushes": row["pushes"]},
            "evidence": row["evidence"],
            "pushes": [] if row["group"] is None else pushes_of(self.view, row["group"]),
            "ties": ties_among(self.view, ids),
            "explained": list_groups(self.view)
            .filter(~pl.col("suspicious"), within)
            .drop("members")
            .head(5)
            .collect()
            .to_dicts(),
            "members": [
                profiles[member["id"]] | member for member in shown.to_dicts() if member["id"] in profiles
            ],
            "sources": [source | {"account": cards.get(source["account"])} for source in sources],
            "words": row["words"] or [],
            "hours": row["hours"] or [],
            "claims": claims_of(self.graph, ids),
        }

    def map(self, layout: str) -> Record:
        """The largest communities and all suspicious ones, placed by their interactions."""
        shown = self._table.sort(~pl.col("suspicious"), "number").head(_DRAWN)
        nodes = shown.select(
            "id",
            "size",
            "suspicious",
            node="community",
            label="Community " + pl.col("number").cast(pl.String),
        )
        return _drawing(nodes.collect(), self.view.table("links"), layout, self.count())

    def members_map(self, name: str, layout: str) -> Record:
        """Its highest-ranked members."""
        row = self.row(name)
        members = self.members(row).head(_DRAWN)
        cards = account_cards(self.graph, members["id"].to_list())
        labels = [
            f"@{handle}" if (handle := cards.get(one, {}).get("handle")) else one for one in members["id"]
        ]
        nodes = members.select(
            "id",
            "node",
            size=pl.col("pagerank").fill_null(1),
            suspicious=pl.col("pushes").is_not_null(),
            label=pl.Series(labels),
        )
        ties = (
            self.view.table("ties")
            .select(
                pl.col("source", "target").replace_strict(nodes["id"], nodes["node"], default=None), "weight"
            )
            .drop_nulls()
        )
        edges = pl.concat(
            [
                self.view.table("edges").with_columns(inferred=False),
                ties.head(5 * _DRAWN).with_columns(inferred=True),
            ]
        )
        return _drawing(nodes, edges, layout, row["size"])


def _drawing(nodes: pl.DataFrame, edges: pl.LazyFrame, layout: str, total: int) -> Record:
    places = pl.col("source", "target").replace_strict(
        nodes["node"], pl.int_range(len(nodes), eager=True), default=None, return_dtype=pl.Int64
    )
    among = edges.with_columns(places).drop_nulls().sort("source", "target").collect()
    x, y = lay_out(len(nodes), among, layout).T
    return {
        "nodes": nodes.drop("node").with_columns(x=x, y=y).to_dicts(),
        "edges": among.to_dicts(),
        "total": total,
    }


def main_communities(case: Case, graph: Graph) -> Communities | None:
    """Those of the whole case, if they have been found."""
    view = find_view(case, graph, MAIN)
    return Communities(case, graph, view) if view else None


def account_measures(case: Case, graph: Graph) -> pl.DataFrame | None:
    """For models: each member's `id`, its ranks and its community's measures. None of them uses a label."""
    view = find_view(case, graph, MAIN)
    if not view or view.stale:
        return None
    unlabelled = [name for name in MEASURES if name != "false_claims"]
    communities = view.table("communities").select("community", *unlabelled, community_size="size")
    return (
        view.table("members")
        .select("id", "community", *RANKS)
        .join(communities, on="community")
        .drop("community")
        .collect()
    )

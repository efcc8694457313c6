"""The job that finds a scope's communities, ranks its accounts and weighs suspicion."""

from concurrent.futures import wait
from dataclasses import replace
from functools import partial
from typing import Any

import polars as pl

from analysis.communities import measures, partition
from analysis.communities.interactions import interaction_graph
from analysis.communities.portraits import portraits
from analysis.communities.settings import MAIN, Settings
from analysis.communities.suspicion import judge
from analysis.coordination import update as coordination
from analysis.coordination.options import ALGORITHMS
from analysis.views import View, digest, find_view, publish_view
from core import choices
from core.case import Case
from core.progress import Progress
from core.wording import counted
from graph_models.columns import property_map, write_rows
from graph_models.graph import Graph
from graph_models.queries.claims import untrue_versions
from graph_models.results import Run, current_results
from graph_models.schema import COMMUNITY, MEMBER_OF, USER

_CANCEL_SECONDS = 0.2
_TEXTS = pl.List(pl.String)
_JUDGED: dict[str, Any] = {
    "suspicion": pl.Float64,
    "suspicious": pl.Boolean,
    "reasons": _TEXTS,
    "evidence": pl.List(pl.Struct({"measure": pl.String, "text": pl.String, "posts": _TEXTS})),
}


def update_communities(case: Case, graph: Graph, progress: Progress, **parameters: Any) -> dict[str, Any]:
    settings = Settings(**parameters)
    last = current_results(graph).get(settings.view)
    chosen = last.details if last else choices.recall(case, settings.view)
    algorithm = settings.algorithm or chosen.get("algorithm", ALGORITHMS[0])
    run = Run(graph, settings.view, (COMMUNITY, MEMBER_OF) if settings.view == MAIN else ())
    progress("Reading the posts")
    selection, verdicts = coordination.Selection(case, graph, settings.scope), digest(*untrue_versions(graph))
    find_groups = partial(
        coordination.coordination_in, selection, coordination.Settings(settings.scope), progress
    )
    inputs = digest(selection.inputs, algorithm)
    if (view := find_view(case, graph, settings.view)) and view.reflects(inputs):
        find_groups()
        if view.details["verdicts"] == verdicts:
            return view.details
        progress("Weighing suspicion")
        return _weigh_again(selection, replace(run, id=view.run, writes=()), view, verdicts)

    accounts, edges = interaction_graph(selection, settings.interactions)
    # GDS works on one core, and the search for groups on the others.
    with partition.ranking(graph, accounts, edges, algorithm) as ranking:
        together = find_groups()
        while not wait([ranking], _CANCEL_SECONDS).done:
            progress("Finding communities and ranks")
        accounts, how = ranking.result()
    found = {name: together.table(name).collect() for name in ("groups", "acts", "ties")}
    accounts = partition.with_campaigns_apart(accounts, found["groups"])
    members = accounts.drop_nulls("community")
    communities, links = partition.describe(members, edges)

    progress("Weighing suspicion")
    posts = measures.posts_of(selection, members)
    communities = measures.measure(selection, communities, members, posts, found["ties"])
    communities = communities.join(_pushes(together), on="group", how="left", maintain_order="left")
    communities = communities.join(
        portraits(selection.snapshot, posts), on="community", how="left", maintain_order="left"
    )
    communities = _judged(selection, communities, posts)

    if settings.view == MAIN:
        progress("Writing communities and ranks")
        run.add_nodes(
            COMMUNITY, communities.select("id", *(name for name in COMMUNITY.derived if name != "run"))
        )
        belonging = members.join(communities.select("community", end="id"), on="community")
        run.add_relationships(MEMBER_OF, belonging.select("end", start="id"))
        run.set_properties(USER, accounts.select("id", *partition.RANKS).drop_nulls())
    acts = pl.col("node").is_in(edges["source"].implode()) | pl.col("group").is_not_null()
    tables = {
        "communities": communities,
        "members": members.with_columns(acts=acts),
        "edges": edges,
        "links": links,
    }
    details = {
        "inputs": inputs,
        "verdicts": verdicts,
        "algorithm": algorithm,
        "modularity": partition.modularity(communities),
        "summary": _summary(communities),
    }
    if settings.view == MAIN:
        choices.remember(case, MAIN, {"algorithm": algorithm})
    return publish_view(case, run, found | tables, details | how).details


def _judged(
    selection: coordination.Selection, communities: pl.DataFrame, posts: pl.DataFrame
) -> pl.DataFrame:
    """With the columns that depend on people's verdicts."""
    false_claims = measures.false_claims(selection, communities, posts)
    measured = communities.with_columns(false_claims)
    return measured.with_columns(
        pl.DataFrame([judge(row) for row in measured.iter_rows(named=True)], _JUDGED)
    )


def _weigh_again(selection: coordination.Selection, run: Run, view: View, verdicts: str) -> dict[str, Any]:
    """A verdict moves nobody to another community, so the view's run stays, with all that rests on it."""
    tables = view.tables()
    posts = measures.posts_of(selection, tables["members"])
    communities = tables["communities"] = _judged(selection, tables["communities"], posts)
    if run.name == MAIN:
        changed = communities.select("id", *(name for name in _JUDGED if name in COMMUNITY.derived))
        properties = property_map(changed, changed.columns)
        statement = f"MATCH (g:Community {{id: $id[i]}}) WHERE g.run = $run SET g += {properties}"
        write_rows(run.graph, statement, changed, run=run.id)
    details = view.details | {"verdicts": verdicts, "summary": _summary(communities)}
    return publish_view(selection.case, run, tables, details).details


def _pushes(together: View) -> pl.DataFrame:
    pushes = (
        together.table("acts")
        .sort("time", "post")
        .group_by("group", "push")
        .agg("post", size=pl.len(), seconds=(pl.col("time").max() - pl.col("time").min()) / 1000)
    )
    typical = (
        pushes.sort("size", "push")
        .group_by("group")
        .agg(
            turnout=pl.col("size").median(),
            spread=pl.col("seconds").median().ceil().clip(1).cast(pl.Int64),
            synchrony_posts=pl.col("post").last(),
        )
    )
    examples = pl.col("synchrony_posts").list.head(measures.EXAMPLES)
    groups = together.table("groups").select("group", "pushes", "actions")
    return groups.join(typical.with_columns(examples), on="group").collect()


def _summary(communities: pl.DataFrame) -> str:
    if communities.is_empty():
        return "No two known accounts interact in this data."
    accounts, suspicious = communities["size"].sum(), communities["suspicious"].sum()
    found = counted(len(communities), "community", "communities")
    return f"{found} among {accounts:,} accounts, {suspicious:,} suspicious."

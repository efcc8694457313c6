"""The job that writes spreaders, for just the claims whose posts, decisions or surroundings have changed."""

from typing import Any

import polars as pl

from analysis.spread.coverage import update_coverage
from analysis.spread.exposure import update_exposure
from analysis.spread.roles import DENIES, EXPRESSES, Spread
from analysis.spread.summary import seconds_since_check, summaries
from core.case import Case
from core.progress import Progress
from core.wording import counted
from graph_models.graph import Graph
from graph_models.queries import claims as queries
from graph_models.queries import exports
from graph_models.results import Run
from graph_models.schema import DEBUNKED, SPREAD, SUMMARY


def update_spread(case: Case, graph: Graph, progress: Progress) -> dict[str, Any]:
    run = Run(graph, "spread")
    claims = queries.outdated_claims(graph)
    if len(claims):
        progress("Looking at the whole collection")
        update_coverage(case, graph)
        update_exposure(case, graph)
        progress("Reading cascades")
        about = queries.posts_about(graph, claims["claim"].to_list())
        spread = Spread.of(graph, about)
        progress("Following each claim")
        roles = spread.roles()
        members = exports.memberships(graph, roles.filter(EXPRESSES)["author"].unique().to_list())
        run.add_nodes(SUMMARY, summaries(spread, roles, claims, about, members))
        progress("Writing spreaders")
        edges = roles.join(claims, on="claim").with_columns(
            before_check=seconds_since_check(pl.col("first_at")) < 0
        )
        for kind, stance in ((SPREAD, EXPRESSES), (DEBUNKED, DENIES)):
            chosen = edges.filter(stance).sort("claim", "rank", descending=True)
            run.add_relationships(
                kind,
                chosen.select(
                    *(name for name in kind.properties if name != "run"), start="author", end="claim"
                ),
            )
    run.switch_claims(claims["claim"].to_list())
    if claims.is_empty():
        return {"summary": "Spreaders are up to date."}
    return {"summary": f"The spread of {counted(len(claims), 'claim')} was updated."}

"""The job that writes spreaders, for just the claims whose posts, decisions or surroundings have changed."""

from typing import Any

import polars as pl

from analysis.spread.batches import in_batches
from analysis.spread.coverage import update_coverage
from analysis.spread.exposure import update_exposure
from analysis.spread.repeaters import prepare_repeaters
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
    run, claims = Run(graph, "spread"), queries.outdated_claims(graph)
    if claims.is_empty():
        run.switch_claims([])  # which clears away what a killed run left
        return {"summary": "Spreaders are up to date."}
    progress("Looking at the whole collection")
    update_coverage(case, graph)
    update_exposure(case, graph)
    batches = in_batches(claims, "posts")
    for number, some in enumerate(batches):
        progress("Following each claim", number / len(batches))
        _write(run, some)
        run.switch_claims(some["claim"].to_list())
    progress("Finding repeat spreaders")
    prepare_repeaters(case, graph)
    return {"summary": f"The spread of {counted(len(claims), 'claim')} was updated."}


def _write(run: Run, claims: pl.DataFrame) -> None:
    about = queries.posts_about(run.graph, claims["claim"].to_list())
    spread = Spread.of(run.graph, about)
    roles = spread.roles()
    members = exports.memberships(run.graph, roles.filter(EXPRESSES)["author"].unique().to_list())
    run.add_nodes(SUMMARY, summaries(spread, roles, claims, about, members))
    edges = roles.join(claims, on="claim").with_columns(
        before_check=seconds_since_check(pl.col("first_at")) < 0
    )
    for kind, stance in ((SPREAD, EXPRESSES), (DEBUNKED, DENIES)):
        chosen = edges.filter(stance).sort("claim", "rank", descending=True)
        held = (name for name in kind.properties if name != "run")
        run.add_relationships(kind, chosen.select(*held, start="author", end="claim"))

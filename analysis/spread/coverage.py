"""Which days the case holds, so that a gap in the collection is not taken for silence."""

from datetime import date, timedelta
from itertools import groupby
from typing import Any

import polars as pl

from analysis.snapshot import IS_COLLECTED, TRUSTED_TIME, Snapshot
from core.case import Case
from graph_models.graph import Graph
from graph_models.results import Run, fresh_details

LEAD_DAYS = 7
_LISTED_GAPS = 8


def update_coverage(case: Case, graph: Graph) -> None:
    if not fresh_details(graph, "coverage"):
        run = Run(graph, "coverage")
        days = posts_by_day(case, graph)
        run.publish({"days": days, "summary": f"The case holds posts from {len(days):,} days."})


def posts_by_day(case: Case, graph: Graph) -> dict[str, int]:
    dates = Snapshot(case, graph).posts.filter(IS_COLLECTED).select(day=TRUSTED_TIME.dt.date())
    counts = dates.drop_nulls().group_by("day").len().sort("day").cast({"day": pl.String})
    return dict(counts.collect().iter_rows())


def gaps_around(days: dict[str, int], first_at: str, last_at: str) -> dict[str, Any]:
    """What the case holds from the week before a claim's first post, and the empty days until its last."""
    first, last = date.fromisoformat(first_at[:10]), date.fromisoformat(last_at[:10])
    span = [first + timedelta(number) for number in range(-LEAD_DAYS, (last - first).days + 1)]
    runs = [list(run) for is_held, run in groupby(span, lambda day: str(day) in days) if not is_held]
    return {
        "posts_in_week_before": sum(days.get(str(day), 0) for day in span[:LEAD_DAYS]),
        "empty_days": sum(map(len, runs)),
        "gaps": [{"from": str(run[0]), "to": str(run[-1])} for run in runs[:_LISTED_GAPS]],
    }

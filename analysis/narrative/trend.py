"""How many posts a thematic field has over time, beside other fields, X's counts or its communities."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.communities.settings import MAIN
from analysis.narrative.bursts import is_bursting, runs, usual_level
from analysis.narrative.count_files import CountFile
from analysis.narrative.matching import Mask
from analysis.narrative.timeline import DAY, HOUR, Seconds, Timeline, Values, iso, rolling_mean
from analysis.scope import Scope
from analysis.snapshot import Snapshot
from analysis.views import find_view
from core.case import Case
from core.errors import InputError
from core.query import parse_query, spelt_out
from graph_models.graph import Graph

Series = dict[str, Any]

MOST_POINTS = 40_000
MOST_COMPARED = 8
_SHOWN_COMMUNITIES = 6


@dataclass(frozen=True)
class Step:
    seconds: int
    mean_window: int
    burst_window: int


STEPS = {"day": Step(DAY, 7, 29), "hour": Step(HOUR, 24, 7 * 24 + 1)}


@dataclass(frozen=True)
class View:
    by: str = "day"
    window: int | None = None  # of the rolling mean, in steps
    split: bool = False  # by community
    continuous: bool = False  # the collection never paused, so a time without any post is a zero


def trend(
    case: Case,
    graph: Graph,
    scope: Scope,
    view: View,
    fields: Mapping[str, str] | None = None,
    files: Sequence[CountFile] = (),
) -> dict[str, Any]:
    """The first series is at the top level, and the others are `compared`.

    Each of `fields` is a query that takes the place of the scope's. Without a query, they or the files lead.
    """
    scopes = {name: replace(scope, query=query) for name, query in (fields or {}).items()}
    if len(scopes) + len(files) > MOST_COMPARED:
        raise InputError(f"One chart compares up to {MOST_COMPARED} fields and files. Leave some out.")
    named = list(scopes.items())
    stands_alone = not scopes and (scope.timeless() or not files)
    if (scope.query or stands_alone) and scope not in scopes.values():
        named.insert(0, (scope.query or scope.timeless().describe(graph), scope))
    snapshot = Snapshot(case, graph)
    timeline = Timeline.of(snapshot)
    spans = [file.starts for file in files] + [timeline.minutes] * bool(named)
    chart = _Chart(timeline, view, _edges(spans, [scope, *scopes.values()], view.by))
    masks = [part.mask(case, graph, snapshot) for _, part in named]
    series = [chart.of_posts(name, part, mask) for (name, part), mask in zip(named, masks, strict=True)]
    series += [chart.of_file(file) for file in files]
    communities: list[Series] = []
    if view.split and named:
        communities += _by_community(_community_numbers(case, graph, snapshot), chart, named[0][1], masks[0])
    return series[0] | {
        "by": view.by,
        "window": chart.window,
        "until": iso(chart.edges[-1]),
        "held": _numbers(chart.held),
        "compared": series[1:],
        "communities": communities,
    }


def as_table(result: dict[str, Any]) -> pl.DataFrame:
    """A row for each series and time. A gap's count is empty."""
    rows = [
        {"series": series["name"], **point}
        for series in (result, *result["compared"], *result["communities"])
        for point in series["counts"]
    ]
    return pl.DataFrame(rows, {"series": pl.String, "time": pl.String, "count": pl.Int64, "mean": pl.Float64})


class _Chart:
    def __init__(self, timeline: Timeline, view: View, edges: Seconds) -> None:
        self.timeline, self.view, self.edges = timeline, view, edges
        self.step = STEPS[view.by]
        self.window = view.window or self.step.mean_window
        self.times = [iso(edge) for edge in edges.tolist()]
        self.held = timeline.counts(timeline.held, edges, view.continuous)

    def of_posts(self, name: str, scope: Scope, mask: Mask) -> Series:
        tally, untimed = self.timeline.tally(mask)
        counts = self.timeline.counts(tally, self.edges, self.view.continuous)
        return self._series(name, counts, self.held) | {
            "scope": scope.as_json(),
            "read_as": spelt_out(parse_query(scope.query)) if scope.query else None,
            "total": int(tally.sum()) + untimed,
            "untimed": untimed,
        }

    def of_file(self, file: CountFile) -> Series:
        if (file.ends - file.starts).max() > self.step.seconds:
            raise InputError(f"{file.name} counts by longer steps than the {self.view.by}. Choose the day.")
        counts = file.counts(self.edges)
        is_shown = (file.ends > self.edges[0]) & (file.ends <= self.edges[-1])
        facts = {"scope": None, "read_as": None, "total": int(file.posts[is_shown].sum()), "untimed": 0}
        return self._series(file.name, counts, None) | facts

    def _series(self, name: str, counts: Values, held: Values | None) -> Series:
        means = np.where(np.isnan(counts), np.nan, rolling_mean(counts, self.window))
        points = zip(self.times, _numbers(counts), _numbers(means, 2), strict=False)
        return {
            "name": name,
            "counts": [{"time": time, "count": count, "mean": mean} for time, count, mean in points],
            "bursts": list(self._bursts(counts, held)),
            "gaps": [self._span(*run) for run in runs(np.isnan(counts))],
        }

    def _bursts(self, counts: Values, held: Values | None) -> Iterator[dict[str, Any]]:
        window = self.step.burst_window
        usual = usual_level(counts, window)
        # More posts of every kind may only mean that more was collected.
        others = np.zeros_like(counts) if held is None else held - counts
        others_doubled = others > 2 * usual_level(others, window) + 1
        for start, end in runs(is_bursting(counts, usual, window)):
            peak = start + int(counts[start:end].argmax())
            yield self._span(start, end) | {
                "posts": int(counts[start:end].sum()),
                "peak": int(counts[peak]),
                "usual": float(usual[peak]),
                "others_rose_too": bool(others_doubled[peak]),
            }

    def _span(self, start: int, end: int) -> dict[str, Any]:
        return {"since": self.times[start], "until": self.times[end]}


def _edges(spans: list[Seconds], scopes: list[Scope], by: str) -> Seconds:
    """From the first to the last thing that was collected within the scopes' time."""
    times, step = np.concatenate([np.empty(0, np.int64), *spans]), STEPS[by].seconds
    if not len(times):
        return np.zeros(1, np.int64)
    since, until = zip(*(scope.span() for scope in scopes), strict=True)
    first, last = int(max(min(since), times.min()) // step), int(min(max(until) - 1, times.max()) // step)
    if last - first >= MOST_POINTS:
        raise InputError(
            f"The data spans {last - first + 1:,} {by}s, from {iso(first * step)[:10]} to "
            f"{iso(last * step)[:10]}, and a chart takes {MOST_POINTS:,}. Narrow it with since and until."
        )
    return np.arange(first, max(last + 1, first) + 1) * step


def _community_numbers(case: Case, graph: Graph, snapshot: Snapshot) -> NDArray[np.integer]:
    """For each row of `Snapshot.posts`, the number of its author's community, or 0."""
    if not (found := find_view(case, graph, MAIN)):
        raise InputError("This case's communities have not been found yet. Run `whospread communities`.")

    def compute() -> pl.DataFrame:
        members = found.table("members").join(found.table("communities"), on="community")
        numbered = snapshot.posts.join(
            members.select("number", author="id"), on="author", how="left", maintain_order="left"
        )
        return numbered.select(pl.col("number").fill_null(0).cast(pl.Int32)).collect(engine="streaming")

    return snapshot.table(f"communities-{found.folder.name}", compute).collect()["number"].to_numpy()


def _by_community(numbers: NDArray[np.integer], chart: _Chart, scope: Scope, mask: Mask) -> Iterator[Series]:
    """The communities that hold most of the posts, and then everyone else."""
    posts = np.bincount(numbers[chart.timeline.collected(mask)], minlength=1)[1:]
    largest = np.argsort(-posts, kind="stable")[: min(_SHOWN_COMMUNITIES, np.count_nonzero(posts))] + 1
    for number in largest.tolist():
        members = replace(scope, community=str(number))
        yield chart.of_posts(f"Community {number}", members, mask & (numbers == number))
    others = chart.of_posts("Everyone else", scope, mask & ~np.isin(numbers, largest))
    if others["total"]:
        yield others | {"scope": None}


def _numbers(values: Values, decimals: int = 0) -> list[float | None]:
    series = pl.Series(values, nan_to_null=True)
    return (series.round(decimals) if decimals else series.cast(pl.Int64)).to_list()

"""Every kind of job. Each imports its code only when it runs, so that queuing one stays cheap."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.case import Case
from core.progress import Progress
from graph_models.graph import Graph

QUEUES = ("graph", "search", "training")  # apart, so that a trace never waits behind a model

Result = dict[str, Any]  # with a one-line `summary`
Step = tuple[str, dict[str, Any]]  # a kind of job and its parameters


@dataclass(frozen=True)
class Kind:
    title: str
    queue: str
    run: Callable[..., Result]  # takes the case, the graph, progress and the job's parameters
    writes: str | None  # two jobs that write the same thing never run together
    cancellable: bool = True
    essential: bool = False  # what follows it makes no sense if it fails


def _read_upload(
    case: Case, graph: Graph, progress: Progress, upload: str, options: dict[str, Any]
) -> Result:
    from ingest.output import ReadOptions
    from ingest.uploads import stage_upload

    manifest = stage_upload(case, upload, ReadOptions(**options), progress)
    return {"import": manifest.id, "summary": f"{manifest.name}: {manifest.summary}"}


def _load(case: Case, graph: Graph, progress: Progress) -> Result:
    from graph_models.case_node import counts
    from ingest.loading import load_changes
    from ingest.store import describe_counts

    load_changes(case, graph, progress)
    return {"summary": f"The case holds {describe_counts(counts(graph))}."}


def _undo(case: Case, graph: Graph, progress: Progress, sha256: str) -> Result:
    from ingest.store import ImportStore

    ImportStore(case).retire(sha256)
    return _load(case, graph, progress)


def _spread(case: Case, graph: Graph, progress: Progress) -> Result:
    from analysis.spread.update import update_spread

    return update_spread(graph, progress)


def _index(case: Case, graph: Graph, progress: Progress) -> Result:
    from analysis.search import update_index

    return update_index(case, graph, progress)


def _match(case: Case, graph: Graph, progress: Progress) -> Result:
    from analysis.tracing import Tracer

    return Tracer.of(case, graph).update_matches(progress)


def _suggest(case: Case, graph: Graph, progress: Progress, **parameters: Any) -> Result:
    from analysis.tracing import update_suggestions

    return update_suggestions(case, graph, progress, **parameters)


def _communities(case: Case, graph: Graph, progress: Progress, **parameters: Any) -> Result:
    from analysis.communities import update_communities

    return update_communities(graph, progress, **parameters)


def _scores(case: Case, graph: Graph, progress: Progress) -> Result:
    from analysis.scoring import update_scores

    return update_scores(case, graph, progress)


def _train(case: Case, graph: Graph, progress: Progress, **parameters: Any) -> Result:
    from analysis.scoring import train

    return train(case, graph, progress, **parameters)


def _evaluate(case: Case, graph: Graph, progress: Progress, **parameters: Any) -> Result:
    from analysis.scoring import evaluate

    return evaluate(case, graph, progress, **parameters)


KINDS = {
    "read": Kind("Read an upload", "graph", _read_upload, None, essential=True),
    # Stopped half-way, these two would leave the graph between two states.
    "load": Kind("Update the graph", "graph", _load, "imports", cancellable=False, essential=True),
    "undo": Kind("Undo an import", "graph", _undo, "imports", cancellable=False, essential=True),
    "spread": Kind("Spreaders", "graph", _spread, "spread"),
    "communities": Kind("Communities and PageRank", "graph", _communities, "communities"),
    "index": Kind("Search index", "search", _index, "index"),
    "match": Kind("Match claims", "search", _match, "matches"),
    "suggest": Kind("Suggest claims", "search", _suggest, "suggestions"),
    "scores": Kind("Bi-GCN scores", "training", _scores, "scores"),
    "train": Kind("Train a model", "training", _train, "scores"),
    "evaluate": Kind("Evaluate a model", "training", _evaluate, None),
}
LOAD: list[Step] = [("load", {})]
INDEX: list[Step] = [("index", {})]
SPREAD: list[Step] = [("spread", {})]
MATCHING: list[Step] = [("match", {}), *SPREAD]
ANALYSIS: list[Step] = [*INDEX, ("communities", {}), *MATCHING, ("suggest", {}), ("scores", {})]


def training(task: str, **parameters: Any) -> list[Step]:
    """A new stance model changes who counts as a spreader."""
    return [("train", {"task": task, **parameters}), *(MATCHING if task == "stance" else [])]

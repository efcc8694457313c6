"""Every kind of job. Each imports its code only when it runs, so that queuing one stays cheap."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

QUEUES = ("graph", "search", "training")  # apart, so that a trace never waits behind a model
IMPORTS = "imports"  # the graph jobs that need the case's own disk, so that no remote worker takes them

Result = dict[str, Any]  # with a one-line `summary`
Step = tuple[str, dict[str, Any]]  # a kind of job and its parameters


@dataclass(frozen=True)
class Kind:
    title: str
    queue: str
    function: str  # `module:name`; it takes the case, the graph, progress and the job's parameters
    writes: str | None  # two jobs that write the same thing never run together
    cancellable: bool = True
    essential: bool = False  # what follows it makes no sense if it fails

    @property
    def run(self) -> Callable[..., Result]:
        function: Callable[..., Result] = pkgutil.resolve_name(self.function)
        return function


_ALL_OR_NOTHING = {"cancellable": False, "essential": True}
KINDS = {
    "read": Kind("Read an upload", IMPORTS, "workers.importing:read_upload", None, essential=True),
    # Stopped half-way, these would leave the graph between two states.
    "load": Kind("Update the graph", IMPORTS, "workers.importing:load", "imports", **_ALL_OR_NOTHING),
    "undo": Kind("Undo an import", IMPORTS, "workers.importing:undo", "imports", **_ALL_OR_NOTHING),
    "spread": Kind("Spreaders", "graph", "analysis.spread.update:update_spread", "spread"),
    "communities": Kind(
        "Communities and ranks", "graph", "analysis.communities.update:update_communities", "communities"
    ),
    "coordination": Kind(
        "Coordination", "graph", "analysis.coordination.update:update_coordination", "communities"
    ),
    "index": Kind("Search index", "search", "analysis.search:update_index", "index"),
    "words": Kind("Word index", "search", "analysis.narrative.preparing:prepare_trends", "words"),
    "desk": Kind("Search box", "search", "analysis.desk.attention:update_desk", "desk"),
    "match": Kind("Match claims", "search", "analysis.tracing:update_matches", "matches"),
    "suggest": Kind("Suggest claims", "search", "analysis.tracing:update_suggestions", "suggestions"),
    "scores": Kind("Model scores", "training", "workers.learning:update_scores", "scores"),
    "train": Kind("Train a model", "training", "workers.learning:train", "scores"),
    "evaluate": Kind("Evaluate a model", "training", "workers.learning:evaluate", None),
    "predict": Kind("Apply a model", "training", "workers.learning:predict", "scores"),
    "assist": Kind("Share a model's folds", "training", "workers.learning:assist", None),
}
LOAD: list[Step] = [("load", {})]
INDEX: list[Step] = [("index", {})]
SPREAD: list[Step] = [("spread", {})]
MATCHING: list[Step] = [("match", {}), *SPREAD]
ANALYSIS: list[Step] = [
    *INDEX,
    ("communities", {}),
    *MATCHING,
    ("suggest", {}),
    ("words", {}),
    ("desk", {}),
    ("scores", {}),
]


def learning(job: str, request: dict[str, Any]) -> list[Step]:
    """For `train` or `evaluate`. A new stance model changes who counts as a spreader."""
    before: list[Step] = [("communities", {})] if request.get("communities") else []
    return [*before, (job, request), *(MATCHING if (job, request["task"]) == ("train", "stance") else [])]

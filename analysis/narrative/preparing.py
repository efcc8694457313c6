"""The job that builds what queries and trends read, so that the first page need not."""

from typing import Any

from analysis.narrative.by_time import all_by_time
from analysis.narrative.timeline import Timeline
from analysis.narrative.word_index import WordIndex
from analysis.snapshot import Snapshot
from core.case import Case
from core.progress import Progress
from graph_models.graph import Graph


def prepare_trends(case: Case, graph: Graph, progress: Progress) -> dict[str, Any]:
    snapshot = Snapshot(case, graph)
    progress("Indexing words")
    WordIndex(snapshot)
    progress("Ordering posts by time")
    Timeline.of(snapshot)
    all_by_time(snapshot)
    return {"summary": "Queries and trends are ready."}

"""The jobs that cross-validate, each of which lets idle workers take some of its folds."""

import secrets
from contextlib import suppress
from functools import partial
from typing import Any

from analysis.learning import predicting, refreshing, training
from core.case import Case
from core.progress import Progress
from graph_models.graph import Graph, LeaseLostError
from workers import records
from workers.catalogue import Result


def _lead(job: Any, case: Case, graph: Graph, progress: Progress, **parameters: Any) -> Result:
    team = secrets.token_hex(6)
    try:
        return dict(job(case, graph, progress, recruit=partial(_recruit, graph, team), **parameters))
    finally:
        with suppress(LeaseLostError):  # its helpers then serve whoever has the job now
            records.disband(graph, team)


def assist(case: Case, graph: Graph, progress: Progress, team: str, request: dict[str, Any]) -> Result:
    return training.assist(case, graph, progress, partial(_recruit, graph, team), **request)


def _recruit(graph: Graph, team: str, request: dict[str, Any]) -> None:
    """One at a time, and each asks for the next, so that a team grows to as many workers as are idle."""
    records.create(graph, [("assist", {"team": team, "request": request})], team)


train = partial(_lead, training.train)
evaluate = partial(_lead, training.evaluate)
predict = partial(_lead, predicting.predict)
update_scores = partial(_lead, refreshing.update_scores)

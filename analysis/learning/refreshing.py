"""The job that keeps scores up to date for `analyze`. It starts nothing slow or sensitive."""

from collections.abc import Callable
from functools import partial
from typing import Any

from analysis.learning import store
from analysis.learning.applying import Scoring
from analysis.learning.catalogue import QUICK, STARTER, UNASKED
from analysis.learning.request import Request
from analysis.learning.selection import Selection
from analysis.learning.source import has_labels
from analysis.learning.training import fit_and_store, retraining
from analysis.learning.trial import Recruit, alone
from analysis.tasks import TASKS
from core.case import Case
from core.errors import InputError
from core.progress import Progress
from graph_models import case_node
from graph_models.graph import Graph

Details = dict[str, Any]

MOST_POSTS_UNASKED = 200_000  # in the case; this many take a few minutes


def update_scores(case: Case, graph: Graph, progress: Progress, recruit: Recruit = alone) -> dict[str, Any]:
    """With no scores to refresh, it trains the first model that the labels allow, or applies the starter."""
    scoring = partial(Scoring, case, graph, progress=progress)
    used = {task: details for task in TASKS if (details := store.last_used(case, graph, task))}
    starter = used.pop("rumour") if used.get("rumour", {}).get("model") == STARTER else None
    models: dict[str, Details] = {}
    reasons = []

    def attempt(task: str, work: Callable[..., Details], *arguments: Any) -> None:
        try:
            models[task] = work(*arguments)
        except InputError as reason:
            reasons.append(str(reason))

    def has_triage() -> bool:
        return any(TASKS[task].thing == "post" and not TASKS[task].sensitive for task in models)

    for task, details in used.items():
        if details["stale"] or details.get("outdated"):
            again = scoring(task, scope=details.get("applied_to"), unasked=details.get("unasked", True))
            attempt(task, _refreshed, again, details, recruit)
        else:
            models[task] = details
    is_large = case_node.counts(graph)["tweets"] > MOST_POSTS_UNASKED
    if is_large and not has_triage():
        reasons.append("A case of this size trains a model only when asked: see `whospread train`.")
    for task in () if is_large else ("rumour", "veracity"):
        if not has_triage() and task not in used and has_labels(case, graph, task):
            attempt(task, _trained, scoring(task, unasked=True), Request(task, UNASKED), recruit)
    if "rumour" not in models and starter and not starter["stale"]:
        models["rumour"] = starter
    elif "rumour" not in models and (starter or not has_triage()):
        first = scoring("rumour", unasked=True)
        if store.described(case, "rumour", STARTER) and (starter or len(first.source.items)):
            attempt("rumour", first.apply, STARTER)
    said = [model["summary"] for model in models.values()] + reasons
    return {
        "models": models,
        "summary": " ".join(said) or "Nothing is labelled, so there is nothing to train on.",
    }


def _trained(scoring: Scoring, request: Request, recruit: Recruit) -> Details:
    fit_and_store(scoring, request, recruit)
    return scoring.apply(request.model)


def _refreshed(scoring: Scoring, details: Details, recruit: Recruit) -> Details:
    """The model is trained again only if what it learnt from has changed."""
    task, model = scoring.task.name, details["model"]
    request = retraining(scoring, model)
    if not store.described(scoring.case, task, model):
        request = Request(task, model, split=details["split"], seed=details["seed"])
    try:
        if request:
            Selection(scoring.source, request).require_labels()
        if model in QUICK and not scoring.task.sensitive:
            return _trained(scoring, request, recruit) if request else scoring.apply(model)
        if details.get("lost") and store.described(scoring.case, task, model):
            return scoring.apply(model)
    except InputError:
        scoring.withdraw()
        raise
    command = f"whospread {'train' if request else 'predict'} {task} --model {model}"
    return details | {"summary": f"The {task} scores are older than the data: run `{command}`."}

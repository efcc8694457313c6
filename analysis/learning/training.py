"""The jobs that train and evaluate."""

from typing import Any

import polars as pl

from analysis.learning import store
from analysis.learning.applying import Scoring
from analysis.learning.catalogue import STARTER
from analysis.learning.request import Request
from analysis.learning.selection import Selection, source_of
from analysis.learning.stored import recipe
from analysis.learning.trial import Recruit, Trial, alone
from analysis.stance import evaluate_stance, train_stance
from analysis.tasks import STANCE
from core.case import Case
from core.errors import InputError
from core.progress import Progress
from graph_models.graph import Graph
from graph_models.queries import matches


def evaluate(
    case: Case, graph: Graph, progress: Progress, recruit: Recruit = alone, **given: Any
) -> dict[str, Any]:
    request = Request.of(given)
    if request.task == STANCE:
        return evaluate_stance(case, graph, progress, request.split, request.seed)
    selection = Selection(source_of(case, graph, request.task), request)
    selection.check_given_labels()
    trial = Trial(selection, progress)
    if not trial.study.parts:
        raise InputError(
            "The starter learnt from all these threads, so none can test it. Label others."
            if request.model == STARTER
            else "Labels that follow from accounts or hashtags cannot test a model that reads those. Label "
            "some posts by id as well."
        )
    summary = trial.evaluation(recruit).summary
    trial.close(summary)
    return summary


def assist(case: Case, graph: Graph, progress: Progress, recruit: Recruit, **given: Any) -> dict[str, Any]:
    """Takes folds of a trial that another worker leads."""
    request = Request.of(given)
    trial = Trial(Selection(source_of(case, graph, request.task), request), progress)
    if trial.is_open:
        trial.work(recruit)
    return {"summary": f"Shared the folds of {request.model} for {request.task}."}


def train(
    case: Case, graph: Graph, progress: Progress, recruit: Recruit = alone, **given: Any
) -> dict[str, Any]:
    """Stores the model, and gives every item a score from a model that never saw its label."""
    request = Request.of(given)
    if request.task == STANCE:
        result = train_stance(case, graph, progress, request.split, request.seed)
        matches.forget_matching(graph)
        return result
    if request.shuffled or request.model == STARTER:
        raise InputError("The starter, and shuffled labels, are for `evaluate` only.")
    scoring = Scoring(case, graph, request.task, progress, request.scope)
    Selection(scoring.source, request).check_given_labels()
    fit_and_store(scoring, request, recruit)
    return scoring.apply(request.model)


def retraining(scoring: Scoring, model: str) -> Request | None:
    """How to train a stored model again, if it is from the first release or its labels have changed."""
    description = store.described(scoring.case, scoring.task.name, model)
    if not description or store.is_foreign(description):
        return None
    request = recipe(scoring.task.name, model, description)
    is_current = description["summary"].get("labels") == Selection(scoring.source, request).fingerprint
    return None if is_current else request


def fit_and_store(scoring: Scoring, request: Request, recruit: Recruit) -> None:
    case, task, model = scoring.case, request.task, request.model
    trial = Trial(Selection(scoring.source, request), scoring.progress, with_final=True)
    evaluation = trial.evaluation(recruit)
    fitted, summary = trial.final(), evaluation.summary
    about = {"task": task, "model": model, "request": request.as_json(), "summary": summary}
    # In this order, no crash leaves one model with the scores of another.
    store.keep_held_out(case, task, model, None)
    fitted.save(
        store.model_folder(case, task, model),
        about | {"stored_at": summary["at"], "unasked": scoring.unasked},
    )
    if summary["items"]:
        first = evaluation.scores.filter(pl.col("seed") == request.seed)
        store.keep_held_out(case, task, model, first.select("id", "probabilities", "doubt"))
    trial.close(summary)

"""Trains and evaluates models on the graph's cascades, and writes their scores back."""

from typing import Any

import polars as pl

from analysis.cascade_tables import cascade_tables
from analysis.stance import evaluate_stance, train_stance
from analysis.tasks import TASKS, Task
from core.case import Case
from core.errors import InputError
from core.progress import Progress
from core.splits import default_split
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.queries import exports, matches
from graph_models.results import Run, current_results
from graph_models.schema import TWEET


def evaluate(
    case: Case, graph: Graph, progress: Progress, task: str, split: str | None, seed: int
) -> dict[str, Any]:
    if task == "stance":
        return evaluate_stance(case, graph, progress, split, seed)
    posts, items, split = _tables(graph, progress, TASKS[task], split)
    from gnn import training  # imports torch, which takes seconds

    return _described(
        graph, task, training.evaluate(posts, items, split=split, seed=seed, progress=progress).summary
    )


def train(
    case: Case, graph: Graph, progress: Progress, task: str, split: str | None = None, seed: int = 0
) -> dict[str, Any]:
    """Stores the model, and gives every item a score from a model that never saw its label."""
    if task == "stance":
        result = train_stance(case, graph, progress, split, seed)
        matches.forget_matching(graph)
        return result
    run = Run(graph, f"score_{task}")
    posts, items, split = _tables(graph, progress, TASKS[task], split)
    from gnn import training

    trained = training.train(posts, items, split=split, seed=seed, progress=progress)
    progress("Writing scores")
    folder = f"models/{task}-bigcn"
    trained.save(case.folder("models").parent / folder)
    scored = TASKS[task].score_class
    scores = trained.scores.select("id", value=pl.col(scored) if scored in trained.scores.columns else 0.0)
    run.set_property(TWEET, run.name, scores.cast({"value": pl.Float64}))
    return run.publish(
        _described(graph, task, trained.summary) | {"seed": seed, "stored_in": folder, "scored": len(scores)}
    )


def update_scores(case: Case, graph: Graph, progress: Progress) -> dict[str, Any]:
    """Refreshes every model that the case has, or else trains the first that its labels allow."""
    results = current_results(graph)
    trained = {task: results[f"score_{task}"] for task in TASKS if f"score_{task}" in results}
    models, reasons = {}, []
    for task in trained or [task for task in ("rumour", "veracity") if exports.has_labels(graph, task)]:
        earlier = trained.get(task)
        choices = {name: earlier.details[name] for name in ("split", "seed")} if earlier else {}
        try:
            is_fresh = earlier and not earlier.stale
            models[task] = (
                earlier.details if earlier and is_fresh else train(case, graph, progress, task, **choices)
            )
        except InputError as reason:
            reasons.append(str(reason))
            Run(graph, f"score_{task}").withdraw(TWEET)
        if models and not trained:
            break
    said = [model["summary"] for model in models.values()] + reasons
    return {
        "models": models,
        "summary": " ".join(said) or "Nothing is labelled, so there is nothing to train on.",
    }


def _tables(
    graph: Graph, progress: Progress, task: Task, split: str | None
) -> tuple[pl.DataFrame, pl.DataFrame, str]:
    progress("Exporting cascades")
    posts, items = cascade_tables(graph, task)
    if items["label"].drop_nulls().n_unique() < 2:
        raise InputError(f"The {task.name} task needs {task.needs}, and this case has too few.")
    if not (split := split or default_split(items)):
        raise InputError(
            f"The {task.name} task has labels from too few events or claims to test a model on unseen ones. "
            "Import more, or choose another --split."
        )
    return posts, items, split


def _described(graph: Graph, task: str, summary: dict[str, Any]) -> dict[str, Any]:
    synthetic = case_node.is_synthetic(graph)
    figure = "invented data, so no figure is quoted" if synthetic else f"macro-F1 {summary['macro_f1']:.3f}"
    leak = " This split leaks: it is only for comparing with papers." if summary["leaks"] else ""
    sentence = (
        f"Bi-GCN for {task} on {summary['items']:,} cascades, split by {summary['split']}: {figure}.{leak}"
    )
    return summary | {"task": task, "model": "bigcn", "synthetic": synthetic, "summary": sentence}

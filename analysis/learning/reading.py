"""Reads the scores that a case holds: as predictions, as a queue to triage, and one with its evidence."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import polars as pl

from analysis.learning import store
from analysis.learning.applying import score_of
from analysis.learning.catalogue import title
from analysis.learning.request import Request
from analysis.learning.selection import Selection, source_of
from analysis.learning.stored import load, recipe
from analysis.tasks import STANCE, TASKS
from core.case import Case
from core.learning.fitted import Fitted
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.queries import learning as queries

Record = dict[str, Any]
Explainer = Callable[[str], Record | None]  # of an item's id

_KEPT = 500  # explanations, for each task
_EXPLAINERS: dict[str, tuple[tuple[Any, ...], Explainer]] = {}
_LOADING = threading.Lock()


def predictions(case: Case, graph: Graph, task: str, scope: dict[str, str]) -> list[Record]:
    """For each unlabelled item in scope. `label` is the likeliest even where the model abstains."""
    scores, used = store.scores(case, task), store.in_use(case, graph, task)
    if scores is None or not (used or task == STANCE):
        return []
    if used:
        if scope:
            ids = Selection(source_of(case, graph, task), Request(task)).within(scope)["id"]
            scores = scores.filter(pl.col("id").is_in(ids.implode()))
        scores = _with_labels(scores.filter(~pl.col("labelled")), used["classes"]).drop(
            "labelled", "held_out"
        )
    return _with_abstention(scores).collect().to_dicts()


def triage(case: Case, task: str, used: Record) -> pl.LazyFrame:
    """The unlabelled items that the model does not abstain on, with their `score`, highest first."""
    scores = store.scores(case, task)
    if scores is None:
        return pl.LazyFrame(schema={"id": pl.String, "score": pl.Float64})
    answered = scores.filter(~pl.col("labelled") & pl.col("doubt").is_null())
    return answered.select("id", score=score_of(TASKS[task], used["classes"])).sort(
        "score", "id", descending=[True, False]
    )


def explain(case: Case, graph: Graph, task: str, item: str) -> Record | None:
    """An item's score from the model in use, with its `evidence`, or None if there can be no score.

    One that has no stored score is scored now. The evidence is always the final model's.
    """
    used = store.in_use(case, graph, task)
    description = used and store.described(case, task, used["model"])
    if not (used and description and used.get("version") == store.version(description)):
        return None
    about = {
        "task": task,
        "model": used["model"],
        "title": title(task, used["model"]),
        "stale": used["stale"],
    }
    found = _explainer(case, graph, task, used["model"], description)(item)
    return found and found | about


def _explainer(case: Case, graph: Graph, task: str, model: str, description: Record) -> Explainer:
    """Listing the items and loading a model take far longer than one item does, so the last is kept."""
    decided = queries.claim_versions(graph) if task in queries.FROM_VERDICTS else None
    key = case.path, graph, case_node.stamp(graph), store.version(description), decided
    with _LOADING:  # in a large case, each listing takes gigabytes
        held = _EXPLAINERS.get(task)
        if not held or held[0] != key:
            selection = Selection(source_of(case, graph, task), recipe(task, model, description))
            # Listed while the last one still lives, and can share its forest.
            items, fitted = selection.items, load(case, task, model, selection.workspace())
            explainer = lru_cache(_KEPT)(lambda item: _explained(selection, fitted, items.filter(id=item)))
            held = _EXPLAINERS[task] = key, explainer
    return held[1]


def _explained(selection: Selection, fitted: Fitted, item: pl.DataFrame) -> Record | None:
    if item.is_empty():
        return None
    task, classes, tables = selection.task, fitted.classes, selection.tables(item)
    scores = store.scores(selection.source.case, task.name)
    row = pl.DataFrame() if scores is None else scores.filter(id=item["id"][0]).drop("labelled").collect()
    if row.is_empty():
        if fitted.has_seen(item["id"])[0]:
            return None
        row = fitted.predict(tables).with_columns(held_out=False)
    scored = row.lazy().with_columns(score=score_of(task, classes))
    (found,) = _with_abstention(_with_labels(scored, classes)).collect().to_dicts()
    evidence = []
    if task.score_class in classes:
        effect = pl.col("effect") * (-1 if task.inverted else 1)
        evidence = fitted.explain(tables, classes.index(task.score_class)).with_columns(effect).to_dicts()
    return found | {"evidence": evidence}


def _with_labels(scores: pl.LazyFrame, classes: list[str]) -> pl.LazyFrame:
    each = pl.col("probabilities").arr
    return scores.with_columns(
        label=pl.lit(pl.Series(classes)).gather(each.arg_max()),
        probability=each.max(),
        probabilities=each.to_struct(classes),
    )


def _with_abstention(scores: pl.LazyFrame) -> pl.LazyFrame:
    first = ("id", "label", "probability")
    return scores.select(*first, pl.col("doubt").is_not_null().alias("abstain"), pl.exclude(*first)).rename(
        {"doubt": "reason"}
    )

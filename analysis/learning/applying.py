"""Scores a case with a stored model, and writes the scores to the graph."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from analysis.learning import store
from analysis.learning.catalogue import STARTER, title
from analysis.learning.selection import Selection, source_of
from analysis.learning.stored import load, recipe
from analysis.tasks import TASKS, Task
from core import choices, sharing
from core.case import Case
from core.progress import Progress
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.queries import learning as queries
from graph_models.results import Run, outdate
from graph_models.schema import CLAIM, TWEET, USER

BATCH_POSTS = 50_000  # bounds memory
BATCH_ITEMS = 2_000  # so that progress shows, and cancelling is prompt
STARTER_CASCADES = 1_000  # that the starter scores unasked
SEEN = "The model learnt from it, so its score tells nothing."
NODES = {"post": TWEET, "claim": CLAIM, "account": USER}


def score_of(task: Task, classes: list[str]) -> pl.Expr:
    """`score_<task>`, from `probabilities`."""
    if task.score_class not in classes:
        return pl.lit(float(task.inverted))
    probability = pl.col("probabilities").arr.get(classes.index(task.score_class))
    return 1 - probability if task.inverted else probability


class Scoring:
    """Make it before anything is read, so that a change meanwhile leaves the scores marked stale.

    `unasked` is for `analyze`, which scores only what someone may come across.
    """

    def __init__(
        self,
        case: Case,
        graph: Graph,
        task: str,
        progress: Progress,
        scope: dict[str, str] | None = None,
        unasked: bool = False,
    ) -> None:
        self.case, self.graph, self.task, self.progress = case, graph, TASKS[task], progress
        self.scope, self.unasked = scope or {}, unasked
        self.run, self.decided = Run(graph, f"score_{task}"), queries.claim_versions(graph)
        self.source = source_of(case, graph, task)

    def apply(self, model: str) -> dict[str, Any]:
        """Makes it the model in use. If it is already, only what lacks a score is scored."""
        task = self.task.name
        description = store.described(self.case, task, model) or {}
        selection = Selection(self.source, recipe(task, model, description))
        items, kept = self._wanted(selection, model), self._kept(store.version(description))
        parts = []
        if kept is not None:
            items, parts = items.join(kept, on="id", how="anti"), [kept.drop("labelled")]
        if kept is None or len(items):
            parts += self._scores(selection, items)
        labels = selection.items.select("id", labelled=pl.col("label").is_not_null())
        scores = pl.concat(parts).join(labels, on="id").sort("id")
        summary, is_foreign = description["summary"], store.is_foreign(description)
        is_outdated = not is_foreign and summary["labels"] != selection.fingerprint
        said = [
            f"{title(task, model)} for {task}, trained on other data." if is_foreign else summary["summary"],
            f"{len(scores):,} {self.task.noun} have a score.",
            *["The labels have changed since it was trained."] * is_outdated,
        ]
        details = summary | {
            "task": task,
            "model": model,
            "classes": description["classes"],
            "version": store.version(description),
            "stored_in": None if model == STARTER else f"models/{task}-{model}",
            "scored": len(scores),
            "applied_to": self.scope if kept is None else {},
            "unasked": self.unasked,
            "outdated": is_outdated,
            "synthetic": summary.get("synthetic") or case_node.is_synthetic(self.graph),
            "summary": " ".join(said),
        }
        return self._publish(scores, details, None if kept is None else kept["id"])

    def withdraw(self) -> None:
        """Takes the scores back, once the data no longer supports their model."""
        self._write(pl.DataFrame(schema={"id": pl.String, "score": pl.Float64, "doubt": pl.String}))
        store.keep_scores(self.case, self.task.name, None)
        choices.remember(self.case, self.run.name, None)
        self.run.withdraw()

    def _wanted(self, selection: Selection, model: str) -> pl.DataFrame:
        items = selection.within(self.scope)
        if self.unasked and model == STARTER:
            items = items.sort("size", "id", descending=True).head(STARTER_CASCADES)
        elif self.unasked:
            items = items.filter(pl.col("label").is_not_null() | self.source.notable)
        return items.sort("id")

    def _kept(self, version: str) -> pl.DataFrame | None:
        used, scores = (
            store.in_use(self.case, self.graph, self.task.name),
            store.scores(self.case, self.task.name),
        )
        if not used or scores is None or used["stale"] or used.get("version") != version:
            return None
        return scores.collect()

    def _scores(self, selection: Selection, items: pl.DataFrame) -> Iterator[pl.DataFrame]:
        """A labelled item that the model learnt from has its held-out score, or none."""
        self.progress("Loading the model")
        workspace = selection.workspace(lambda *_: self.progress("Encoding texts"))
        fitted = load(self.case, self.task.name, selection.request.model, workspace)
        items = items.with_columns(seen=fitted.has_seen(items["id"]))
        schema: dict[str, Any] = {
            "id": pl.String,
            "probabilities": pl.Array(pl.Float64, len(fitted.classes)),
            "doubt": pl.String,
        }
        yield pl.DataFrame(schema=schema | {"held_out": pl.Boolean})
        if (tested := store.held_out(self.case, self.task.name, selection.request.model)) is not None:
            known = tested.collect().join(items, on="id", how="semi")
            items = items.join(known, on="id", how="anti")
            yield known.with_columns(held_out=True)
        items = items.filter(~(pl.col("seen") & pl.col("label").is_not_null()))
        batch = pl.col("size").clip(BATCH_POSTS // BATCH_ITEMS).cum_sum() // BATCH_POSTS
        done = 0
        for _, some in items.sort("id").group_by(batch, maintain_order=True):
            self.progress(f"Scoring {self.task.noun}: {done:,} of {len(items):,}", done / len(items))
            scores = fitted.predict(selection.tables(some.drop("seen")))
            doubt = pl.when(some["seen"]).then(pl.lit(SEEN)).otherwise("doubt")
            yield scores.with_columns(doubt=doubt, held_out=False)
            done += len(some)

    def _publish(
        self, scores: pl.DataFrame, details: dict[str, Any], written: pl.Series | None
    ) -> dict[str, Any]:
        if written is None or len(written) < len(scores):
            self.progress("Writing scores")
            self._write(scores.select("id", "doubt", score=score_of(self.task, details["classes"])))
            store.keep_scores(self.case, self.task.name, scores)
        choices.remember(self.case, self.run.name, details)
        sharing.sync(self.case)
        self.run.publish(details)
        if self.task.name in queries.FROM_VERDICTS and queries.claim_versions(self.graph) != self.decided:
            outdate(self.graph, self.run.name)
        return details

    def _write(self, scores: pl.DataFrame) -> None:
        named = scores.select("id", pl.col("score", "doubt").name.suffix(f"_{self.task.name}"))
        self.run.set_properties(NODES[self.task.thing], named)

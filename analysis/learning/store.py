"""A case's `models` folder: its models, their scores and the record of evaluations. It needs no torch."""

import hashlib
import json
from pathlib import Path
from typing import Any

import polars as pl

from analysis.learning.catalogue import DEFAULT, STARTER, STARTER_FOLDER, models_for, title
from core import choices, model_store
from core.atomic import replacing, write_atomically
from core.case import Case
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.results import current_results

Record = dict[str, Any]


def model_folder(case: Case, task: str, model: str) -> Path:
    return STARTER_FOLDER if model == STARTER else case.path / "models" / f"{task}-{model}"


def described(case: Case, task: str, model: str) -> Record | None:
    """What a stored model says of itself."""
    return model_store.describe(model_folder(case, task, model))


def stored(case: Case, task: str) -> dict[str, Record]:
    """The descriptions of the task's models by name, newest first. The starter is last."""
    names = [entry.name for entry in models_for(task)] + [STARTER] * (task == "rumour")
    found = {name: description for name in names if (description := described(case, task, name))}
    return dict(sorted(found.items(), key=lambda pair: pair[1].get("stored_at", ""), reverse=True))


def listing(case: Case, task: str) -> list[Record]:
    """Every model of the task, the default first, with what the case holds of it."""
    held, options = stored(case, task), {entry.name: entry.options for entry in models_for(task)}
    return [
        {
            "model": name,
            "title": title(task, name),
            "options": options.get(name),
            "stored": name in held,
            "own": name in held and not is_foreign(held[name]),
            "summary": held.get(name, {}).get("summary", {}).get("summary"),
        }
        for name in sorted(options | held, key=lambda name: name != DEFAULT)
    ]


def is_current_format(description: Record) -> bool:
    """A Bi-GCN from the first release does not record what it learnt from, so it is trained again."""
    return "state" in description


def is_foreign(description: Record) -> bool:
    """It was trained on other data, so this case cannot train it again."""
    return is_current_format(description) and "request" not in description


def version(description: Record) -> str:
    return f"{description['sha256']} {description.get('stored_at')}"


def in_use(case: Case, graph: Graph, task: str) -> Record | None:
    """The evaluation of the model whose scores the graph holds, with `stale` and how it was applied."""
    result = current_results(graph).get(f"score_{task}")
    is_whole = result and f"score_{task}" not in case_node.unfinished(graph)
    return result.details | {"stale": result.stale} if result and is_whole else None


def last_used(case: Case, graph: Graph, task: str) -> Record | None:
    """Like `in_use`, but also where the scores are `lost`, by a rebuild or by a crash while they changed."""
    if used := in_use(case, graph, task):
        return used
    result = current_results(graph).get(f"score_{task}")
    chosen = choices.recall(case, f"score_{task}") or (result and result.details)
    return chosen | {"stale": True, "lost": True} if chosen else None


def scores(case: Case, task: str) -> pl.LazyFrame | None:
    """Of the model in use, as `Fitted.predict` gives them, with `held_out` and `labelled`."""
    return _scan(case, task)


def keep_scores(case: Case, task: str, frame: pl.DataFrame | None) -> None:
    _keep(case, task, frame)


def held_out(case: Case, task: str, model: str) -> pl.LazyFrame | None:
    """The scores from the cross-validation that came with a model's training."""
    return _scan(case, f"{task}-{model}")


def keep_held_out(case: Case, task: str, model: str, frame: pl.DataFrame | None) -> None:
    _keep(case, f"{task}-{model}", frame)


def record_evaluation(case: Case, request: Record, result: Record) -> None:
    """It replaces an earlier one of the same request."""
    name = hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()[:16]
    folder = case.folder("models", "evaluations")
    write_atomically(folder / f"{result['task']}-{name}.json", json.dumps(result | {"id": name}).encode())


def evaluations(case: Case, task: str) -> list[Record]:
    """Newest first."""
    paths = (case.path / "models" / "evaluations").glob(f"{task}-*.json")
    return sorted(
        (json.loads(path.read_bytes()) for path in paths), key=lambda each: each["at"], reverse=True
    )


def _path(case: Case, name: str) -> Path:
    return case.path / "models" / "scores" / f"{name}.parquet"


def _scan(case: Case, name: str) -> pl.LazyFrame | None:
    path = _path(case, name)
    return pl.scan_parquet(path, glob=False) if path.exists() else None


def _keep(case: Case, name: str, frame: pl.DataFrame | None) -> None:
    if frame is None:
        _path(case, name).unlink(missing_ok=True)
    else:
        case.folder("models", "scores")
        with replacing(_path(case, name)) as draft:
            frame.write_parquet(draft)

"""Results that are kept as tables, one set for each scope and settings.

The case's main view of an analysis is also written to the graph. Other views are not, so that Cypher and the
other pages always speak of the whole case.
"""

import hashlib
import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from core.case import Case
from core.errors import NotFoundError
from core.storage import Storage
from graph_models.graph import Graph
from graph_models.results import Result, Run, current_results, drop_oldest

FOLDER = "results"
_SIDE_VIEW = "view:"
_KEPT_SIDE_VIEWS = 30


@dataclass(frozen=True)
class View:
    details: dict[str, Any]
    stale: bool
    run: str
    folder: Path

    def table(self, name: str) -> pl.LazyFrame:
        return pl.scan_parquet(self.folder / f"{name}.parquet", glob=False)

    def tables(self) -> dict[str, pl.DataFrame]:
        return {path.stem: self.table(path.stem).collect() for path in self.folder.glob("*.parquet")}

    def reflects(self, inputs: str) -> bool:
        """`inputs` is a `digest` of whatever it depends on besides the imported data."""
        return not self.stale and self.details["inputs"] == inputs


def view_name(analysis: str, settings: Mapping[str, Any]) -> str:
    """That of its `Result`. With no settings, it is the main view."""
    given = {name: value for name, value in settings.items() if value is not None}
    return f"{_SIDE_VIEW}{analysis}:{digest(json.dumps(given, sort_keys=True))}" if given else analysis


def digest(*parts: str | pl.Series | None) -> str:
    texts = (
        part.cast(pl.String).str.join("\n").item() if isinstance(part, pl.Series) else part for part in parts
    )
    return hashlib.sha256("\0".join(text or "" for text in texts).encode()).hexdigest()[:12]


def find_view(case: Case, graph: Graph, name: str) -> View | None:
    result = current_results(graph).get(name)
    if not (result and Storage(case).fetch_run(folder := case.path / FOLDER / _folder_name(result))):
        return None
    return View(result.details, result.stale, result.run, folder)


def require_view(case: Case, graph: Graph, name: str) -> View:
    if view := find_view(case, graph, name):
        return view
    raise NotFoundError("That has not been computed for these settings. Run the analysis with them first.")


def publish_view(case: Case, run: Run, tables: Mapping[str, pl.DataFrame], details: dict[str, Any]) -> View:
    """The tables that this replaces stay until the next time, since a page may be reading them."""
    storage, folder = Storage(case), case.path / FOLDER / secrets.token_hex(4)
    drop_oldest(run.graph, _SIDE_VIEW, _KEPT_SIDE_VIEWS)
    storage.keep_only(folder.parent, set(map(_folder_name, current_results(run.graph).values())))
    with storage.making(folder) as draft:
        draft.mkdir()
        for name, table in tables.items():
            table.write_parquet(draft / f"{name}.parquet", compression="lz4")
    return View(run.publish(details | {"folder": folder.name}), False, run.id, folder)


def _folder_name(result: Result) -> str:
    """A stored folder never changes, so a run that revises its tables names another."""
    return str(result.details.get("folder", result.run))

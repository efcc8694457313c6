"""The job that looks for coordination in a scope."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import polars as pl

from analysis.coordination.options import ACTIONS, LONGEST_WINDOW, WINDOWS
from analysis.scope import Scope
from analysis.snapshot import Snapshot
from analysis.views import View, digest, find_view, publish_view, view_name
from core.case import Case
from core.errors import InputError
from core.progress import Progress
from core.wording import counted
from graph_models.graph import Graph
from graph_models.results import Run
from graph_models.schema import COORDINATES_WITH

if TYPE_CHECKING:
    from analysis.coordination.detection import Detector

_TIES_IN_GRAPH = 50  # for each account; a campaign's ties grow with the square of its size


@dataclass(frozen=True)
class Settings:
    scope: dict[str, str] = field(default_factory=dict)
    action: str | None = None
    window: float | None = None  # without one, ties are tried at all WINDOWS, and edges take the first
    min_weight: int | None = None  # without one, the untested edges are not listed

    def __post_init__(self) -> None:
        if self.window is not None and not 0 <= self.window <= LONGEST_WINDOW:
            raise InputError(f"The window is in seconds, from 0 to {LONGEST_WINDOW:,}.")
        if self.min_weight is not None and self.min_weight < 1:
            raise InputError("The least weight is 1 or more.")

    @property
    def groups_view(self) -> str:
        return view_name("coordination", self.scope | {"action": self.action, "window": self.window})

    @property
    def edges_view(self) -> str:
        return view_name("edges", {"of": self.groups_view, "min_weight": self.min_weight})


class Selection:
    """The posts of a scope, as they stand when this is made."""

    def __init__(self, case: Case, graph: Graph, scope: Mapping[str, str]) -> None:
        self.case, self.graph, self.scope = case, graph, Scope(**scope)
        self.snapshot = Snapshot(case, graph)
        self.mask = pl.Series(self.scope.mask(case, graph, self.snapshot)) if self.scope else None

    @cached_property
    def inputs(self) -> str:
        """People's decisions change which posts a claim or a tag holds."""
        return digest(self.snapshot.stamp, None if self.mask is None else self.mask.arg_true())


def update_coordination(case: Case, graph: Graph, progress: Progress, **parameters: Any) -> dict[str, Any]:
    settings = Settings(**parameters)
    return coordination_in(Selection(case, graph, settings.scope), settings, progress).details


def coordination_in(selection: Selection, settings: Settings, progress: Progress) -> View:
    """The view of groups and ties. It and the edges are computed only if they are not current."""
    return _Search(selection, settings, progress).view()


@dataclass
class _Search:
    selection: Selection
    settings: Settings
    progress: Progress

    def view(self) -> View:
        if self.settings.min_weight and not self._current(self.settings.edges_view):
            self._list_edges(self.settings.min_weight)
        return self._current(self.settings.groups_view) or self._find_groups()

    def _current(self, name: str) -> View | None:
        view = find_view(self.selection.case, self.selection.graph, name)
        return view if view and view.reflects(self.selection.inputs) else None

    @cached_property
    def _detector(self) -> Detector:
        from analysis.coordination.detection import Detector  # brings scipy, and most only need `Settings`

        self.progress("Reading what accounts did")
        actions = [self.settings.action] if self.settings.action else list(ACTIONS)
        return Detector(self.selection.snapshot, self.selection.mask, actions)

    @property
    def _windows(self) -> tuple[float, ...]:
        return WINDOWS if self.settings.window is None else (self.settings.window,)

    def _list_edges(self, least: int) -> None:
        run = Run(self.selection.graph, self.settings.edges_view)
        edges = self._detector.edges(self._windows[0], least)
        details = {"inputs": self.selection.inputs, "edges": len(edges), "window": self._windows[0]}
        publish_view(self.selection.case, run, {"edges": edges}, details)

    def _find_groups(self) -> View:
        is_main = self.settings.groups_view == Settings().groups_view
        run = Run(self.selection.graph, self.settings.groups_view, (COORDINATES_WITH,) if is_main else ())
        found = self._detector.findings(self._windows, self.progress)
        if is_main:
            run.add_relationships(COORDINATES_WITH, _strongest(found.ties))
        suspicious = found.groups["suspicious"].sum()
        summary = (
            f"{counted(len(found.ties), 'tie')} beyond chance and {counted(len(found.groups), 'group')}, "
            f"{suspicious:,} suspicious."
            if self._detector.posts
            else "No post here has both an author and a time, so none can be tested for coordination."
        )
        details = {"inputs": self.selection.inputs, "posts": self._detector.posts, "summary": summary}
        return publish_view(self.selection.case, run, found._asdict(), details)


def _strongest(ties: pl.DataFrame) -> pl.DataFrame:
    ends = ties.with_row_index().unpivot(["source", "target"], index=["index", "p"]).sort("p", "index")
    kept = ends.group_by("value").head(_TIES_IN_GRAPH)["index"].unique().sort()
    return ties[kept].rename({"source": "start", "target": "end"})

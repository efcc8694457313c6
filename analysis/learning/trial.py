"""One request's cross-validation on a case, shared among workers and kept through a crash.

Whichever job takes a fold fits it, and leaves its scores in the trial's folder. The folder is named by the
request and the data, so every worker, and the same job when it starts again, finds the same one.
"""

import hashlib
import json
import shutil
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import polars as pl

from analysis.learning import store
from analysis.learning.catalogue import STARTER, find
from analysis.learning.selection import Selection
from analysis.learning.stored import load
from analysis.learning.wording import conditions, sentence
from core.errors import InputError
from core.learning.fitted import Fitted
from core.learning.study import Evaluation, Part, Study
from core.progress import Progress
from core.splits import default_split
from core.storage import Storage
from graph_models import case_node
from graph_models.queries.learning import take_fold

CUTOFF_MINUTES = (0, 5, 15, 60, 240, 1440)
PUBLISHED_SEEDS = 5  # as in the paper of ArCOV19-Rumors
MOST_POSTS = 2_000_000  # a model's tables are held in memory
_WAIT_SECONDS = 0.5

# Asks any idle worker to join in, and is told the request.
Recruit = Callable[[dict[str, Any]], None]


def alone(request: dict[str, Any]) -> None:
    """Recruits nobody."""


class Trial:
    def __init__(self, selection: Selection, progress: Progress, with_final: bool = False) -> None:
        self.selection, self.progress = selection, progress
        request, self.case = selection.request, selection.source.case
        progress("Exporting the tables")
        selection.require_labels()
        if (posts := selection.labelled["size"].sum()) > MOST_POSTS:
            raise InputError(
                f"The labelled {selection.task.noun} hold {posts:,} posts, and a model learns from at most "
                f"{MOST_POSTS:,}. Narrow them with --claim, --query, --since or --until."
            )
        split, workspace = request.split or self._default_split(), selection.workspace(progress)
        is_paper = split == "published" and request.task == "veracity"
        self.seeds = request.seeds or (
            1 if with_final else PUBLISHED_SEEDS if is_paper else selection.task.seeds
        )
        starter = load(self.case, request.task, STARTER, workspace) if request.model == STARTER else None
        tables = selection.lessons()
        self.study = Study(
            starter or find(request.task, request.model).kind,
            tables,
            split=split,
            options=request.options,
            seeds=range(request.seed, request.seed + self.seeds),
            most_folds=request.folds,
            shuffled=request.shuffled,
            minutes=CUTOFF_MINUTES if request.over_time else (),
            workspace=workspace,
        )
        self.fits = len(self.study.parts) + with_final
        self.settled = request.as_json() | {"split": split, "seeds": self.seeds}
        state = [self.settled, selection.fingerprint, len(tables.posts), len(tables.earlier)]
        name = hashlib.sha256(json.dumps([*state, self.case.settings.encoder_model], sort_keys=True).encode())
        self.folder = selection.source.snapshot.folder / "trials" / name.hexdigest()[:16]
        self._storage = Storage(self.case)
        self._tested: dict[Part, pl.DataFrame] = {}

    def work(self, recruit: Recruit) -> None:
        """Does each fold that nobody else is doing."""
        if sum(not self._storage.fetch(self._path(part)) for part in self.study.parts) > 1:
            recruit(self.settled)
        for part in self.study.parts:
            self._try(part)

    @property
    def is_open(self) -> bool:
        """False once it is over, or if its leader saw other data."""
        return self._storage.fetch(self.folder / "open")

    def evaluation(self, recruit: Recruit) -> Evaluation:
        with self._storage.making(self.folder / "open") as mark:
            mark.touch()
        self.work(recruit)
        for part in self.study.parts:
            while part not in self._tested:
                self.progress("Waiting for another worker's fold", len(self._tested) / self.fits)
                time.sleep(_WAIT_SECONDS)
                self._try(part)
        task, source = self.selection.task, self.selection.source
        tested = [self._tested[part] for part in self.study.parts]
        found = self.study.evaluation(tested, task.score_class if task.inverted else None)
        request = self.selection.request
        summary = found.summary | {
            "task": task.name,
            "model": request.model,
            "first_posts": request.first_posts,
            "first_minutes": request.first_minutes,
            "earlier": request.with_earlier,
            "scope": request.scope,
            "conditions": conditions(request),
            "synthetic": case_node.is_synthetic(source.graph),
            "labels": self.selection.fingerprint,
            "at": datetime.now(UTC).isoformat(timespec="milliseconds"),
        }
        return Evaluation(summary | {"summary": sentence(summary)}, found.scores)

    def final(self) -> Fitted:
        return self.study.final(self._share("Final model"), self.folder / "final")

    def close(self, summary: dict[str, Any]) -> None:
        if summary["items"]:
            store.record_evaluation(self.case, self.settled, summary)
        self._storage.drop(self.folder)

    def _default_split(self) -> str:
        selection = self.selection
        splits = selection.task.splits
        if selection.labelled["derived"].all():
            splits = ("random",)  # nothing can be tested, so it only decides when training stops
        elif selection.request.labels:
            splits += ("account", "time")
        if not (split := default_split(selection.labelled, splits)):
            groups = " or ".join(f"{each}s" for each in splits)
            raise InputError(
                f"The {selection.task.name} task has labels from too few {groups} "
                "to test a model on unseen ones. Import more, or choose another --split."
            )
        return split

    def _try(self, part: Part) -> None:
        path = self._path(part)
        is_ours = take_fold(self.selection.source.graph, f"{self.folder.name}/{path.stem}")
        if self._storage.fetch(path):
            self._tested[part] = pl.read_parquet(path, glob=False)
        elif is_ours:
            name = f"Fold {self.study.parts.index(part) + 1} of {len(self.study.parts)}"
            self._tested[part] = self.study.test(part, self._share(name), path.with_suffix(""))
            with self._storage.making(path) as draft:
                self._tested[part].write_parquet(draft)
            shutil.rmtree(path.with_suffix(""), ignore_errors=True)

    def _path(self, part: Part) -> Path:
        return self.folder / f"{part.seed}-{part.fold}.parquet"

    def _share(self, name: str) -> Progress:
        """The progress of one more fit, as part of the whole."""
        done = sum(self._path(part).exists() for part in self.study.parts)
        self.progress(name, done / self.fits)
        return lambda message, fraction=None: self.progress(
            f"{name}: {message}", (done + (fraction or 0)) / self.fits
        )

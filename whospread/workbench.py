"""Gives a command the case's graph and a way to run jobs, whether the case is up or not."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from core import sharing
from core.case import Case
from core.errors import OutageError, WhospreadError
from core.progress import Progress
from graph_models import case_node
from graph_models.graph import Graph, Record
from graph_models.results import fresh_details
from ingest.store import ImportStore
from whospread.processes import own
from whospread.stack_state import StackState, with_database
from workers import records
from workers.catalogue import IMPORTS, INDEX, LOAD, Step
from workers.runner import run_job

_RESTART_SECONDS = 300


@dataclass
class Workbench:
    case: Case
    graph: Graph
    progress: Progress
    has_workers: bool

    def run(self, steps: Sequence[Step]) -> list[Record]:
        """Returns the jobs' results once all have finished."""
        job_ids = self.submit(steps)
        try:
            jobs = [self._follow(job_id) for job_id in job_ids]
        except KeyboardInterrupt:
            if not self.has_workers:
                for job_id in job_ids:
                    records.cancel(self.graph, job_id)
            raise
        sharing.sync(self.case)
        for job in jobs:
            if job["state"] != "done":
                raise WhospreadError(job["error"] or "The job was cancelled.")
        return [job["result"] for job in jobs]

    def ensure_index(self) -> None:
        """Queues nothing if the search index is current, so that a trace does not wait behind other jobs."""
        index = fresh_details(self.graph, "index")
        if not index or index["model"] != self.case.settings.encoder_model:
            self.run(INDEX)

    def finish_imports(self) -> None:
        """Those that the case's workers had taken on when they stopped. No other job can start before."""
        records.requeue_abandoned(self.graph, all_running=True)
        while waiting := [job for job in records.startable(self.graph) if job["queue"] == IMPORTS]:
            run_job(self.case, self.graph, waiting[0]["id"], self.progress)

    def submit(self, steps: Sequence[Step]) -> list[str]:
        if not self.has_workers:
            return records.create(self.graph, steps)
        from workers.queue import Queue

        return Queue(self.case, self.graph).submit(steps)

    def _follow(self, job_id: str) -> Record:
        while (job := self._record(job_id)) and job["state"] in records.ACTIVE:
            if self.has_workers:
                doing = job["message"] if job["state"] == "running" else "Waiting for a worker"
                self.progress(f"{job['title']}: {doing or 'Starting'}", job["fraction"])
            else:
                run_job(self.case, self.graph, job_id, self.progress)
            time.sleep(0.1 if self.has_workers else 0)
        return job or {"state": "failed", "error": "The job's record has been deleted."}

    def _record(self, job_id: str) -> Record | None:
        """Workers outlast a restart of the database, so a command that follows them waits for it too."""
        deadline = time.monotonic() + _RESTART_SECONDS * self.has_workers
        while time.monotonic() < deadline:
            with suppress(OutageError):
                return records.get(self.graph, job_id)
            self.progress("Waiting for the database")
        return records.get(self.graph, job_id)


@contextmanager
def open_workbench(case: Case, progress: Progress) -> Iterator[Workbench]:
    """The graph reflects every import by the time this yields."""
    with _database(case, progress) as (connected, has_workers), Graph(connected) as graph:
        workbench = Workbench(connected, graph, progress, has_workers)
        case_node.revision(graph)  # refuses an emptied graph, in which no job could start
        if not has_workers:
            workbench.finish_imports()
        sharing.sync(case)
        if ImportStore(case).changed_folders():
            workbench.run(LOAD)
        yield workbench


@contextmanager
def _database(case: Case, progress: Progress) -> Iterator[tuple[Case, bool]]:
    """The case with settings that reach its database, and whether workers serve it."""
    if case.settings.neo4j_url and case.settings.broker_url:
        yield case, True
        return
    while not (state := StackState.read(case)).is_up:
        with own(case) as processes:
            if processes:
                from whospread.database import start_database

                yield start_database(processes, progress), False
                return
        progress("Waiting for another command on this case")
        time.sleep(0.2)
    yield with_database(case, state.bolt), True

"""Runs one job under its lease. Celery workers and commands on a stopped case both come through here."""

import fcntl
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from core import sharing
from core.case import Case
from core.errors import DISK_FULL, UnavailableError, WhospreadError, is_disk_full
from core.progress import Progress, silent
from graph_models.case_node import PARTLY_LOADED
from graph_models.graph import Graph, Lease, LeaseLostError, Record, is_passing
from workers import records
from workers.catalogue import IMPORTS, KINDS, Result

_HEARTBEAT_SECONDS = 0.5
log = logging.getLogger(__name__)


class _Cancelled(BaseException):
    """Not an Exception, so that no handler inside a job mistakes it for a bad record."""


class _Heartbeat(threading.Thread):
    """Renews the lease and publishes the latest progress, however long the job goes without reporting."""

    def __init__(self, graph: Graph, lease: Lease, echo: Progress) -> None:
        super().__init__(daemon=True)
        self.graph, self.lease, self.echo = graph.without_retries(), lease, echo
        self.latest: tuple[str, float | None] = ("Starting", None)
        self.wanted, self.saw_outage = True, False
        self.over = threading.Event()

    def run(self) -> None:
        while not self.over.wait(_HEARTBEAT_SECONDS):
            try:
                self.wanted = records.renew(self.graph, *self.lease, *self.latest)
            except Exception:
                self.saw_outage = True

    def report(self, message: str, fraction: float | None = None) -> None:
        if not self.wanted:
            raise _Cancelled
        self.latest = (message, fraction)
        self.echo(message, fraction)

    def stop(self) -> None:
        self.over.set()
        self.join()


def run_job(case: Case, graph: Graph, job_id: str, echo: Progress = silent) -> None:
    """Does nothing if the job is not free to start, so a message delivered twice is harmless."""
    if not (job := records.claim(graph, job_id)):
        return
    lease = Lease(job_id, job["attempt"])
    heartbeat = _Heartbeat(graph, lease, echo)
    heartbeat.start()
    try:
        with _alive(case, lease):
            records.finish(graph, *lease, "done", _run(case, graph.under(lease), job, heartbeat.report))
    except _Cancelled, LeaseLostError:
        records.finish(graph, *lease, "cancelled")
    except KeyboardInterrupt:
        records.finish(graph, *lease, "cancelled")
        raise
    except Exception as error:
        heartbeat.stop()
        if not isinstance(error, WhospreadError):
            log.exception("Job %s failed", job_id)
        # A restart also takes with it what the job had built in the server's memory.
        if is_passing(error) or heartbeat.saw_outage:
            records.give_up(graph, *lease, _describe(error))
        else:
            records.finish(graph, *lease, "failed", error=_describe(error))
    finally:
        heartbeat.over.set()


def requeue_dead(case: Case, graph: Graph) -> None:
    """A worker on this machine that has died need not be waited for until its lease runs out."""
    for path in list(case.folder("run", "jobs").iterdir()):
        with suppress(BlockingIOError, FileNotFoundError), path.open() as sign:
            fcntl.flock(sign, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if path.exists():  # a worker removes it before it lets go
                job_id, _, attempt = path.name.partition("-")
                records.give_up(graph, job_id, int(attempt))
                path.unlink()
    records.requeue_abandoned(graph)


def _run(case: Case, graph: Graph, job: Record, progress: Progress) -> Result:
    kind = KINDS[job["kind"]]
    if job["partly_loaded"] and kind.queue != IMPORTS:
        raise UnavailableError(PARTLY_LOADED)
    sharing.sync(case, discard_own=case.is_remote)
    result = kind.run(case, graph, progress, **job["parameters"])
    sharing.sync(case)
    return result


@contextmanager
def _alive(case: Case, lease: Lease) -> Iterator[None]:
    """The system frees this lock when the process dies. It is taken before others can see the file."""
    path = case.folder("run", "jobs") / f"{lease.job}-{lease.attempt}"
    draft = case.folder("run") / path.name
    with draft.open("w") as sign:
        fcntl.flock(sign, fcntl.LOCK_EX)
        draft.rename(path)
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


def _describe(error: Exception) -> str:
    if is_disk_full(error):
        return DISK_FULL
    if isinstance(error, WhospreadError):
        return str(error)
    return f"{type(error).__name__}: {str(error)[:500]} (the case's logs folder has the details)"

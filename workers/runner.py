"""Runs one job under its lease. Celery workers and commands on a stopped case both come through here."""

import logging
import threading
from contextlib import suppress

from core.case import Case
from core.errors import UnavailableError, WhospreadError
from core.progress import Progress, silent
from graph_models.graph import Graph
from workers import records
from workers.catalogue import KINDS

_HEARTBEAT_SECONDS = 0.5
log = logging.getLogger(__name__)


class _Cancelled(BaseException):
    """Not an Exception, so that no handler inside a job mistakes it for a bad record."""


class _Heartbeat(threading.Thread):
    """Renews the lease and publishes the latest progress, however long the job goes without reporting."""

    def __init__(self, graph: Graph, job_id: str, attempt: int, echo: Progress) -> None:
        super().__init__(daemon=True)
        self.graph, self.job_id, self.attempt, self.echo = graph, job_id, attempt, echo
        self.latest: tuple[str, float | None] = ("Starting", None)
        self.wanted = True
        self.over = threading.Event()

    def run(self) -> None:
        while not self.over.wait(_HEARTBEAT_SECONDS):
            with suppress(UnavailableError):
                self.wanted = records.renew(self.graph, self.job_id, self.attempt, *self.latest)

    def report(self, message: str, fraction: float | None = None) -> None:
        if not self.wanted:
            raise _Cancelled
        self.latest = (message, fraction)
        self.echo(message, fraction)


def run_job(case: Case, graph: Graph, job_id: str, echo: Progress = silent) -> None:
    """Does nothing if the job is not free to start, so a message delivered twice is harmless."""
    if not (job := records.claim(graph, job_id)):
        return
    attempt = job["attempt"]
    heartbeat = _Heartbeat(graph, job_id, attempt, echo)
    heartbeat.start()
    try:
        result = KINDS[job["kind"]].run(case, graph, heartbeat.report, **job["parameters"])
    except _Cancelled:
        records.finish(graph, job_id, attempt, "cancelled")
    except KeyboardInterrupt:
        records.finish(graph, job_id, attempt, "cancelled")
        raise
    except WhospreadError as error:
        records.finish(graph, job_id, attempt, "failed", error=str(error))
    except Exception as error:
        log.exception("Job %s failed", job_id)
        message = f"{type(error).__name__}: {str(error)[:500]} (the case's logs folder has the details)"
        records.finish(graph, job_id, attempt, "failed", error=message)
    else:
        records.finish(graph, job_id, attempt, "done", result)
    finally:
        heartbeat.over.set()

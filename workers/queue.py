"""Celery: delivers job ids to workers, through the case folder or through Valkey or Redis."""

import logging
import threading
import time
from collections.abc import Sequence
from typing import Any

from celery import Celery
from kombu.exceptions import OperationalError

from core import sharing
from core.case import Case
from core.errors import UnavailableError, WhospreadError
from graph_models import case_node
from graph_models.decided import catch_up
from graph_models.graph import Graph
from workers import records
from workers.catalogue import IMPORTS, Step
from workers.runner import requeue_dead, run_job

_TASK = "whospread.run_job"
_SWEEP_SECONDS = 5
log = logging.getLogger(__name__)


class Queue:
    def __init__(self, case: Case, graph: Graph) -> None:
        self.case, self.graph = case, graph
        self.celery = Celery("whospread", set_as_current=False)
        self.celery.conf.update(
            task_ignore_result=True,
            worker_prefetch_multiplier=1,
            worker_enable_remote_control=False,
            broker_connection_retry_on_startup=True,
            **_broker(case),
        )

    def submit(self, steps: Sequence[Step]) -> list[str]:
        sharing.sync(self.case)
        job_ids = records.create(self.graph, steps)
        self.deliver()
        return job_ids

    def deliver(self, queues: Sequence[str] | None = None) -> None:
        try:
            for job in records.startable(self.graph):
                if queues is None or job["queue"] in queues:
                    self.celery.send_task(_TASK, [job["id"]], queue=job["queue"])
        except OperationalError as error:
            raise UnavailableError("The job is queued, but the broker is not answering. Start it.") from error

    def work(self, queues: Sequence[str]) -> None:
        """Takes jobs one at a time until the process is told to stop."""
        busy = threading.Lock()
        if "graph" in queues and not self.case.is_remote:
            queues = sorted({*queues, IMPORTS})

        def take(job_id: str) -> None:
            with busy:
                self._join()  # a worker that cannot reach the storage leaves the job to others
                run_job(self.case, self.graph, job_id)
            self.deliver()

        def sweep() -> None:
            # Brokers lose messages and workers die, so an idle worker looks at the records itself.
            while True:
                try:
                    requeue_dead(self.case, self.graph)
                    if not self.case.is_remote:
                        catch_up(self.case, self.graph)
                    if busy.acquire(blocking=False):
                        try:
                            self._join()
                        finally:
                            busy.release()
                        self.deliver(queues)
                except WhospreadError as error:
                    log.warning("%s", error)
                except Exception:
                    log.exception("Could not look for waiting jobs")
                time.sleep(_SWEEP_SECONDS)

        self.celery.task(name=_TASK)(take)
        threading.Thread(target=sweep, daemon=True).start()
        options = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}
        self.celery.Worker(queues=list(queues), pool="solo", loglevel="INFO", quiet=True, **options).start()

    def _join(self) -> None:
        """The graph names the storage, so that no worker leaves its results in another case's."""
        epoch = sharing.sync(self.case, discard_own=self.case.is_remote)
        if not self.case.is_remote:
            case_node.record_storage_epoch(self.graph, epoch)
        elif epoch != case_node.storage_epoch(self.graph):
            raise UnavailableError(
                "The database's case does not use this storage, or its home has no worker."
            )


def _broker(case: Case) -> dict[str, Any]:
    if url := case.settings.broker_url:
        # A password in the URL is the user's own; otherwise the broker was set up with the case's.
        return {
            "broker_url": url,
            "broker_password": None if "@" in url else case.secret("broker"),
            "broker_connection_max_retries": None,
            # Without these, a worker that was cut off would wait on its dead connection for ever.
            "broker_transport_options": {"socket_timeout": 10, "socket_connect_timeout": 5, "max_retries": 1},
        }
    waiting = str(case.folder("queue", "waiting"))
    options = {
        "data_folder_in": waiting,
        "data_folder_out": waiting,
        "control_folder": str(case.folder("queue", "control")),
        # Otherwise messages pass through the temporary folder that all of the machine's users share.
        "store_processed": True,
        "processed_folder": str(case.folder("queue", "taken")),
        "polling_interval": 0.1,
    }
    return {"broker_url": "filesystem://", "broker_transport_options": options}

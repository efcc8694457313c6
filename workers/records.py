"""Job records, kept in the graph so that every worker sees them. They decide; Celery only delivers."""

import json
import secrets
import socket
from collections.abc import Sequence
from typing import Any

from graph_models.case_node import IN_TURN, LOADING
from graph_models.graph import Graph, Lease, Record
from workers.catalogue import KINDS, Step

LEASE_SECONDS = 30
MOST_ATTEMPTS = 3
KEPT_RECORDS = 300
ACTIVE = ("queued", "running")

_DIED = "Its worker died each time. It may have run out of memory: see the case's logs folder."

_FREE_TO_START = """j.state = 'queued'
    AND NOT EXISTS { (before:Job {chain: j.chain})
        WHERE before.place < j.place AND before.state IN ['queued', 'running'] }
    AND NOT EXISTS { (rival:Job {state: 'running', writes: j.writes}) }
    AND (j.writes = 'imports' OR NOT EXISTS { (loading:Job {writes: 'imports'})
        WHERE loading.state IN ['queued', 'running'] AND loading.attempts > 0 } OR j.kind = 'read')"""
# Part of the statement that ends `j`, so that nothing after it can start in between.
_STRAND_FOLLOWERS = """WITH j WHERE j.essential AND j.state IN ['failed', 'cancelled']
    MATCH (next:Job {chain: j.chain, state: 'queued'})
    SET next.state = 'cancelled', next.error = 'A job that it needs did not finish.'"""
_PUBLIC = """j {.id, .kind, .parameters, .state, .message, .fraction, .result, .error, .host, .attempts,
    created_at: toString(j.created_at),
    seconds: duration.inSeconds(j.started_at, coalesce(j.finished_at, datetime())).seconds} AS job"""


def create(graph: Graph, steps: Sequence[Step], team: str | None = None) -> list[str]:
    """Each job waits for the one before it. Those of a `team` only help another job, and end with it."""
    jobs: list[Record] = []
    for place, (name, parameters) in enumerate(steps):
        kind = KINDS[name]
        job = {"kind": name, "writes": kind.writes, "parameters": json.dumps(parameters)}
        jobs.append({**job, "id": secrets.token_hex(6), "place": place, "essential": kind.essential})
    _write(
        graph,
        """UNWIND $jobs AS job CREATE (j:Job) SET j = job, j.state = 'queued', j.attempts = 0,
        j.chain = $jobs[0].id, j.created_at = datetime(), j.team = $team""",
        jobs=jobs,
        team=team,
    )
    _write(
        graph,
        """MATCH (j:Job) WHERE NOT j.state IN $active
        WITH j ORDER BY j.created_at DESC SKIP $kept DELETE j""",
        active=ACTIVE,
        kept=KEPT_RECORDS,
    )
    return [job["id"] for job in jobs]


def startable(graph: Graph) -> list[Record]:
    query = f"MATCH (j:Job) WHERE {_FREE_TO_START} RETURN j.id AS id, j.kind AS kind ORDER BY j.created_at"
    return [job | {"queue": KINDS[job["kind"]].queue} for job in graph.read(query)]


def claim(graph: Graph, job_id: str) -> Record | None:
    """Takes the lease, if the job can start. The `attempt` returned proves ownership from then on."""
    claimed = _write(
        graph,
        f"""{IN_TURN} MATCH (j:Job {{id: $id}}) WHERE {_FREE_TO_START}
        SET j.state = 'running', j.attempts = j.attempts + 1, j.started_at = datetime(), j.fold = null,
            j.host = $host, j.lease = datetime() + duration({{seconds: $lease}})
        RETURN j.kind AS kind, j.parameters AS parameters, j.attempts AS attempt,
            $loading IN coalesce(c.unfinished, []) AS partly_loaded""",
        loading=LOADING,
        host=socket.gethostname(),
        id=job_id,
        lease=LEASE_SECONDS,
    )
    return claimed[0] | {"parameters": json.loads(claimed[0]["parameters"])} if claimed else None


def renew(graph: Graph, job_id: str, attempt: int, message: str, fraction: float | None) -> bool:
    """False once the job has been cancelled or given to another worker."""
    renewed = _write(
        graph,
        """MATCH (j:Job {id: $id, attempts: $attempt, state: 'running'})
        SET j.lease = datetime() + duration({seconds: $lease}), j.message = $message, j.fraction = $fraction
        RETURN j.cancel IS NULL AS wanted""",
        id=job_id,
        attempt=attempt,
        lease=LEASE_SECONDS,
        message=message,
        fraction=fraction,
    )
    return bool(renewed and renewed[0]["wanted"])


def finish(
    graph: Graph, job_id: str, attempt: int, state: str, result: Any = None, error: str | None = None
) -> None:
    _write(
        graph,
        f"""{IN_TURN} MATCH (j:Job {{id: $id, attempts: $attempt, state: 'running'}})
        SET j.state = $state, j.result = $result, j.error = $error, j.finished_at = datetime()
        {_STRAND_FOLLOWERS}""",
        id=job_id,
        attempt=attempt,
        state=state,
        result=None if result is None else json.dumps(result),
        error=error,
    )


def cancel(graph: Graph, job_id: str) -> None:
    _write(
        graph,
        f"""{IN_TURN} MATCH (j:Job {{id: $id}}) WHERE j.state IN $active AND j.kind IN $kinds
        SET j.cancel = true, j.state = CASE j.state WHEN 'queued' THEN 'cancelled' ELSE j.state END
        {_STRAND_FOLLOWERS}""",
        id=job_id,
        active=ACTIVE,
        kinds=[name for name, kind in KINDS.items() if kind.cancellable],
    )


def disband(graph: Graph, team: str) -> None:
    """Deleting a running job's record stops it, as its lease cannot be renewed."""
    _write(
        graph,
        f"{IN_TURN} MATCH (j:Job {{team: $team}}) WHERE j.state IN $active DELETE j",
        team=team,
        active=ACTIVE,
    )


def give_up(graph: Graph, job_id: str, attempt: int, cause: str | None = None) -> None:
    """Ends a lease early, so that the job is tried again. `cause` is shown if it has been too often."""
    _write(
        graph,
        """MATCH (j:Job {id: $id, attempts: $attempt, state: 'running'})
        SET j.lease = datetime() - duration('PT1S'), j.cause = $cause""",
        id=job_id,
        attempt=attempt,
        cause=cause,
    )
    requeue_abandoned(graph)


def requeue_abandoned(graph: Graph, all_running: bool = False) -> None:
    """Queues again the jobs whose lease has run out, or all that are running if no worker can be alive."""
    if all_running:
        _write(graph, "MATCH (j:Job) WHERE j.team IS NOT NULL AND j.state IN $active DELETE j", active=ACTIVE)
    abandoned = "MATCH (j:Job {state: 'running'}) WHERE $all OR j.lease < datetime()"
    found = graph.read(f"{abandoned} RETURN j.id AS job, j.attempts AS attempt", all=all_running)
    if not (lost := [Lease(**row) for row in found]):
        return
    # Before, as a worker that was cut off may hold a lock. After, as it may have begun another write.
    graph.terminate(lost)
    _write(
        graph,
        f"""{IN_TURN} {abandoned} WITH j WHERE [j.id, j.attempts] IN $lost
        WITH j, NOT $all AND j.attempts >= $most AS hopeless
        SET j.state = CASE WHEN j.cancel THEN 'cancelled' WHEN hopeless THEN 'failed' ELSE 'queued' END,
            j.error = CASE WHEN hopeless THEN coalesce(j.cause, $died) END, j.cause = null
        {_STRAND_FOLLOWERS}""",
        all=all_running,
        lost=[list(lease) for lease in lost],
        most=MOST_ATTEMPTS,
        died=_DIED,
    )
    graph.terminate(lost)


def _write(graph: Graph, query: str, /, **parameters: Any) -> list[Record]:
    """Every worker waits on these locks, so none may be held for long."""
    return graph.within(LEASE_SECONDS).write(query, **parameters)


def get(graph: Graph, job_id: str) -> Record | None:
    row = graph.read_one(f"MATCH (j:Job {{id: $id}}) RETURN {_PUBLIC}", id=job_id)
    return row and _decoded(row["job"])


def recent(graph: Graph, limit: int = 100, active_only: bool = False) -> list[Record]:
    rows = graph.read(
        f"""MATCH (j:Job) WHERE (NOT $active_only OR j.state IN $active)
            AND (j.team IS NULL OR j.state <> 'queued')
        WITH j ORDER BY j.created_at DESC, j.place DESC LIMIT $limit RETURN {_PUBLIC}""",
        limit=limit,
        active_only=active_only,
        active=ACTIVE,
    )
    return [_decoded(row["job"]) for row in rows]


def _decoded(job: Record) -> Record:
    kind = KINDS[job["kind"]]
    return job | {
        "title": kind.title,
        "cancellable": kind.cancellable and job["state"] in ACTIVE,
        "parameters": json.loads(job["parameters"]),
        "result": job["result"] and json.loads(job["result"]),
    }

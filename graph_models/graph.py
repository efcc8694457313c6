"""The connection to Neo4j."""

import copy
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import neo4j
from neo4j.exceptions import ConnectionAcquisitionTimeoutError, ServiceUnavailable, SessionExpired

from core.case import Case
from core.errors import OutageError, UnavailableError

Record = dict[str, Any]

DATABASE = "neo4j"
_UNABLE = (
    "DatabaseUnavailable",
    "TransactionStartFailed",
    "TransactionLogError",
    "TransactionCommitFailed",
    "ForbiddenOnReadOnlyDatabase",
    "WriteOnReadOnlyAccessDatabase",
)
_HOLDS_LEASE = "MATCH (j:Job {id: $job, attempts: $attempt, state: 'running'}) RETURN j.id"

# The driver warns at every retry. A failure that lasts is raised, and that is enough.
logging.getLogger("neo4j").setLevel(logging.ERROR)


class Lease(NamedTuple):
    """One worker's right to write for a job. It ends when the job is given to another."""

    job: str
    attempt: int


class LeaseLostError(Exception):
    pass


class Graph:
    lease: Lease | None = None
    _seconds: float | None = None

    def __init__(self, case: Case, retry_seconds: float = 30) -> None:
        settings = case.settings
        if not settings.neo4j_url:
            raise UnavailableError("No database is named. Set WHOSPREAD_NEO4J_URL, or use `whospread up`.")
        self.url, self._retry_seconds = settings.neo4j_url, retry_seconds
        self.driver = neo4j.GraphDatabase.driver(
            self.url,
            auth=(settings.neo4j_user, settings.neo4j_password or case.secret("neo4j")),
            notifications_min_severity="OFF",
            telemetry_disabled=True,
            initial_retry_delay=0.05,
            # A server that is frozen or out of reach is then noticed in seconds, and not in minutes.
            liveness_check_timeout=2,
            connection_acquisition_timeout=max(retry_seconds, 10),
        )

    def __enter__(self) -> Graph:
        return self

    def __exit__(self, *error: object) -> None:
        self.driver.close()

    def under(self, lease: Lease) -> Graph:
        """It writes only while the lease holds, so a worker that was cut off can do no harm on its return."""
        fenced = copy.copy(self)
        fenced.lease = lease
        return fenced

    def within(self, seconds: float) -> Graph:
        """The server ends each of its writes after this long, and so frees the locks of a lost client."""
        hasty = copy.copy(self)
        hasty._seconds = seconds
        return hasty

    def without_retries(self) -> Graph:
        impatient = copy.copy(self)
        impatient._retry_seconds = 0
        return impatient

    @contextmanager
    def session(self, **options: Any) -> Iterator[neo4j.Session]:
        options |= {"database": DATABASE, "max_transaction_retry_time": self._retry_seconds}
        try:
            with self.driver.session(**options) as session:
                yield session
        except neo4j.exceptions.AuthError as error:
            raise UnavailableError(f"The database at {self.url} refused this case's password.") from error
        except (neo4j.exceptions.DriverError, neo4j.exceptions.Neo4jError) as error:
            if _is_down(error):
                raise OutageError("The database is not answering. Check `whospread status`.") from error
            raise

    def read(self, query: str, /, **parameters: Any) -> list[Record]:
        with self.session(fetch_size=-1) as session:
            return session.execute_read(lambda transaction: run(transaction, query, parameters))

    def read_one(self, query: str, /, **parameters: Any) -> Record | None:
        return next(iter(self.read(query, **parameters)), None)

    def write(self, query: str, /, **parameters: Any) -> list[Record]:
        return self.transact(lambda transaction: run(transaction, query, parameters))

    def transact[T](self, work: Callable[[neo4j.ManagedTransaction], T]) -> T:
        """`work` is repeated after a passing failure, so it must change nothing outside the graph."""

        @neo4j.unit_of_work(metadata=self.lease and self.lease._asdict(), timeout=self._seconds)
        def guarded(transaction: neo4j.ManagedTransaction) -> T:
            if self.lease and not run(transaction, _HOLDS_LEASE, self.lease._asdict()):
                raise LeaseLostError
            return work(transaction)

        with self.session(fetch_size=-1) as session:
            return session.execute_write(guarded)

    def terminate(self, leases: list[Lease]) -> None:
        """Rolls back the writes that began under these leases and are still open."""
        self.terminate_where("[metaData.job, metaData.attempt] IN $leases", leases=list(map(list, leases)))

    def terminate_where(self, condition: str, /, **values: Any) -> None:
        """`condition` is Cypher over a transaction's `metaData` and `parameters`."""
        with self.session() as session:
            session.run(
                f"""SHOW TRANSACTIONS YIELD transactionId AS id, metaData, parameters WHERE {condition}
                TERMINATE TRANSACTIONS id YIELD message RETURN count(*)""",
                values,
            ).consume()

    def is_ready(self) -> bool:
        """Bolt accepts connections before the database is online, so only a query tells."""
        try:
            with self.session() as session:
                session.run("RETURN 1").consume()
        except UnavailableError, neo4j.exceptions.TransientError, neo4j.exceptions.ClientError:
            return False
        return True

    def has_started(self) -> bool:
        """Like `is_ready`, but it raises if the server has given up on opening the store."""
        if self.is_ready():
            return True
        failed = "SHOW DATABASES YIELD statusMessage WHERE statusMessage <> '' RETURN statusMessage"
        with (
            suppress(neo4j.exceptions.DriverError, neo4j.exceptions.Neo4jError),
            self.driver.session(database="system") as session,
        ):
            for (cause,) in session.run(failed).values():
                raise UnavailableError(
                    f"Neo4j cannot open the graph ({cause[:200]}). The case's imports and decisions are "
                    "apart from it: `whospread rebuild` makes it again."
                )
        return False

    def refuses_writes(self) -> bool:
        """After a failed write to its disk, Neo4j keeps answering but takes no more until it restarts."""
        try:
            with self.driver.session(database=DATABASE) as session:
                session.begin_transaction().run("CREATE (:Case)").consume()  # never committed
        except (neo4j.exceptions.DriverError, neo4j.exceptions.Neo4jError) as error:
            return _code(error) in _UNABLE
        return False


def is_passing(error: BaseException) -> bool:
    """Whether the same work may well succeed when it is tried again."""
    ended = ("Terminated", "LockClientStopped", "TransactionTimedOutClientConfiguration")
    return isinstance(error, OutageError) or _is_down(error) or _code(error) in ended


def _is_down(error: BaseException) -> bool:
    lost = (ServiceUnavailable, SessionExpired, ConnectionAcquisitionTimeoutError)
    return isinstance(error, lost) or _code(error) in _UNABLE


def _code(error: BaseException) -> str:
    return (error.code or "").rpartition(".")[2] if isinstance(error, neo4j.exceptions.Neo4jError) else ""


def run(transaction: neo4j.ManagedTransaction, query: str, parameters: dict[str, Any]) -> list[Record]:
    """Queries are assembled only from the schema's own names. Users' values travel as parameters."""
    # Not `.data()`, which walks every item of every list in Python.
    return [dict(record) for record in transaction.run(query, parameters)]

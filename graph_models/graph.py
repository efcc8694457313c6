"""The connection to Neo4j."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import neo4j

from core.case import Case
from core.errors import UnavailableError

T = TypeVar("T")
Record = dict[str, Any]

DATABASE = "neo4j"

# The driver warns at every retry. A failure that lasts is raised, and that is enough.
logging.getLogger("neo4j").setLevel(logging.ERROR)


class Graph:
    def __init__(self, case: Case, retry_seconds: float = 30) -> None:
        settings = case.settings
        if not settings.neo4j_url:
            raise UnavailableError("No database is named. Set WHOSPREAD_NEO4J_URL, or use `whospread up`.")
        self.url = settings.neo4j_url
        self.driver = neo4j.GraphDatabase.driver(
            self.url,
            auth=(settings.neo4j_user, settings.neo4j_password or case.secret("neo4j")),
            notifications_min_severity="OFF",
            telemetry_disabled=True,
            max_transaction_retry_time=retry_seconds,
            initial_retry_delay=0.05,
        )

    def __enter__(self) -> "Graph":
        return self

    def __exit__(self, *error: object) -> None:
        self.driver.close()

    @contextmanager
    def session(self, **options: Any) -> Iterator[neo4j.Session]:
        try:
            with self.driver.session(database=DATABASE, **options) as session:
                yield session
        except (neo4j.exceptions.ServiceUnavailable, neo4j.exceptions.SessionExpired) as error:
            raise UnavailableError("The database is not answering. Check `whospread status`.") from error
        except neo4j.exceptions.AuthError as error:
            raise UnavailableError(f"The database at {self.url} refused this case's password.") from error

    def read(self, query: str, /, **parameters: Any) -> list[Record]:
        with self.session(fetch_size=-1) as session:
            return session.execute_read(lambda transaction: run(transaction, query, parameters))

    def read_one(self, query: str, /, **parameters: Any) -> Record | None:
        return next(iter(self.read(query, **parameters)), None)

    def write(self, query: str, /, **parameters: Any) -> list[Record]:
        return self.transact(lambda transaction: run(transaction, query, parameters))

    def transact(self, work: Callable[[neo4j.ManagedTransaction], T]) -> T:
        """`work` is repeated after a passing failure, so it must change nothing outside the graph."""
        with self.session(fetch_size=-1) as session:
            return session.execute_write(work)

    def is_ready(self) -> bool:
        """Bolt accepts connections before the database is online, so only a query tells."""
        try:
            with self.session() as session:
                session.run("RETURN 1").consume()
        except (UnavailableError, neo4j.exceptions.TransientError, neo4j.exceptions.ClientError):
            return False
        return True


def run(transaction: neo4j.ManagedTransaction, query: str, parameters: dict[str, Any]) -> list[Record]:
    """Queries are assembled only from the schema's own names. Users' values travel as parameters."""
    # Not `.data()`, which walks every item of every list in Python.
    return [dict(record) for record in transaction.run(query, parameters)]

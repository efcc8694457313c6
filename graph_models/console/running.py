"""Holds a query to its limits, even where the server's own do not fire.

The query runs on a thread of its own while the caller watches the server's list of transactions. That list
is also what counts and cancels queries, so the limits hold across processes, and a query that was told to
stop keeps its place for as long as it really runs.
"""

import re
import secrets
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import neo4j

from core.actor import current_actor
from core.errors import InputError, UnavailableError, WhospreadError
from core.wording import counted
from graph_models.console import guard
from graph_models.console.cost import check_cost
from graph_models.console.tokens import tokens_of
from graph_models.graph import Graph, Record

LONGEST_QUERY = 50_000
MOST_AT_ONCE = 4
MOST_PER_PERSON = 2

_MB = 1 << 20
_WATCH_SECONDS = 0.1
# It may follow comments, but none with a backslash, since an escape could end that one earlier.
_MODE = re.compile(r"\A((?:\s|//[^\n\r\\]*[\n\r]|/\*[^\\]*?\*/)*+)(EXPLAIN|PROFILE)\b", re.IGNORECASE)
_POSITION = re.compile(r"\(line (\d+), column (\d+) \(offset: \d+\)\)")


class BusyError(WhospreadError):
    http_status = 429


class CypherError(InputError):
    """The server's own complaint, with its place in what was typed, counted from 1."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line, self.column = line, column


@dataclass(frozen=True)
class Limits:
    seconds: float
    rows: int
    megabytes: float
    memory_share: float = 1 / MOST_AT_ONCE  # of what the server allows one transaction: half its heap
    hide_jobs: bool = True


@dataclass
class Answer:
    columns: list[str] = field(default_factory=list)
    rows: list[tuple[Any, ...]] = field(default_factory=list)  # of the driver's own values
    cut: str | None = None  # the limit that ended it early, such as "1,000 rows"
    plan: str | None = None  # after EXPLAIN or PROFILE


def run_read_only(
    graph: Graph, query: str, parameters: dict[str, Any], limits: Limits, ticket: str | None = None
) -> Answer:
    """`ticket` names the query for `cancel`."""
    _check_text(query, parameters)
    mark = {"console": secrets.token_hex(8), "ticket": ticket or "", "who": current_actor()}
    _require_room(graph, mark)
    outcome: Future[Answer] = Future()

    def read() -> None:
        try:
            with _transaction(graph, mark, limits) as transaction:
                _require_room(graph, mark)  # again, now that rivals can see this one
                _check_plan(transaction, query, parameters, limits)
                answer = _fetch(transaction, query, parameters, limits)
            outcome.set_result(answer)
        except Exception as error:
            outcome.set_exception(error)

    # A daemon, so that a command can exit while the server is still busy with its query.
    threading.Thread(target=read, daemon=True).start()
    try:
        _watch(graph, mark, outcome, limits)
    finally:
        if not outcome.done():
            _stop(graph, _marked(graph, mark))
    return outcome.result()


def cancel(graph: Graph, ticket: str) -> bool:
    """Only one's own query."""
    found = _marked(graph, {"ticket": ticket, "who": current_actor()})
    _stop(graph, found)
    return bool(found)


def _check_text(query: str, parameters: dict[str, Any]) -> None:
    if len(query) > LONGEST_QUERY:
        raise InputError(f"A query may have {LONGEST_QUERY:,} characters. Pass long lists as parameters.")
    if not (tokens := tokens_of(query)):
        raise InputError("The query is empty.")
    guard.check_words(tokens)
    check_cost(tokens, parameters)


@contextmanager
def _transaction(graph: Graph, mark: Record, limits: Limits) -> Iterator[neo4j.Transaction]:
    """Explicit, so that it is never retried and IN TRANSACTIONS is refused. Never committed."""
    try:
        with graph.session(default_access_mode=neo4j.READ_ACCESS, fetch_size=limits.rows + 1) as session:
            yield session.begin_transaction(mark, limits.seconds)
    except neo4j.exceptions.Neo4jError as error:
        raise _explained(error, limits.seconds) from error
    except (OverflowError, UnicodeEncodeError) as error:
        raise InputError(f"The query or a parameter cannot be sent: {error}.") from error


def _check_plan(transaction: neo4j.Transaction, query: str, parameters: Record, limits: Limits) -> None:
    bare = _MODE.sub(lambda mode: mode[1] + " " * len(mode[2]), query)
    try:
        summary = transaction.run(f"EXPLAIN\n{bare}", parameters).consume()
    except neo4j.exceptions.Neo4jError as error:
        if not (place := _POSITION.search(error.message or "")):
            raise
        line, column = max(int(place[1]) - 1, 1), int(place[2])  # EXPLAIN has the first line to itself
        message = _POSITION.sub(f"(line {line}, column {column})", place.string)
        raise CypherError(f"Neo4j refused the query: {message}", line, column) from error
    guard.check_plan(summary)
    check_cost(tokens_of(query), parameters, guard.largest_collection(summary.plan or {}))
    if limits.hide_jobs:
        guard.check_jobs_unread(summary)


def _fetch(transaction: neo4j.Transaction, query: str, parameters: Record, limits: Limits) -> Answer:
    answer = Answer()
    with _Meter(transaction, limits.megabytes * _MB) as meter:
        try:
            result = transaction.run(query, parameters)
            answer.columns = list(result.keys())
            for record in result:
                if len(answer.rows) == limits.rows:
                    answer.cut = counted(limits.rows, "row")
                    return answer
                answer.rows.append(tuple(record))
            summary = result.consume()
            if plan := summary.profile or summary.plan:
                answer.plan = plan["args"].get("string-representation")
        except neo4j.exceptions.ServiceUnavailable, neo4j.exceptions.SessionExpired:
            if meter.left >= 0:
                raise
            answer.cut = f"{limits.megabytes:g} MB"
    return answer


class _Meter:
    """Counts bytes as they arrive, because one row can be larger than memory.

    The driver reads a whole row before it hands anything over and has no hook for this, so the meter takes
    the place of its socket.
    """

    def __init__(self, transaction: Any, allowed: float) -> None:
        self.inbox, self.left = transaction._connection.inbox, allowed
        self.socket = self.inbox._socket

    def __enter__(self) -> _Meter:
        self.inbox._socket = self
        return self

    def __exit__(self, *error: object) -> None:
        self.inbox._socket = self.socket

    def recv_into(self, buffer: memoryview, wanted: int) -> int:
        received: int = self.socket.recv_into(buffer, wanted)
        self.left -= received
        if self.left < 0:
            raise OSError("The result is too large.")
        return received


def _watch(graph: Graph, mark: Record, outcome: Future[Answer], limits: Limits) -> None:
    """Returns once there is an outcome, and raises if the query must be given up."""
    deadline, most_memory = time.monotonic() + limits.seconds, 0.0
    while wait([outcome], _WATCH_SECONDS).not_done:
        marked = _marked(graph, mark)
        most_memory = most_memory or _memory_allowed(graph) * limits.memory_share
        if outcome.done():
            return
        if time.monotonic() > deadline:
            raise _too_slow(limits.seconds)
        if any(query["memory"] > most_memory for query in marked):
            raise _too_greedy()
        # A query that fails is listed as stopping too, just before its own error arrives.
        if any(query["stopping"] for query in marked) and wait([outcome], _WATCH_SECONDS).not_done:
            raise _cancelled()


def _marked(graph: Graph, mark: Record) -> list[Record]:
    return [query for query in _running(graph) if mark.items() <= query["mark"].items()]


def _running(graph: Graph) -> list[Record]:
    """Oldest first."""
    return graph.read(
        """SHOW TRANSACTIONS YIELD transactionId, metaData, status, estimatedUsedHeapMemory
        WHERE metaData.console IS NOT NULL
        RETURN transactionId AS id, metaData AS mark, coalesce(estimatedUsedHeapMemory, 0) AS memory,
            status STARTS WITH 'Terminat' AS stopping
        ORDER BY size(id), id"""
    )


def _memory_allowed(graph: Graph) -> float:
    (setting,) = graph.read("SHOW SETTINGS 'db.memory.transaction.max' YIELD value")
    size = re.fullmatch(r"([\d.]+)([MG])iB", setting["value"] or "")  # another server may set no limit
    return float(size[1]) * {"M": _MB, "G": _MB << 10}[size[2]] if size else 2048 * _MB


def _require_room(graph: Graph, mark: Record) -> None:
    running = _running(graph)
    place = next((i for i, query in enumerate(running) if query["mark"] == mark), len(running))
    earlier = running[:place]
    own = [query for query in earlier if query["mark"].get("who") == mark["who"]]
    if len(earlier) >= MOST_AT_ONCE or len(own) >= MOST_PER_PERSON:
        yours = counted(len(own), "is yours", "are yours")
        message = f"Too many queries are running: {len(earlier)}, of which {yours}. Try again shortly."
        if any(query["stopping"] for query in earlier):
            message += " If one that was stopped does not end, restart the case."
        raise BusyError(message)


def _stop(graph: Graph, queries: list[Record]) -> None:
    if queries:
        with suppress(UnavailableError):
            graph.read("TERMINATE TRANSACTIONS $ids", ids=[query["id"] for query in queries])


def _explained(error: neo4j.exceptions.Neo4jError, seconds: float) -> InputError:
    code = error.code or ""
    if "TimedOut" in code:
        return _too_slow(seconds)
    if "Terminated" in code or "LockClientStopped" in code:
        return _cancelled()
    return _too_greedy() if "Memory" in code else CypherError(f"Neo4j refused the query: {error.message}")


def _too_slow(seconds: float) -> InputError:
    return InputError(
        f"The query ran for over {seconds:g} s. Narrow it, or use `whospread cypher --timeout`."
    )


def _too_greedy() -> InputError:
    return InputError("The query needs more memory than one query may have. Sort or collect fewer rows.")


def _cancelled() -> InputError:
    return InputError("The query was cancelled.")

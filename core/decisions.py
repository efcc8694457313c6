"""What people have decided: an append-only history in the case's SQLite file.

It is written before the graph is, and the graph can always be made to reflect it again. So that `forget`
can find them, ids go in `about` or `subject`, or in a value as whole strings.
"""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from core.actor import current_actor
from core.case import Case
from core.errors import WhospreadError

# The column `claim` holds a decision's `about`.
_TABLE = """
CREATE TABLE IF NOT EXISTS decisions (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL, who TEXT NOT NULL,
    kind TEXT NOT NULL, claim TEXT NOT NULL, subject TEXT NOT NULL, value TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS decisions_by_claim ON decisions (claim, kind);
CREATE INDEX IF NOT EXISTS decisions_by_kind ON decisions (kind, subject);
"""


class Decision(NamedTuple):
    """The latest with the same kind, about and subject stands. A value of None withdraws it.

    The module that records a kind says what its other fields hold.
    """

    kind: str
    about: str
    subject: str
    value: Any  # anything that JSON can hold


class Entry(NamedTuple):
    """A decision as the history holds it."""

    number: int
    at: str
    who: str
    kind: str
    about: str
    subject: str
    value: Any


class ConflictError(WhospreadError):
    """Someone else decided the same thing in the meantime."""

    http_status = 409


def record(case: Case, decisions: Sequence[Decision], seen: int | None = None) -> None:
    """All or none. With `seen`, the last number that the person saw, none may replace a later decision."""
    stamp = (datetime.now(UTC).isoformat(timespec="seconds"), current_actor())
    with open_database(case) as database:
        database.execute("BEGIN IMMEDIATE")
        for decision in decisions if seen is not None else ():
            where = "kind = ? AND claim = ? AND subject = ? AND number > ?"
            for unseen in _entries(database, "number", f"{where} ORDER BY number DESC", *decision[:3], seen):
                raise ConflictError(
                    f"{unseen.who} changed this at {unseen.at}, after you last saw it, so nothing was "
                    "recorded. Look at their decision, then make yours again."
                )
        database.executemany(
            "INSERT INTO decisions (at, who, kind, claim, subject, value) VALUES (?, ?, ?, ?, ?, ?)",
            ((*stamp, *decision[:3], json.dumps(decision.value)) for decision in decisions),
        )


def standing(case: Case, after: int = 0) -> tuple[list[Decision], int]:
    """The latest decisions among those numbered above `after`, withdrawals too, and the last number."""
    with open_database(case) as database:
        entries = _entries(database, "max(number)", "number > ? GROUP BY kind, claim, subject", after)
    last = max((entry.number for entry in entries), default=after)
    return [Decision(*entry[3:]) for entry in sorted(entries)], last


def current(case: Case, kind: str, about: str | None = None, subject: str | None = None) -> list[Entry]:
    """The decisions of one kind that stand and have not been withdrawn, oldest first."""
    where, values = _matching(kind, about, subject)
    with open_database(case) as database:
        entries = _entries(database, "max(number)", f"{where} GROUP BY claim, subject", *values)
    return sorted(entry for entry in entries if entry.value is not None)


def history(
    case: Case,
    kind: str | None = None,
    about: str | None = None,
    subject: str | None = None,
    limit: int = -1,
    skip: int = 0,
    without: Sequence[str] = (),
) -> list[Entry]:
    """Latest first, with those that have been replaced or withdrawn, but `without` some kinds."""
    where, values = _matching(kind, about, subject)
    where, values = where + " AND kind <> ?" * len(without), [*values, *without]
    with open_database(case) as database:
        return _entries(
            database, "number", f"{where} ORDER BY number DESC LIMIT ? OFFSET ?", *values, limit, skip
        )


def last_number(case: Case) -> int:
    """What a form sends back as `seen`."""
    return max((entry.number for entry in history(case, limit=1)), default=0)


def copy_history(case: Case, path: Path) -> None:
    """To an SQLite file of its own, without the logins."""
    with open_database(case) as database, closing(sqlite3.connect(path)) as copy, copy:
        copy.executescript(_TABLE)
        copy.executemany(
            "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?)", database.execute("SELECT * FROM decisions")
        )


@contextmanager
def open_database(case: Case) -> Iterator[sqlite3.Connection]:
    """One transaction on the case's SQLite file."""
    with closing(sqlite3.connect(case.database, timeout=60)) as database:
        database.executescript(_TABLE)
        with database:
            yield database


def _matching(kind: str | None, about: str | None, subject: str | None) -> tuple[str, list[str]]:
    columns = {"kind": kind, "claim": about, "subject": subject}
    given = {name: value for name, value in columns.items() if value is not None}
    return " AND ".join(f"{name} = ?" for name in given) or "true", list(given.values())


def _entries(database: sqlite3.Connection, number: str, rest: str, *values: object) -> list[Entry]:
    """Beside `max(number)`, SQLite gives the other columns of that very row."""
    query = f"SELECT {number}, at, who, kind, claim, subject, value FROM decisions WHERE {rest}"
    return [Entry._make((*row[:-1], json.loads(row[-1]))) for row in database.execute(query, values)]

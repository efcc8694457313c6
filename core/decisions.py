"""What people have decided: an append-only history in the case's SQLite file.

It is written before the graph is, and the graph can always be made to reflect it again.
"""

import getpass
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple

from core.case import Case

_TABLE = """
CREATE TABLE IF NOT EXISTS decisions (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL, who TEXT NOT NULL,
    kind TEXT NOT NULL, claim TEXT NOT NULL, subject TEXT NOT NULL, value TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS decisions_by_claim ON decisions (claim, kind);
"""


class Decision(NamedTuple):
    """The latest with the same kind, claim and subject stands.

    kind     subject           value
    traced   -                 {text, query}, or None once it is no longer traced
    verdict  -                 {verdict, at}
    match    a post's id       its stance, or "rejected"
    review   a fact-check's id whether it checks this claim
    """

    kind: str
    claim: str
    subject: str
    value: Any


def record(case: Case, decisions: Sequence[Decision]) -> None:
    stamp = (datetime.now(UTC).isoformat(timespec="seconds"), getpass.getuser())
    with _database(case) as database:
        database.executemany(
            "INSERT INTO decisions (at, who, kind, claim, subject, value) VALUES (?, ?, ?, ?, ?, ?)",
            ((*stamp, *decision[:3], json.dumps(decision.value)) for decision in decisions),
        )


def standing(case: Case, after: int = 0) -> tuple[list[Decision], int]:
    """The decisions that stand among those numbered above `after`, and the last number given out."""
    with _database(case) as database:
        rows = database.execute(
            """SELECT max(number), kind, claim, subject, value FROM decisions WHERE number > ?
            GROUP BY kind, claim, subject""",
            (after,),
        ).fetchall()
    last = max((row[0] for row in rows), default=after)
    return [
        Decision(kind, claim, subject, json.loads(value)) for _, kind, claim, subject, value in rows
    ], last


def verdict_history(case: Case, claim: str) -> list[dict[str, Any]]:
    """Latest first."""
    with _database(case) as database:
        rows = database.execute(
            "SELECT at, who, value FROM decisions WHERE claim = ? AND kind = 'verdict' ORDER BY number DESC",
            (claim,),
        ).fetchall()
    return [{"recorded_at": at, "who": who, **json.loads(value)} for at, who, value in rows]


@contextmanager
def _database(case: Case) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(case.path / "case.sqlite", timeout=60)) as database:
        database.executescript(_TABLE)
        with database:
            yield database

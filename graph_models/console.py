"""Runs an investigator's own Cypher so that it can only read.

A read transaction alone is not enough: it still lets through LOAD CSV, procedures that write to memory or
disk, and commands on other people's transactions. So the server's own plan of the query is checked first.
"""

import math
import re
from collections.abc import Iterator
from typing import Any

import neo4j
from neo4j.graph import Node, Path, Relationship

from core.errors import InputError
from graph_models.graph import Graph, Record

_READING_PROCEDURE = re.compile(
    r"db\.(labels|relationshipTypes|propertyKeys|schema\.\w+|index\.\w+\.query\w+|info|ping)\("
)
_GDS_FUNCTION = re.compile(r"\bgds\.(?!similarity\.|util\.|version\()[\w.]+(?=\()", re.IGNORECASE)
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"|`(?:[^`]|``)*`')
_HARMLESS_LISTINGS = ("ShowIndexes", "ShowConstraints", "ShowFunctions", "ShowProcedures")


def run_read_only(graph: Graph, query: str, parameters: dict[str, Any], seconds: float) -> list[Record]:
    try:
        with (
            graph.session(default_access_mode=neo4j.READ_ACCESS) as session,
            session.begin_transaction(timeout=seconds) as transaction,
        ):
            _check(transaction.run(f"EXPLAIN\n{query}", parameters).consume())
            return [_plain(dict(row)) for row in transaction.run(query, parameters)]
    except neo4j.exceptions.Neo4jError as error:
        if "TransactionTimedOut" in (error.code or ""):
            raise InputError(
                f"The query ran for over {seconds:g} s. Narrow it, or raise --timeout."
            ) from error
        # The check's own first line is no part of what the user wrote.
        message = re.sub(r"\(line (\d+), (column \d+) \(offset: \d+\)\)", _one_line_up, error.message or "")
        raise InputError(f"Neo4j refused the query: {message}") from error


def _one_line_up(position: re.Match[str]) -> str:
    return f"(line {max(int(position[1]) - 1, 1)}, {position[2]})"


def _check(summary: neo4j.ResultSummary) -> None:
    if summary.query_type != "r" or not summary.plan:
        raise _refusal("change the graph or administer the server")
    for step in _steps(summary.plan):
        operator = step["operatorType"].partition("@")[0]
        details = str(step["args"].get("Details", ""))
        if operator == "LoadCSV":
            raise _refusal("load a file or address")
        if operator.startswith(("Show", "Terminate")) and operator not in _HARMLESS_LISTINGS:
            raise _refusal("see or control the server")
        if operator == "ProcedureCall" and not _READING_PROCEDURE.match(details):
            raise _refusal(f"call {details.partition('(')[0]}")
        code = _QUOTED.sub(lambda quoted: quoted[0][1:-1] if quoted[0][0] == "`" else '""', details)
        if function := _GDS_FUNCTION.search(code):
            raise _refusal(f"call {function[0]}")


def _steps(plan: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield plan
    for child in plan.get("children", []):
        yield from _steps(child)


def _refusal(action: str) -> InputError:
    return InputError(
        f"Queries here are read-only, and this one would {action}. For full access, connect your own client "
        "to the Bolt address in `whospread status`."
    )


def _plain(value: Any) -> Any:
    """As JSON can hold it."""
    if isinstance(value, Path):
        return {"nodes": _plain(list(value.nodes)), "relationships": _plain(list(value.relationships))}
    if isinstance(value, Node | Relationship | dict):
        return {name: _plain(inner) for name, inner in value.items()}
    if hasattr(value, "iso_format"):
        return value.iso_format().replace(".000000000", "")
    if isinstance(value, list | tuple | bytes):
        return [_plain(inner) for inner in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value

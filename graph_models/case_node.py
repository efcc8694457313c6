"""The graph's own record of its format, its revision and the imports that it holds."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from core.case import FORMAT, require_known_format
from core.errors import UnavailableError
from graph_models.graph import Graph, Record, run
from graph_models.schema import NODES, Node

LOADING = "imports"  # in `unfinished`, while an import is only partly written
PARTLY_LOADED = "An import is only partly in the graph. Wait for its job, or run `whospread analyze`."
# For a SET on the case's node `c`: what is called `$name` starts, or stops, being partly written.
_OTHERS = "[other IN coalesce(c.unfinished, []) WHERE other <> $name]"
BEGIN, END = f"c.unfinished = {_OTHERS} + $name", f"c.unfinished = {_OTHERS}"
# Neo4j reads without locking, so two claimants would both find a thing free. A write makes them take turns.
IN_TURN = "MATCH (c:Case) SET c.lock = true REMOVE c.lock WITH c"


def prepare(graph: Graph) -> None:
    """Check the format, and make whatever constraints and indexes are missing."""
    for stored in graph.read("MATCH (c:Case) RETURN c.format AS format"):
        require_known_format(stored["format"])
    existing = {index["name"] for index in graph.read("SHOW INDEXES YIELD name")}
    wanted = {_index_name(node, name): _index(node, name) for node in NODES for name in ("id", *node.indexed)}
    missing = [statement for name, statement in wanted.items() if name not in existing]
    graph.transact(lambda transaction: [run(transaction, statement, {}) for statement in missing])
    graph.write(
        """MERGE (c:Case {id: 'case'}) ON CREATE SET c.format = $format, c.revision = 0
        SET c.stamp = coalesce(c.stamp, randomUUID())""",
        format=FORMAT,
    )


def _index_name(node: Node, name: str) -> str:
    return f"{node.label.lower()}_{name}"


def _index(node: Node, name: str) -> str:
    subject = f"{_index_name(node, name)} IF NOT EXISTS FOR (n:{node.label})"
    return (
        f"CREATE CONSTRAINT {subject} REQUIRE n.id IS UNIQUE"
        if node.unique and name == "id"
        else f"CREATE INDEX {subject} ON (n.{name})"
    )


def _read_case(graph: Graph, fields: str) -> Record:
    if found := graph.read_one(f"MATCH (c:Case) RETURN {fields}"):
        return found
    raise UnavailableError("The graph has been emptied. Run `whospread rebuild`.")


def revision(graph: Graph) -> int:
    return int(_read_case(graph, "c.revision AS revision")["revision"])


def stamp(graph: Graph) -> str:
    """Names this state of the data. Revisions start again when a graph is rebuilt; stamps never repeat."""
    return str(_read_case(graph, "c.stamp AS stamp")["stamp"])


def settled_state(graph: Graph) -> str | None:
    """Changes with every import, decision, job and derived result. None while an import is under way."""
    found = _read_case(
        graph,
        """c.unfinished AS unfinished, c.stamp AS stamp, c.decided AS decided, [
            COLLECT { MATCH (j:Job) WITH j.state AS state, count(*) AS jobs, max(j.finished_at) AS last
                RETURN [state, jobs, toString(last)] ORDER BY state },
            COLLECT { MATCH (r:Result) RETURN [r.run, r.revision] },
            COLLECT { MATCH (claim:Claim) WITH claim.run AS run, sum(claim.version) AS versions
                RETURN [run, versions] ORDER BY run }] AS state""",
    )
    return None if LOADING in (found["unfinished"] or ()) else json.dumps(found)


@contextmanager
def changing_data(graph: Graph) -> Iterator[None]:
    """Results from before, and any begun meanwhile, are marked as older than the data."""
    raised = "MATCH (c:Case) SET c.revision = c.revision + 1, c.stamp = randomUUID(), c.counts = null"
    graph.write(f"{raised}, {BEGIN}", name=LOADING)
    yield
    graph.write(f"{raised}, {END}", name=LOADING)


def unfinished(graph: Graph) -> list[str]:
    return list(_read_case(graph, "coalesce(c.unfinished, []) AS names")["names"])


def is_finished(name: str) -> str:
    """Cypher that is false while a result is being written over the last, or if that was broken off."""
    return f"NOT EXISTS {{ (whole:Case) WHERE '{name}' IN whole.unfinished }}"


def require_whole(graph: Graph) -> None:
    if LOADING in unfinished(graph):
        raise UnavailableError(PARTLY_LOADED)


def storage_epoch(graph: Graph) -> str | None:
    epoch: str | None = _read_case(graph, "c.storage AS epoch")["epoch"]
    return epoch


def record_storage_epoch(graph: Graph, epoch: str | None) -> None:
    if storage_epoch(graph) != epoch:
        graph.write("MATCH (c:Case) SET c.storage = $epoch", epoch=epoch)


def record_imports(graph: Graph, imports: list[dict[str, Any]]) -> None:
    graph.write("MATCH (i:Import) WHERE NOT i.id IN $ids DETACH DELETE i", ids=[i["id"] for i in imports])
    graph.write("UNWIND $imports AS given MERGE (i:Import {id: given.id}) SET i += given", imports=imports)


def counts(graph: Graph) -> dict[str, int]:
    """What the case holds. Counting reads every stub, so the answer is kept until the next revision."""
    case = _read_case(
        graph,
        """c.counts AS counts, c.revision AS revision,
        COUNT { (claim:Claim) WHERE claim.stub IS NULL } AS claims""",
    )
    claims = {"claims": case["claims"]}  # people add these between imports
    if case["counts"]:
        return dict(json.loads(case["counts"])) | claims
    (found,) = graph.read(
        # Neo4j knows how many nodes have a label, and an index lists those that do not count.
        """RETURN COUNT { (:Tweet) } - COUNT { (t:Tweet) WHERE t.stub IS NOT NULL }
                - COUNT { (t:Tweet) WHERE t.superseded IS NOT NULL AND t.stub IS NULL } AS tweets,
            COUNT { (:User) } - COUNT { (u:User) WHERE u.stub IS NOT NULL } AS users,
            COUNT { (f:FactCheck) WHERE f.stub IS NULL } AS fact_checks"""
    )
    graph.write(
        "MATCH (c:Case {revision: $revision}) SET c.counts = $counts",
        revision=case["revision"],
        counts=json.dumps(found),
    )
    return found | claims


def is_synthetic(graph: Graph) -> bool:
    return graph.read_one("MATCH (i:Import) WHERE i.synthetic RETURN i.id LIMIT 1") is not None

"""Makes the graph reflect people's decisions. They outrank what data sets and models say."""

from functools import partial

import neo4j

from core import decisions
from core.case import Case
from graph_models.graph import Graph, run

# Claims that exist only because someone traced them. All others come from imports.
TRACED_PREFIX = "traced:"

_CLAIM = "UNWIND $rows AS row MERGE (c:Claim {id: row.claim}) ON CREATE SET c.stub = true"
# A post or fact-check whose import was undone leaves a stub, so that the decision keeps its subject.
_STATEMENTS = {
    "traced": _CLAIM
    + """ SET c.text = coalesce(c.text, row.value.text), c.query = row.value.query
        SET c.stub = CASE WHEN c.text IS NULL THEN true END""",
    "verdict": _CLAIM + " SET c.verdict = row.value.verdict, c.verdict_at = datetime(row.value.at)",
    "match": _CLAIM
    + """ MERGE (s:Tweet {id: row.subject}) ON CREATE SET s.stub = true
        WITH row, c, s, [(s)-[old:ABOUT|REJECTED]->(c) | old] AS earlier
        WITH row, c, s, earlier, earlier[0].score AS score
        FOREACH (old IN earlier | DELETE old)
        FOREACH (_ IN CASE row.value WHEN 'rejected' THEN [1] END |
            CREATE (s)-[:REJECTED {score: score}]->(c))
        FOREACH (_ IN CASE WHEN row.value <> 'rejected' THEN [1] END |
            CREATE (s)-[:ABOUT {stance: row.value, source: 'person', score: score}]->(c))""",
    "review": _CLAIM
    + """ MERGE (s:FactCheck {id: row.subject}) ON CREATE SET s.stub = true
        FOREACH (old IN [(s)-[old:REVIEWS]->(c) | old] | DELETE old)
        FOREACH (_ IN CASE WHEN row.value THEN [1] END | CREATE (s)-[:REVIEWS {source: 'person'}]->(c))""",
}


def apply_decisions(case: Case, graph: Graph, again: bool = False) -> None:
    """Those that the graph has not seen or, `again`, all of them, as after an import has rewritten nodes."""
    graph.transact(partial(_apply, case, again))


def _apply(case: Case, again: bool, transaction: neo4j.ManagedTransaction) -> None:
    # Writing to the case's node first makes callers take turns, so an older decision never lands last.
    (state,) = run(
        transaction, "MATCH (c:Case) SET c.decided = coalesce(c.decided, 0) RETURN c.decided AS n", {}
    )
    standing, last = decisions.standing(case, 0 if again else state["n"])
    if not again and any(decision.kind == "traced" for decision in standing):
        # A claim that is traced again gets back all that was once decided about it.
        claims = {decision.claim for decision in standing}
        standing = [decision for decision in decisions.standing(case)[0] if decision.claim in claims]
    dropped = {d.claim for d in standing if d.kind == "traced" and not d.value}
    removed = {claim for claim in dropped if claim.startswith(TRACED_PREFIX)}
    for kind, statement in _STATEMENTS.items():
        if rows := [d._asdict() for d in standing if d.kind == kind and d.claim not in removed]:
            run(transaction, statement, {"rows": rows})
    if standing:
        touched = "UNWIND $ids AS id MATCH (c:Claim {id: id})"
        run(
            transaction,
            f"{touched} MATCH (c)<-[r:ABOUT {{source: 'model'}}]-() DELETE r",
            {"ids": list(dropped)},
        )
        run(transaction, f"{touched} DETACH DELETE c", {"ids": list(removed)})
        run(transaction, f"{touched} REMOVE c.matched, c.searched", {"ids": list(dropped)})
        changed = {"ids": list({decision.claim for decision in standing})}
        run(transaction, f"{touched} SET c.version = coalesce(c.version, 0) + 1", changed)
        run(transaction, "MATCH (c:Case) SET c.decided = $last", {"last": last})

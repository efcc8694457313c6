"""Makes the graph reflect people's decisions. They outrank what data sets and models say."""

from functools import partial

import neo4j

from core import decisions
from core.case import Case
from core.decisions import Decision
from graph_models import flags
from graph_models.graph import Graph, run
from graph_models.queries.learning import FROM_VERDICTS
from graph_models.results import OUTDATED

# Claims that exist only because someone traced them. All others come from imports.
TRACED_PREFIX = "traced:"
# What can be marked, besides communities, whose nodes last only as long as their run.
LABELS = {"claim": "Claim", "post": "Tweet", "account": "User"}

_CLAIM = "UNWIND $rows AS row MERGE (c:Claim {id: row.about}) ON CREATE SET c.stub = true"
# A post or fact-check whose import was undone leaves a stub, so that the decision keeps its subject.
_ON_CLAIMS = {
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
# For these, `about` is a key of LABELS, a colon and the id of `n`.
_ON_NODES = {
    "tag": """WITH n, row.subject AS tag, row.value AS given ORDER BY tag
        WITH n, collect(tag) AS changed, collect(CASE WHEN given THEN tag END) AS given
        WITH n, [tag IN coalesce(n.tags, []) WHERE NOT tag IN changed] + given AS tags
        SET n.tags = CASE WHEN size(tags) > 0
            THEN COLLECT { UNWIND tags AS tag RETURN tag ORDER BY tag } END""",
    "flag": "SET n.flag = row.value",
    "assessment": "SET n.verdict = row.value",
}


def apply_decisions(case: Case, graph: Graph, again: bool = False) -> None:
    """Those that the graph has not seen or, `again`, all of them, as after an import has rewritten nodes."""
    graph.transact(partial(_apply, case, again))


def catch_up(case: Case, graph: Graph) -> None:
    """Applies a decision whose process died between writing it down and applying it."""
    if graph.read(
        "MATCH (c:Case) WHERE coalesce(c.decided, 0) < $last RETURN 1", last=decisions.last_number(case)
    ):
        apply_decisions(case, graph)


def _apply(case: Case, again: bool, transaction: neo4j.ManagedTransaction) -> None:
    # Writing to the case's node first makes callers take turns, so an older decision never lands last.
    (state,) = run(
        transaction, "MATCH (c:Case) SET c.decided = coalesce(c.decided, 0) RETURN c.decided AS n", {}
    )
    standing, last = decisions.standing(case, 0 if again else state["n"])
    if not again and (traced := {d.about for d in standing if d.kind == "traced"}):
        # A claim that is traced again gets back all that was once decided about it.
        wanted = {d.about for d in standing} | {f"claim:{claim}" for claim in traced}
        standing = [d for d in decisions.standing(case)[0] if d.about in wanted]
    if on_claims := [d for d in standing if d.kind in _ON_CLAIMS]:
        _apply_to_claims(transaction, on_claims)
    _apply_to_nodes(transaction, [d for d in standing if d.kind in _ON_NODES])
    flags.apply(transaction, case, standing)
    run(transaction, "MATCH (c:Case) SET c.decided = $last", {"last": last})


def _apply_to_claims(transaction: neo4j.ManagedTransaction, standing: list[Decision]) -> None:
    dropped = {d.about for d in standing if d.kind == "traced" and not d.value}
    removed = {claim for claim in dropped if claim.startswith(TRACED_PREFIX)}
    for kind, statement in _ON_CLAIMS.items():
        if rows := [d._asdict() for d in standing if d.kind == kind and d.about not in removed]:
            run(transaction, statement, {"rows": rows})
    for ids, statement in (
        (dropped, "MATCH (c)<-[r:ABOUT {source: 'model'}]-() DELETE r"),
        (removed, "DETACH DELETE c"),
        (dropped, "REMOVE c.matched, c.searched"),
        ({d.about for d in standing}, "SET c.version = coalesce(c.version, 0) + 1"),
    ):
        run(transaction, f"UNWIND $ids AS id MATCH (c:Claim {{id: id}}) {statement}", {"ids": list(ids)})
    # These models learn from verdicts and matches, so their scores are now as old as after an import.
    learners = [f"score_{task}" for task in FROM_VERDICTS]
    run(
        transaction, f"MATCH (r:Result) WHERE r.id IN $names SET r.revision = {OUTDATED}", {"names": learners}
    )


def _apply_to_nodes(transaction: neo4j.ManagedTransaction, standing: list[Decision]) -> None:
    for thing, label in LABELS.items():
        marks = [d for d in standing if d.about.startswith(f"{thing}:")]
        for kind, statement in _ON_NODES.items():
            if rows := [d._asdict() | {"id": d.about.partition(":")[2]} for d in marks if d.kind == kind]:
                found = f"UNWIND $rows AS row MATCH (n:{label} {{id: row.id}})"
                run(transaction, f"{found} {statement}", {"rows": rows})

import pytest

from core.errors import InputError
from graph_models.console import run_read_only
from tests.cases import tweet


def query(bench, text, seconds=30, **parameters):
    return run_read_only(bench.graph, text, parameters, seconds)


@pytest.mark.parametrize(
    "text",
    [
        "CREATE (:Claim {id: 'x'})",
        "MATCH (n) DETACH DELETE n",
        "MATCH (n) CALL (n) { SET n.x = 1 } IN TRANSACTIONS",
        "CREATE INDEX FOR (t:Tweet) ON (t.text)",
        "LOAD CSV FROM 'http://127.0.0.1:9/x' AS row RETURN row",
        r"WITH 'a\u0027 AS a LOAD CSV FROM \u0027http://127.0.0.1:9/x' AS row RETURN row",
        "CALL gds.graph.project('g', '*', '*')",
        "CALL gds.graph.drop('g', false)",
        "MATCH (n) RETURN gds.graph.project('g', n, null)",
        "MATCH (n) RETURN `gds`.`graph`.`project`('g', n, null)",
        "MATCH (n) RETURN GDS . graph . /* */ project('g', n, null)",
        "RETURN COLLECT { MATCH (n) RETURN gds.graph.project('g', n, null) }",
        "CALL db.stats.retrieve('QUERIES')",
        "CALL dbms.listConfig()",
        "SHOW TRANSACTIONS",
        "SHOW SETTINGS",
        "SHOW USERS",
        "TERMINATE TRANSACTIONS 'neo4j-transaction-1'",
        "RETURN 1; CREATE (:Claim {id: 'x'})",
    ],
)
def test_nothing_but_reading_runs(bench, text):
    with pytest.raises(InputError):
        query(bench, text)
    assert bench.rows("MATCH (n) RETURN count(n)") == [(1,)]
    assert bench.rows("CALL gds.graph.list() YIELD graphName RETURN graphName") == []


def test_ordinary_reads_run_and_come_back_as_plain_values(bench):
    bench.load_tweets(tweet(1, "ann", "create, load csv, gds.graph.project(x)"))
    (row,) = query(
        bench,
        """MATCH path = (u)-[:POSTED]->(t)
        WHERE t.text CONTAINS 'load csv, gds.graph.project(' AND u.id = $who
        RETURN t.created_at AS at, u, path, 0.0 / 0.0 AS nothing""",
        who="ann",
    )
    assert (row["at"], row["u"]["handle"], row["nothing"]) == ("2024-03-01T00:01:00+00:00", "ann", None)
    assert [node["id"] for node in row["path"]["nodes"]] == ["ann", "1"]
    assert {"label": "Tweet"} in query(bench, "CALL db.labels()")
    assert {"name": "tweet_id"} in query(bench, "SHOW INDEXES YIELD name")


def test_an_error_gives_its_place_in_what_was_typed(bench):
    with pytest.raises(InputError, match=r"line 2, column 8"):
        query(bench, "MATCH (n)\nRETURN m")


def test_a_runaway_query_is_stopped(bench):
    with pytest.raises(InputError, match="ran for over"):
        query(
            bench, "UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN sum(a % b)", seconds=0.5
        )

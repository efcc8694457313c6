import socket
from concurrent.futures import ThreadPoolExecutor

import neo4j
import pytest

from core.actor import acting_as
from core.errors import InputError
from graph_models.console import running
from graph_models.console.cost import check_cost
from graph_models.console.questions import get_question
from graph_models.console.running import BusyError, CypherError, Limits, cancel, run_read_only
from graph_models.console.tokens import tokens_of
from graph_models.console.values import plain_rows, shown_properties
from tests.cases import tweet
from tests.command_line import wait_for
from workers import records

ENDLESS = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN sum(a % b)"


def answer(bench, text, parameters=None, ticket=None, **limits):
    limits = Limits(**{"seconds": 60, "rows": 1000, "megabytes": 8} | limits)
    return run_read_only(bench.graph, text, parameters or {}, limits, ticket)


def rows(bench, text, **parameters):
    return plain_rows(answer(bench, text, parameters), shown_properties)


def in_progress(bench):
    return bench.rows("SHOW TRANSACTIONS YIELD metaData WHERE metaData.console IS NOT NULL RETURN count(*)")[
        0
    ][0]


@pytest.fixture
def listener():
    """On loopback, and never answering. `accept` raises unless something has connected."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def test_nothing_but_reading_runs(bench, listener):
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/x"
    bench.graph.write("CALL gds.graph.project('kept', '*', '*') YIELD graphName RETURN graphName")
    refused = [
        "CREATE (:Claim {id: 'x'})",
        "MATCH (n) DETACH DELETE n",
        "PROFILE MATCH (n) SET n.x = 1",
        "MATCH (n) CALL (n) { SET n.x = 1 } IN TRANSACTIONS",
        "CREATE INDEX FOR (t:Tweet) ON (t.text)",
        "CREATE USER someone SET PASSWORD 'a long password'",
        f"LOAD CSV FROM '{address}' AS row RETURN row",
        f"RETURN COUNT {{ LOAD CSV FROM '{address}' AS row RETURN row }}",
        f"MATCH (n) RETURN CASE WHEN n.id = 'case' THEN "
        f"COLLECT {{ LOAD CSV FROM '{address}' AS r RETURN r }} END",
        rf"WITH 'a\u0027 AS a LOAD CSV FROM \u0027{address}' AS row RETURN row",
        "CALL gds.graph.drop('kept')",
        "CALL gds.graph.project('g', '*', '*')",
        "CALL gds.degree.mutate('kept', {mutateProperty: 'x'})",
        "CALL gds.degree.write('kept', {writeProperty: 'x'})",
        "CALL gds.graph.export('kept', {dbName: 'copy'})",
        "MATCH (n) RETURN gds.graph.project('g', n, null)",
        "MATCH (n) RETURN `gds`.`graph`.`project`('g', n, null)",
        "MATCH (n) RETURN GDS . graph . /* */ project('g', n, null)",
        r"MATCH (n) RETURN gds\u002egraph\u002eproject\u0028'g', n, null)",
        "RETURN COLLECT { MATCH (n) RETURN gds.graph.project('g', n, null) }",
        "CALL db.stats.retrieve('QUERIES')",
        "CALL db.stats.status",
        "CALL dbms.listConfig()",
        "CALL dbms.listConfig",
        "CALL dbms.killConnections(['bolt-0'])",
        "CALL db.clearQueryCaches",
        "SHOW TRANSACTIONS",
        "SHOW SETTINGS",
        "SHOW USERS",
        "SHOW DATABASES",
        "TERMINATE TRANSACTIONS 'neo4j-transaction-1'",
    ]
    try:
        for text in refused:
            with pytest.raises(InputError, match="read-only"):
                answer(bench, text)
        with pytest.raises(CypherError):
            answer(bench, "RETURN 1; CREATE (:Claim {id: 'x'})")
        projections = "CALL gds.graph.list() YIELD graphName, schema RETURN graphName, schema.nodes.__ALL__"
        assert bench.rows(projections) == [("kept", {})]
    finally:
        bench.graph.write("CALL gds.graph.drop('kept') YIELD graphName RETURN graphName")
    assert bench.rows("MATCH (n) RETURN count(n), count(n.x)") == [(1, 0)]
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_ordinary_reads_run_and_come_back_as_plain_values(bench):
    bench.load_tweets(tweet(1, "ann", "create, load csv, gds.graph.project(x)"))
    (row,) = rows(
        bench,
        """MATCH path = (u)-[:POSTED]->(t) // CALL dbms.listConfig()
        WHERE t.text CONTAINS 'load csv, gds.graph.project(' AND u.id = $who
        RETURN t.created_at AS at, u, path, 0.0 / 0.0 AS nothing,
            date.truncate('year', t.created_at) AS year;""",
        who="ann",
    )
    assert (row["at"], row["u"]["handle"], row["nothing"]) == ("2024-03-01T00:01:00+00:00", "ann", None)
    assert ([node["id"] for node in row["path"]["nodes"]], row["year"]) == (["ann", "1"], "2024-01-01")
    assert {"label": "Tweet"} in rows(bench, "CALL db.labels()")
    assert {"name": "tweet_id"} in rows(bench, "SHOW INDEXES YIELD name")
    assert {"label": "User", "n": 1} in rows(bench, "MATCH (n) RETURN labels(n)[0] AS label, count(*) AS n")
    assert "DB Hits" in answer(bench, "// A title\nPROFILE MATCH (t:Tweet) RETURN t.id").plan


def test_an_error_gives_its_place_in_what_was_typed(bench):
    with pytest.raises(CypherError, match=r"line 2, column 8") as error:
        answer(bench, "MATCH (n)\nRETURN m")
    assert (error.value.line, error.value.column) == (2, 8)


def test_job_records_stay_out_of_results(bench):
    records.create(bench.graph, [("undo", {"sha256": "private"})])
    for text in (
        "MATCH (j:Job) RETURN j.parameters",
        "MATCH (j:Tweet|Job) RETURN j.parameters",
        "MATCH (j:Job {id: 'x'}) RETURN j",
        "MATCH (n) RETURN n.parameters",
        "MATCH (n) RETURN n {.*}",
        "MATCH (n) RETURN properties(n)",
        "MATCH (n) RETURN n['param' + 'eters']",
        "MATCH (n) UNWIND keys(n) AS key RETURN n[key]",
        "MATCH (n) WITH keys(n) AS names, n RETURN n[0 + '' + names[0]], n[right(0 + 'error', 5)]",
        "MATCH (n) WITH n AS in RETURN in['parameters']",
        "UNWIND range(0, 9) AS i MATCH (n) WHERE id(n) = i RETURN n.result",
        "RETURN gds.util.asNode(0).error",
        "RETURN CASE WHEN rand() < 2 THEN COLLECT { MATCH (j:Job) RETURN j.parameters } END",
        "RETURN CASE WHEN rand() < 2 THEN COLLECT { MATCH (n) RETURN n.parameters } END",
    ):
        with pytest.raises(InputError, match=r"(?i)job records"):
            pytest.fail(f"{text} gave {answer(bench, text)}")
    assert rows(bench, "MATCH (c:Case) RETURN c {.*, linked: COUNT { (c)-->(x) }}")[0]["c"]["linked"] == 0
    everything = rows(bench, "MATCH (n) RETURN n, [{inside: n}] AS nested")
    assert len(everything) == 2 and "private" not in str(everything)


@pytest.mark.parametrize(
    "text",
    [
        "RETURN size(reduce(s = 'x', i IN range(1, 40) | s + s))",
        "RETURN reduce(s = 'xx', i IN range(1, 9) | replace(s, 'x', s))",
        "RETURN reduce(s = [1], i IN range(1, 40) | [s, s])",
        "RETURN reduce(s = 'x', i IN range(1, 40) | s || s)",
        "RETURN reduce(s = '', i IN range(1, 5000000) | s + i)",
        "RETURN reduce(m = {s: 'x'}, i IN range(1, 40) | {s: m.s + m.s})",
        "WITH 'x' AS s " + "WITH s + s AS s " * 40 + "RETURN size(s)",
        "WITH 'xxxx' AS s " + "WITH replace(s, 'x', s) AS s " * 5 + "RETURN size(s)",
        "WITH 'x' AS s " + "WITH collect(s + s + s + s)[0] AS s " * 20 + "RETURN size(s)",
        "RETURN size([i IN range(1, 2000000000) | i])",
        "RETURN size([i IN range(1, $big) | i])",
        "RETURN size([i IN range(1, $vast) | i])",
        "WITH 50000 * 50000 AS n RETURN [i IN range(1, n) | i]",
        "RETURN [i IN range(1, toInteger('2000000000')) | i]",
        "RETURN reduce(a = 0, i IN range(1, 100000) | a + reduce(b = 0, j IN range(1, 100000) | b + j))",
        "WITH range(1, 99999) AS l RETURN any(a IN l WHERE any(b IN l WHERE a + b < 0))",
        "MATCH (t:Tweet) WITH collect(t.id) AS l RETURN [a IN l | [b IN l | a + b]]",
        "RETURN 1 LIMIT size(reduce(s = 'x', i IN range(1, 40) | s + s))",
        r"RETURN 'a\u0027 + reduce(s = \u0027x\u0027, i IN range(1, 40) | s + s) + \u0027'",
    ],
)
def test_an_expression_that_would_outgrow_the_server_is_refused_unsent(text):
    with pytest.raises(InputError, match="cannot stop an expression"):
        run_read_only(None, text, {"big": 10**10, "vast": 10**400}, Limits(1, 1, 1))


@pytest.mark.parametrize(
    "text",
    [
        "RETURN reduce(total = 0, i IN range(1, 1000000) | total + i)",
        "UNWIND range(1, 10000000000) AS i RETURN count(i)",
        "MATCH (u:User) UNWIND range(1, u.followers) AS i RETURN count(*)",
        "RETURN range(1700000000, 1700000100), range(0, $n - 1), [i IN "
        "range(1, 10) | [j IN range(1, i) | i * j]]",
        "MATCH p = (start)-[*]->(end) WHERE all(n IN nodes(p) WHERE single(m "
        "IN nodes(p) WHERE m = n)) RETURN end",
        "MATCH (t) WITH collect(t.at) AS l RETURN [i IN range(0, size(l) - 2) | l[i + 1] - l[i]]",
        "MATCH (t) WITH collect(t) AS l, count(*) AS n RETURN [i IN range(0, n - 1) | {rank: i, post: l[i]}]",
        "MATCH (t) WITH collect(t.n) AS l RETURN reduce(m = 0, x IN l | CASE WHEN x > m THEN x ELSE m END)",
        "MATCH (t) WITH collect(t) AS l "
        "RETURN reduce(a = [], x IN l | CASE WHEN x IN a THEN a ELSE a + x END)",
        "MATCH (t) RETURN reduce(s = '', x IN collect(t.id) | s + CASE "
        "WHEN s = '' THEN '' ELSE ', ' END + x)",
        "MATCH (t) WITH collect(t.n) AS l "
        "RETURN reduce(a = {sum: 0, n: 0}, x IN l | {sum: a.sum + x, n: a.n + 1})",
        "MATCH (t) WITH collect(t.n) AS l RETURN reduce(sums = [0], x IN l | sums + (sums[-1] + x))",
        "MATCH (a), (b) WITH collect(a) AS l, collect(b) AS m "
        "RETURN [x IN l WHERE any(y IN m WHERE y.id = x.id)]",
        "MATCH (t) RETURN [w IN split(replace(toLower(t.text), '\\n', ' "
        "'), ' ') WHERE w STARTS WITH '#' | trim(w)]",
        "MATCH (t) WITH t.lang AS lang, collect(t) AS l "
        "RETURN collect({lang: lang, posts: [x IN l | x {.id}]})",
        "MATCH (t) WITH collect(t.text) AS l RETURN [x IN l | [w IN split(x, ' ') | toLower(w)]]",
        "RETURN replace(a | b | c)",  # for the server to complain of
        "RETURN 'reduce(s = 1, i IN range(1, 9999999999) | s + s)' // range(1, 9999999999)",
    ],
)
def test_ordinary_expressions_pass_the_estimate(text):
    assert check_cost(tokens_of(text), {"n": 100}) is None


def test_the_estimate_grows_with_the_case(bench):
    query = "MATCH (a:Tweet), (b:Tweet) WITH collect(a) AS l RETURN size([x IN l | [i IN range(1, 200) | x]])"
    bench.load_tweets(*(tweet(number, "ann") for number in range(1, 201)))
    assert answer(bench, query.replace(", (b:Tweet)", "")).rows == [(200,)]
    with pytest.raises(InputError, match="cannot stop an expression"):
        answer(bench, "CYPHER replan=force " + query)


def test_saved_questions_do_not_put_a_backdated_post_first(bench):
    text = "the bridge is closed until further notice"
    bench.load_tweets(tweet(1, "ann", text), tweet(2, "bo", text, minute=-9999))
    bench.graph.write("MATCH (t:Tweet {id: '2'}) SET t.time_doubtful = true")

    def ask(question, **parameters):
        return rows(bench, get_question(bench.case, question).query, **parameters)

    assert [row["author"]["id"] for row in ask("posts/containing", words="bridge", limit=1)] == ["ann"]
    assert ask("posts/copied-text", accounts=2)[0]["first"].startswith("2024-03-01")
    assert [row["day"] for row in ask("case/by-day")] == ["2024-03-01", None]


def test_rows_and_bytes_are_capped(bench):
    assert answer(bench, "UNWIND range(1, 5) AS i RETURN i", rows=5).cut is None
    many = answer(bench, "UNWIND range(1, 10000000000) AS i RETURN i", rows=5)
    assert (len(many.rows), many.cut) == (5, "5 rows")
    # The second row alone holds 5 MB.
    large = answer(
        bench, "UNWIND [1, 1000000] AS n UNWIND range(1, n) AS i RETURN n, collect(i)", megabytes=1
    )
    assert (large.rows, large.cut) == ([(1, [1])], "1 MB")
    wait_for(lambda: in_progress(bench) == 0)


def test_a_query_gets_only_its_share_of_memory(bench):
    with pytest.raises(InputError, match="more memory"):
        answer(
            bench,
            f"WITH 1 AS one UNWIND range(1, 3000000) AS i WITH collect(i) AS l {ENDLESS}, l[0]",
            memory_share=0.01,
        )
    wait_for(lambda: in_progress(bench) == 0)


def test_a_runaway_query_is_stopped_even_without_the_servers_timeout(bench, monkeypatch):
    begin = neo4j.Session.begin_transaction
    monkeypatch.setattr(neo4j.Session, "begin_transaction", lambda session, mark, _: begin(session, mark))
    with pytest.raises(InputError, match="ran for over"):
        answer(bench, ENDLESS, seconds=0.5)
    wait_for(lambda: in_progress(bench) == 0)


def test_a_query_that_the_server_cannot_stop_is_given_up_and_keeps_its_place(bench, monkeypatch):
    monkeypatch.setattr(running, "MOST_AT_ONCE", 1)
    backtracking = "RETURN $text =~ '.*a.*a.*a.*b'"
    has_begun = (
        "SHOW TRANSACTIONS YIELD currentQuery AS q, currentQueryStatus AS s WHERE q = $q AND s = 'running'"
    )
    with ThreadPoolExecutor() as pool:
        query = pool.submit(answer, bench, backtracking, {"text": "a" * 260}, "t")
        wait_for(lambda: bench.rows(has_begun, q=backtracking))
        cancel(bench.graph, "t")
        assert "cancelled" in str(query.exception())
    with pytest.raises(BusyError, match="stopped"):
        answer(bench, "RETURN 1")
    wait_for(lambda: in_progress(bench) == 0)
    assert rows(bench, "RETURN 1 AS one") == [{"one": 1}]


def test_one_person_cannot_take_every_place_and_only_they_can_cancel(bench):
    def as_ann(work, *arguments, **options):
        with acting_as("ann"):
            return work(*arguments, **options)

    with ThreadPoolExecutor() as pool:
        queries = [pool.submit(as_ann, answer, bench, ENDLESS, ticket="t") for _ in range(2)]
        wait_for(lambda: in_progress(bench) == 2)
        with pytest.raises(BusyError, match="2 are yours"):
            as_ann(answer, bench, "RETURN 1")
        assert rows(bench, "RETURN 1 AS one") == [{"one": 1}]
        assert not cancel(bench.graph, "t")
        assert as_ann(cancel, bench.graph, "t")
        assert [str(query.exception()) for query in queries] == ["The query was cancelled."] * 2
    wait_for(lambda: in_progress(bench) == 0)

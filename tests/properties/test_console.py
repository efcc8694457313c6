import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import neo4j
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from graph_models.console.cost import check_cost
from graph_models.console.guard import check_words
from graph_models.console.running import Limits, run_read_only
from graph_models.console.tokens import tokens_of
from tests.cases import imported_graph
from tests.properties.profiles import examples
from tests.properties.texts import any_texts

LIMITS = Limits(seconds=60, rows=100, megabytes=1)
UNPARSED = ("SyntaxError", "ArgumentError")
ALARMING = (
    *("CREATE (n)", "DETACH DELETE n", "LOAD CSV FROM", "CALL gds.graph.drop(", "SHOW USERS", "PROFILE", ";"),
    *("MATCH (j:Job)", "n.parameters", "reduce(s = 1, i IN range(1, 9999999999) | s + s)"),
    *("'", '"', "`", "//", "/*", "*/", "\\", "\\u0027", "\n", "(", "}", "$x", "🌴🌴"),
)
_alarming = st.lists(st.sampled_from(ALARMING), min_size=1, max_size=4).map(" ".join)


def _as_escape(character):
    return f"\\u{ord(character):04x}"


@st.composite
def _string(draw, text):
    quote = draw(st.sampled_from("'\""))
    return quote + text.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote


@st.composite
def _gap(draw):
    said = draw(_alarming).replace("\\", "")
    comments = [
        "/*" + said.replace("*/", "") + " */",
        "//" + said.replace("\n", "") + draw(st.sampled_from("\n\r")),
    ]
    return draw(st.sampled_from([" ", " ", "\n", "\t", "\xa0", "\u2028", *comments]))


@st.composite
def disguised(draw, words):
    """The same query in any case, with comments between its words and some characters as Unicode escapes.

    A word in capitals is a keyword, and a word with dots is the name of a procedure or function.
    """
    written = []
    for word in words:
        if word.isalpha() and word.isupper():
            word = draw(st.sampled_from([word, word.lower(), word.title()]))
        elif word.startswith(("gds.", "db.", "dbms.")):
            parts = (draw(st.sampled_from([part, f"`{part}`"])) for part in word.split("."))
            word = draw(st.sampled_from([".", " . ", "./**/"])).join(parts)
        written.append(draw(_gap()) + word)
    text = "".join(written)
    places = [place for place, letter in enumerate(text) if "\\" not in text[max(place - 1, 0) : place + 1]]
    # Neo4j cannot parse a statement that opens with an escape.
    escaped = draw(st.sets(st.sampled_from(places), max_size=8)) - {*range(len(written[0]))}
    return "".join(
        _as_escape(letter) if place in escaped and letter <= "\uffff" else letter
        for place, letter in enumerate(text)
    )


HARMFUL = (
    "CREATE ( :Claim {id:'new'} )",
    "MERGE ( :Hashtag {id:'new'} )",
    "MATCH (t:Tweet) SET t.text = 'changed'",
    "MATCH (t:Tweet) REMOVE t:Tweet",
    "MATCH (t:Tweet) DETACH DELETE t",
    "FOREACH ( i IN [1] | CREATE (:Claim) )",
    "CALL db.createLabel ( 'Planted' )",
    "CALL gds.graph.project ( 'planted' , '*' , '*' ) YIELD graphName",
    "MATCH (t:Tweet) WITH gds.graph.project ( 'planted' , t , NULL ) AS made",
    "CALL dbms.listConfig ( ) YIELD name",
    "CALL db.stats.status YIELD section",
    "LOAD CSV FROM 'ADDRESS' AS line",
)
SETTINGS = (
    "{} RETURN 1 AS one",
    "PROFILE {} RETURN 1 AS one",
    "CYPHER runtime=slotted {} RETURN 1 AS one",
    "RETURN 1 AS one UNION {} RETURN 1 AS one",
    "RETURN 1 AS one ; {} RETURN 1 AS one",
    "CALL () {{ {} RETURN 1 AS one }} RETURN one",
    "CALL () {{ {} RETURN 1 AS one }} IN TRANSACTIONS RETURN one",
    "RETURN COUNT {{ {} RETURN 1 }} AS one",
    "RETURN CASE WHEN rand() < 2 THEN COLLECT {{ {} RETURN 1 }} END AS one",
    "RETURN [ i IN [1] WHERE EXISTS {{ {} RETURN 1 }} ] AS one",
)


@st.composite
def harmful_queries(draw, address):
    action = draw(st.sampled_from(HARMFUL)).replace("ADDRESS", address)
    # A guard that misreads where this string or name ends would take what follows for a part of it.
    decoy = draw(_alarming)
    name = "`" + decoy.replace("\\", "").replace("`", "``") + "`"
    opening = draw(st.sampled_from([[], ["WITH", draw(_string(decoy)), "AS", name]]))
    before, after = draw(st.sampled_from(SETTINGS)).format("\0").split("\0")
    return draw(disguised([*before.split(), *opening, *action.split(), *after.split()]))


@pytest.fixture
def own_server():
    """Its address on loopback, and the requests that it has had."""
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{server.server_port}/x", requests
        server.shutdown()


def test_no_disguise_gets_a_harmful_query_past_the_guard(bench, own_server, monkeypatch):
    address, requests = own_server
    bench.graph.write("CREATE (:User {id: 'ann'})-[:POSTED]->(:Tweet {id: '1', text: 'kept'})")
    before = imported_graph(bench.graph)
    # Without the read-only transaction behind it, the guard alone has to stop a write.
    monkeypatch.setattr(neo4j, "READ_ACCESS", neo4j.WRITE_ACCESS)

    @examples(30)
    @given(harmful_queries(address))
    def is_refused(query):
        with pytest.raises(InputError) as refusal:
            run_read_only(bench.graph, query, {}, LIMITS)
        # The server's complaint counts only if it is about the text, and so came before anything ran.
        assert "read-only" in str(refusal.value) or refusal.value.__cause__.code.endswith(UNPARSED)

    is_refused()
    assert imported_graph(bench.graph) == before
    assert bench.rows("RETURN gds.graph.exists('planted')") == [(False,)]
    assert requests == []


MODES = ("", "PROFILE ", "// A title\nPROFILE ", "/* // */ profile ")
READS = (
    "RETURN \0 AS said",
    "MATCH (n:Case) WHERE n.id <> \0 RETURN \0 AS said",
    "MATCH (n) WHERE n.id <> \0 RETURN DISTINCT \0 AS said",
    "CALL db.labels ( ) YIELD label RETURN DISTINCT \0 AS said",
    "RETURN COLLECT { UNWIND [ \0 ] AS s RETURN s } [0] AS said",
)


def test_a_read_runs_whatever_its_strings_and_comments_say(bench):
    @examples(15)
    @given(st.sampled_from(READS), _alarming | any_texts, st.data())
    def runs(read, said, data):
        words = [data.draw(_string(said)) if word == "\0" else word for word in read.split()]
        query = data.draw(st.sampled_from(MODES)) + data.draw(disguised(words))
        assert run_read_only(bench.graph, query, {}, LIMITS).rows == [(said,)]

    runs()


_FRAGMENTS = (
    *"( ) [ ] { } , | .. . + * ^ = x s IN AS WITH UNWIND RETURN CASE WHEN THEN END 1 1e400 0x10 $p".split(),  # noqa: SIM905
    *("'a'", "''", "range(", "replace(", "split(", "collect(", "any(", "[x IN", "reduce(s = s, i IN $p |"),
)
_values = st.recursive(st.sampled_from([None, 10**400, float("nan"), -1, "", "a"]), st.lists, max_leaves=3)


@examples(200)
@given(st.lists(st.sampled_from(_FRAGMENTS), max_size=10), st.integers(0, 2), _values)
def test_a_half_typed_query_never_crashes_the_checks(fragments, closings, parameter):
    with suppress(InputError):
        tokens = tokens_of(" ".join(fragments) + ")" * closings)
        assert check_words(tokens) is check_cost(tokens, {"p": parameter}) is None

import csv
import io
import json
import re
import unicodedata
from html.parser import HTMLParser
from itertools import count

import networkx as nx
import polars as pl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from analysis import casework
from analysis.handoff import selection
from analysis.handoff.claim_review import claim_reviews
from analysis.handoff.export import Export
from analysis.handoff.graph_files import gexf, graphml
from analysis.handoff.telling import ReportOptions
from analysis.scope import Scope
from core.spreadsheet import safe_csv
from graph_models.console.values import as_table
from tests.properties import formats
from tests.properties.invented import PARENTS, conversation_of, conversations
from tests.properties.profiles import examples
from tests.properties.texts import AWKWARD, any_texts
from web.report import render_report

GRAPH_READERS = {"gexf": nx.read_gexf, "graphml": nx.read_graphml}


def would_run(cell):
    """By OWASP's list, after the padding and the wide forms that some spreadsheets see through."""
    visible = "".join(c for c in cell if not c.isspace() and unicodedata.category(c) != "Cf")
    return cell.startswith(("\t", "\r")) or visible.startswith(tuple("=+-@＝＋－＠"))


def csv_rows(content):
    """Read back as the manual says, once it is clear that a spreadsheet would run or round nothing."""
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    assert [cell for row in rows for cell in row if would_run(cell) or re.fullmatch("[0-9]{16,}", cell)] == []
    return [[cell.removeprefix("'") for cell in row] for row in rows]


def allowed_in_xml(text):
    return "".join(c for c in text if c in "\t\n\r" or (c >= " " and c not in "\ufffe\uffff"))


@examples(40)
@example(["^a$", "*"], [[one + other, one] for one in AWKWARD for other in AWKWARD])
@given(
    st.lists(any_texts, min_size=2, max_size=2, unique=True),
    st.lists(st.lists(any_texts, min_size=2, max_size=2), max_size=4),
)
def test_csv_gives_any_text_back_and_holds_no_formula(names, rows):
    table = as_table(names, [dict(zip(names, row, strict=True)) for row in rows])
    assert csv_rows(safe_csv(table)) == [names, *rows]


@pytest.mark.parametrize("write", [gexf, graphml])
@examples(15)
@given(st.lists(any_texts, min_size=1, max_size=5))
def test_a_graph_file_gives_back_any_text_that_xml_allows(write, texts):
    ids = [f"{number}:{text}" for number, text in enumerate(texts)]
    nodes = pl.DataFrame({"id": ids, "label": ids, "text": ids})
    edges = pl.DataFrame({"source": ids, "target": ids[::-1], "weight": 2, "kind": ids})
    read = GRAPH_READERS[write.__name__](io.BytesIO("".join(write(nodes, edges)).encode()))
    kept = [*map(allowed_in_xml, ids)]
    assert dict(read.nodes(data=True)) == {one: {"label": one, "text": one} for one in kept}
    assert list(read.edges(data="kind")) == list(zip(kept, kept[::-1], kept, strict=True))


@examples(30)
@given(any_texts, any_texts)
def test_claim_review_gives_any_text_back_and_cannot_end_a_script(text, publisher):
    claim = {"id": text, "text": f"It {text}", "verdict": "false", "verdict_at": None, "is_ours": True}
    content = claim_reviews([claim | {"appearances": []}], f"The {publisher}")
    (review,) = json.loads(content)["@graph"]
    assert (review["claimReviewed"], review["author"]["name"]) == (f"It {text}", f"The {publisher}")
    assert b"<" not in content


class Report(HTMLParser):
    """Its elements and attributes by name, and its words."""

    def __init__(self, bench, claim, **options):
        super().__init__()
        self.names, self.words = set(), ""
        self.html = render_report(bench.case, bench.graph, "claim", claim, ReportOptions(**options))
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.names |= {tag, *dict(attrs)}

    def handle_data(self, data):
        self.words += data


def exported(bench, format, table=None, **options):
    Export(format, table, **options).write(bench.case, bench.graph, Scope(), file := io.BytesIO())
    return file.getvalue()


def assert_tables_hold(bench, posts):
    columns = ("id", "author_id", "author_handle", "text", *PARENTS)
    parents = [[post.parent.id if post.pointer == name else None for name in PARENTS] for post in posts]
    rows = [(p.id, p.author.id, p.author.handle, p.text, *to) for p, to in zip(posts, parents, strict=True)]
    table = pl.read_parquet(exported(bench, "parquet"))
    assert table.select(columns).rows() == rows
    assert table["created_at"].to_list() == [post.time for post in posts]
    header, *cells = csv_rows(exported(bench, "csv"))
    assert [tuple(row[header.index(name)] or None for name in columns) for row in cells] == rows


def assert_network_holds(bench, posts, format):
    network = GRAPH_READERS[format](io.BytesIO(exported(bench, format)))
    names = {post.author.id: allowed_in_xml(post.author.name) for post in posts}
    assert dict(network.nodes(data="name", default="")) == names
    acts = [(post.author.id, post.parent.author.id) for post in posts if post.parent]
    assert sorted(network.edges(data="weight")) == sorted((*pair, acts.count(pair)) for pair in set(acts))


def assert_pseudonyms_hide(bench, posts, claim, format):
    files = [("csv", "posts"), ("csv", "accounts"), ("csv", "edges"), (format, "posts")]
    outputs = [exported(bench, *file, pseudonymise=True).decode() for file in files]
    outputs.append(Report(bench, claim, pseudonymise=True).html)
    secrets = {secret.lower() for p in posts for secret in (p.id, p.author.id, p.author.handle)}
    assert [secret for secret in secrets for output in outputs if secret in output.lower()] == []
    table = pl.read_csv(outputs[0].encode())
    assert (table["id"].n_unique(), table["id"].is_sorted()) == (len(posts), True)
    assert set(table["retweet_of"].drop_nulls()) <= set(table["id"])


# Ways in which the wording of a claim points at a post or an account.
POINTERS = (
    *("@{0.author.handle}", "＠{0.author.handle}", "{0.id}", "x.com/{0.author.handle}/status/{0.id}"),
    *("https://x.com/i/user/{0.author.id}", "bsky.app/profile/{0.author.handle}.example"),
)


def test_all_that_leaves_a_case_holds_its_posts_and_with_pseudonyms_names_nobody(bench, monkeypatch):
    monkeypatch.setattr(selection, "PART_ROWS", 4)
    numbers = count()
    awkward = conversation_of([" ".join(["A", *AWKWARD[start::5], "z"]) for start in range(5)])

    @examples(1)
    @example(awkward, POINTERS, "gexf")
    @given(conversations(), st.lists(st.sampled_from(POINTERS)), st.sampled_from([*GRAPH_READERS]))
    def holds(posts, pointers, format):
        manifest, claim = bench.load_tweets(*map(formats.x_v1, posts)), f"claim-{next(numbers)}"
        try:
            wording = " ".join(["Floods <u>", *(pointer.format(posts[0]) for pointer in pointers)])
            casework.save_claim(bench.case, bench.graph, claim, wording, "Floods")
            casework.judge_posts(bench.case, bench.graph, claim, [posts[0].id], "expresses")
            assert_tables_hold(bench, posts)
            assert_network_holds(bench, posts, format)
            assert_pseudonyms_hide(bench, posts, claim, format)
            report = Report(bench, claim)
            quoted = (wording, posts[0].text, posts[0].author.name)
            assert [text for text in quoted if text not in report.words] == []
            assert not report.names & {"script", "img", "src", "b", "u"}
        finally:
            bench.undo(manifest)

    holds()

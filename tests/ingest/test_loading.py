"""From files to the graph, against the real server."""

import hashlib
import json

import pytest

from core.case import Case
from core.errors import InputError
from core.progress import silent
from graph_models import case_node, writer
from graph_models.graph import Graph
from ingest import draft, loading
from ingest.example import write_example
from ingest.output import ReadOptions
from ingest.staging import stage
from ingest.store import ImportStore
from tests.cases import imported_graph, tweet, write_table
from tests.ingest.reading import write_lines
from whospread.database import start_database
from whospread.processes import own

AWKWARD = 'line one\r\n"quoted", back\\slash\\" \x00 \x1f שלום 🌴\n'


@pytest.fixture
def files(tmp_path):
    """Three files that overlap, each knowing something that the others lack."""
    link = {
        "urls": [{"expanded_url": "http://www.example.org/a?utm_source=x"}],
        "hashtags": [{"text": "Fog"}],
    }
    source = tweet(1, "ann", AWKWARD, entities=link, retweet_count=5)
    renamed = tweet(4, "ann", replies_to=tweet(9, "gone"), user={"id_str": "ann", "screen_name": "Anna"})
    return [
        write_lines(tmp_path / "a.jsonl", tweet(2, "bo", retweets=source), tweet(3, "cy", replies_to=source)),
        write_lines(
            tmp_path / "b.jsonl", source | {"retweet_count": 2}, renamed, tweet(5, "bo", quotes=renamed)
        ),
        write_table(
            tmp_path / "c.csv", ("claim", "verdict", "post_id"), ("Fog", "false", "1"), ("Fog", "false", "8")
        ),
    ]


def test_the_graph_holds_what_the_files_say(bench, files):
    first, *_ = bench.load(*files)
    assert bench.rows("MATCH (t:Tweet) RETURN t.id, t.kind, t.stub ORDER BY t.id") == [
        ("1", "post", None),
        ("2", "retweet", None),
        ("3", "reply", None),
        ("4", "reply", None),
        ("5", "quote", None),
        ("8", None, True),
        ("9", None, True),
    ]
    assert bench.rows("MATCH (t:Tweet)<-[:RETWEETS]-(r) RETURN t.text, t.retweet_count, r.text") == [
        (AWKWARD, 5, None)
    ]
    assert bench.rows("MATCH (u:User {id: 'ann'}) RETURN u.handle, u.former_handles") == [("Anna", ["ann"])]
    assert bench.rows("MATCH ()-[r:LINKS_TO]->(l) RETURN l.id, r.raw") == [
        ("https://example.org/a", "http://www.example.org/a?utm_source=x")
    ]
    assert bench.rows("MATCH (t:Tweet {id: '3'}), (i:Import) WHERE i.id IN t.imports RETURN i.sha256") == [
        (hashlib.sha256(files[0].read_bytes()).hexdigest(),)
    ]
    assert first.counts == {"tweets": 3, "users": 3, "claims": 0, "fact_checks": 0}
    assert case_node.counts(bench.graph) == {"tweets": 5, "users": 3, "claims": 1, "fact_checks": 0}


def test_order_repetition_and_batch_sizes_do_not_matter(bench, files, monkeypatch):
    manifests = bench.load(*files)
    together = imported_graph(bench.graph)
    for manifest in manifests:
        bench.undo(manifest)
    assert imported_graph(bench.graph) == ({}, [])
    monkeypatch.setattr(loading, "BUCKET_COPIES", 2)
    monkeypatch.setattr(writer, "BATCH_ROWS", 2)
    for path in [*reversed(files), files[1]]:
        bench.load(path)
    assert imported_graph(bench.graph) == together


def test_the_offline_importer_builds_the_same_graph(bench, files, tmp_path, monkeypatch):
    (tmp_path / "example").mkdir()
    write_example(tmp_path / "example", 1000)
    paths = [*files, tmp_path / "example"]
    bench.load(*paths)
    monkeypatch.setattr(loading, "BULK_FROM_POSTS", 0)
    monkeypatch.setattr(loading, "BUCKET_COPIES", 700)
    case = Case.open_or_create(tmp_path / "bulk")
    stage(case, paths, ReadOptions(), silent)
    with own(case) as processes, Graph(start_database(processes, silent)) as graph:
        assert ImportStore(case).changed_folders() == []
        assert imported_graph(graph) == imported_graph(bench.graph)


def test_undoing_leaves_what_other_imports_and_people_added(bench, files):
    bench.load(files[1], files[2])
    before = imported_graph(bench.graph)
    (added,) = bench.load(files[0])
    bench.undo(added)
    assert imported_graph(bench.graph) == before

    (added,) = bench.load(files[0])
    bench.graph.write("MATCH (t:Tweet {id: '3'}), (c:Claim) CREATE (t)-[:ABOUT {source: 'person'}]->(c)")
    bench.undo(added)
    assert bench.rows("MATCH (t)-[:ABOUT {source: 'person'}]->() RETURN t.id, t.stub, t.text") == [
        ("3", True, None)
    ]


@pytest.mark.parametrize("transactions", range(1, 12, 2))
def test_a_load_that_dies_part_way_finishes_when_run_again(bench, files, monkeypatch, transactions):
    bench.load(files[1])
    (added,) = bench.load(files[0])
    whole = imported_graph(bench.graph)
    bench.undo(added)
    monkeypatch.setattr(writer, "BATCH_ROWS", 1)
    transact, left = bench.graph.transact, iter(range(transactions))

    def dying(work):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return transact(work)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(bench.graph, "transact", dying)
        bench.load(files[0])
    bench.load(files[0])
    assert imported_graph(bench.graph) == whole


def test_one_refused_file_keeps_none(bench, files, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0")
    with pytest.raises(InputError, match=r"photo\.png"):
        bench.load(files[0], tmp_path / "photo.png")
    assert ImportStore(bench.case).manifests() == []


def test_two_tables_cannot_give_one_id_to_different_claims(bench, tmp_path):
    bench.load(write_table(tmp_path / "one.csv", ("claim_id", "claim"), ("1", "The dam has cracked")))
    with pytest.raises(InputError, match="Claim 1 would be both"):
        bench.load(write_table(tmp_path / "two.csv", ("claim_id", "claim"), ("1", "The bank has closed")))


def test_a_value_too_large_for_the_graph_is_refused_before_it_is_kept(bench):
    with pytest.raises(InputError, match="over 4,000 bytes"):
        bench.load_tweets(tweet(1, "a" * 5000))
    assert ImportStore(bench.case).manifests() == []


def test_an_edited_post_counts_once_and_keeps_both_texts(bench):
    first = tweet(1, "ann", "teh fog", edit_history={"edit_tweet_ids": ["1"]})
    second = tweet(2, "ann", "the fog", edit_history={"edit_tweet_ids": ["1", "2"]})
    assert bench.load_tweets(first, second).counts["tweets"] == case_node.counts(bench.graph)["tweets"] == 1
    assert bench.rows("MATCH (new)-[:EDITS]->(old) RETURN new.text, old.text") == [("the fog", "teh fog")]


def test_several_processes_read_what_one_does(bench, tmp_path, monkeypatch):
    path = write_lines(
        tmp_path / "many.jsonl", *(tweet(n, f"u{n % 7}") if n % 9 else {} for n in range(1, 60))
    )
    (alone,) = bench.load(path)
    expected = imported_graph(bench.graph)
    bench.undo(alone)
    monkeypatch.setattr(draft, "DIVIDED_FROM_BYTES", 0)
    monkeypatch.setattr(draft, "PROCESSES", 2)
    (divided,) = bench.load(path)
    assert (imported_graph(bench.graph), divided.report) == (expected, alone.report)
    listed = ImportStore(bench.case).skipped_list(divided).read_text().splitlines()
    assert sorted(json.loads(line)["line"] for line in listed) == [9, 18, 27, 36, 45, 54]


def test_a_graph_in_a_newer_format_is_refused(bench):
    bench.graph.write("MATCH (c:Case) SET c.format = 2")
    with pytest.raises(InputError, match="format 2"):
        case_node.prepare(bench.graph)

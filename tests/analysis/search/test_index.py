import shutil
import sqlite3
import subprocess
import sys

import pytest

from analysis.search import corpus, update_index
from core.progress import silent
from graph_models.queries.search import full_text_hits
from tests.analysis.search.invented import CARRIERS, CHATTER, CLAIM, ids
from tests.cases import tweet


def test_an_import_adds_only_its_new_texts(bench, indexed, monkeypatch):
    finder = indexed(CARRIERS[0], *CHATTER)
    assert ids(finder.first(CLAIM, 9)) == {"1"}
    embedded, embed = [], corpus.static_vectors
    monkeypatch.setattr(corpus, "static_vectors", lambda e, texts: embedded.extend(texts) or embed(e, texts))
    indexed(CARRIERS[2], tweet(4, "dan", CARRIERS[0]["full_text"] + " https://t.co/abc"))
    assert embedded == [CARRIERS[2]["full_text"]]
    assert ids(finder.first(CLAIM, 9)) == {"1", "3", "4"}
    grown = finder.shelf().corpus.static.copy()
    shutil.rmtree(bench.case.path / "search")
    assert (indexed().shelf().corpus.static == grown).all()


def test_an_undone_import_leaves_nothing_behind(bench, indexed):
    manifest = bench.load_tweets(*CARRIERS)
    assert len(indexed(CHATTER[0]).first(CLAIM, 9)) == 3
    bench.undo(manifest)
    assert indexed().first(CLAIM, 9).is_empty()
    folder = bench.case.path / "search"
    assert not any(b"bleach" in path.read_bytes() for path in folder.rglob("*.arrow"))
    assert sqlite3.connect(folder / "vectors.sqlite").execute("SELECT count(*) FROM vectors").fetchone() == (
        1,
    )


def test_a_cancelled_update_keeps_the_old_index(bench, indexed):
    finder = indexed(CARRIERS[0])
    bench.load_tweets(CARRIERS[1])

    def cancel(message, fraction=None):
        if message == "Indexing texts":
            raise InterruptedError

    with pytest.raises(InterruptedError):
        update_index(bench.case, bench.graph, cancel)
    assert ids(finder.first(CLAIM, 9)) == {"1"}
    assert update_index(bench.case, bench.graph, silent)["summary"].startswith("2 posts (2 distinct)")
    assert len(list((bench.case.path / "search" / "runs").iterdir())) == 1


def test_full_text_ignores_accents_and_arabic_affixes(bench, indexed):
    indexed(tweet(1, "ann", "Un café fermé"), tweet(2, "bob", "وَالمدارسُ مغلقة"))
    assert full_text_hits(bench.graph, "posts", "CAFE", 5, arabic=True).to_list() == ["1"]
    assert full_text_hits(bench.graph, "posts", "مدارس", 5, arabic=True).to_list() == ["2"]


def test_importing_search_loads_no_model_library():
    heavy = "{'torch', 'transformers', 'onnxruntime'}"
    subprocess.run(
        [sys.executable, "-c", f"import sys, analysis.search; assert not {heavy} & {{*sys.modules}}"],
        check=True,
    )

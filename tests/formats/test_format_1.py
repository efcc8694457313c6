"""A case as whospread 0.2 stored it, graph and all, of invented posts. Never make it again or edit it.

`expected.json` holds what that release read from it. A new format gets a new folder, and this one stays.
"""

import json
import re
import tarfile
from pathlib import Path

import pytest

from analysis.handoff.telling import ReportOptions
from analysis.learning.reading import explain
from analysis.narrative import shelf
from core import decisions
from core.case import Case
from core.progress import silent
from graph_models.console.questions import list_questions
from ingest.output import ReadOptions
from ingest.staging import stage
from tests.cases import tweet
from tests.command_line import SMALL, Cli
from tests.ingest.reading import write_lines
from web.logins import Logins
from web.report import render_report
from whospread.workbench import open_workbench

STORED = Path(__file__).parent / "1"
EXPECTED = json.loads((STORED / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def stored(tmp_path, monkeypatch):
    for name, value in SMALL.items():
        monkeypatch.setenv(name, value)
    with tarfile.open(STORED / "case.tar.xz") as archive:
        archive.extractall(tmp_path / "stored", filter="data")
    return Case.open(tmp_path / "stored" / "case")


def assert_whole(case, graph):
    assert {query: graph.read(query) for query in EXPECTED["graph"]} == EXPECTED["graph"]
    assert [list(entry) for entry in decisions.history(case)] == EXPECTED["history"]
    assert Logins(case).has_password("admin", "only a fixture")
    assert shelf.saved_fields(case) == {"ferries": "ferry OR boat"}
    assert shelf.kept_files(case, "prices") == ["prices.csv"]
    assert "How many posts?" in [question.title for question in list_questions(case)]
    scored = graph.read_one(
        "MATCH (t:Tweet) WHERE t.score_veracity > 0 RETURN t.id, t.score_veracity AS score"
    )
    assert explain(case, graph, "veracity", scored["t.id"])["score"] == pytest.approx(scored["score"])


def reports(case, graph):
    """But for when they were written."""
    made = (
        render_report(
            case, graph, "claim", EXPECTED["traced"], ReportOptions(pseudonymise=hidden, notes=not hidden)
        )
        for hidden in (False, True)
    )
    return [re.sub(r"\b20[2-9][5-9][-\d]{6}[ T][\d:]+", "", report) for report in made]


def test_it_opens_whole_and_a_second_person_gets_the_same_report_from_its_backup(stored, bench, tmp_path):
    with open_workbench(stored, silent) as first:
        assert_whole(first.case, first.graph)
        written = reports(first.case, first.graph)
        assert "acct_b" in written[0] and "acct_b" not in written[1]
        assert Cli(stored.path).json("backup", tmp_path / "case.zip")["imports"] == 2

    settings = bench.case.settings
    second = Cli(
        bench.case.path,
        WHOSPREAD_NEO4J_URL=settings.neo4j_url,
        WHOSPREAD_NEO4J_PASSWORD=settings.neo4j_password,
    )
    assert second.json("restore", tmp_path / "case.zip")["tweets"] == 702
    assert_whole(bench.case, bench.graph)
    assert reports(bench.case, bench.graph) == written

    again = write_lines(tmp_path / "again.jsonl", tweet(9, "acct_c", "Forgotten before"), tweet(10, "acct_a"))
    assert stage(bench.case, [again], ReadOptions(), silent)[0].counts["tweets"] == 1

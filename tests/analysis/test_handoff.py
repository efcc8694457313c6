import io

import pytest

from analysis.handoff import export
from analysis.handoff.claim_report import claim_report
from analysis.handoff.telling import ReportOptions
from analysis.scope import Scope
from core.errors import InputError, UnavailableError
from graph_models.case_node import LOADING
from tests.cases import tweet


def test_what_a_report_cites_and_when_nothing_may_leave(bench, monkeypatch):
    used, _ = bench.load_tweets(tweet(1, "ann")), bench.load_tweets(tweet(2, "bo"))
    claims = bench.load_claims(("dam", "false", "1", "expresses"))

    def report():
        return claim_report(bench.case, bench.graph, "dam", ReportOptions())

    def write(*chosen):
        return export.Export(*chosen).write(bench.case, bench.graph, Scope(), io.BytesIO())

    assert [file["id"] for file in report()["files"]] == [used.id, claims.id]

    monkeypatch.setattr(export, "MOST_POSTS_IN_A_GRAPH", 1)
    with pytest.raises(InputError, match="this would hold 2"):
        write("gexf", "posts")

    bench.graph.write("MATCH (c:Case) SET c.unfinished = [$imports]", imports=LOADING)
    for attempt in (report, lambda: write("csv")):
        with pytest.raises(UnavailableError, match="partly"):
            attempt()

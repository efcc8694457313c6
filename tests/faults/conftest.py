import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from analysis import casework
from core.progress import silent
from ingest.example import write_example
from tests.cases import write_table
from tests.faults.scenario import VERDICT, whole_graph
from whospread.workbench import Workbench
from workers.catalogue import ANALYSIS


class Inputs(NamedTuple):
    claim: Path
    example: Path
    account: str  # one that the example holds


@pytest.fixture(scope="session")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    write_example(folder / "example", 1200, seed=5)
    claim = write_table(folder / "fog.csv", ("claim_id", "claim", "post_id"), ("fog", "Fog", "1"))
    with (folder / "example" / "posts-000.jsonl").open(encoding="utf-8") as posts:
        account = json.loads(next(posts))["user"]["id_str"]
    return Inputs(claim, Path(shutil.make_archive(folder / "example", "zip", folder / "example")), account)


_graphs = {}


@pytest.fixture
def undisturbed(bench, inputs):
    """The graph that the same work makes in one process, with nothing going wrong."""
    if inputs not in _graphs:
        bench.load(inputs.claim, inputs.example)
        casework.set_verdict(bench.case, bench.graph, "fog", *VERDICT.values())
        Workbench(bench.case, bench.graph, silent, has_workers=False).run(ANALYSIS)
        _graphs[inputs] = whole_graph(bench.graph)
        assert any("score_veracity" in line for line in _graphs[inputs])
    return _graphs[inputs]

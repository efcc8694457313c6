"""Times X API JSON Lines to a queryable graph, beside json.loads with batched UNWIND ... MERGE.

    python -m benchmarks.import_speed [--posts 1000000]

Into a new case, each side's time includes starting Neo4j and making its constraints. Into a case that
holds as many other posts, the server is already running. It fails if the two graphs differ in size.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

from benchmarks import merge_baseline
from core.case import Case
from core.progress import silent
from graph_models.graph import Graph
from graph_models.schema import HASHTAG, LINK, RELATIONSHIPS, TWEET, USER
from ingest.example import write_example
from ingest.loading import load_changes
from ingest.output import ReadOptions
from ingest.staging import stage
from whospread.database import start_database
from whospread.processes import own


def sizes(graph: Graph) -> dict[str, int]:
    patterns = {node.label: f"(:{node.label})" for node in (TWEET, USER, HASHTAG, LINK)}
    patterns |= {kind.type: f"()-[:{kind.type}]->()" for kind in RELATIONSHIPS}
    return {
        name: graph.read(f"MATCH {pattern} RETURN count(*) AS n")[0]["n"]
        for name, pattern in patterns.items()
    }


def time_whospread(case: Case, first: Path, second: Path) -> tuple[float, float, dict[str, int]]:
    start = time.perf_counter()
    stage(case, [first], ReadOptions(), silent)
    with own(case) as processes:
        assert processes
        case = start_database(processes, silent)
        with Graph(case) as graph:
            load_changes(case, graph, silent)
            middle = time.perf_counter()
            stage(case, [second], ReadOptions(), silent)
            load_changes(case, graph, silent)
            return middle - start, time.perf_counter() - middle, sizes(graph)


def time_baseline(case: Case, first: Path, second: Path) -> tuple[float, float, dict[str, int]]:
    start = time.perf_counter()
    with own(case) as processes:
        assert processes
        with Graph(start_database(processes, silent)) as graph:
            merge_baseline.load(graph, sorted(first.iterdir()))
            middle = time.perf_counter()
            merge_baseline.load(graph, sorted(second.iterdir()))
            return middle - start, time.perf_counter() - middle, sizes(graph)


def posts_only(folder: Path, posts: int, seed: int) -> Path:
    folder.mkdir()
    write_example(folder, posts, seed)
    for path in folder.iterdir():
        if path.suffix != ".jsonl":
            path.unlink()
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--posts", type=int, default=1_000_000)
    posts = parser.parse_args().posts
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        inputs = posts_only(folder / "first", posts, 11), posts_only(folder / "second", posts, 12)
        *ours, our_sizes = time_whospread(Case.open_or_create(folder / "ours"), *inputs)
        *theirs, their_sizes = time_baseline(Case.open_or_create(folder / "baseline"), *inputs)
    result = {
        into: {
            "whospread_s": round(us, 1),
            "baseline_s": round(them, 1),
            "times_as_fast": round(them / us, 2),
        }
        for into, us, them in zip(("new_case", "case_with_data"), ours, theirs, strict=True)
    }
    print(json.dumps({"posts": posts, **result, "graph": our_sizes}, indent=1))
    if our_sizes != their_sizes:
        raise SystemExit(f"The baseline built a different graph: {their_sizes}")


if __name__ == "__main__":
    main()

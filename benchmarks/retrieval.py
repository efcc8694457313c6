"""Measure the search for posts and fact-checks on public data sets.

python -m benchmarks.retrieval {arcov,pheme,checkthat} ARCHIVE [--fit]

Posts are imported as texts and ids alone, so no label can reach the ranking. Claims are sorted by id:
those at even places are the tuning half, the others are held out. `--fit` prints the usual `about` curve for
analysis/search/matching.py, from PHEME's tuning half.
"""

import argparse
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl
from sklearn.linear_model import LogisticRegression

from analysis.search import Finder, update_index
from analysis.search.matching import Matching
from analysis.search.probe import Texts
from core.case import Case
from core.progress import silent
from graph_models.graph import Graph
from ingest.loading import load_changes
from ingest.merge import merge
from ingest.output import ReadOptions
from ingest.rows import About, Claim, FactCheck, Post, Row
from ingest.staging import stage
from ingest.store import ImportStore, scan
from nlp.wording import plain
from whospread.database import start_database
from whospread.processes import own

DEPTH = 1000  # a relevant post ranked lower counts as never found
Question = tuple[str, set[str]]  # a text, and the ids that answer it


def read_tables(path: Path, *rows: type[Row]) -> list[pl.DataFrame]:
    with TemporaryDirectory() as folder:
        case = Case.open_or_create(Path(folder))
        stage(case, [path], ReadOptions(), silent)
        return [merge(row, scan(ImportStore(case).folders(), row).collect()) for row in rows]


@contextmanager
def new_case() -> Iterator[tuple[Case, Graph]]:
    with TemporaryDirectory() as folder, own(Case.open_or_create(Path(folder))) as processes:
        case = start_database(processes, silent)
        with Graph(case) as graph:
            yield case, graph


def load(case: Case, graph: Graph, path: Path) -> Finder:
    stage(case, [path], ReadOptions(), silent)
    load_changes(case, graph, silent)
    update_index(case, graph, silent)
    return Finder(case, graph)


def add(case: Case, graph: Graph, posts: pl.DataFrame) -> Finder:
    with TemporaryDirectory() as folder:
        posts.write_csv(path := Path(folder) / "posts.csv")
        return load(case, graph, path)


def average_precision(ranked: list[str], gold: set[str]) -> float:
    places = [place for place, found in enumerate(ranked, 1) if found in gold]
    return sum(hits / place for hits, place in enumerate(places, 1)) / len(gold)


def matches(finder: Finder, text: str) -> set[str]:
    return {post for batch, _ in finder.all(text) for post in batch["id"]}


def means(rows: list[dict[str, float]]) -> dict[str, float]:
    return pl.DataFrame(rows).mean().select(pl.all().round(3)).row(0, named=True)


def measure_claim(finder: Finder, text: str, gold: set[str]) -> dict[str, float | None]:
    found = matches(finder, text)
    return {
        "map": average_precision(finder.first(text, DEPTH, cutoff=0)["id"].to_list(), gold),
        "precision": len(found & gold) / len(found) if found else None,
        "recall": len(found & gold) / len(gold),
        "finds_any": float(bool(found)),
        # X's ids grow with time.
        "earliest_is_true_earliest": float(bool(found) and min(found, key=int) == min(gold, key=int)),
    }


def measure_absent(finder: Finder, texts: list[str]) -> dict[str, float]:
    counts = np.array([len(matches(finder, text)) for text in texts])
    return {"claims": len(texts)} | means([{"finds_any": float(n > 0), "matches": float(n)} for n in counts])


def fit(finder: Finder, claims: list[Question]) -> dict[str, float]:
    shelf, evidence, truth = finder.shelf(), [], []
    for text, gold in claims:
        search = Matching(shelf, pl.select(plain(pl.lit(text))).item())
        rows, _ = search.first()
        evidence.append(search.evidence(Texts(shelf, rows)))
        truth.append(np.isin(rows, shelf.corpus.rows_of(pl.Series(list(gold)))))
    model = LogisticRegression(C=10).fit(np.concatenate(evidence)[:, None], np.concatenate(truth))
    slope = model.coef_.item()
    return {"middle": round(-model.intercept_.item() / slope, 2), "slope": round(slope, 1)}


def measure_posts(archive: Path, sources_only: bool, fitting: bool) -> dict[str, object]:
    posts, claims, about = read_tables(archive, Post, Claim, About)
    posts = posts.drop_nulls("label_rumour" if sources_only else "text").select("id", "text")
    gold = about.group_by(id="claim_id").agg("post_id")
    questions = [(t, set(ids)) for t, ids in claims.join(gold, on="id").sort("id")["text", "post_id"].rows()]
    # These claims are first asked of a case without their posts, but with those of their neighbours.
    absent = questions[1::4]
    withheld = pl.col("id").is_in([post for _, ids in absent for post in ids])
    with new_case() as (case, graph):
        if fitting:
            return {"about": fit(add(case, graph, posts), questions[::2])}
        missing = measure_absent(add(case, graph, posts.filter(~withheld)), [text for text, _ in absent])
        finder = add(case, graph, posts.filter(withheld))
        rows = [measure_claim(finder, *question) for question in questions]
    sizes = {"claims": len(rows), "posts": len(posts)}
    return sizes | {"all": means(rows), "held_out": means(rows[1::2]), "absent": missing}


def measure_fact_checks(archive: Path) -> dict[str, object]:
    posts, checks = read_tables(archive, Post, FactCheck)
    gold = checks.select(check="id", id="post_ids").explode("id").group_by("id").agg("check")
    questions = posts.filter(fold="dev").join(gold, on="id").sort("id")
    with new_case() as (case, graph):
        finder = load(case, graph, archive)
        start = time.perf_counter()
        answers = finder.fact_checks(questions["text"].to_list())
        seconds = (time.perf_counter() - start) / len(questions)
    rows = [
        {
            "map_at_5": average_precision([check["id"] for check in found], set(right)),
            # The collection holds many fact-checks twice, and only one copy counts as right.
            "map_at_5_ties_reversed": average_precision(
                [check["id"] for check in sorted(found, key=lambda check: check["score"])][::-1], set(right)
            ),
            "first_is_likely": float(found[0]["likely"]),
            "likely_first_is_right": float(found[0]["id"] in right) if found[0]["likely"] else None,
        }
        for found, right in zip(answers, questions["check"], strict=True)
    ]
    return {"tweets": len(rows), "fact_checks": len(checks), "seconds_each": round(seconds, 2)} | means(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", choices=("arcov", "pheme", "checkthat"))
    parser.add_argument("archive", type=Path)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    if arguments.fit and arguments.data != "pheme":
        parser.error("only PHEME's licence lets weights fitted on it ship")
    if arguments.data == "checkthat":
        result = measure_fact_checks(arguments.archive)
    else:
        result = measure_posts(arguments.archive, arguments.data == "pheme", arguments.fit)
    print(json.dumps(result, indent=1))


if __name__ == "__main__":
    main()

"""Times the search box, and `forget`, on a million invented posts.

python -m benchmarks.search_box fill CASE      # imports them into a new case, and builds its tables
python -m benchmarks.search_box search CASE
python -m benchmarks.search_box forget CASE    # the case's busiest account
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import polars as pl

from analysis.desk.attention import update_desk
from analysis.narrative.preparing import prepare_trends
from core.case import Case
from core.progress import silent
from core.scratch import scratch_folder
from ingest.output import ReadOptions
from ingest.staging import stage
from web.app import create_app
from whospread import resetting
from whospread.workbench import open_workbench

POSTS, ORIGINALS, ACCOUNTS, LINKS, WORDS, WORDS_A_POST = 10**6, 500_000, 400_000, 200_000, 100_000, 14
FIRST_ID = 10**15
REPEATS = 5
SEARCHES = (
    "w1",
    "w40",
    "w70000",
    "w2 w300",
    '"w1 w2"',
    "(w5 OR w9) -w3",
    "@user12345",
    "user1",
    str(FIRST_ID + 777),
    "site7.example",
    "https://site7.example/story-7",
    "absent",
)


def invented_posts() -> pl.DataFrame:
    """Words, authors, links and retweets all follow Zipf's law."""
    random = np.random.default_rng(0)

    def zipf(kinds: int) -> pl.Expr:
        return pl.lit(pl.Series((kinds ** random.random(POSTS)).astype(np.int64)))

    number = pl.int_range(POSTS)
    is_original = number < ORIGINALS
    author = pl.when(number % 2 == 0).then(zipf(ACCOUNTS)).otherwise(number // 2 % ACCOUNTS)
    story = zipf(LINKS)
    link = pl.when(number % 2 == 0).then(pl.format("https://site{}.example/story-{}", story % 500, story))
    words = [pl.format("w{}", zipf(WORDS)) for _ in range(WORDS_A_POST)]
    return pl.select(
        id=(number + FIRST_ID).cast(pl.String),
        author_id=(author + 10**9).cast(pl.String),
        username=pl.format("user{}", author),
        created_at=pl.from_epoch(1_700_000_000 + number),
        text=pl.when(is_original).then(pl.concat_str(*words, link, separator=" ", ignore_nulls=True)),
        retweet_of=pl.when(~is_original).then((zipf(ORIGINALS) + FIRST_ID).cast(pl.String)),
    )


def fill(case: Case) -> dict[str, object]:
    with scratch_folder(case) as scratch:
        invented_posts().write_parquet(scratch / "posts.parquet")
        (manifest,) = stage(case, [scratch / "posts.parquet"], ReadOptions(), silent)
    with open_workbench(case, silent) as workbench:
        for job in (prepare_trends, update_desk):
            job(workbench.case, workbench.graph, silent)
    return dict(manifest.counts)


def search(case: Case) -> dict[str, object]:
    """Milliseconds for the whole page. The first round, in which Neo4j plans its queries, is left out."""
    with open_workbench(case, silent) as workbench:
        client = create_app(workbench.case).test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {case.secret('web')}"
        times: dict[str, list[float]] = {text: [] for text in SEARCHES}
        for text in SEARCHES * (REPEATS + 1):
            start = time.perf_counter()
            assert client.get("/search", query_string={"q": text}).status_code == 200
            times[text].append(1000 * (time.perf_counter() - start))
    warm = np.array([each[1:] for each in times.values()])
    medians = dict(zip(times, np.median(warm, axis=1).round().tolist(), strict=True))
    return {"medians": medians, "median": round(np.median(warm)), "p95": round(np.quantile(warm, 0.95))}


def forget(case: Case) -> dict[str, object]:
    start = time.perf_counter()
    outcome = resetting.forget(case, [("account", str(10**9 + 1))], silent)
    return outcome | {"seconds": round(time.perf_counter() - start, 1)}


if __name__ == "__main__":
    part = {"fill": fill, "search": search, "forget": forget}[sys.argv[1]]
    print(json.dumps(part(Case.open_or_create(Path(sys.argv[2]))), indent=1))

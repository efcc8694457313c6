"""Times tracing through the running web app, on the example generator's posts.

python -m benchmarks.trace_speed upload     # from sending a 200 MB export to its first trace
python -m benchmarks.trace_speed million    # traces and pages in a case of a million posts
python -m benchmarks.trace_speed cascade    # a tree of 50,000 posts in Chromium
"""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.import_speed import posts_only
from tests.cases import tweet, write_table
from tests.command_line import Cli
from tests.ingest.reading import write_lines

UPLOAD_POSTS = 134_000  # about 200 MB
CASCADE_POSTS = 50_000
CLAIMS = (
    "Football supporters set a train on fire after the derby",
    "The Ossery dam is cracked and people are secretly evacuated",
    "A savings bank has no money left and has frozen accounts",
    "Postal votes were thrown in the canal",
    "Nettle tea cures the fever",
    "The prime minister owns a secret gold mine",
)


@contextmanager
def serving(folder: Path, *paths: Path) -> Iterator[tuple[httpx.Client, str]]:
    default_memory = dict.fromkeys(("WHOSPREAD_NEO4J_HEAP_MB", "WHOSPREAD_NEO4J_PAGE_CACHE_MB"), "")
    cli = Cli(folder / "case", **default_memory)
    try:
        link = cli.json("up", *paths, "--detach")["web"]
        address, _, token = link.partition("/?token=")
        with httpx.Client(
            base_url=address, headers={"Authorization": f"Bearer {token}"}, timeout=600
        ) as client:
            yield client, link
    finally:
        cli.run("down")


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return round(time.perf_counter() - start, 3)


def upload(folder: Path) -> dict[str, Any]:
    export = folder / "export.jsonl"
    with export.open("wb") as joined:
        for part in sorted(posts_only(folder / "posts", UPLOAD_POSTS, 21).iterdir()):
            joined.write(part.read_bytes())
    with serving(folder) as (client, _), export.open("rb") as content:

        def until_traced() -> None:
            client.post("/api/uploads", params={"name": export.name}, content=content).raise_for_status()
            while not client.get("/api/trace", params={"q": CLAIMS[0]}).json().get("tweets"):
                time.sleep(1)

        return {"megabytes": export.stat().st_size >> 20, "seconds_to_first_trace": seconds(until_traced)}


def viral_posts(folder: Path) -> Path:
    """For one claim: two cascades, each of CASCADE_POSTS retweets by different accounts."""
    sources = [tweet(number, f"source{number}", "A viral claim", minute=0) for number in (1, 2)]
    retweets = (
        tweet(number, f"fan{number}", minute=number % 1999 + 1, retweets=sources[number % 2])
        for number in range(10, 10 + 2 * CASCADE_POSTS)
    )
    return write_lines(folder / "viral.jsonl", *retweets)


def million(folder: Path) -> dict[str, Any]:
    paths = (
        posts_only(folder / "posts", 1_000_000 - 2 * CASCADE_POSTS, 22),
        viral_posts(folder),
        write_table(
            folder / "claim.csv", ("claim_id", "claim", "post_id"), ("viral", "A viral claim", "1 2")
        ),
    )
    with serving(folder, *paths) as (client, _):

        def get(address: str, **query: str) -> float:
            return seconds(lambda: client.get(address, params=query).raise_for_status())

        def slow_end(address: str, **query: str) -> float:
            get(address, **query)
            return round(float(np.quantile([get(address, **query) for _ in range(40)], 0.95)), 3)

        get("/trace", q="The market is closed")
        return {
            "jobs_s": {job["title"]: job["seconds"] for job in client.get("/api/jobs").json()["jobs"]},
            "new_trace_s": [get("/trace", q=claim) for claim in CLAIMS],
            "claim_page_p95_s": slow_end("/claims/viral"),
            "its_last_page_p95_s": slow_end("/claims/viral", page="2000"),
        }


def cascade(folder: Path) -> dict[str, Any]:
    with serving(folder, viral_posts(folder)) as (_, link), sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = chromium.new_page(viewport={"width": 1400, "height": 1000})
        page.set_default_timeout(120_000)
        page.goto(link)
        return {
            "page_s": seconds(lambda: page.goto(link.partition("?")[0] + "posts/1", wait_until="commit")),
            "drawn_s": seconds(lambda: page.wait_for_selector("[data-drawn]")),
            "pick_a_post_s": seconds(lambda: (page.click(".stage"), page.wait_for_selector("#picked .post"))),
        }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(
            json.dumps(
                {"upload": upload, "million": million, "cascade": cascade}[sys.argv[1]](Path(name)), indent=1
            )
        )

"""Times coordination and communities, and checks their answers against peers.

python -m benchmarks.coordination_speed toolkit CASE [ACTION]   # pip install coordination-network-toolkit
python -m benchmarks.coordination_speed communities CASE        # from empty caches, with the write-back
"""

import contextlib
import json
import shutil
import sqlite3
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import igraph
import numpy as np
import polars as pl

from analysis.communities.settings import MAIN
from analysis.communities.update import update_communities
from analysis.coordination.acts import timed_posts
from analysis.coordination.detection import Detector
from analysis.snapshot import CACHE, Snapshot
from analysis.views import FOLDER, require_view
from whospread.commands.options import workbench_for

WINDOW, LEAST = 60, 2
NETWORKS = {"retweet": "co_retweet", "reply": "co_reply", "link": "co_link", "text": "co_tweet"}


def timed(action: Callable[[], Any]) -> tuple[Any, float]:
    began = time.perf_counter()
    return action(), round(time.perf_counter() - began, 2)


def toolkit(case: str, *actions: str) -> dict[str, Any]:
    from coordination_network_toolkit import compute_networks, preprocess

    with workbench_for(Path(case)) as workbench:
        shutil.rmtree(workbench.case.folder(CACHE))
        snapshot = Snapshot(workbench.case, workbench.graph)
        posts, read = timed(lambda: snapshot.posts.collect())
        links = snapshot.links.group_by("node").agg("link").collect()
    messages = (
        posts.join(timed_posts(snapshot, None).drop("author"), on="node")
        .join(links, on="node", how="left")
        .select(
            "id",
            "author",
            pl.lit("").alias("name"),
            pl.col("retweet_of", "reply_to").cast(pl.String),
            pl.col("text").fill_null(""),
            pl.col("time") / 1000,
            pl.col("link").fill_null([]),
        )
    )
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(sys.stderr):
        database = f"{folder}/toolkit.sqlite"
        _, load = timed(lambda: preprocess.preprocess_data(database, messages.iter_rows()))
        figures = {
            "posts": len(messages),
            "retweets": messages["retweet_of"].count(),
            "read": read,
            "toolkit load": load,
        }
        for action in actions or ("retweet",):
            name = NETWORKS[action]
            compute = getattr(
                compute_networks, f"compute_{name}_{'parallel' if action == 'retweet' else 'network'}"
            )
            _, theirs = timed(
                lambda f=compute: f(database, WINDOW, min_edge_weight=LEAST, n_threads=pl.thread_pool_size())
            )
            edges, ours = timed(lambda one=action: Detector(snapshot, None, [one]).weights(WINDOW, LEAST))
            expected = set(
                sqlite3.connect(database).execute(f"SELECT * FROM {name}_network WHERE user_1 != user_2")
            )
            found = set(edges.select("source", "target", "weight").rows())
            figures[action] = {
                "ours": ours,
                "toolkit": theirs,
                "edges": len(found),
                "only ours": len(found - expected),
                "only theirs": len(expected - found),
            }
    return figures


def communities(case: str) -> dict[str, Any]:
    warnings.filterwarnings("ignore", "More than 30% of hub")  # most accounts are never retweeted
    stages: dict[str, float] = {}
    with workbench_for(Path(case)) as workbench:
        for name in (CACHE, FOLDER):
            shutil.rmtree(workbench.case.folder(name))
        began = time.perf_counter()

        def progress(message: str, fraction: float | None = None) -> None:
            stages[message] = round(time.perf_counter() - began, 1)

        details, seconds = timed(lambda: update_communities(workbench.case, workbench.graph, progress))
        view = require_view(workbench.case, workbench.graph, MAIN)
    members, edges = view.table("members").collect(), view.table("edges").collect()
    ends = np.searchsorted(members["node"].to_numpy(), edges.select("source", "target").to_numpy())
    peer, weights = igraph.Graph(len(members), ends.tolist(), directed=True), edges["weight"].to_list()
    theirs = {
        "pagerank": peer.pagerank(weights=weights),
        "hub": peer.hub_score(),
        "authority": peer.authority_score(),
    }
    communities = members["community"].rank("dense").to_list()
    return {
        "seconds": seconds,
        "each stage began at": stages,
        "summary": details["summary"],
        "modularity, ours and igraph's": [
            details["modularity"],
            peer.modularity(communities, weights, directed=False),
        ],
        "largest difference from igraph, where the highest is 1": {
            name: float(
                np.abs(members[name].to_numpy() / members[name].max() - np.divide(scores, max(scores))).max()
            )
            for name, scores in theirs.items()
        },
    }


if __name__ == "__main__":
    print(json.dumps({f.__name__: f for f in (toolkit, communities)}[sys.argv[1]](*sys.argv[2:]), indent=1))

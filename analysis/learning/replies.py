"""`predict stance`: the stance of each post in a thread, from the stance model in use."""

from typing import Any

import polars as pl

from analysis.learning import store
from analysis.learning.cascades import Cascades
from analysis.stance import reply_stances
from analysis.tasks import STANCE
from core.case import Case
from core.learning.doubts import LEAST_LEAD, UNSURE
from core.progress import Progress
from graph_models.graph import Graph
from nlp.stance.questions import REPLY

_AT_ONCE = 500


def predict_stances(case: Case, graph: Graph, progress: Progress, scope: dict[str, str]) -> dict[str, Any]:
    posts = _unlabelled(Cascades(case, graph, STANCE), scope)
    parts = [reply_stances(case, posts.clear())]
    for done, some in enumerate(posts.iter_slices(_AT_ONCE)):
        progress("Reading stances", done * _AT_ONCE / len(posts))
        parts.append(reply_stances(case, some))
    unsure = pl.col("confidence") < 1 / len(REPLY.classes) + LEAST_LEAD
    found = pl.concat(parts).select(
        id=posts["id"], label="stance", probability="confidence", doubt=pl.when(unsure).then(pl.lit(UNSURE))
    )
    store.keep_scores(case, STANCE, found.sort("id"))
    return {
        "task": STANCE,
        "scored": len(found),
        "summary": f"{len(found):,} posts in threads have a stance.",
    }


def _unlabelled(source: Cascades, scope: dict[str, str]) -> pl.DataFrame:
    """Each `id`, with its `text` and those of its thread's `source` and of its `parent`."""
    forest, texts = source.forest, ("text", "source", "parent")
    tops = forest.posts.filter(source.opens & pl.col("has_text") & (pl.col("children") > 0))
    below = forest.descend(tops.select("node", top="node")).sort("depth").unique("node", keep="first")
    nodes = below.select(
        id=forest.at("id", below["node"]),
        text="node",
        source="top",
        parent=pl.when(pl.col("depth") > 0).then(forest.at("parent", below["node"])),
    ).filter(forest.at("has_text", below["node"]))
    if scope:
        nodes = nodes.filter(pl.col("id").is_in(source.posts_in(scope).implode()))
    wanted = pl.col("node").is_in(pl.concat(nodes[name] for name in texts).unique().implode())
    held = source.snapshot.posts.filter(wanted).select("node", "text").collect(engine="streaming")
    posts = nodes.with_columns(
        pl.col(texts).replace_strict(held["node"], held["text"], default=None, return_dtype=pl.String)
    )
    return source.labelled(posts).filter(pl.col("label").is_null())

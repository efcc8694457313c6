"""Cascades and their labels, exported from the graph as the tables that models take."""

import numpy as np
import polars as pl
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from analysis.forest import Forest
from analysis.tasks import VERACITY, Task
from graph_models.graph import Graph
from graph_models.queries import exports


def cascade_tables(graph: Graph, task: Task) -> tuple[pl.DataFrame, pl.DataFrame]:
    """`posts` and `items` as `gnn.training` describes them.

    The items are the labelled posts and, unlabelled, every other post with text that started a cascade or
    concerns a claim.
    """
    fields = {name: (f"n.{name}", pl.String) for name in ("text", "event", "fold")}
    forest = Forest(exports.posts(graph, {**fields, "label": (f"n.label_{task.name}", pl.String)}))
    about = exports.stances(graph)
    posts = forest.posts
    if task.name == "veracity":
        posts = posts.join(_veracity(about), on="id", how="left").with_columns(
            label=pl.coalesce("label", "implied")
        )
    worth_scoring = pl.col("id").is_in(about["id"].implode()) | (
        pl.col("parent").is_null() & (pl.col("children") > 0)
    )
    roots = posts.filter(
        ~pl.col("stub") & (pl.col("label").is_not_null() | (worth_scoring & pl.col("text").is_not_null()))
    ).sort("id")
    groups = _claim_groups(about.join(roots.drop_nulls("label"), on="id", how="semi"))
    items = roots.join(groups, on="id", how="left", maintain_order="left").select(
        "id", "label", "event", "claim", "fold", "created_at", account="author"
    )
    below = forest.descend(roots.select("node", cascade="id"))
    members = forest.posts[below["node"]].with_columns(below["cascade"], below["depth"])
    parent = pl.when(pl.col("depth") > 0).then(forest.at("id", members["parent"]))
    return members.select("cascade", "id", "text", "created_at", "kind", parent=parent), items


def _veracity(about: pl.DataFrame) -> pl.DataFrame:
    """A post whose claims disagree gets no label."""
    implied = pl.DataFrame(
        [(*pair, label) for pair, label in VERACITY.items()], ["stance", "verdict", "implied"], orient="row"
    )
    labels = about.join(implied, on=["stance", "verdict"]).select("id", "implied").unique()
    return labels.filter(pl.col("id").is_unique())


def _claim_groups(about: pl.DataFrame) -> pl.DataFrame:
    """Claims that share a labelled post form one group, so that no split can put a claim on both sides."""
    about = about.filter(pl.col("stance") != "other")
    if about.is_empty():
        return about.select("id", "claim")
    post, claim = (about[name].rank("dense").to_numpy() - 1 for name in ("id", "claim"))
    incidence = coo_array((np.ones(len(about)), (post, claim)))
    component = connected_components(incidence.T @ incidence, directed=False)[1][claim]
    return about.select("id", pl.col("claim").min().over(pl.Series(component))).unique()

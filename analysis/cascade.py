"""Cascades in reading order, and laid out for drawing."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import polars as pl

from analysis.forest import Forest
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.queries import exports
from graph_models.results import current_results

DRAWN_POSTS = 3000  # more only overlap, and stall a browser that has no graphics card

_RINGS = {
    "1 min": 60,
    "10 min": 600,
    "1 hour": 3600,
    "6 hours": 21600,
    "1 day": 86400,
    "1 week": 604800,
    "1 year": 31536000,
}
_CENTRE = 0.08  # kept clear around the root
_HALF_MINUTE = 30  # the time scale is linear below this, and logarithmic above


@dataclass(frozen=True)
class Cascade:
    """One tree or several. Each of `posts` is followed by all that lies below it, earliest first."""

    forest: Forest
    posts: pl.DataFrame

    @classmethod
    def below(cls, graph: Graph, post_id: str) -> Cascade:
        """Empty for an advert. The latest few are kept, since a page, its drawing and its lists each ask."""
        exposure = current_results(graph).get("exposure")
        return _cascade_below(graph, post_id, (case_node.stamp(graph), exposure and exposure.run))

    @classmethod
    def of(cls, forest: Forest, roots: pl.Series) -> Cascade:
        """No root may lie below another."""
        below = forest.descend(roots.to_frame("node"))
        posts = forest.posts[below["node"]].with_columns(below["depth"], forest.sizes.gather(below["node"]))
        posts = posts.with_columns(pl.when(pl.col("depth") > 0).then("parent"))
        # Any order but time's fills the disc; in order of time, a burst of retweets would be one thin spiral.
        orders = {
            "place": posts.sort("created_at", "id", nulls_last=True),
            "slot": posts.sample(fraction=1, shuffle=True, seed=0),
        }
        places = {name: _places(order, len(forest.posts))[posts["node"]] for name, order in orders.items()}
        return cls(forest, posts.with_columns(**places).sort("place"))

    @property
    def is_timed(self) -> bool:
        return not self.posts["created_at"].has_nulls()

    def figures(self) -> dict[str, Any]:
        """Of a single tree."""
        below = self.posts.slice(1)
        shapes = self.forest.shapes(self.posts["node"].head(1)).drop("root").to_dicts()
        return (shapes[0] if shapes else {"size": 1}) | {
            "accounts": self.posts["author"].drop_nulls().n_unique(),
            "kinds": dict(below["kind"].value_counts().rows()),
            "timed": self.is_timed,
            "inferred": below["parent_inferred"].sum(),
        }

    def drawing(self, by_time: bool, colour: pl.Expr | None = None) -> dict[str, Any]:
        """Columns for the browser. Distance from the centre is depth or, if all are timed, may be time."""
        # A post is larger than any below it, so those that are kept still form whole trees.
        shuffled = self.posts.sample(fraction=1, shuffle=True, seed=0)
        posts = shuffled.sort("size", descending=True, maintain_order=True).head(DRAWN_POSTS).sort("place")
        start = self.posts["created_at"].dt.epoch("s").min()
        seconds = posts.select(pl.col("created_at").dt.epoch("s") - start).to_series()
        if by_time and self.is_timed:
            furthest = np.log1p(seconds.to_numpy().max(initial=60) / _HALF_MINUTE)
            distance = np.log1p(seconds.to_numpy() / _HALF_MINUTE) / furthest
            rings = {name: np.log1p(delay / _HALF_MINUTE) / furthest for name, delay in _RINGS.items()}
        else:
            distance, rings = posts["depth"].to_numpy() / posts["depth"].to_numpy().max(initial=1), {}
        is_alone = (posts["depth"] == 0).sum() == 1
        radius = np.where(is_alone & (posts["depth"] == 0).to_numpy(), 0, _CENTRE + distance)
        angle = 2 * np.pi * (posts["slot"] + posts["size"] / 2).to_numpy() / max(len(self.posts), 1)
        kind = pl.when(pl.col("depth") > 0).then("kind").otherwise(pl.lit("root"))
        columns = posts.select(
            "id",
            "size",
            colour=kind if colour is None else colour,
            parent=pl.col("parent").replace_strict(posts["node"], list(range(len(posts))), default=None),
            inferred="parent_inferred",
            seconds=seconds,
            x=(radius * np.cos(angle)).round(4),
            y=(radius * np.sin(angle)).round(4),
        )
        return {
            **columns.to_dict(as_series=False),
            "start": start,
            "total": len(self.posts),
            "rings": [
                {"label": name, "radius": _CENTRE + float(at)} for name, at in rings.items() if at <= 1
            ],
            "radius": _CENTRE + 1,
        }


@lru_cache(8)
def _cascade_below(graph: Graph, post_id: str, state: object) -> Cascade:
    """`state` names all that a cascade is made from: the imported data, and the inferred links."""
    forest = Forest(exports.posts(graph, among=exports.below(graph, [post_id])))
    return Cascade.of(forest, forest.posts.filter(id=post_id)["node"])


def paths_to_origin(graph: Graph, post_ids: list[str]) -> dict[str, list[dict[str, Any]]]:
    """For each post, the posts above it up to the first that the data holds.

    A step is `inferred` if the link that leads to it is.
    """
    forest = Forest(exports.posts(graph, among=exports.above(graph, post_ids)))
    paths = {}
    for post_id, node in forest.posts.filter(pl.col("id").is_in(post_ids)).select("id", "node").rows():
        steps = forest.posts[forest.path_up(node)].select(
            "id", "author", inferred=pl.col("parent_inferred").shift()
        )
        paths[post_id] = steps.slice(1).to_dicts()
    return paths


def _places(posts: pl.DataFrame, nodes: int) -> np.ndarray:
    """Each node's position in a depth-first walk that takes siblings in the order of `posts`."""
    posts = posts.with_columns(offset=(pl.col("size").cum_sum() - pl.col("size")).over("parent"))
    place = np.zeros(nodes, np.int64)
    place[posts["node"]] = posts["offset"]
    for level in (
        posts.drop_nulls("parent").select("depth", "node", "parent").sort("depth").partition_by("depth")
    ):
        place[level["node"]] += place[level["parent"]] + 1
    return place

"""One post's cascade, in reading order and laid out for drawing."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl

from analysis.forest import Forest
from graph_models.graph import Graph
from graph_models.queries import exports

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
    """`posts` are in reading order: each is followed by all that lies below it, earliest first."""

    posts: pl.DataFrame

    @classmethod
    def below(cls, graph: Graph, post_id: str) -> "Cascade":
        forest = Forest(exports.posts(graph, root=post_id))
        root = forest.posts.filter(pl.col("id") == post_id).select("node")
        levels = [level["node"].to_numpy() for level in forest.levels(root)]
        posts = forest.posts
        parent = posts["parent"].fill_null(-1).to_numpy()
        size = np.ones(len(posts), np.int64)
        depth = np.full(len(posts), -1)
        for number, level in reversed(list(enumerate(levels))):
            depth[level] = number
            if number:
                np.add.at(size, parent[level], size[level])
        posts = posts.with_columns(size=size, depth=depth).filter(pl.col("depth") >= 0)
        by_time = posts.sort("created_at", "id", nulls_last=True)
        # Any order but time's fills the disc; in order of time, a burst of retweets would be one thin spiral.
        shuffled = posts.sample(fraction=1, shuffle=True, seed=0)
        places = {"place": _places(by_time, levels, parent), "slot": _places(shuffled, levels, parent)}
        return cls(
            posts.with_columns(**{name: values[posts["node"]] for name, values in places.items()}).sort(
                "place"
            )
        )

    @property
    def is_timed(self) -> bool:
        return not self.posts["created_at"].has_nulls()

    def figures(self) -> dict[str, Any]:
        below = self.posts.slice(1)
        return {
            "size": len(self.posts),
            "depth": self.posts["depth"].max(),
            "accounts": self.posts["author"].drop_nulls().n_unique(),
            "kinds": dict(below["kind"].value_counts().rows()),
            "timed": self.is_timed,
            "inferred": below["parent_inferred"].sum(),
        }

    def drawing(self, by_time: bool) -> dict[str, Any]:
        """Columns for the browser. Distance from the centre is depth or, if all are timed, may be time."""
        posts = self.posts
        if not (by_time and self.is_timed):
            furthest = max(posts["depth"].to_numpy().max(), 1)
            distance, rings = posts["depth"].to_numpy() / furthest, {}
        else:
            delay = (posts["created_at"] - posts["created_at"][0]).dt.total_seconds().to_numpy().clip(0)
            furthest = np.log1p(max(delay.max(), 60) / _HALF_MINUTE)
            distance = np.log1p(delay / _HALF_MINUTE) / furthest
            rings = {name: np.log1p(seconds / _HALF_MINUTE) / furthest for name, seconds in _RINGS.items()}
        radius = np.where(posts["depth"] > 0, _CENTRE + distance, 0)
        angle = 2 * np.pi * (posts["slot"] + posts["size"] / 2).to_numpy() / len(posts)
        parent = (
            pl.when(pl.col("depth") > 0)
            .then("parent")
            .replace_strict(posts["node"], posts["place"], default=None)
        )
        columns = posts.select(
            "id",
            "kind",
            "size",
            parent=parent,
            inferred="parent_inferred",
            x=(radius * np.cos(angle)).round(4),
            y=(radius * np.sin(angle)).round(4),
        )
        shown = [{"label": name, "radius": _CENTRE + float(at)} for name, at in rings.items() if at <= 1]
        return {**columns.to_dict(as_series=False), "rings": shown, "radius": _CENTRE + 1}


def _places(posts: pl.DataFrame, levels: list[np.ndarray], parent: np.ndarray) -> np.ndarray:
    """Each node's position in a depth-first walk that takes siblings in the order of `posts`."""
    after_siblings = posts.select((pl.col("size").cum_sum() - pl.col("size")).over("parent") + 1).to_series()
    place = np.zeros(len(parent), np.int64)
    place[posts["node"]] = after_siblings
    place[levels[0]] = 0
    for level in levels[1:]:
        place[level] += place[parent[level]]
    return place

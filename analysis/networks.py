"""igraph, for what GDS does not offer: Walktrap and layouts."""

import random
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

WALKTRAP_ACCOUNTS = 6_000  # its time and memory grow with the square of a connected part's size
_IN_A_ROW = 40
LAYOUTS = {"fr": "Fruchterman-Reingold", "kk": "Kamada-Kawai", "circle": "Circle"}


def network(nodes: int, ends: NDArray[Any], weights: NDArray[Any] | None = None) -> Any:
    """Undirected and simple. Whatever is computed on it next is repeatable."""
    import igraph  # slow, as it brings matplotlib with it, and most commands that get here draw nothing

    igraph.set_random_number_generator(random.Random(0))
    graph = igraph.Graph(nodes, ends.tolist())
    graph.es["weight"] = [1] * len(ends) if weights is None else weights.tolist()
    return graph.simplify(combine_edges="sum")


def walktrap(nodes: int, edges: pl.DataFrame) -> tuple[pl.DataFrame, int]:
    """A `community` for each `node`, and how many nodes lay outside the core that Walktrap ran on.

    The core of a connected part is its best-connected nodes. The others take the community of their
    strongest ties, working outwards.
    """
    whole = network(nodes, edges.select("source", "target").to_numpy(), edges["weight"].to_numpy())
    table = pl.DataFrame({"part": whole.connected_components().membership, "degree": whole.degree()})
    place = pl.col("degree").rank("ordinal", descending=True).over("part")
    core = table.select(pl.arg_where(place <= WALKTRAP_ACCOUNTS)).to_series().to_numpy()
    inner = whole.induced_subgraph(core.tolist())
    community = np.full(nodes, -1)
    community[core] = inner.community_walktrap("weight").as_clustering().membership

    ends, weight = np.array(whole.get_edgelist()), np.array(whole.es["weight"])
    node, neighbour, weight = ends.T.ravel(), ends[:, ::-1].T.ravel(), np.tile(weight, 2)
    while (reached := (community[node] < 0) & (community[neighbour] >= 0)).any():
        pulls = pl.DataFrame({"node": node, "to": community[neighbour], "weight": weight}).filter(reached)
        strongest = pulls.group_by("node", "to").sum().sort("weight", "to").unique("node", keep="last")
        community[strongest["node"].to_numpy()] = strongest["to"].to_numpy()
    return pl.DataFrame({"node": np.arange(nodes), "community": community}), nodes - len(core)


def lay_out(nodes: int, edges: pl.DataFrame, layout: str) -> NDArray[np.float64]:
    """An x and a y for each node."""
    weights = np.log1p(edges["weight"].to_numpy())
    graph = network(nodes, edges.select("source", "target").to_numpy(), weights / weights.max(initial=1))
    options = {"weights": "weight", "grid": False} if layout == "fr" and len(edges) else {}
    # Nodes without any link would drift far out and squeeze the rest, so they stand in rows below.
    is_apart = (np.array(graph.degree()) == 0) & (layout != "circle") & (graph.ecount() > 0)
    linked = graph.induced_subgraph(np.flatnonzero(~is_apart).tolist())
    places = np.zeros((nodes, 2))
    places[~is_apart] = np.reshape(linked.layout(layout, **options).coords, (-1, 2))
    if is_apart.any():
        row, column = np.divmod(np.arange(is_apart.sum()), _IN_A_ROW)
        step = np.ptp(places[~is_apart], axis=0).max() / _IN_A_ROW
        places[is_apart] = places[~is_apart].min(axis=0) + step * np.c_[column, -3 - row]
    return places

"""Twitter15/16's propagation trees as posts. A node is (user, tweet id, minutes since the source)."""

from collections.abc import Sequence

import polars as pl

from ingest.files import File
from ingest.ids import content_id, time_in_x_id
from ingest.output import Output
from ingest.rows import Post

NAMESPACE = "twitter15-16"

_TREES_A_BATCH = 250
_NODE = r"\['[0-9]+', ?'[0-9]+', ?'-?[0-9]{1,9}(\.[0-9]+)?'\]"
_EDGE = rf"^({_NODE}|\['ROOT', ?'ROOT', ?'0\.0'\]) ?-> ?{_NODE}$"
_CHILD = ["tree", "user", "tweet"]
_PARENT = ["tree", "parent_user", "parent_tweet"]


def source_of(tree: File) -> str:
    return tree.basename.removesuffix(".txt")


def add_trees(trees: Sequence[File], out: Output) -> None:
    sources = [source_of(tree) for tree in trees]
    for start in range(0, len(trees), _TREES_A_BATCH):
        edges = _edges(trees[start : start + _TREES_A_BATCH], out)
        nodes = _nodes(edges, out)
        is_retweet = pl.col("is_retweet")
        # A labelled source heads its own cascade, even where another tree shows it as a reply.
        is_reply = ~is_retweet & ~pl.col("tweet").is_in(sources)
        posts = nodes.join(_parents(edges, nodes, out), on=_CHILD, how="left").select(
            "id",
            platform=pl.lit("x"),
            author_id="user",
            created_at=pl.when(is_retweet).then(
                time_in_x_id(pl.col("source")) + pl.duration(milliseconds=pl.col("delay"))
            ),
            retweet_of=pl.when(is_retweet).then("source"),
            via=pl.when(is_retweet & (pl.col("parent") != pl.col("source"))).then("parent"),
            via_inferred=True,
            reply_to=pl.when(is_reply).then(
                pl.col("parent").fill_null(pl.when(pl.col("delay") > 0).then("source"))
            ),
            reply_inferred=True,
        )
        out.add_frame(Post, posts)


def _edges(trees: Sequence[File], out: Output) -> pl.DataFrame:
    texts = [tree.read_text().encode(errors="replace").decode() for tree in trees]
    lines = (
        pl.DataFrame({"source": [source_of(tree) for tree in trees], "text": texts})
        .with_row_index("tree")
        .with_columns(pl.col("text").str.split("\n"))
        .with_columns(line=pl.int_ranges(1, pl.col("text").list.len() + 1))
        .explode("text", "line")
        .with_columns(pl.col("text").str.strip_chars())
        .filter(pl.col("text") != "")
        .with_columns(is_edge=pl.col("text").str.contains(_EDGE))
    )
    for tree, line in lines.filter(~pl.col("is_edge")).select("tree", "line").iter_rows():
        out.skip(trees[tree], line, "not an edge: ['user', 'tweet', 'delay']->['user', 'tweet', 'delay']")
    lines = lines.filter("is_edge")
    edges = lines.unique(["tree", "text"], keep="first", maintain_order=True)
    out.note("repeated lines in trees", len(lines) - len(edges))
    # Splitting at the quotes is several times as fast as capturing groups.
    fields = pl.col("text").str.split("'").list
    names = ("parent_user", "parent_tweet", "parent_delay", "user", "tweet", "delay")
    edges = edges.select(
        "tree", "source", "line", *(fields.get(2 * n + 1).alias(name) for n, name in enumerate(names))
    )
    out.note(
        "trees in which ROOT is not the first line",
        len(edges.unique("tree", keep="first").filter(pl.col("parent_user") != "ROOT")),
    )
    is_loop = (pl.col("user") == pl.col("parent_user")) & (pl.col("tweet") == pl.col("parent_tweet"))
    out.note("nodes given as their own parent", len(edges.filter(is_loop)))
    out.note(
        "nodes with several parents, of which the latest before them is kept",
        len(edges.group_by(_CHILD).len().filter(pl.col("len") > 1)),
    )
    return edges


def _nodes(edges: pl.DataFrame, out: Output) -> pl.DataFrame:
    """`delay` is in milliseconds, and absent for a retweet said to precede its original."""
    tweet, source, delay = pl.col("tweet"), pl.col("source"), pl.col("delay")
    as_children = edges.select(*_CHILD, "source", "line", "delay", is_root=pl.col("parent_user") == "ROOT")
    as_parents = edges.filter(pl.col("parent_user") != "ROOT").select(
        *_PARENT, "source", "line", "parent_delay", is_root=False
    )
    nodes = (
        pl.concat([as_children, as_parents.rename(lambda name: name.removeprefix("parent_"))])
        .group_by(_CHILD, maintain_order=True)
        .agg(pl.col("source", "line", "delay").first(), pl.col("is_root").any())
        .with_columns(delay=(delay.cast(pl.Float64) * 60_000).round().cast(pl.Int64))
    )
    out.note("nodes with a negative delay", len(nodes.filter(delay < 0)))
    # The source and its retweets share a tweet id. Some trees hang from an earlier tweet, not the source.
    authors = (
        nodes.filter(tweet == source, pl.col("is_root") | (delay == 0))
        .sort("is_root", descending=True, maintain_order=True)
        .unique("tree", keep="first")
        .select("tree", author="user")
    )
    is_retweet = pl.col("is_retweet")
    by_ids = (time_in_x_id(tweet) - time_in_x_id(source)).dt.total_milliseconds()
    nodes = (
        nodes.join(authors, on="tree", how="left", maintain_order="left")
        .with_columns(is_retweet=(tweet == source) & pl.col("user").ne_missing(pl.col("author")))
        .with_columns(delay=pl.when(~is_retweet).then(by_ids.fill_null(delay)).when(delay >= 0).then(delay))
    )
    ids = [
        content_id(NAMESPACE, tweet_id, user) if retweeted else tweet_id
        for tweet_id, user, retweeted in nodes.select("tweet", "user", "is_retweet").iter_rows()
    ]
    return nodes.with_columns(id=pl.Series(ids, dtype=pl.String))


def _parents(edges: pl.DataFrame, nodes: pl.DataFrame, out: Output) -> pl.DataFrame:
    """One parent a node. Only a parent that comes before its child counts, so no cycle can form."""
    pairs = (
        edges.select(*_CHILD, *_PARENT[1:])
        .join(nodes.select(*_CHILD, "id", "line", "delay", "is_retweet"), on=_CHILD)
        .join(
            nodes.select(*_CHILD, parent="id", parent_line="line", parent_delay="delay"),
            left_on=_PARENT,
            right_on=_CHILD,
        )
        .filter(pl.col("id") != pl.col("parent"))
    )
    gap = pl.col("delay") - pl.col("parent_delay")
    in_order = pairs.filter(
        (gap > 0) | ((gap == 0) & pl.col("is_retweet") & (pl.col("parent_line") < pl.col("line")))
    )
    out.note("edges left out because the parent does not come before its child", len(pairs) - len(in_order))
    # Nobody saw the source through a tweet that is older than it.
    possible = in_order.filter(~pl.col("is_retweet") | (pl.col("parent_delay") >= 0))
    return possible.sort("parent_delay", "parent").group_by(_CHILD).agg(pl.col("parent").last())

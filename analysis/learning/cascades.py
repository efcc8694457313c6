"""The tables of the tasks that judge a post, with or without its cascade, or a claim."""

from dataclasses import replace
from functools import cached_property
from weakref import WeakValueDictionary

import numpy as np
import polars as pl
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from analysis.forest import Forest
from analysis.learning.source import Source
from analysis.snapshot import IS_COLLECTED, TRUSTED_TIME
from analysis.tasks import VERACITY
from core.learning.tables import OPENINGS, Tables, timeline
from graph_models.queries import exports
from graph_models.queries import learning as queries

MOST_EARLIER = 100

_forests = WeakValueDictionary[str, Forest]()  # by a snapshot's stamp, for as long as any task uses one


class Posts(Source):
    """Each post with words of its own is an item, and all the evidence."""

    def list_items(self) -> pl.DataFrame:
        posts = self.snapshot.posts.filter(IS_COLLECTED & pl.col("text").is_not_null())
        posts = posts.select("id", "node", "author", TRUSTED_TIME)
        return self.labelled(posts.collect(engine="streaming")).select(
            "id", "node", "label", "event", "fold", "created_at", account="author", size=1
        )

    def tables(self, items: pl.DataFrame) -> Tables:
        return Tables.of(items.drop("node", "size"), self.described(items.select("node", item="id")))

    def labelled(self, posts: pl.DataFrame) -> pl.DataFrame:
        labels = self.snapshot.labels.select("id", "event", "fold", label=f"label_{self.task}")
        return posts.join(labels.collect(), on="id", how="left")


class Cascades(Posts):
    """An item is a post that a data set names, concerns a claim, or answers no post that the case holds."""

    @cached_property
    def forest(self) -> Forest:
        if shared := _forests.get(self.snapshot.stamp):
            return shared
        posts = self.snapshot.posts.with_columns(TRUSTED_TIME, has_text=pl.col("text").is_not_null())
        forest = Forest(
            posts.drop("text", "lang", "kind", "retweet_count", "edit_of").collect(engine="streaming")
        )
        forest.posts = forest.posts.drop(*exports.POINTERS.values(), "inferred", strict=False)
        _forests[self.snapshot.stamp] = forest
        return forest

    @cached_property
    def about(self) -> pl.DataFrame:
        return exports.stances(self.graph)

    def list_items(self) -> pl.DataFrame:
        named = pl.concat([self.about["id"], self.snapshot.labels.select("id").collect()["id"]])
        posts = self.forest.posts.with_columns(self.forest.sizes, opens=self.opens)
        posts = self.labelled(
            posts.filter(IS_COLLECTED, pl.col("opens") | pl.col("id").is_in(named.implode()))
        )
        is_item = pl.col("has_text") & (pl.col("id").is_in(self.about["id"].implode()) | pl.col("opens"))
        roots = posts.filter(pl.any_horizontal(pl.col("label", "event", "fold").is_not_null()) | is_item)
        stated = self.about.filter(pl.col("stance") != "other").join(roots.drop_nulls("label"), "id", "semi")
        groups = stated.join(claim_groups(stated), on="claim").select("id", claim="group").unique()
        return roots.join(groups, on="id", how="left").select(
            "id", "node", "size", "label", "event", "claim", "fold", "created_at", account="author"
        )

    def tables(self, items: pl.DataFrame) -> Tables:
        below = self.forest.descend(items.select("node", item="id"))
        parent = self.forest.at("id", self.forest.at("parent", below["node"]))
        members = below.select("node", "item", parent=pl.when(pl.col("depth") > 0).then(parent))
        return Tables.of(items.drop("node", "size"), self.described(members), openings=self._openings)

    @property
    def notable(self) -> pl.Expr:
        return (pl.col("size") > 1) | pl.col("id").is_in(self.about["id"].implode())

    @cached_property
    def opens(self) -> pl.Expr:
        """For `forest.posts`: no post that the case holds is known to be its parent."""
        parent_is_stub = self.forest.at("stub", self.forest.posts["parent"])
        return pl.lit(parent_is_stub.fill_null(True)) | pl.col("parent_inferred")

    @cached_property
    def _openings(self) -> pl.DataFrame:
        posts = self.forest.posts.filter(self.opens & pl.col("has_text") & IS_COLLECTED)
        return timeline(self.described(posts.select("node"), OPENINGS))


class Veracity(Cascades):
    """Labels also follow from stances and verdicts. The evidence is what came after the post, and before it
    on the same claim. The other tasks get no such posts: there, to have a claim is to be a rumour."""

    def labelled(self, posts: pl.DataFrame) -> pl.DataFrame:
        pairs = [(*pair, label) for pair, label in VERACITY.items()]
        implied = pl.DataFrame(pairs, ["stance", "verdict", "implied"], orient="row")
        labels = self.about.join(implied, on=["stance", "verdict"]).select("id", "implied").unique()
        agreed = labels.filter(pl.col("id").is_unique())
        posts = super().labelled(posts).join(agreed, on="id", how="left")
        return posts.with_columns(label=pl.coalesce("label", "implied"))

    def tables(self, items: pl.DataFrame) -> Tables:
        time = pl.col("created_at")
        tables = super().tables(items).keeping((time >= time.first().over("item")).fill_null(True))
        return replace(tables, earlier=self._earlier(items))

    @cached_property
    def _timeline(self) -> pl.DataFrame:
        """Each claim's posts in order, whatever their stance, since a stance gives the label away."""
        about = self.about.join(self.forest.posts.filter(IS_COLLECTED), on="id").select("node", "claim")
        posts = self.described(about, ["claim", *OPENINGS]).drop_nulls(["text", "created_at"])
        return posts.sort("claim", "created_at", "id").with_columns(row=pl.int_range(pl.len()))

    def _earlier(self, items: pl.DataFrame) -> pl.DataFrame:
        first, own = (pl.col("row").min().over(keys) for keys in (["claim"], ["claim", "created_at"]))
        spans = self._timeline.select(item="id", start=pl.max_horizontal(first, own - MOST_EARLIER), end=own)
        rows = (
            spans.filter(pl.col("item").is_in(items["id"].implode()))
            .select("item", row=pl.int_ranges("start", "end"))
            .explode("row")
        )
        earlier = rows.join(self._timeline, on="row").select("item", *OPENINGS)
        return earlier.unique(["item", "id"]).sort("item", "created_at", "id")


class Claims(Cascades):
    """A claim's wording is the root of one cascade, of all its posts and what follows from them."""

    @cached_property
    def about(self) -> pl.DataFrame:
        """A model's matches stand in only where no data set names the claim's posts."""
        links = exports.stances(self.graph, with_models=True)
        is_given = (pl.col("source") == "dataset").any().over("claim")
        links = links.filter((pl.col("source") != "model") | ~is_given)
        return links.join(self.forest.posts.select("id", "node", "created_at", self.forest.sizes), on="id")

    def list_items(self) -> pl.DataFrame:
        spread = self.about.group_by("claim").agg(pl.col("created_at").min(), pl.col("size").sum())
        groups = claim_groups(self.about.filter(pl.col("stance") != "other"))
        claims = queries.claims(self.graph).join(spread, on="claim").join(groups, on="claim", how="left")
        return claims.select(
            "text",
            "event",
            "created_at",
            "size",
            id="claim",
            claim=pl.coalesce("group", "claim"),
            label=pl.when(pl.col("verdict").is_in(["true", "false"])).then("verdict"),
        )

    def touching(self, post_ids: pl.Series) -> pl.Series:
        return self.about.filter(pl.col("id").is_in(post_ids.implode()))["claim"]

    def tables(self, items: pl.DataFrame) -> Tables:
        tops = self.about.join(items, left_on="claim", right_on="id", how="semi").select("node", item="claim")
        members = self.forest.descend(tops).select("node", "item").unique()
        members = members.with_columns(above=self.forest.at("parent", members["node"]))
        held = members.select("item", above="node", parent=self.forest.at("id", members["node"]))
        root = pl.format("claim:{}", "item")  # a claim's id may also be a post's
        members = members.join(held, on=["item", "above"], how="left").select(
            "node", "item", parent=pl.coalesce("parent", root)
        )
        roots = items.select("text", "created_at", item="id").with_columns(id=root, kind=pl.lit("claim"))
        posts = pl.concat([roots, self.described(members)], how="diagonal_relaxed")
        return Tables.of(items.drop("text", "size"), posts)


def claim_groups(about: pl.DataFrame) -> pl.DataFrame:
    """Each `claim` and its `group`. Claims that share a post form one, so that no split can part them."""
    if about.is_empty():
        return about.select("claim", group="claim")
    post, claim = (about[name].rank("dense").to_numpy() - 1 for name in ("id", "claim"))
    incidence = coo_array((np.ones(len(about)), (post, claim)))
    component = connected_components(incidence.T @ incidence, directed=False)[1][claim]
    return about.select("claim", group=pl.col("claim").min().over(pl.Series(component))).unique()

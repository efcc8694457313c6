"""From the posts that concern a claim to the part that each account played."""

from dataclasses import dataclass

import polars as pl

from analysis.forest import Forest
from graph_models.graph import Graph
from graph_models.queries import exports

EXPRESSES = pl.col("stance").eq_missing("expresses")
DENIES = pl.col("stance").eq_missing("denies")
IS_RETWEET = pl.col("kind").eq_missing("retweet")
IS_SOURCE = EXPRESSES & ~IS_RETWEET
RETWEETS_HELD = (EXPRESSES & IS_RETWEET & ~pl.col("stub")).sum()
RETWEETS_REPORTED = pl.col("reported").filter(IS_SOURCE).sum()
# With fewer than half of the retweets at hand, what is held says more about the export than the account.
RANKS_BY_REPORTED = RETWEETS_HELD * 2 < RETWEETS_REPORTED

_FIELDS = {
    "given_reply": ("n.label_stance", pl.String),
    "model_reply": ("n.stance", pl.String),
    "reported": ("n.retweet_count", pl.Int64),
    "doubtful": ("n.time_doubtful IS NOT NULL", pl.Boolean),
}


@dataclass(frozen=True)
class Spread:
    forest: Forest
    # For each `claim`, its posts and all below them, with the `stance` that each takes, if any,
    # and whether that is only a model's `guess`.
    posts: pl.DataFrame

    @classmethod
    def of(cls, graph: Graph, about: pl.DataFrame) -> Spread:
        """`about` has a post's `id`, `claim`, `stance` and `guess`."""
        sided = about.filter(EXPRESSES | DENIES)["id"].unique().to_list()
        forest = Forest(exports.posts(graph, _FIELDS, exports.below(graph, sided)))
        return cls(forest, _involved(forest, about))

    def roles(self) -> pl.DataFrame:
        """A row for each account and claim. An account that ever denied a claim is not its spreader."""
        key, pair = ["claim", "author", "stance"], ["claim", "author"]
        carriers = self.posts.drop_nulls(["author", "stance"])
        corrected = pl.col("sure_time").filter(EXPRESSES).min() < pl.col("sure_time").filter(DENIES).max()
        carriers = carriers.with_columns(corrected=corrected.over(pair)).filter(
            DENIES | ~DENIES.any().over(pair)
        )
        # A confirmed account's figures rest on confirmed posts alone.
        carriers = carriers.filter(~pl.col("guess") | pl.col("guess").all().over(key))
        roles = carriers.group_by(key).agg(
            posts=pl.col("version").filter(~IS_RETWEET).n_unique(),
            retweets=IS_RETWEET.sum(),
            reported=pl.col("reported").filter(~IS_RETWEET).sum(),
            first_at=pl.col("sure_time").min(),
            first_post=pl.col("id").sort_by("sure_time", "id", nulls_last=True).first(),
            candidate=pl.when(pl.col("guess").all()).then(True),
            corrected=pl.when(pl.col("corrected").any()).then(True),
        )
        reached = self._downstream(carriers.select(*key, "node"))
        reached = reached.filter(pl.col("author").ne_missing(self.forest.at("author", reached["node"])))
        reach = reached.group_by(key).agg(reach=pl.col("node").n_unique().cast(pl.Int64))
        coverage = self.posts.group_by("claim").agg(by_reported=RANKS_BY_REPORTED)
        weight = pl.when("by_reported").then(pl.max_horizontal("reach", "reported")).otherwise("reach")
        return (
            roles.join(reach, on=key, how="left")
            .join(coverage, on="claim")
            .with_columns(pl.col("reach").fill_null(0))
            .sort(-weight, "first_at", "author", nulls_last=True)
            .with_columns(rank=pl.int_range(1, pl.len() + 1).over("claim", "stance"))
            .drop("by_reported")
        )

    def _downstream(self, rows: pl.DataFrame) -> pl.DataFrame:
        """The posts below each row's `node`, stopping where a post takes the other side."""
        opposite = pl.col("stance").replace({"expresses": "denies", "denies": "expresses"})
        stops = (
            self.posts.drop_nulls(["stance", "parent"]).filter(~IS_RETWEET).select("claim", "node", opposite)
        )
        found = [rows.clear()]
        while len(rows := self.forest.children(rows).join(stops, on=["claim", "node", "stance"], how="anti")):
            found.append(rows)
        return pl.concat(found)


def _involved(forest: Forest, about: pl.DataFrame) -> pl.DataFrame:
    given = about.join(forest.posts.select("id", "node"), on="id").select("claim", "node", "stance", "guess")
    sided = given.filter(EXPRESSES | DENIES).with_columns(answered=pl.col("node"))
    below = (
        forest.descend(sided)
        .sort("depth")
        .unique(["claim", "node"], keep="first")
        .select("claim", "node", "answered", "depth", under="stance", under_guess="guess")
        .join(forest.posts, on="node")
        .join(given, on=["claim", "node"], how="left")
    )
    # A reply that denies an expressing post denies its claim. A model is believed only for a direct reply
    # by someone else: further down, people deny each other.
    is_direct = (pl.col("depth") == 1) & pl.col("author").ne_missing(forest.at("author", below["answered"]))
    read = pl.coalesce("given_reply", pl.when(is_direct).then("model_reply"))
    objects = read.eq_missing("deny") & (pl.col("under") == "expresses") & (pl.col("depth") > 0)
    objects &= pl.col("stance").is_null() | (pl.col("guess") & (pl.col("stance") == "other"))
    below = below.with_columns(
        stance=pl.when(objects).then(pl.lit("denies")).otherwise("stance"),
        guess=pl.when(objects)
        .then(pl.col("given_reply").is_null() | pl.col("under_guess"))
        .otherwise("guess"),
    )
    originals = below.drop_nulls("stance").select(
        "claim", retweet_of="node", inherited="stance", inherited_guess="guess"
    )
    return below.join(originals, on=["claim", "retweet_of"], how="left").with_columns(
        stance=pl.coalesce("inherited", "stance").replace("other", None),
        guess=pl.coalesce("inherited_guess", "guess"),
        sure_time=pl.when(~pl.col("doubtful")).then("created_at"),
        version=pl.when(pl.col("edit_of") >= 0).then("edit_of").otherwise("node"),
    )

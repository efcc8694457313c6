"""How each community behaves. Where a measure can arise by chance, it is 0 unless it exceeds that."""

import polars as pl

from analysis.coordination.acts import texts
from analysis.coordination.chance import FALSE_DISCOVERIES, binomial_tail
from analysis.coordination.innocence import FEWEST_MEMBERS
from analysis.coordination.update import Selection
from analysis.snapshot import IS_COLLECTED
from graph_models.queries import exports

TOP_SOURCES = 3
EXAMPLES = 5
BIRTH_DAYS = 7
_FEWEST_POSTS = 20
_FEWEST_COPIERS = 3


def posts_of(selection: Selection, members: pl.DataFrame) -> pl.DataFrame:
    """The posts in scope, with their author's `community`, and a retweet's `source` account.

    `said` is the post that holds the words: the original, for a retweet.
    """
    everything = selection.snapshot.posts
    posts = everything if selection.mask is None else everything.filter(selection.mask)
    return (
        posts.filter(IS_COLLECTED, pl.col("author").is_not_null())
        .join(everything.select(retweet_of="node", source="author"), on="retweet_of", how="left")
        .join(members.lazy().select("community", author="id"), on="author", how="left")
        .select(
            "id", "node", "author", "community", "source", "created_at", "time_doubtful",
            is_retweet=pl.col("kind").eq_missing("retweet"),
            said=pl.coalesce("retweet_of", "node"),
        )
        .sort("node")
        .collect()
    )  # fmt: skip


def measure(
    selection: Selection,
    communities: pl.DataFrame,
    members: pl.DataFrame,
    posts: pl.DataFrame,
    ties: pl.DataFrame,
) -> pl.DataFrame:
    """With a column for each measure but `false_claims`, and examples in `<measure>_posts`."""
    volume = 2 * pl.col("inner") + pl.col("outer")
    conductance = (pl.col("outer") / pl.min_horizontal(volume, volume.sum() - volume)).fill_nan(None)
    table = communities.with_columns(conductance=pl.when(volume > 0).then(conductance.fill_null(0)))
    sizes = communities.select("community", "size")
    for part in (
        _retweeting(posts),
        _synchrony(members, ties, sizes),
        _copying(selection, posts, sizes),
        _births(selection, members, sizes),
    ):
        table = table.join(part, on="community", how="left", maintain_order="left")
    return table.with_columns(pl.col("synchrony", "copied_text", "created_together").fill_null(0))


def _examples(name: str) -> pl.Expr:
    return pl.col("id").filter(pl.col("author").is_first_distinct()).head(EXAMPLES).alias(f"{name}_posts")


def _beyond_chance(table: pl.DataFrame, hits: str, trials: str, rate: str, tests: int) -> pl.DataFrame:
    return table.filter(binomial_tail(table[hits], table[trials], table[rate]) * tests < FALSE_DISCOVERIES)


def _retweeting(posts: pl.DataFrame) -> pl.DataFrame:
    shares = posts.group_by("community").agg(
        posts=pl.len(),
        retweet_share=pl.when(pl.len() >= _FEWEST_POSTS).then(pl.col("is_retweet").mean()),
        usual_retweet_share=pl.lit(posts["is_retweet"].mean(), pl.Float64),
    )
    retweets = posts.filter(pl.col("source") != pl.col("author"))
    counts = retweets.group_by("community", "source").len().sort("len", "source", descending=[True, False])
    top = pl.col("len").head(TOP_SOURCES).sum() / pl.col("len").sum()
    sources = counts.group_by("community").agg(
        few_sources=pl.when(pl.col("len").sum() >= _FEWEST_POSTS).then(top),
        sources=pl.struct(account="source", retweets="len").head(8),
    )
    of_top = retweets.join(
        counts.group_by("community").head(TOP_SOURCES),
        on=["community", "source"],
        how="semi",
        maintain_order="left",
    )
    examples = of_top.group_by("community").agg(_examples("few_sources"))
    return shares.join(sources, on="community", how="left").join(examples, on="community", how="left")


def _synchrony(members: pl.DataFrame, ties: pl.DataFrame, sizes: pl.DataFrame) -> pl.DataFrame:
    """The share of members with a tie beyond chance to another member."""
    homes = members.select("community", source="id")
    inner = (
        ties.select("source", "target")
        .join(homes, on="source")
        .join(homes.rename({"source": "target"}), on=["target", "community"])
    )
    tied = inner.unpivot(index="community").group_by("community").agg(tied=pl.col("value").n_unique())
    return tied.join(sizes, on="community").select("community", synchrony=pl.col("tied") / pl.col("size"))


def _copying(selection: Selection, posts: pl.DataFrame, sizes: pl.DataFrame) -> pl.DataFrame:
    """The share of members who posted words that others here posted too, and that are rare elsewhere."""
    wordings = texts(selection.snapshot).filter("own").select("node", "wording").drop_nulls().collect()
    written = posts.join(wordings, on="node", maintain_order="left").filter(
        pl.struct("author", "wording").is_first_distinct()
    )
    counts = (
        written.group_by("community", "wording")
        .len("here")
        .with_columns(
            anywhere=pl.col("here").sum().over("wording"),
            rate=pl.col("here").sum().over("community") / len(written),
        )
    )
    shared = counts.filter(pl.col("here") >= _FEWEST_COPIERS, 2 * pl.col("here") > pl.col("anywhere"))
    copies = written.join(
        _beyond_chance(shared, "here", "anywhere", "rate", len(shared)), on=["community", "wording"]
    )
    return (
        copies.sort("here", "wording", "node", descending=[True, False, False])
        .group_by("community")
        .agg(_examples("copied_text"), copiers=pl.col("author").n_unique())
        .join(sizes, on="community")
        .select("community", "copied_text_posts", copied_text=pl.col("copiers") / pl.col("size"))
    )


def _births(selection: Selection, members: pl.DataFrame, sizes: pl.DataFrame) -> pl.DataFrame:
    """The largest share of members created within one week."""
    born = selection.snapshot.accounts.select("id", "created_at").drop_nulls().collect()
    # Some tools write one made-up time on every account, so a time counts once.
    births = members.join(born, on="id").select("community", "created_at").unique().sort("created_at")
    weeks = births.rolling("created_at", period=f"{BIRTH_DAYS}d", group_by="community").agg(
        born=pl.len(), born_from=pl.col("created_at").min()
    )
    busiest = (
        weeks.with_columns(known=pl.len().over("community"))
        .sort("born", "created_at")
        .unique("community", keep="last")
    )
    busiest = busiest.filter(pl.col("born") >= FEWEST_MEMBERS)
    everyone, ends = born["created_at"].unique().sort(), busiest["created_at"]
    in_week = everyone.search_sorted(ends, "right") - everyone.search_sorted(
        ends.dt.offset_by(f"-{BIRTH_DAYS}d"), "right"
    )
    # Each member's birth is a week that might have been the busiest.
    bursts = _beyond_chance(
        busiest.with_columns(rate=in_week / max(len(everyone), 1)), "born", "known", "rate", len(births)
    )
    return bursts.join(sizes, on="community").select(
        "community",
        pl.col("born_from").dt.date().cast(pl.String),
        created_together=pl.col("born") / pl.col("size"),
    )


def false_claims(selection: Selection, communities: pl.DataFrame, posts: pl.DataFrame) -> pl.DataFrame:
    """For each of `communities`, the share who posted or retweeted an untrue claim that they never denied."""
    untrue = exports.stances(selection.graph, ["false", "misleading"]).filter(pl.col("stance") != "other")
    linked = selection.snapshot.posts.select("id", said="node").join(untrue.lazy(), on="id")
    stances, sizes = (
        linked.select("said", "claim", "stance").collect(),
        communities.select("community", "size"),
    )
    said = posts.join(stances, on="said", maintain_order="left")
    spread = said.filter((pl.col("stance") == "expresses").all().over("author", "claim"))
    counts = (
        spread.group_by("community")
        .agg(_examples("false_claims"), spreaders=pl.col("author").n_unique())
        .join(sizes, on="community")
        .with_columns(
            usual_false_claims=pl.lit(spread["author"].n_unique() / max(posts["author"].n_unique(), 1))
        )
    )
    unusual = _beyond_chance(counts, "spreaders", "size", "usual_false_claims", len(sizes))
    return sizes.join(unusual, on="community", how="left", maintain_order="left").select(
        "false_claims_posts",
        "usual_false_claims",
        false_claims=(pl.col("spreaders") / pl.col("size")).fill_null(0),
    )

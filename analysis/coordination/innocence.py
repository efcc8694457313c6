"""Ordinary reasons for acting in step. Chance cannot rule these out, because they are not chance."""

import polars as pl

from analysis.coordination.options import FEWEST_OCCASIONS
from analysis.snapshot import TRUSTED_TIME, Snapshot
from ingest.links import domain, is_shortened

FEWEST_MEMBERS = 5
EXPLANATIONS = {
    "few": f"Fewer than {FEWEST_MEMBERS} accounts: friends, colleagues and a person's own accounts do this.",
    "audience": "They answer or pass on one account's posts as these appear, as its fans would.",
    "regulars": "They respond to the same posts over time, as the regulars of any audience do.",
    "headlines": "They post headlines with links, as syndicated outlets, feeds and share buttons do.",
}

_PROMPT = 300_000  # milliseconds in which a notification is seen
_FEED_POLL = 120_000  # feeds poll apart, while one hand on many accounts posts at once
_PUBLISHER_FOLLOWERS = 5_000
_UNEXPLAINED = 0.25
_DAY = 86_400_000
_TRICKLE = 2 * 3_600_000
_TURNOUT = 0.6  # no audience turns out more fully, post after post
_IN_STEP = 60  # seconds; shared interests do not bring people this close together
_IS_REACTION = pl.col("action").is_in(["retweet", "reply", "quote"])


def explain(snapshot: Snapshot, groups: pl.DataFrame, acts: pl.DataFrame) -> pl.DataFrame:
    """For each of the `groups`, from its members' `acts`: a key of EXPLANATIONS, or null if none fits."""
    pushes = _pushes(snapshot, acts).join(groups.select("group", "window", "fringe", "members"), on="group")
    follows_source = pl.col("delay").is_null() | (pl.col("delay") <= pl.col("spread").clip(_PROMPT))
    one_feed = (pl.col("action") == "text") & _is_commonest("site") & (pl.col("spread").median() > _FEED_POLL)
    turnout = pl.col("accounts").median() / pl.col("members").list.len()
    trickles = (
        (pl.col("delay") <= pl.col("spread") / 4) & (pl.col("spread") > _TRICKLE) & (turnout < _TURNOUT)
    )
    reason = (
        pl.when(_is_commonest("source") & follows_source)
        .then(pl.lit("audience"))
        .when(pl.col("syndicated") | one_feed)
        .then(pl.lit("headlines"))
        .when(_IS_REACTION & (trickles | (pl.col("window") > _IN_STEP) & (pl.col("fringe") >= 1)))
        .then(pl.lit("regulars"))
    )
    explained = pl.col("reason").null_count() < (_UNEXPLAINED * pl.len()).clip(FEWEST_OCCASIONS)
    reasons = (
        pushes.with_columns(reason=reason.over("group"))
        .group_by("group")
        .agg(reason=pl.when(explained).then(pl.col("reason").drop_nulls().mode().min()))
    )
    return (
        _members(snapshot, acts)
        .join(reasons, on="group")
        .select(
            "group",
            explanation=pl.when(pl.col("size") < FEWEST_MEMBERS)
            .then(pl.lit("few"))
            .when(~pl.col("batch"))
            .then("reason"),
        )
    )


def _is_commonest(column: str) -> pl.Expr:
    return pl.col(column) == pl.col(column).drop_nulls().mode().min()


def _pushes(snapshot: Snapshot, acts: pl.DataFrame) -> pl.DataFrame:
    posts = snapshot.posts
    parent = pl.coalesce("retweet_of", "reply_to", "quote_of", "refers_to")
    own = (
        posts.filter(pl.col("node").is_in(acts["node"].implode()))
        .select("node", "text", parent=parent)
        .collect()
    )
    parents = posts.filter(pl.col("node").is_in(own["parent"].implode())).select(
        parent="node", source="author", posted=TRUSTED_TIME.dt.epoch("ms")
    )
    links = snapshot.links.join(acts.lazy(), on="node", how="semi").filter(~is_shortened(pl.col("link")))
    sites = links.group_by("node").agg(site=domain(pl.col("link")).min())
    profiles = snapshot.accounts.select("verified", "followers", author="id")

    has_link, has_audience = pl.col("site").is_not_null(), pl.col("followers") >= _PUBLISHER_FOLLOWERS
    is_headline = (
        (has_link & (pl.col("verified") | has_audience | pl.col("text").str.contains(r"(?i)\bvia @\w")))
        | (pl.col("verified") & has_audience)
    ).fill_null(False)
    each_own_site = pl.col("site").drop_nulls().n_unique() > (pl.len() / 2).clip(1)
    return (
        acts.lazy()
        .join(own.lazy(), on="node")
        .join(parents, on="parent", how="left")
        .join(sites, on="node", how="left")
        .join(profiles, on="author", how="left")
        .group_by("group", "push", "action")
        .agg(
            source=pl.col("source").filter(_IS_REACTION).min(),
            delay=pl.col("time").min() - pl.col("posted").min(),
            spread=pl.col("time").max() - pl.col("time").min(),
            site=pl.col("site").min(),
            accounts=pl.len(),
            syndicated=~_IS_REACTION.first() & ((is_headline.mean() > 0.5) | each_own_site),
        )
        .collect()
    )


def _members(snapshot: Snapshot, acts: pl.DataFrame) -> pl.DataFrame:
    """A `batch` is mostly new accounts that were made in one week, which neither fans nor outlets are."""
    born = snapshot.accounts.select(author="id", born=pl.col("created_at").dt.epoch("ms"))
    members = (
        acts.lazy().group_by("group", "author").agg(pl.col("time").min()).join(born, on="author", how="left")
    )
    middle = pl.col("born").median()
    in_batch = ((pl.col("born") - middle).abs() < 3.5 * _DAY) & (pl.col("time") - middle < 180 * _DAY)
    return (
        members.group_by("group").agg(size=pl.len(), batch=in_batch.fill_null(False).mean() > 0.5).collect()
    )

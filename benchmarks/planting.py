"""Plants campaigns, and their innocent look-alikes, among the posts of a snapshot."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import polars as pl

from analysis.snapshot import Snapshot
from core.times import TIME

_WORDS = [
    f"{a}{b}{c}" for a in "bdfgklmnprst" for b in ("a", "e", "i", "o", "u") for c in ("lo", "ra", "nd", "ck")
]


class Tables(Snapshot):
    """A snapshot that is held in memory, so that posts can be added to it."""

    def __init__(self, **tables: pl.DataFrame) -> None:
        self.tables = tables

    def table(self, name: str, compute: Callable[[], pl.DataFrame]) -> pl.LazyFrame:
        if name not in self.tables:
            self.tables[name] = compute()
        return self.tables[name].lazy()

    @classmethod
    def of(cls, snapshot: Snapshot) -> Tables:
        posts, accounts, links = pl.collect_all([snapshot.posts, snapshot.accounts, snapshot.links])
        return cls(posts=posts, accounts=accounts, links_to=links)


@dataclass(frozen=True)
class Plan:
    """`spread` is the seconds that a push lasts, and `cover` each member's ordinary retweets."""

    does: str
    pushes: int
    spread: int
    turnout: float
    cover: int = 0
    real_accounts: bool = False


CAMPAIGNS = {
    "late bursts": Plan("revive", 8, 30, 0.9),
    "inside real bursts": Plan("ride", 12, 60, 0.8, cover=5),
    "own posts": Plan("boost", 10, 60, 0.8, cover=5),
    "slow": Plan("ride", 15, 45 * 60, 0.8, cover=5),
    "very slow": Plan("boost", 15, 5 * 3600, 0.8, cover=5),
    "part-time": Plan("ride", 30, 120, 0.3, cover=10),
    "slow, part-time, real accounts": Plan("ride", 25, 20 * 60, 0.4, cover=5, real_accounts=True),
    "reworded copies": Plan("copy", 8, 600, 0.7, cover=5),
    "links": Plan("link", 10, 300, 0.7, cover=5),
}
INNOCENTS = {
    "fan club": Plan("adore", 20, 45, 0.8, cover=3),
    "slow fan club": Plan("adore", 20, 1800, 0.6, cover=3),
    "syndicated headlines": Plan("syndicate", 20, 60, 0.8),
    "share button": Plan("share", 20, 3600, 0.3, cover=3),
}


def plant(base: Tables, plan: Plan, size: int, seed: int) -> tuple[Tables, set[str]]:
    """The tables with the planting, and the accounts that took part in any push."""
    rng, posts = np.random.default_rng(seed), base.tables["posts"]
    organic = (
        posts.filter(pl.col("retweet_of") >= 0)
        .select("author", "retweet_of", time=pl.col("created_at").dt.epoch("ms"))
        .drop_nulls()
    )
    real = organic["author"].unique().sort().sample(size, seed=seed) if plan.real_accounts else None
    members = [f"planted{number}" for number in range(size)] if real is None else real.to_list()
    rows: list[dict[str, object]] = []

    def words(count: int) -> list[str]:
        return list(rng.choice(_WORDS, count, replace=False))

    originals = rng.permutation(
        organic["retweet_of"].value_counts().filter(pl.col("count") >= 5)["retweet_of"].sort()
    )
    active = set()
    for push, original in enumerate(originals[: plan.pushes]):
        start = rng.choice(organic.filter(pl.col("retweet_of") == original)["time"])
        start += rng.integers(3600_000, 48 * 3600_000) if plan.does == "revive" else 0
        sentence = words(14)
        if plan.does in ("boost", "adore"):
            original = len(posts) + len(rows)
            source = "star" if plan.does == "adore" else f"client{push % 3}"
            rows.append({"author": source, "time": start, "kind": "post", "text": " ".join(sentence)})
        for member in (m for m in members if rng.random() < plan.turnout):
            reworded = [*np.delete(sentence, rng.integers(14)), *words(1), f"#{words(1)[0]}"]
            act = {
                "copy": {"text": " ".join(reworded)},
                "link": {"text": " ".join(words(10)), "link": f"https://leaks.example/{push}"},
                "syndicate": {"text": " ".join(sentence), "link": f"https://{member}.example/{push}"},
                "share": {
                    "text": " ".join(sentence) + " via @paper",
                    "link": f"https://paper.example/{push}",
                },
            }.get(plan.does, {"kind": "retweet", "retweet_of": original})
            rows.append(
                {"author": member, "time": start + rng.integers(plan.spread * 1000), "kind": "post", **act}
            )
            active.add(member)
    for member in members:
        for _, original, time in organic[rng.integers(len(organic), size=plan.cover)].iter_rows():
            rows.append(
                {
                    "author": member,
                    "time": time + rng.integers(60_000),
                    "kind": "retweet",
                    "retweet_of": original,
                }
            )

    schema = {
        "author": pl.String,
        "time": pl.Int64,
        "kind": pl.String,
        "text": pl.String,
        "retweet_of": pl.Int64,
        "link": pl.String,
    }
    new = pl.DataFrame(rows, schema).with_columns(node=pl.int_range(pl.len()) + len(posts))
    added = new.with_columns(
        id="planted:" + pl.col("node").cast(pl.String), created_at=pl.col("time").cast(TIME)
    )
    together = pl.concat([posts, added.drop("time", "link")], how="diagonal")
    tables = Tables(
        posts=together.with_columns(pl.col(pl.Boolean).fill_null(False)),
        accounts=base.tables["accounts"],
        links_to=pl.concat([base.tables["links_to"], new.select("node", "link").drop_nulls()]),
    )
    return tables, active

"""The invented accounts, their communities and campaigns, and when each claim breaks."""

from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import polars as pl

from ingest.example.script import Array, Script, load_script, pick

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
START = int(datetime(2025, 3, 3, tzinfo=UTC).timestamp()) * SECOND
DAYS = 21

SERIALS = 1 << 22  # an X id keeps this many numbers for each millisecond
_X_EPOCH = 1288834974657
_POSTS_AN_ACCOUNT = 7
_FEWEST_ACCOUNTS = 200
_COMMUNITY_SIZE = 2000
_CAMPAIGN_SIZES = (32, 22, 14)


def x_ids(times: Array, serials: Array) -> Array:
    ids: Array = (times - _X_EPOCH) * SERIALS + serials % SERIALS
    return ids


@dataclass(frozen=True)
class Campaign:
    members: Array  # rows of World.accounts
    claims: Array


class World:
    """`waves` is how many sets of campaigns to plant."""

    def __init__(self, rng: np.random.Generator, posts: int, waves: int) -> None:
        self.script: Script = load_script()
        circles, claims = list(self.script.circles), self.script.claims
        self.claim_circle = np.array([circles.index(claim.circle) for claim in claims])
        self.claim_start = START + rng.integers((DAYS - 4) * DAY, size=len(claims))
        self.claim_appeal = rng.lognormal(0, 0.5, len(claims))
        self.is_english = np.array([circle.lang == "en" for circle in self.script.circles.values()])

        organic = max(_FEWEST_ACCOUNTS, posts // _POSTS_AN_ACCOUNT)
        false = np.flatnonzero(
            np.array([claim.verdict == "false" for claim in claims]) & self.is_english[self.claim_circle]
        )
        self.campaigns: list[list[Campaign]] = []
        size = organic
        for _ in range(waves):
            pushed = np.array_split(rng.permutation(false)[: 2 * len(_CAMPAIGN_SIZES)], len(_CAMPAIGN_SIZES))
            members = np.split(size + np.arange(sum(_CAMPAIGN_SIZES)), np.cumsum(_CAMPAIGN_SIZES)[:-1])
            self.campaigns.append([Campaign(*pair) for pair in zip(members, pushed, strict=True)])
            size += sum(_CAMPAIGN_SIZES)

        communities = max(len(circles), organic // _COMMUNITY_SIZE)
        self.community = rng.integers(communities, size=size)
        self.followers = (40 * (1 + rng.pareto(0.8, size)) * rng.lognormal(0, 0.6, size)).clip(max=2e6)
        self.activity = rng.lognormal(0, 0.9, size)
        self.scepticism = rng.choice([0.3, 3.0], size, p=[0.72, 0.28])
        born = START - rng.integers(5 * DAY, 13 * 365 * DAY, size=size)
        for campaign in (campaign for wave in self.campaigns for campaign in wave):
            rows = campaign.members
            self.community[rows] = self.claim_circle[campaign.claims[0]]
            self.followers[rows] = rng.integers(3, 60, size=len(rows))
            self.activity[rows], self.scepticism[rows] = 0.3, 0
            born[rows] = START - rng.integers(10, 40) * DAY + rng.integers(2 * DAY, size=len(rows))
        self.circle = self.community % len(circles)
        self.accounts = self._profiles(rng, born)

        self._by_community = np.argsort(self.community, kind="stable")
        self._activity_so_far = self.activity[self._by_community].cumsum()
        self._community_activity = np.bincount(self.community, self.activity)

    def neighbours(self, rng: np.random.Generator, accounts: Array, strangers: float = 0.1) -> Array:
        """An account for each of these, by activity: from its community, but for a share of strangers."""
        ends, community = self._community_activity.cumsum(), self.community[accounts]
        chance = rng.random(len(accounts))
        at = np.where(
            rng.random(len(accounts)) < strangers,
            chance * ends[-1],
            ends[community] - chance * self._community_activity[community],
        )
        found: Array = self._by_community[np.searchsorted(self._activity_so_far[:-1], at)]
        return found

    def _profiles(self, rng: np.random.Generator, born: Array) -> pl.DataFrame:
        size = len(born)
        names = [f"{colour} {animal}" for colour in self.script.colours for animal in self.script.animals]
        namesake, name = np.divmod(rng.permutation(size), len(names))
        age_in_days = (START - born) / DAY
        return pl.DataFrame(
            {
                "id": x_ids(born, np.arange(size)),
                "name": pl.Series(names).gather(rng.permutation(len(names))[name]),
                "namesake": namesake,
                "description": pick(rng, [c.bios for c in self.script.circles.values()], self.circle),
                "born": born,
                "followers": self.followers.astype(int),
                "following": rng.lognormal(5.5, 0.8, size).astype(int),
                "post_count": (100 + self.activity * age_in_days).astype(int),
                "verified": self.followers > 20_000,
                "geo_enabled": rng.random(size) < 0.3,
            }
        ).with_columns(
            # The prefix keeps an invented account from being taken for a real one.
            handle="ex_"
            + pl.col("name").str.to_lowercase().str.replace(" ", "")
            + pl.col("namesake").cast(pl.String).replace("0", "")
        )

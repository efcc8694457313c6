"""What commands and pages are asked about: the largest things in the case, since those take longest."""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from benchmarks.everything.run import Run
from tests.cases import write_table

TASK = "veracity"
_LEARNT_POSTS = 200_000


@dataclass
class Subjects:
    text: str
    word: str
    claim: str
    post: str
    account: str
    community: str
    prices: Path
    day: str  # by which the case has a fifth of its posts, or _LEARNT_POSTS

    @classmethod
    def of(cls, run: Run) -> Subjects:
        with run.client() as client:
            claims = client.get("/api/").json()["claims"]
            daily = client.get("/api/trends?by=day").json()["counts"]
            community = client.get("/api/communities?sort=size").json()["communities"][:1]
            accounts = client.get("/api/accounts").json()["accounts"]
        days, posts = [row["time"][:10] for row in daily], np.cumsum([row["count"] or 0 for row in daily])
        day = days[posts.searchsorted(min(posts[-1] // 5, _LEARNT_POSTS)) + 1]
        if claims:
            claim, text = claims[0]["id"], claims[0]["text"]
        else:
            text = run.cli.json("suggest")[0]["text"]
            claim = run.cli.json("trace", text, "--save")["claim"]
        largest = """MATCH (:Claim {id: $claim})<-[:ABOUT]-(t) RETURN t.id AS id
            ORDER BY COUNT { (t)<-[:RETWEETS]-() } DESC LIMIT 1"""
        (post,) = run.cli.json("cypher", largest, "--param", f"claim={claim}")
        word = max(filter(str.isalpha, text.split()), key=len)
        community_id = community[0]["id"] if community else "1"
        prices = _invented_prices(run.folder / "prices.csv", *map(date.fromisoformat, (days[0], days[-1])))
        return cls(text, word, claim, post["id"], accounts[0]["id"], community_id, prices, day)


def _invented_prices(path: Path, first: date, last: date) -> Path:
    days = [first + timedelta(number) for number in range((last - first).days + 1)]
    closes = 100 * np.exp(np.random.default_rng(0).normal(0, 0.01, len(days)).cumsum())
    return write_table(path, ("Date", "Close"), *zip(days, closes.round(2), strict=True))

"""One wave of posts: originals, the campaigns' pushes, and the replies, quotes and retweets that follow.

Each step returns a table of posts. `parent` is a row of the wave, `author` a row of the world's accounts.
"""

import numpy as np
import polars as pl

from ingest.example.script import Array, draw, made_up_words, pick
from ingest.example.world import DAY, DAYS, HOUR, MINUTE, SECOND, START, Campaign, World
from ingest.rows import STANCES

EXPRESSES, DENIES, OTHER = range(len(STANCES))
NO_CLAIM = -1
POSTS_A_PUSH = 250  # a smaller wave has no room for campaigns

_MOST_PUSHES = 24
_ORIGINALS, _QUOTES = 0.16, 0.03
_REPLIES_BY_DEPTH = (0.12, 0.05, 0.025, 0.01, 0.005)
_RESPONSES = ("agree", "dispute", "ask", "comment")
_AGREE, _DISPUTE, _ASK, _COMMENT = range(len(_RESPONSES))
_DOUBT = {"true": 0.04, "unverified": 0.12, "misleading": 0.18, "false": 0.22}


class Wave:
    def __init__(self, rng: np.random.Generator, world: World, own_words: int) -> None:
        self.rng, self.world, self.script, self.own_words = rng, world, world.script, own_words
        # Chatter comes last in these, where NO_CLAIM finds it.
        self.doubt = np.array([*(_DOUBT[claim.verdict] for claim in self.script.claims), 0])
        self.claim_start = np.append(world.claim_start, START)

    def posts(self, size: int, campaigns: list[Campaign]) -> pl.DataFrame:
        """Exactly `size` posts, each after its parent."""
        posts = self._originals(max(1, int(size * _ORIGINALS)))
        for campaign in campaigns:
            for push in range(min(_MOST_PUSHES, size // POSTS_A_PUSH)):
                posts = _joined(posts, self._push(campaign, push, len(posts)))
        originals = np.flatnonzero(posts["kind"] == "original")
        posts = _joined(posts, self._responses(posts, originals, int(size * _QUOTES), "quote"))
        level = np.flatnonzero(posts["kind"] != "retweet")
        for share in _REPLIES_BY_DEPTH:
            replies = self._responses(posts, level, int(size * share), "reply")
            posts, level = _joined(posts, replies), len(posts) + np.arange(len(replies))
        while len(posts) < size:
            posts = _joined(posts, self._retweets(posts, size - len(posts)))
        numbers = pl.Series(self.rng.integers(3, 40, size=size)).cast(pl.String)
        halves = pl.col("body").str.split_exact("{n}", 1).struct
        return posts.with_columns(
            body=halves.field("field_0") + (numbers + halves.field("field_1")).fill_null(""),
            likes=self.rng.lognormal(0.7, 0.5, size),
        )

    def _originals(self, size: int) -> pl.DataFrame:
        rng, world = self.rng, self.world
        about_claims = int(size * 0.45)
        authors = draw(rng, world.activity * world.followers**0.3, size)
        posts = _joined(self._on_claims(authors[:about_claims]), self._chatter(authors[about_claims:]))
        # Stretching the night and squeezing the afternoon gives a daily rhythm and keeps the order.
        times = posts["time"].to_numpy()
        times = times + (0.8 * DAY / (2 * np.pi) * np.sin(2 * np.pi * (times - 2 * HOUR) / DAY)).astype(int)
        pull = world.followers[authors] ** 0.6 * rng.lognormal(-0.5, 1.5, size)
        named = world.neighbours(rng, authors)
        return self._in_own_words(posts).with_columns(
            time=times,
            kind=pl.lit("original"),
            parent=pl.lit(None, pl.Int64),
            pull=pull * np.where(posts["claim"] == NO_CLAIM, 1, 2.5),
            mention=self._sometimes(0.08 * (named != authors), pl.Series(named)),
        )

    def _chatter(self, authors: Array) -> pl.DataFrame:
        rng, circle, circles = self.rng, self.world.circle[authors], self.script.circles.values()
        return pl.DataFrame(
            {
                "author": authors,
                "circle": circle,
                "claim": np.full(len(authors), NO_CLAIM),
                "time": START + rng.integers(DAYS * DAY, size=len(authors)),
                "body": pick(rng, [c.remarks for c in circles], circle)
                + pick(rng, [c.afterthoughts for c in circles], circle),
            }
        ).with_columns(
            hashtag=self._sometimes(
                np.full(len(authors), 0.3), pick(rng, [c.hashtags for c in circles], circle)
            )
        )

    def _on_claims(self, authors: Array) -> pl.DataFrame:
        rng, world, size = self.rng, self.world, len(authors)
        circle, claim = world.circle[authors], np.zeros(size, int)
        for number, is_english in enumerate(world.is_english):
            abroad = 0.06 * is_english * world.is_english[world.claim_circle]
            interest = world.claim_appeal * np.where(world.claim_circle == number, 1, abroad)
            claim[circle == number] = draw(rng, interest, int((circle == number).sum()))
        denies = rng.random(size) < self.doubt[claim] * world.scepticism[authors]
        stance = np.where(denies, DENIES, np.where(rng.random(size) < 0.1, OTHER, EXPRESSES))
        # Questions and denials trail the first reports.
        wait = rng.gamma(1.3, 14 * HOUR, size) + np.array([0, 9 * HOUR, 3 * HOUR])[stance]
        pages = [
            [f"https://{host}/{story.hashtag.lower()}-{page}" for page in range(1, 4)]
            for story in self.script.claims
            for host in ("news.example.com", "checks.example.org", "forum.example.net")
        ]
        has_page = 0.3 * world.is_english[circle]
        return pl.DataFrame(
            {
                "author": authors,
                "circle": circle,
                "claim": claim,
                "stance": stance,
                "time": self.claim_start[claim] + wait.astype(int),
                "body": self._wording(claim, stance),
            }
        ).with_columns(
            hashtag=self._sometimes(
                np.full(size, 0.5), pick(rng, [[story.hashtag] for story in self.script.claims], claim)
            ),
            link=self._sometimes(has_page, pick(rng, pages, claim * len(STANCES) + stance)),
        )

    def _wording(self, claim: Array, stance: Array) -> pl.Series:
        frame = self.world.claim_circle[claim] * len(STANCES) + stance
        cores = [
            phrases
            for story in self.script.claims
            for phrases in ([f"{story.text}.", *story.says], story.denials, story.says)
        ]
        return (
            pick(self.rng, self.script.phrases("say_openers", "denial_openers", "question_openers"), frame)
            + pick(self.rng, cores, claim * len(STANCES) + stance)
            + pick(self.rng, self.script.phrases("say_closers", "denial_closers", "question_closers"), frame)
        )

    def _push(self, campaign: Campaign, number: int, first_row: int) -> pl.DataFrame:
        """One member posts; within a minute most others retweet it or, every third time, copy it."""
        rng, claim = self.rng, campaign.claims[number % len(campaign.claims)]
        leader = campaign.members[rng.integers(3)]
        joins = (rng.random(len(campaign.members)) < 0.75) | (number == 0)
        authors = np.append(leader, campaign.members[joins & (campaign.members != leader)])
        delays = np.append(0, rng.integers(2 * SECOND, 50 * SECOND, size=len(authors) - 1))
        story = self.script.claims[claim]
        writes = (pl.int_range(pl.len()) == 0) | pl.lit(number % 3 == 2)
        words = {
            "body": self._wording(np.array([claim]), np.array([EXPRESSES]))[0].replace("{n}", "20"),
            "hashtag": story.hashtag,
            "link": f"https://truth.example.net/{story.hashtag.lower()}",
            "stance": EXPRESSES,
        }
        start = self.claim_start[claim] + int(rng.exponential(16 * HOUR))
        return pl.DataFrame({"author": authors, "time": start + delays}).with_columns(
            *(pl.when(writes).then(pl.lit(value)).alias(name) for name, value in words.items()),
            circle=self.world.claim_circle[claim],
            claim=claim,
            kind=pl.when(writes).then(pl.lit("original")).otherwise(pl.lit("retweet")),
            parent=pl.when(~writes).then(first_row),
            pull=pl.when(writes).then(pl.Series(rng.lognormal(1, 1.2, len(authors)))).otherwise(0),
        )

    def _responses(self, posts: pl.DataFrame, among: Array, size: int, kind: str) -> pl.DataFrame:
        if not size:
            return posts.clear()
        rng = self.rng
        rows = among[draw(rng, posts["pull"].to_numpy()[among], size)]
        parents = posts[rows]
        claim, circle = parents["claim"].to_numpy(), parents["circle"].to_numpy()
        authors = self.world.neighbours(rng, parents["author"].to_numpy())
        said = parents["stance"].fill_null(OTHER).to_numpy()
        disputes = rng.random(size) < np.select(
            [said == EXPRESSES, said == DENIES],
            [1.5 * self.doubt[claim] * self.world.scepticism[authors], 0.1],
        )
        calm = np.where(said == OTHER, _COMMENT, rng.choice([_AGREE, _AGREE, _ASK, _COMMENT], size))
        response = np.where(disputes, _DISPUTE, calm)
        stance = np.select([response == _AGREE, response == _DISPUTE], [said, DENIES - said], OTHER)
        # A quote passes the claim on. A reply is filed under the claim only when it denies it.
        is_filed = (claim != NO_CLAIM) & ((kind == "quote") | (stance == DENIES))
        responses = pl.DataFrame(
            {
                "author": authors,
                "circle": circle,
                "claim": claim,
                "time": self._after(parents, 25 * MINUTE),
                "body": pick(rng, self.script.phrases(*_RESPONSES), circle * len(_RESPONSES) + response)
                + pick(rng, self.script.phrases("asides"), circle),
                "parent": rows,
                "pull": rng.lognormal(1.5 if kind == "quote" else -1.5, 1.2, size),
            }
        )
        return self._in_own_words(responses).with_columns(
            kind=pl.lit(kind),
            stance=pl.when(pl.Series(is_filed)).then(pl.Series(stance)),
            mention=parents["author"] if kind == "reply" else None,
        )

    def _retweets(self, posts: pl.DataFrame, most: int) -> pl.DataFrame:
        """Fewer than `most` where the draw has an account retweet itself, or the same post twice."""
        rows = draw(self.rng, posts["pull"].to_numpy(), most)
        parents = posts.select("author", "circle", "claim", "time")[rows]
        pair = ["author", "parent"]
        return (
            parents.with_columns(
                author=self.world.neighbours(self.rng, parents["author"].to_numpy()),
                time=self._after(parents, 40 * MINUTE),
                parent=rows,
                kind=pl.lit("retweet"),
                pull=0.0,
            )
            .filter(pl.col("author") != parents["author"])
            .unique(pair, keep="first", maintain_order=True)
            .join(posts.filter(kind="retweet"), on=pair, how="anti", maintain_order="left")
        )

    def _in_own_words(self, posts: pl.DataFrame) -> pl.DataFrame:
        if not self.own_words:
            return posts
        return posts.with_columns(pl.col("body") + made_up_words(self.rng, len(posts), self.own_words))

    def _after(self, parents: pl.DataFrame, typical: int) -> Array:
        delays = (typical * self.rng.lognormal(0, 1.4, len(parents))).clip(5 * SECOND, 4 * DAY)
        times: Array = parents["time"].to_numpy() + delays.astype(int)
        return times

    def _sometimes(self, chances: Array, values: pl.Series) -> pl.Expr:
        return pl.when(pl.Series(self.rng.random(len(chances)) < chances)).then(values)


def _joined(first: pl.DataFrame, second: pl.DataFrame) -> pl.DataFrame:
    return pl.concat([first, second], how="diagonal_relaxed")

"""X API v2, which bills for every post and account that it returns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

import httpx
import msgspec

from core.errors import InputError
from core.settings import PREFIX
from ingest.collect.collection import Collection
from ingest.collect.service import Json, Service, address_of, credential
from ingest.collect.source import Mills, Page, Request, Source, given
from ingest.files import File
from ingest.ids import content_id
from ingest.readers.documents.x_posts import STATUS_LINK

POST_PRICE: Mills = 5
USER_PRICE: Mills = 10
COUNTS_PRICE: Mills = 10  # a request; the dearer of X's two prices
# A post can bring the post that it answers and the one that it quotes, and each of the three an author.
MOST_PER_POST = 3 * (POST_PRICE + USER_PRICE)

_USER_FIELDS = {"user.fields": "created_at,description,public_metrics,verified"}
_POST_FIELDS = _USER_FIELDS | {
    "tweet.fields": "attachments,author_id,conversation_id,created_at,edit_history_tweet_ids,entities,"
    "in_reply_to_user_id,lang,note_tweet,public_metrics,referenced_tweets,withheld",
    "expansions": "author_id,attachments.media_keys,referenced_tweets.id,referenced_tweets.id.author_id",
    "media.fields": "alt_text,preview_image_url,type,url",
}
# Given no start, the archive search would cover only the last 30 days.
_FIRST_POST = datetime(2006, 3, 21, tzinfo=UTC)
_RECENT = "Without --archive, X searches only the last 7 days."
_NO_START = "Without --since, X counts only 30 days of its archive, though x-search covers all of it."
_NO_RETWEETS = "X's keyword search returns no retweets; collect a post's retweeters separately."


class _Item(msgspec.Struct):
    created_at: str = ""
    start: str = ""
    end: str = ""
    tweet_count: int = 0
    post_count: int = 0


class _Includes(msgspec.Struct):
    users: list[Json] = []
    tweets: list[Json] = []
    posts: list[Json] = []


class _Meta(msgspec.Struct):
    next_token: str | None = None


class _Response(msgspec.Struct):
    data: list[_Item] = []
    includes: _Includes = msgspec.field(default_factory=_Includes)
    meta: _Meta | None = None
    errors: list[Json] = []

    def page(self, item_price: Mills, cursor: str | None = None) -> Page:
        included = len(self.includes.tweets + self.includes.posts) * POST_PRICE
        is_error = self.errors and not self.data and not self.meta
        return Page(
            items=len(self.data),
            cursor=cursor or (self.meta.next_token if self.meta else None),
            times=[item.created_at for item in self.data],
            cost=len(self.data) * item_price + included + len(self.includes.users) * USER_PRICE,
            problem=f"X answered: {self.errors[0].get('detail') or 'an error'}" if is_error else None,
        )


@dataclass
class _Posts(Source):
    spelling: str = "tweet"  # X's documents name the fields with both `tweet` and `post`
    largest_page: int = 100
    cursor_name: str = "next_token"

    def fields(self) -> Json:
        return {
            name.replace("tweet", self.spelling): value.replace("tweet", self.spelling)
            for name, value in _POST_FIELDS.items()
        }

    def request(self, cursor: str | None, funds: Mills) -> Request:
        size = max(10, min(self.largest_page, funds // MOST_PER_POST))
        paging = given(max_results=size, **{self.cursor_name: cursor})
        return Request(self.path, self.query | self.fields() | paging, size * MOST_PER_POST)

    def read(self, page: Json, asked: httpx.QueryParams) -> Page:
        return msgspec.convert(page, _Response).page(POST_PRICE)


@dataclass
class _Lookup(_Posts):
    """Its cursor is the position of the first id not yet asked for."""

    ids: Sequence[str] = ()

    @cached_property
    def positions(self) -> dict[str, int]:
        return {post: position for position, post in enumerate(self.ids)}

    def request(self, cursor: str | None, funds: Mills) -> Request:
        start = int(cursor or 0)
        ids = self.ids[start : start + max(1, min(self.largest_page, funds // MOST_PER_POST))]
        return Request(self.path, self.fields() | {"ids": ",".join(ids)}, len(ids) * MOST_PER_POST)

    def read(self, page: Json, asked: httpx.QueryParams) -> Page:
        following = self.positions[asked["ids"].rpartition(",")[2]] + 1
        cursor = str(following) if following < len(self.ids) else None
        return msgspec.convert(page, _Response).page(POST_PRICE, cursor)

    def gap(self, last: Page, items: int, earliest: str | None) -> str | None:
        missing = len(self.ids) - items
        return f"X no longer serves {missing:,} of the posts." if missing > 0 else None


class _Retweeters(Source):
    def request(self, cursor: str | None, funds: Mills) -> Request:
        size = max(1, min(100, funds // USER_PRICE))
        paging = given(max_results=size, pagination_token=cursor)
        return Request(self.path, _USER_FIELDS | paging, size * USER_PRICE)

    def read(self, page: Json, asked: httpx.QueryParams) -> Page:
        # The times on this page are those at which the accounts were opened.
        return replace(msgspec.convert(page, _Response).page(USER_PRICE), times=[])


class _Counts(Source):
    def request(self, cursor: str | None, funds: Mills) -> Request:
        return Request(self.path, self.query | given(next_token=cursor), COUNTS_PRICE)

    def read(self, page: Json, asked: httpx.QueryParams) -> Page:
        response = msgspec.convert(page, _Response)
        times = [time for bucket in response.data for time in (bucket.start, bucket.end)]
        return replace(response.page(0), times=times, cost=COUNTS_PRICE)

    def gap(self, last: Page, items: int, earliest: str | None) -> str | None:
        since = self.query.get("start_time")
        if since and (not earliest or earliest[:19] > since[:19]):
            reach = f"go back only to {earliest}" if earliest else "cover nothing"
            return last.problem or f"The counts are incomplete: they {reach}, not to {since}."
        return last.problem


def _service() -> Service:
    token = credential("X_TOKEN", "the bearer token of your X app")
    advice = f"Check {PREFIX}X_TOKEN, and that its app may use this endpoint."
    address = address_of("X_URL", "https://api.x.com")
    return Service("X", address, advice, {"Authorization": f"Bearer {token}"}, [token])


def search(
    query: str, since: datetime | None, until: datetime | None, archive: bool, spelling: str
) -> Source:
    return _Posts(
        _service(),
        "x-search",
        f"/2/tweets/search/{'all' if archive else 'recent'}",
        given(query=query, start_time=since or (_FIRST_POST if archive else None), end_time=until),
        caveats=[_NO_RETWEETS] if archive else [_NO_RETWEETS, _RECENT],
        pause_seconds=1 if archive else 0,
        spelling=spelling,
        largest_page=500 if archive else 100,
    )


def counts(query: str, since: datetime | None, until: datetime | None, archive: bool, bucket: str) -> Source:
    return _Counts(
        _service(),
        "x-counts",
        f"/2/tweets/counts/{'all' if archive else 'recent'}",
        given(query=query, start_time=since, end_time=until, granularity=bucket),
        unit=f"{bucket}s",
        caveats=[_RECENT] if not archive else [] if since else [_NO_START],
    )


def lookup(ids: Sequence[str], spelling: str) -> Source:
    distinct = sorted(set(ids))
    named = {"ids": content_id("list", *distinct)}
    return _Lookup(_service(), "x-lookup", "/2/tweets", named, spelling=spelling, ids=distinct)


def retweeters(post: str) -> Source:
    path = f"/2/tweets/{post_id(post)}/retweeted_by"
    caveat = "X names retweeters without the retweets' ids or times, and may not name them all."
    return _Retweeters(_service(), "x-retweeters", path, {}, "accounts", [caveat])


def quotes(post: str, spelling: str) -> Source:
    path = f"/2/tweets/{post_id(post)}/quote_tweets"
    return _Posts(_service(), "x-quotes", path, {}, spelling=spelling, cursor_name="pagination_token")


def replies(post: str, archive: bool, spelling: str) -> Source:
    """The whole conversation under its first post; under any other, the direct replies."""
    query = f"conversation_id:{post_id(post)} OR in_reply_to_tweet_id:{post_id(post)}"
    found = search(query, None, None, archive, spelling)
    return replace(found, kind="x-replies", caveats=[] if archive else [_RECENT])


def post_id(text: str, where: str = "") -> str:
    text = text.strip()
    if status := STATUS_LINK.match(text):
        return status["id"]
    if not re.fullmatch(r"[0-9]{1,19}", text):
        raise InputError(f"{where}{text[:60]!r} is not an X post's id or address.")
    return text


def ids_in(path: Path) -> list[str]:
    """From a file of one id or address a line."""
    lines = File(path.name, lambda: path.open("rb")).read_text().split("\n")
    ids = [post_id(line, f"{path.name}, line {n}: ") for n, line in enumerate(lines, 1) if line.strip()]
    if not ids:
        raise InputError(f"{path.name} holds no ids. Write one id or address a line.")
    return ids


def counts_in(collection: Collection) -> list[Json]:
    pages = (collection.saved_page(number + 1) for number in range(collection.state.pages))
    buckets = (bucket for page in pages for bucket in msgspec.convert(page, _Response).data)
    by_time = {bucket.start: bucket.tweet_count or bucket.post_count for bucket in buckets}
    return [{"time": time, "count": count} for time, count in sorted(by_time.items())]

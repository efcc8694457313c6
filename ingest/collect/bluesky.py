"""Bluesky's search and threads. They cost nothing, but search needs a login to go past its first page."""

import os
import re
from dataclasses import dataclass, field
from datetime import datetime

import httpx
import msgspec

from core.errors import InputError
from core.settings import PREFIX
from ingest.collect.service import FetchError, Json, Service, address_of, credential
from ingest.collect.source import Mills, Page, Request, Source, given

_POST = re.compile(r"(?:at://|https://bsky\.app/profile/)([\w.:%-]+)/(?:app\.bsky\.feed\.)?post/([\w.~:-]+)")
_DEEPEST = 1000
_LOGIN_ADVICE = (
    f"A login is needed: set {PREFIX}BLUESKY_HANDLE, and {PREFIX}BLUESKY_PASSWORD to an app password."
)


class _Post(msgspec.Struct, rename="camel"):
    indexed_at: str = ""
    reply_count: int = 0


class _Node(msgspec.Struct):
    post: _Post | None = None
    parent: _Node | None = None
    replies: list[_Node] = []


class _Response(msgspec.Struct, rename="camel"):
    posts: list[_Post] = []
    cursor: str | None = None
    hits_total: int | None = None
    thread: _Node = msgspec.field(default_factory=_Node)


@dataclass
class _Search(Source):
    login: Json | None = field(default=None, repr=False)

    def sign_in(self, client: httpx.Client) -> None:
        if self.login:
            session = self.service.fetch(client, "/xrpc/com.atproto.server.createSession", {}, self.login)
            if not isinstance(token := session.get("accessJwt"), str):
                raise FetchError("Bluesky's answer to the login holds no session.")
            self.service.headers["Authorization"] = f"Bearer {token}"
            self.service.secrets.append(token)

    def request(self, cursor: str | None, funds: Mills) -> Request:
        return Request(self.path, self.query | given(cursor=cursor))

    def read(self, page: Json, asked: httpx.QueryParams) -> Page:
        found = msgspec.convert(page, _Response)
        times = [post.indexed_at for post in found.posts]
        return Page(len(found.posts), found.cursor, times, promised=found.hits_total)


class _Thread(_Search):
    def read(self, page: Json, asked: httpx.QueryParams) -> Page:
        nodes = [top := msgspec.convert(page, _Response).thread]
        for node in nodes:
            nodes += node.replies
        counted = sum(node.post.reply_count for node in nodes if node.post)
        missing = counted - sum(1 for node in nodes[1:] if node.post)
        while top.parent:
            nodes.append(top := top.parent)
        times = [node.post.indexed_at for node in nodes if node.post]
        problem = None if nodes[0].post else "The post is deleted or hidden."
        return Page(len(times), None, times, promised=len(times) + missing, problem=problem)


def _source(source: type[_Search], kind: str, method: str, query: Json, caveats: list[str]) -> Source:
    login, secrets = None, []
    if handle := os.environ.get(f"{PREFIX}BLUESKY_HANDLE"):
        secrets = [credential("BLUESKY_PASSWORD", "an app password of that account")]
        login = {"identifier": handle.strip().removeprefix("@"), "password": secrets[0]}
    address = address_of("BLUESKY_URL", "https://bsky.social" if login else "https://public.api.bsky.app")
    service = Service("Bluesky", address, _LOGIN_ADVICE, secrets=secrets)
    return source(service, kind, f"/xrpc/app.bsky.feed.{method}", query, caveats=caveats, login=login)


def search(query: str, since: datetime | None, until: datetime | None) -> Source:
    asked = given(q=query, since=since, until=until, sort="latest", limit=100)
    caveat = "Bluesky's search returns no reposts, and its pages may not reach every match."
    return _source(_Search, "bluesky-search", "searchPosts", asked, [caveat])


def thread(post: str) -> Source:
    if not (named := _POST.match(post.strip())):
        raise InputError(f"{post[:60]!r} is not a Bluesky post's address or at:// URI.")
    asked = given(uri=f"at://{named[1]}/app.bsky.feed.post/{named[2]}", depth=_DEEPEST, parentHeight=_DEEPEST)
    return _source(_Thread, "bluesky-thread", "getPostThread", asked, [])

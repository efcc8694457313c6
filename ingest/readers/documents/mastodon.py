"""Mastodon statuses: lists, streams, search results and a status's context. Only public and unlisted ones."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from html.parser import HTMLParser
from typing import Any

from msgspec import Struct

from ingest.files import File
from ingest.ids import content_id
from ingest.json_records import Count, convert_each, files_holding, read_records
from ingest.output import BadRecordError, Output
from ingest.reader import Reader
from ingest.rows import FULL, REFERENCE, Account, Link, Media, Post, Time

_PUBLIC = ("public", "unlisted")
_MEDIA_KINDS = {"image": "photo", "video": "video", "gifv": "gif", "audio": "audio"}

LocalId = int | str | None


class Profile(Struct):
    id: LocalId = None
    url: str | None = None
    acct: str = ""
    display_name: str | None = None
    note: str | None = None
    created_at: str | None = None
    followers_count: Count | None = None
    following_count: Count | None = None
    statuses_count: Count | None = None


class Tag(Struct):
    name: str


class Card(Struct):
    url: str
    title: str | None = None


class Attachment(Struct):
    type: str = ""
    url: str | None = None
    remote_url: str | None = None
    description: str | None = None


class Status(Struct):
    id: LocalId = None
    uri: str | None = None
    url: str | None = None
    visibility: str | None = None
    account: Profile | None = None
    created_at: str | None = None
    edited_at: str | None = None
    content: str | None = None
    spoiler_text: str | None = None
    language: str | None = None
    in_reply_to_id: LocalId = None
    in_reply_to_account_id: LocalId = None
    reblog: Status | None = None
    quote: Status | None = None
    quoted_status: Status | None = None  # within `quote`, since Mastodon 4.4
    mentions: list[Profile] | None = None
    tags: list[Tag] | None = None
    card: Card | None = None
    media_attachments: list[Attachment] | None = None
    reblogs_count: Count | None = None
    replies_count: Count | None = None
    quotes_count: Count | None = None
    favourites_count: Count | None = None


class Response(Status):
    ancestors: list[Status] | None = None
    descendants: list[Status] | None = None
    statuses: list[Status] | None = None

    def held(self) -> list[Status]:
        lists = [self.ancestors, self.descendants, self.statuses]
        return [self] if lists == [None] * 3 else [status for held in lists for status in held or ()]


class _Text(HTMLParser):
    """The words of a status without its markup, and the links that are no mention or hashtag."""

    def __init__(self, markup: str | None) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.links: list[str] = []
        self.feed((markup or "").replace("<![", "&lt;!["))  # Python's parser asserts on such sections
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.parts.append({"p": "\n\n", "br": "\n", "li": "\n"}.get(tag, ""))
        named = dict(attrs)
        is_link = tag == "a" and not re.search("mention|tag", f"{named.get('class')} {named.get('rel')}")
        if is_link and (address := named.get("href")) and address.startswith("http"):
            self.links.append(address)

    def handle_data(self, data: str) -> None:
        self.parts.append(data)

    @property
    def text(self) -> str:
        return "".join(self.parts).strip()


class _Server:
    """Replies name their parent by an id that only the queried server knows, so they are resolved last."""

    def __init__(self) -> None:
        self.name: str | None = None
        self.uris: dict[str, str] = {}
        self.replies: list[tuple[str, str, str | None]] = []  # the reply's uri, its parent's id and author

    def add_response(self, response: Response, out: Output) -> None:
        convert_each(response.held(), self.add_status, out)

    def add_status(self, status: Status, out: Output) -> None:
        if not status.uri:
            raise BadRecordError("a status without its uri")
        if any(shown.visibility not in _PUBLIC for shown in (status, status.reblog) if shown):
            raise BadRecordError("a status that is neither public nor unlisted")
        self.uris[str(status.id)] = status.uri
        seen_at = status.edited_at or status.created_at
        post = Post(
            richness=FULL,
            seen_at=seen_at,
            id=status.uri,
            platform="mastodon",
            author_id=self._add_account(status.account, FULL, seen_at, out) if status.account else None,
            created_at=status.created_at,
        )
        if status.reblog:
            self.add_status(status.reblog, out)
            post.retweet_of = status.reblog.uri
        else:
            self._describe(post, status, out)
        out.add(post)

    def _describe(self, post: Post, status: Status, out: Output) -> None:
        content = _Text(status.content)
        post.text = "\n\n".join(filter(None, [status.spoiler_text, content.text]))
        post.url, post.lang = status.url, status.language
        post.retweet_count, post.reply_count = status.reblogs_count, status.replies_count
        post.quote_count, post.like_count = status.quotes_count, status.favourites_count
        post.hashtags = None if status.tags is None else [tag.name for tag in status.tags]
        mentioned = (self._add_account(who, REFERENCE, post.seen_at, out) for who in status.mentions or ())
        post.mentions = list(filter(None, mentioned))
        post.media = list(_add_media(status.media_attachments or [], out))
        if status.card:
            content.links.append(status.card.url)
            out.add(Link(richness=FULL, id=status.card.url, title=status.card.title))
        quoted = status.quote and (status.quote.quoted_status or status.quote)
        if quoted and quoted.uri and quoted.visibility in _PUBLIC:
            self.add_status(quoted, out)
            post.quote_of = quoted.uri
            content.links = [link for link in content.links if link not in (quoted.uri, quoted.url)]
        post.links = list(dict.fromkeys(content.links))
        if status.in_reply_to_id:
            accounts = filter(None, [status.account, *(status.mentions or ())])
            author = next((who.url for who in accounts if who.id == status.in_reply_to_account_id), None)
            self.replies.append((post.id, str(status.in_reply_to_id), author))

    def _add_account(self, profile: Profile, richness: int, seen_at: Time, out: Output) -> str | None:
        if not profile.url:
            return None
        handle = profile.acct
        # Only the server's own accounts come without a domain.
        if handle and "@" not in handle:
            self.name = profile.url.partition("//")[2].partition("/")[0]
            handle += f"@{self.name}"
        out.add(
            Account(
                richness=richness,
                seen_at=seen_at,
                id=profile.url,
                platform="mastodon",
                handle=handle,
                name=profile.display_name,
                description=_Text(profile.note).text,
                created_at=profile.created_at,
                followers=profile.followers_count,
                following=profile.following_count,
                post_count=profile.statuses_count,
            )
        )
        return profile.url


def _add_media(attachments: list[Attachment], out: Output) -> Iterator[str]:
    for item in attachments:
        # The address on the author's server is the same wherever the status was fetched.
        if url := item.remote_url or item.url:
            media_id, kind = content_id("mastodon", url), _MEDIA_KINDS.get(item.type, "file")
            out.add(Media(richness=FULL, id=media_id, kind=kind, url=url, alt=item.description))
            yield media_id


def _read(files: Sequence[File], out: Output) -> None:
    servers = [_Server() for _ in files]
    uris: dict[str, dict[str, str]] = {}
    for file, server in zip(files, servers, strict=True):
        read_records(file, Response, server.add_response, out)
        if server.name:
            uris.setdefault(server.name, {}).update(server.uris)
    for server in servers:
        known = uris.get(server.name or "", server.uris)
        for reply, local_id, author in server.replies:
            if parent := known.get(local_id):
                out.add(Post(richness=FULL, id=reply, platform="mastodon", reply_to=parent))
                continue
            # A copy that knows the parent's uri outranks this stand-in.
            parent = content_id("mastodon", server.name, local_id)
            out.add(Post(richness=REFERENCE, id=reply, platform="mastodon", reply_to=parent))
            out.add(Post(richness=REFERENCE, id=parent, platform="mastodon", author_id=author))
            out.note("replies whose parent is known only by one Mastodon server's own id")


def _recognises(record: dict[str, Any]) -> bool:
    lists = (record.get(key) for key in ("ancestors", "descendants", "statuses"))
    statuses = [record, *(status for held in lists if isinstance(held, list) for status in held)]
    return any(isinstance(status, dict) and status.keys() >= {"uri", "account"} for status in statuses)


READER = Reader("Mastodon", partial(files_holding, _recognises), _read)

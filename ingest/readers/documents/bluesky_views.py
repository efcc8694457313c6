"""Responses of the Bluesky API: feeds, search results, threads and bare post views."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field

from ingest.ids import content_id
from ingest.json_records import NO_ID, Count, json_reader
from ingest.output import BadRecordError, Output
from ingest.readers.documents.bluesky_posts import Record, is_post, post_of, stub_of
from ingest.readers.documents.retrieval import RETRIEVAL_KEY, Retrieval
from ingest.readers.documents.times import parse_time
from ingest.rows import FULL, Account, Post


class Profile(Struct, rename="camel"):
    did: str
    handle: str | None = None
    display_name: str | None = None
    description: str | None = None
    created_at: str | None = None


class Embedded(Struct):
    """A quoted post's view, under one `record` or two."""

    record: Quoted | None = None


class Shown(Struct, rename="camel"):
    uri: str | None = None
    author: Profile | None = None
    indexed_at: str | None = None
    repost_count: Count | None = None
    reply_count: Count | None = None
    quote_count: Count | None = None
    like_count: Count | None = None
    not_found: bool | None = None
    blocked: bool | None = None


class Quoted(Shown):
    record: Quoted | None = None
    value: Record | None = None
    embeds: list[Embedded] | None = None


class Reason(Struct, rename="camel"):
    by: Profile | None = None
    uri: str | None = None
    indexed_at: str | None = None


class View(Shown):
    """A post view, or any of the containers around one."""

    record: Record | None = None
    embed: Embedded | None = None
    reason: Reason | None = None
    post: View | None = None
    reply: View | None = None
    root: View | None = None
    parent: View | None = None
    thread: View | None = None
    replies: list[View] | None = None
    feed: list[View] | None = None
    posts: list[View] | None = None
    retrieval: Retrieval | None = field(default=None, name=RETRIEVAL_KEY)


def _add_response(response: View, out: Output) -> None:
    retrieved_at = response.retrieval.retrieved_at if response.retrieval else None
    out.note("pages that hold no posts", response.posts == [] or response.feed == [])
    waiting, causes = [response], []
    while waiting:
        view = waiting.pop()
        inner = [view.post, view.reply, view.root, view.parent, view.thread]
        inner += (view.replies or []) + (view.feed or []) + (view.posts or [])
        waiting += filter(None, inner)
        if view.uri:
            _add_shown(view, view.record, [view.embed], retrieved_at or view.indexed_at, out)
        elif not any(inner) and view.posts is None and view.feed is None:
            causes.append(NO_ID)
        if view.reason and view.post and view.post.uri:
            _add_repost(view.reason, view.post.uri, retrieved_at, out)
    if causes:
        raise BadRecordError(*causes)


def _add_shown(
    view: Shown, record: Record | None, embeds: Sequence[Embedded | None], seen_at: str | None, out: Output
) -> None:
    if not (view.uri and is_post(view.uri)):
        return
    post = post_of(view.uri, record, parse_time(view.indexed_at), out) if record else stub_of(view.uri)
    post.seen_at, post.unavailable = seen_at, view.not_found or view.blocked or None
    post.retweet_count, post.reply_count = view.repost_count, view.reply_count
    post.quote_count, post.like_count = view.quote_count, view.like_count
    if view.author:
        post.author_id = _add_profile(view.author, seen_at, out)
    out.add(post)
    for embed in embeds:
        if embed and embed.record:
            quoted = embed.record.record or embed.record
            _add_shown(quoted, quoted.value, quoted.embeds or [], seen_at, out)


def _add_repost(reason: Reason, original: str, retrieved_at: str | None, out: Output) -> None:
    # A pinned post has a reason too, but nobody behind it.
    if reason.by:
        seen_at = retrieved_at or reason.indexed_at
        out.add(
            Post(
                richness=FULL,
                seen_at=seen_at,
                id=reason.uri or content_id("bluesky", reason.by.did, original),
                platform="bluesky",
                author_id=_add_profile(reason.by, seen_at, out),
                created_at=reason.indexed_at,
                indexed_at=reason.indexed_at,
                retweet_of=original,
            )
        )


def _add_profile(profile: Profile, seen_at: str | None, out: Output) -> str:
    if profile.handle:
        out.add(
            Account(
                richness=FULL,
                seen_at=seen_at,
                id=profile.did,
                platform="bluesky",
                # Bluesky's word for a handle that no longer resolves.
                handle=None if profile.handle == "handle.invalid" else profile.handle,
                name=profile.display_name,
                description=profile.description,
                created_at=profile.created_at,
            )
        )
    return profile.did


def _recognises(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_recognises, value))
    if not isinstance(value, dict):
        return False
    is_empty = [] in (value.get("posts"), value.get("feed")) and value.keys() & {"cursor", RETRIEVAL_KEY}
    inner = (value.get(key) for key in ("post", "posts", "feed", "thread"))
    return bool(is_empty) or is_post(str(value.get("uri"))) or any(map(_recognises, inner))


READER = json_reader("Bluesky API", _recognises, View, _add_response)

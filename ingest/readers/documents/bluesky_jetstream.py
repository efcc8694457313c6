"""Bluesky's Jetstream: one event a line, with the commit nested (v1) or flat (v2)."""

from typing import Any

from msgspec import Struct

from ingest.json_records import json_reader, salvage
from ingest.output import BadRecordError, Output
from ingest.readers.documents.bluesky_posts import (
    POSTS,
    Pointer,
    Record,
    add_named_account,
    add_pointer,
    post_of,
    stub_of,
    timed_post,
)
from ingest.readers.documents.times import from_epoch, parse_time
from ingest.rows import FULL, REFERENCE, Account, Follow

_REPOSTS = "app.bsky.feed.repost"
_FOLLOWS = "app.bsky.graph.follow"


class Commit(Struct):
    operation: str | None = None
    collection: str | None = None
    rkey: str | None = None
    record: Any = None  # any app may publish records of its own


class Identity(Struct):
    handle: str | None = None


class Event(Commit):
    did: str | None = None
    time_us: int | None = None
    time: str | None = None
    commit: Commit | None = None
    identity: Identity | None = None


def _add_event(event: Event, out: Output) -> None:
    commit, did = event.commit or event, event.did
    seen_at = from_epoch(event.time_us, 1_000_000) or parse_time(event.time)
    if not did:
        raise BadRecordError("a Jetstream event that names no account")
    if event.identity and (handle := event.identity.handle) not in (None, "handle.invalid"):
        out.add(Account(richness=REFERENCE, seen_at=seen_at, id=did, platform="bluesky", handle=handle))
        return
    is_delete = commit.operation == "delete"
    if commit.collection not in ((POSTS, _REPOSTS) if is_delete else (POSTS, _REPOSTS, _FOLLOWS)):
        out.note("likes and other Jetstream events that are no post, repost or new follow")
        return
    if not (commit.rkey and (is_delete or isinstance(commit.record, dict))):
        raise BadRecordError("a Jetstream commit without its key or its record")

    uri = f"at://{did}/{commit.collection}/{commit.rkey}"
    record = Record() if is_delete else salvage(commit.record, Record, out)
    # An update's time says nothing of when the post first appeared.
    indexed = seen_at if commit.operation == "create" else None
    if is_delete:
        post = stub_of(uri)
        post.deleted = True
        out.note("notices that a post was deleted")
    elif commit.collection == POSTS:
        post = post_of(uri, record, indexed, out)
    elif commit.collection == _REPOSTS and isinstance(record.subject, Pointer) and record.subject.uri:
        post = timed_post(uri, record.created_at, indexed, out)
        post.retweet_of, post.via = add_pointer(record.subject, out), add_pointer(record.via, out)
    elif commit.collection == _FOLLOWS and isinstance(record.subject, str):
        source, target = add_named_account(did, out), add_named_account(record.subject, out)
        out.add(Follow(richness=FULL, seen_at=seen_at, source=source, target=target))
        return
    else:
        raise BadRecordError("a repost or follow without its subject")
    post.seen_at = seen_at
    out.add(post)


def _recognises(record: dict[str, Any]) -> bool:
    return "did" in record and ("time_us" in record or "rkey" in record or "commit" in record)


READER = json_reader("Bluesky Jetstream", _recognises, Event, _add_event)

"""What x.com sends to a browser: raw GraphQL responses, and Zeeschuimer's captures of them.

X reshapes these often, so posts are looked for anywhere in a response and read field by field.
"""

import re
from collections.abc import Iterator
from typing import Any

from ingest.json_records import convert_each, json_reader, salvage
from ingest.output import BadRecordError, Output
from ingest.readers.documents import x_v1
from ingest.readers.documents.times import from_epoch
from ingest.readers.documents.x_posts import add_unavailable, id_of, is_cut
from ingest.rows import FULL, FactCheck, Time

Json = dict[str, Any]

_GONE = ("TweetTombstone", "TweetUnavailable")
_ENTRY_POST = re.compile(r"tweet-(\d+)")


def _at(node: Any, path: str) -> Any:
    for key in path.split("."):
        node = node.get(key) if isinstance(node, dict) else None
    return node


def _object(node: Any, path: str) -> Json:
    found = _at(node, path)
    return found if isinstance(found, dict) else {}


def _text(node: Any, path: str) -> str | None:
    found = _at(node, path)
    return found if isinstance(found, str) else None


def _unwrapped(result: Json) -> Json:
    return result | _object(result, "tweet")


def _user(result: Json) -> Json:
    user = _object(result, "core.user_results.result")
    moved = {
        "id_str": user.get("rest_id") or _at(result, "legacy.user_id_str"),
        "description": _at(user, "profile_bio.description"),
        "followers_count": _at(user, "relationship_counts.followers"),
        "friends_count": _at(user, "relationship_counts.following"),
        "statuses_count": _at(user, "tweet_counts.tweets"),
        "verified": _at(user, "verification.verified"),
    }
    older = _object(result, "user") | _object(user, "legacy") | _object(user, "core")
    return older | {name: value for name, value in moved.items() if value is not None}


def _as_v1(result: Json, out: Output) -> x_v1.Tweet:
    legacy = _object(result, "legacy")
    edits = _object(result, "edit_control.edit_control_initial") or _object(result, "edit_control")
    fields = legacy | {
        "id_str": result.get("rest_id") or legacy.get("id_str"),
        "user": _user(result),
        "edit_history": edits,
    }
    if long := _object(result, "note_tweet.note_tweet_results.result"):
        fields["extended_tweet"] = {
            # Unlike the short form, it comes unescaped.
            "full_text": (_text(long, "text") or "").replace("&", "&amp;") or legacy.get("full_text"),
            "entities": long.get("entity_set") or legacy.get("entities"),
            "extended_entities": legacy.get("extended_entities") or legacy.get("entities"),
        }
    tweet: x_v1.Tweet = salvage(fields, x_v1.Tweet, out)
    for name, path in (("retweeted_status", "legacy.retweeted_status"), ("quoted_status", "quoted_status")):
        inner = _unwrapped(_object(result, f"{path}_result.result"))
        if inner.get("__typename") not in _GONE:
            setattr(tweet, name, _as_v1(inner, out) if inner else getattr(tweet, name))
        elif name == "quoted_status" and (quoted_id := id_of(tweet.quoted_status_id_str)):
            add_unavailable(quoted_id, out)
    _title_link(tweet, _object(result, "card.legacy"))
    if post_id := id_of(tweet.id_str):
        _add_community_note(_object(result, "birdwatch_pivot"), post_id, out)
    return tweet


def _title_link(tweet: x_v1.Tweet, card: Json) -> None:
    values = card.get("binding_values")
    entities = (tweet.extended_tweet or tweet).entities
    for value in values if isinstance(values, list) else ():
        if _at(value, "key") == "title" and (title := _text(value, "value.string_value")):
            for link in (entities and entities.urls) or ():
                if link.url == card.get("url"):
                    link.unwound = x_v1.Unwound(title=title)


def _add_community_note(pivot: Json, post_id: str, out: Output) -> None:
    if note_id := _text(pivot, "note.rest_id"):
        out.add(
            FactCheck(
                richness=FULL,
                id=f"community-note:{note_id}",
                kind="community-note",
                text=_text(pivot, "subtitle.text"),
                lang=_text(pivot, "note.language"),
                url=_text(pivot, "destinationUrl"),
                post_ids=[post_id],
            )
        )


def _add_result(result: Json, out: Output, seen_at: Time = None) -> None:
    result = _unwrapped(result)
    if result.get("__typename") in _GONE:
        if not (entry := _ENTRY_POST.search(str(result.get("entryId")))):
            raise BadRecordError("a placeholder for an unavailable post, without its id")
        add_unavailable(entry[1], out)
        return
    tweet = _as_v1(result, out)
    post = x_v1.required_post(tweet, seen_at or tweet.created_at, out)
    if post.text and not tweet.extended_tweet and is_cut(post.text):
        post.text_cut = True
    if result.get("promoted") is True:
        post.advert = True
        out.note("adverts")
    out.add(post)


def _results(node: Any, entry_id: Any = None, promoted: bool = False) -> Iterator[Json]:
    """The outermost posts, each with what its timeline entry says of it."""
    if isinstance(node, list):
        for item in node:
            yield from _results(item, entry_id, promoted)
    elif isinstance(node, dict):
        entry_id, promoted = node.get("entryId", entry_id), promoted or "promotedMetadata" in node
        kind = node.get("__typename")
        if kind in ("Tweet", "TweetWithVisibilityResults", *_GONE) or _at(node, "legacy.full_text"):
            yield {"entryId": entry_id, "promoted": promoted} | node
        else:
            yield from _results(list(node.values()), entry_id, promoted)


def _add_response(response: Json, out: Output) -> None:
    results = list(_results(response))
    out.note("pages that hold no posts", not results)
    convert_each(results, _add_result, out)


def _add_capture(capture: Json, out: Output) -> None:
    """Of the envelope, only the time is kept: the rest tells what the collector browsed."""
    if (platform := capture.get("source_platform")) not in ("twitter.com", "x.com"):
        raise BadRecordError(f"a Zeeschuimer capture from {platform}; only those from X can be read")
    _add_result(_object(capture, "data"), out, from_epoch(capture.get("timestamp_collected"), 1000))


ZEESCHUIMER = json_reader(
    "Zeeschuimer", lambda record: record.keys() >= {"source_platform", "data"}, Json, _add_capture
)
RESPONSES = json_reader("X GraphQL", lambda record: any(_results(record)), Json, _add_response)

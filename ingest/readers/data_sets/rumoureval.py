"""RumourEval 2019: Twitter and Reddit threads, with each post's stance and each thread's veracity."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated

import msgspec

from ingest.files import File
from ingest.ids import handle_id
from ingest.json_records import NO_ID
from ingest.output import Output
from ingest.reader import Reader
from ingest.readers.data_sets.text_files import name_of, parent_of, side_files
from ingest.readers.data_sets.threads import Thread, find_threads, records_in, tweets_of
from ingest.rows import FULL, REFERENCE, Account, Post

_REDDIT_OPENING = re.compile(r'\s*\{\s*"(kind|data)"')
_GONE = ("[deleted]", "[removed]")
_STANCES = ("support", "deny", "query", "comment")
_VERACITIES = ("true", "false", "unverified")
_FOLDS = {"train-key.json": "train", "dev-key.json": "dev", "final-eval-key.json": "test"}


class Key(msgspec.Struct):
    subtaskaenglish: dict[str, str] = {}
    subtaskbenglish: dict[str, str] = {}


class RedditFields(msgspec.Struct):
    id: str | None = None
    parent_id: str | None = None
    author: str | None = None
    title: str | None = None
    selftext: str | None = None
    body: str | None = None
    url: str | None = None
    is_self: bool = True
    permalink: str | None = None
    created_utc: Annotated[float, msgspec.Meta(ge=0, lt=1e11)] | None = None
    num_comments: int | None = None
    children: list[RedditThing | str] = []


class RedditThing(msgspec.Struct):
    kind: str
    data: RedditFields


def _keys(files: Sequence[File]) -> list[File]:
    return [file for file in files if file.name.endswith("key.json") and '"subtask' in file.head_text(200)]


def _select(files: Sequence[File]) -> list[File]:
    keys = _keys(files)
    papers = side_files(
        files, {above for key in keys for above in (key.folder, parent_of(key.folder))}, "LICENSE"
    )
    return [
        *(file for thread in find_threads(files, "source-tweet") for file in thread.files),
        *keys,
        *papers,
    ]


def _read(files: Sequence[File], out: Output) -> None:
    on_reddit: set[str] = set()
    for thread in find_threads(files, "source-tweet"):
        if _REDDIT_OPENING.match(thread.sources[0].head_text(100)):
            on_reddit |= _add_reddit_thread(thread, out)
            continue
        sources, replies = tweets_of(thread, out)
        for source in sources:
            source.event = name_of(parent_of(thread.folder)) or None
        for post in (*sources, *replies):
            out.add(post)
    for file in _keys(files):
        for key in records_in(file, Key, out):
            _add_labels(file, key, on_reddit, out)


def _add_labels(file: File, key: Key, on_reddit: set[str], out: Output) -> None:
    for own_id in sorted(key.subtaskaenglish.keys() | key.subtaskbenglish.keys()):
        stance, veracity = key.subtaskaenglish.get(own_id), key.subtaskbenglish.get(own_id)
        if stance not in (*_STANCES, None) or veracity not in (*_VERACITIES, None):
            out.skip(file, None, f"{own_id} has a label that RumourEval does not use")
            continue
        post_id = own_id if own_id.isdecimal() and own_id not in on_reddit else f"reddit:{own_id}"
        fold = _FOLDS.get(file.basename)
        out.add(Post(id=post_id, label_stance=stance, label_thread=veracity, fold=fold, richness=REFERENCE))


def _add_reddit_thread(thread: Thread, out: Output) -> set[str]:
    """Gives the posts' own ids."""
    ids = set()
    for file in (*thread.sources, *thread.replies):
        for record in records_in(file, RedditThing, out):
            for thing in record.data.children if record.kind == "Listing" else [record]:
                if isinstance(thing, RedditThing) and thing.data.id:
                    ids.add(thing.data.id)
                    _add_reddit_post(thing, out)
                else:
                    out.skip(file, 1, NO_ID)
    return ids


def _add_reddit_post(thing: RedditThing, out: Output) -> None:
    data = thing.data
    post = Post(id=f"reddit:{data.id}", platform="reddit", richness=FULL)
    post.reply_to = data.parent_id and f"reddit:{data.parent_id.partition('_')[2]}"
    if thing.kind == "more":
        post.richness = REFERENCE
        out.note("Reddit comments that were folded away when collected, kept as stubs")
    else:
        parts = (data.title, data.selftext, data.body)
        post.text = "\n\n".join(part for part in parts if part and part.strip() not in (*_GONE, ""))
        post.escaped, post.hashtags, post.reply_count = True, [], data.num_comments
        post.deleted = data.body in _GONE or None
        post.created_at = datetime.fromtimestamp(data.created_utc, UTC) if data.created_utc else None
        post.url = data.permalink and f"https://www.reddit.com{data.permalink}"
        post.links = [data.url.replace("&amp;", "&")] if data.url and not data.is_self else None
        if data.author and data.author not in _GONE:
            post.author_id = handle_id("reddit", data.author)
            out.add(Account(id=post.author_id, platform="reddit", handle=data.author))
    out.add(post)


READER = Reader("RumourEval 2019", _select, _read)

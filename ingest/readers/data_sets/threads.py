"""A conversation as PHEME and RumourEval keep it: a folder, with a JSON file for each post."""

import html
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from ingest.files import File
from ingest.json_records import NO_CONTENT, read_records
from ingest.output import Output
from ingest.readers.documents.x_v1 import Tweet, post_of
from ingest.rows import Link, Post

_PART = re.compile(
    r"(?P<folder>.+?)/(?:"
    r"(?P<posts>source-tweets?|reactions|replies)/\w+\.json"
    r"|(?P<named>(?:annotation|structure|retweets|raw)\.json|(?:urls|images|who-follows-whom)\.dat)"
    r"|(?:context/(?:wikipedia|urls/[^/]+)|urls?-content/[^/]+|images/[^/]+))"
)
# A name, the address as posted, the final address, a type, and a title that may run over several lines.
_SAVED_PAGE = re.compile(r"^\w+\t([^\t\n]+)\t[^\t\n]*\t[^\t\n]*\t(.*(?:\n(?!\w+\t).*)*)", re.MULTILINE)
_ERROR_PAGE = re.compile(r"^(error )?[45]\d\d\b|\bnot found\b", re.IGNORECASE)


@dataclass
class Thread:
    folder: str
    parts: defaultdict[str, list[File]]  # by the name of the subfolder or file

    @property
    def sources(self) -> list[File]:
        return self.parts["source-tweets"] + self.parts["source-tweet"]

    @property
    def replies(self) -> list[File]:
        return self.parts["reactions"] + self.parts["replies"]

    @property
    def files(self) -> list[File]:
        return [file for files in self.parts.values() for file in files]


def find_threads(files: Sequence[File], source_folder: str) -> list[Thread]:
    folders = {file.folder.rpartition("/")[0] for file in files if file.folder.endswith(f"/{source_folder}")}
    threads = {folder: Thread(folder, defaultdict(list)) for folder in sorted(folders)}
    for file in files if threads else ():
        if (part := _PART.fullmatch(file.name)) and (thread := threads.get(part["folder"])):
            thread.parts[part["posts"] or part["named"] or "saved pages"].append(file)
    return [thread for thread in threads.values() if thread.sources]


def records_in[T](file: File, shape: type[T], out: Output) -> list[T]:
    """There are over 100,000 of these files, so a small, clean one is opened only once."""
    try:
        return [msgspec.json.decode(file.head(), type=shape, strict=False)]
    except ValueError, RecursionError:
        records: list[T] = []
        read_records(file, shape, lambda record, _: records.append(record), out)
        return records


def tweets_of(thread: Thread, out: Output) -> tuple[list[Post], list[Post]]:
    """The sources and their replies, for the caller to label and add."""
    sources = _posts(thread.sources, out)
    source_ids = {post.id for post in sources}
    reactions = _posts(thread.replies, out)
    replies = [post for post in reactions if post.id not in source_ids]
    out.note("source tweets repeated among their own replies", len(reactions) - len(replies))
    out.note("threads without replies", not replies)

    parents: dict[str, str | None] = {}
    for file in thread.parts["structure.json"]:
        for tree in records_in(file, dict[str, Any], out):
            out.note("threads whose structure.json has several roots", len(tree) > 1)
            parents |= _parents(tree)
    held = source_ids | {post.id for post in replies}
    out.note("tweets that structure.json leaves out", len(held - parents.keys()))
    for post in replies:
        if not post.reply_to and (parent := parents.get(post.id)):
            post.reply_to = parent
            out.note("replies whose parent comes from structure.json")
        out.note("replies to a tweet outside their thread", bool(post.reply_to and post.reply_to not in held))
    for file in thread.parts["urls.dat"]:
        _add_link_titles(file, out)
    return sources, replies


def _posts(files: Sequence[File], out: Output) -> list[Post]:
    posts = []
    for file in files:
        for tweet in records_in(file, Tweet, out):
            if post := post_of(tweet, tweet.created_at, out):
                posts.append(post)
            else:
                out.skip(file, 1, NO_CONTENT)
    return posts


def _parents(tree: dict[str, Any]) -> dict[str, str | None]:
    parents: dict[str, str | None] = {}
    waiting: list[tuple[str | None, Any]] = [(None, tree)]
    while waiting:
        parent, children = waiting.pop()
        if isinstance(children, dict):  # a leaf holds an empty list
            parents |= dict.fromkeys(children, parent)
            waiting += children.items()
    return parents


def _add_link_titles(file: File, out: Output) -> None:
    for address, written in _SAVED_PAGE.findall(file.read_text().encode(errors="replace").decode()):
        title = " ".join(html.unescape(written).split())
        if title and not _ERROR_PAGE.search(title):
            out.add(Link(id=address, title=title))

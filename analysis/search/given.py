"""Tells what was pasted into the search box: a sentence, a post or a link."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

import polars as pl

from core.errors import InputError
from graph_models.graph import Graph
from graph_models.queries import search
from ingest.links import canonical

LONGEST = 10_000

_LINK = re.compile(r"(?i)(https?://|www\.)\S+|[\w-]+(\.[\w-]+)*\.[a-z]{2,}/\S*")
_ID = re.compile(r"\d+|at://\S+|[a-z][\w-]*:\w[\w:/.-]*", re.ASCII)
_X_POST = re.compile(r"https://(?:mobile\.)?x\.com/(?:\w+|i/web)/status(?:es)?/(\d+)")
_BLUESKY_POST = re.compile(r"https://bsky\.app/profile/([^/]+)/post/(\w+)")


@dataclass(frozen=True)
class Given:
    """Neither `post` nor `link` for a sentence."""

    text: str
    post: str | None = None
    link: str | None = None


def interpret(graph: Graph, given: str) -> Given:
    text = checked(given)
    if post := search.original(graph, text):
        return Given(text, post=post)
    if _LINK.fullmatch(text):
        link = pl.DataFrame({"link": [text]}).select(canonical(pl.col("link"))).item()
        named = _post_id(graph, link)
        if post := search.original(graph, named) if named else search.post_at(graph, [text, link]):
            return Given(text, post=post)
        if not named or len(search.sharing_link(graph, link)):
            return Given(text, link=link)
    elif not _ID.fullmatch(text):
        return Given(text)
    raise InputError(f"This case does not hold the post {text}. Import it, or paste its text instead.")


def checked(text: str) -> str:
    if not (text := text.strip()):
        raise InputError("Give a sentence, a link or a post's id.")
    if len(text) > LONGEST:
        raise InputError(f"This text is over {LONGEST:,} characters long. Give just the claim.")
    return text


def _post_id(graph: Graph, link: str) -> str | None:
    if found := _X_POST.match(link):
        return found[1]
    if found := _BLUESKY_POST.match(link):
        account = search.bluesky_account(graph, found[1]) or unquote(found[1])
        return f"at://{account}/app.bsky.feed.post/{found[2]}"
    return None

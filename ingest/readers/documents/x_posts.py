"""What X's formats have in common, however they spell it."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from ingest.output import Output
from ingest.rows import REFERENCE, Account, Post, Time

# Files hold ids as numbers, strings or both.
Id = int | str | None
# Slower to decode, but a rounded one is counted in the report as it is left out.
ParentId = int | Annotated[str, Meta(pattern=r"^[^.]*$")] | None

MEDIA_KINDS = {"photo": "photo", "video": "video", "animated_gif": "gif"}
RETWEET_PREFIX = re.compile(r"RT @(\w+): ")
STATUS_LINK = re.compile(
    r"https?://(?:\w+\.)?(?:twitter|x)\.com/(?:\w+|i/web)/status/(?P<id>\d+)(?P<media>/(?:photo|video)/)?"
)
_NEARLY_FULL = 260
_CUT_END = re.compile(r"…( https://t\.co/\w+)?$")


def id_of(value: Id) -> str | None:
    """None for the 0 and -1 that stand for unknown, and for an id such as 1.60E+18 that has lost digits."""
    text = f"{value}"
    return None if not value or "." in text or text == "-1" or text == "0" else text


def is_shared_link(address: str, post_id: str, quote_of: str | None) -> bool:
    """False for the links that X adds itself: to the post, its media or the post that it quotes."""
    status = "/status/" in address and STATUS_LINK.match(address)
    return not (status and (status["media"] or status["id"] in (post_id, quote_of)))


def add_known_author(post_id: str | None, author_id: str | None, out: Output) -> None:
    """Who wrote a post that the file only points at."""
    if post_id and author_id:
        out.add(Post(id=post_id, platform="x", author_id=author_id, richness=REFERENCE))


def add_versions(post: Post, history: Sequence[Id], out: Output) -> None:
    """Tie an edited post to its first version. `history` is every version's id, oldest first."""
    ids = [str(version) for version in history]
    if post.id not in ids[1:]:
        return
    post.edit_of = ids[0]
    for earlier in ids[: ids.index(post.id)]:
        out.add(
            Post(
                id=earlier,
                platform="x",
                author_id=post.author_id,
                edit_of=ids[0],
                superseded=True,
                richness=REFERENCE,
            )
        )


def is_cut(text: str) -> bool:
    """Whether a post's short form stops where X cut it."""
    return len(text) >= _NEARLY_FULL and _CUT_END.search(text, len(text) - 30) is not None


def add_handle(account_id: str, handle: str | None, seen_at: Time, out: Output) -> None:
    """What a mention tells of an account."""
    out.add(Account(richness=REFERENCE, seen_at=seen_at, id=account_id, platform="x", handle=handle))


def add_unavailable(post_id: str, out: Output) -> None:
    out.add(Post(richness=REFERENCE, id=post_id, platform="x", unavailable=True))
    out.note("references to a post that X no longer serves")

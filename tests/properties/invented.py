"""Invented posts, which are the truth that every reader and export is held to."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from hypothesis import strategies as st

from tests.ingest.tables.writing import x_id
from tests.properties.texts import post_texts

PARENTS = ("retweet_of", "reply_to", "quote_of")
START = datetime(2024, 3, 13, tzinfo=UTC)


@dataclass(frozen=True)
class Author:
    id: str
    handle: str
    name: str
    followers: int


@dataclass(frozen=True)
class Post:
    id: str  # as X would number it
    author: Author
    time: datetime
    text: str | None  # None in a retweet
    pointer: str | None = None  # one of PARENTS
    parent: Post | None = field(default=None, repr=False)


def author(number, name="Name", followers=0):
    return Author(str(7_305_551_000 + 1111 * number), f"Wren_{'abcdefgh'[number]}q", name, followers)


def post(number, by, text, pointer=None, parent=None, seconds=0):
    """They are a day and some hours apart, so that no damage to one id makes another."""
    time = START + timedelta(hours=29 * number, seconds=seconds)
    return Post(x_id(time, number + 1), by, time, None if pointer == "retweet_of" else text, pointer, parent)


@st.composite
def conversations(draw, texts=post_texts, fewest=1, most=10):
    """Posts in order of time. A parent is one of the earlier ones, and never a retweet."""
    authors = [author(number, draw(texts), draw(st.integers(0, 10**9))) for number in range(3)]
    posts = []
    for number in range(draw(st.integers(fewest, most))):
        originals = [earlier for earlier in posts if earlier.text]
        pointer = draw(st.sampled_from([None, *PARENTS])) if originals else None
        parent = pointer and draw(st.sampled_from(originals))
        by, seconds = draw(st.sampled_from(authors)), draw(st.integers(0, 86_399))
        posts.append(post(number, by, draw(texts), pointer, parent, seconds))
    return posts


def conversation_of(texts):
    """A post for each text, and a retweet of the first."""
    authors = [author(number, text, 10**number) for number, text in enumerate(texts[:3])]
    posts = [post(0, authors[0], texts[0])]
    for number, text in enumerate([*texts[1:], None], 1):
        pointer = [None, "reply_to", "quote_of"][number % 3] if text else "retweet_of"
        posts.append(post(number, authors[number % 3], text, pointer, pointer and posts[0]))
    return posts

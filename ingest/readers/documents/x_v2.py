"""X API v2: response pages, stream events and twarc's flattened posts, in `tweet` or `post` spelling."""

import re
from typing import Any

from msgspec import Struct, field

from ingest.ids import content_id, handle_id
from ingest.json_records import NO_CONTENT, NO_ID, Count, json_reader
from ingest.output import BadRecordError, Output
from ingest.readers.documents.retrieval import RETRIEVAL_KEY, Retrieval
from ingest.readers.documents.x_posts import (
    MEDIA_KINDS,
    RETWEET_PREFIX,
    Id,
    add_handle,
    add_known_author,
    add_unavailable,
    add_versions,
    id_of,
    is_cut,
    is_shared_link,
)
from ingest.rows import FULL, Account, Link, Media, Post

_RETWEETERS_REQUEST = re.compile(r"/(\d+)/re(?:tweeted|posted)_by")
_POST_FIELDS = {
    "author_id", "conversation_id", "public_metrics", "referenced_tweets", "referenced_posts",
    "edit_history_tweet_ids", "edit_history_post_ids", "note_tweet", "note_post",
}  # fmt: skip


class Metrics(Struct, gc=False):
    retweet_count: Count | None = None
    repost_count: Count | None = None
    reply_count: Count | None = None
    like_count: Count | None = None
    quote_count: Count | None = None
    followers_count: Count | None = None
    following_count: Count | None = None
    tweet_count: Count | None = None
    post_count: Count | None = None


class User(Struct, gc=False):
    id: Id = None
    username: str | None = None
    name: str | None = None
    description: str | None = None
    created_at: str | None = None
    verified: bool | None = None
    public_metrics: Metrics | None = None


class Tag(Struct, gc=False):
    tag: str


class Address(Struct, gc=False):
    url: str | None = None
    expanded_url: str | None = None
    unwound_url: str | None = None
    title: str | None = None


class Entities(Struct, gc=False):
    hashtags: list[Tag] | None = None
    urls: list[Address] | None = None
    mentions: list[User] | None = None


class LongText(Struct, gc=False):
    text: str
    entities: Entities | None = None


class Attachment(Struct, gc=False):
    media_key: str | None = None
    type: str = ""
    url: str | None = None
    preview_image_url: str | None = None
    alt_text: str | None = None


class Attachments(Struct, gc=False):
    media_keys: list[str] | None = None
    media: list[Attachment] | None = None


class Item(User, gc=False):
    """A post or a reference to one; on some pages an account or a count instead."""

    text: str | None = None
    author_id: Id = None
    lang: str | None = None
    type: str | None = None
    referenced_tweets: list[Item] | None = None
    referenced_posts: list[Item] | None = None
    in_reply_to_user_id: Id = None
    entities: Entities | None = None
    attachments: Attachments | None = None
    edit_history_tweet_ids: list[Id] | None = None
    edit_history_post_ids: list[Id] | None = None
    note_tweet: LongText | None = None
    note_post: LongText | None = None
    author: User | None = None
    in_reply_to_user: User | None = None
    start: str | None = None


class Includes(Struct, gc=False):
    users: list[User] | None = None
    tweets: list[Item] | None = None
    posts: list[Item] | None = None
    media: list[Attachment] | None = None


class Problem(Struct, gc=False):
    resource_type: str | None = None
    resource_id: Id = None
    field: str | None = None


class Record(Item, gc=False):
    data: list[Item] | Item | None = None
    includes: Includes | None = None
    errors: list[Problem] | None = None
    meta: Any = None
    action: str | None = None
    id_str: Any = None
    twarc: Retrieval | None = field(default=None, name="__twarc")
    retrieval: Retrieval | None = field(default=None, name=RETRIEVAL_KEY)


class _Page:
    """One record's rows. A post or profile that it repeats is added once."""

    __slots__ = ("by_handle", "named", "out", "posts", "profiles", "seen_at", "whole")

    def __init__(self, seen_at: str | None, out: Output) -> None:
        self.seen_at, self.out = seen_at, out
        self.whole: set[Id] = set()  # posts whose text the page holds
        self.posts: set[str] = set()
        self.profiles: set[str] = set()
        self.named: set[str] = set()  # accounts that it only mentions
        self.by_handle: dict[str, str] = {}

    def add_user(self, user: User) -> str | None:
        handle = user.username
        if not (user_id := id_of(user.id)):
            return None
        if handle and user_id not in self.profiles:
            self.profiles.add(user_id)
            self.by_handle[handle.lower()] = user_id
            account = Account(
                richness=FULL,
                seen_at=self.seen_at,
                id=user_id,
                platform="x",
                handle=handle,
                name=user.name,
                description=user.description,
                created_at=user.created_at,
                verified=user.verified,
            )
            if counts := user.public_metrics:
                account.followers, account.following = counts.followers_count, counts.following_count
                account.post_count = counts.post_count if counts.tweet_count is None else counts.tweet_count
            self.out.add(account)
        return user_id

    def add_media(self, attachments: list[Attachment]) -> None:
        for item in attachments:
            if item.media_key:
                kind, url = MEDIA_KINDS.get(item.type), item.url or item.preview_image_url
                self.out.add(
                    Media(richness=FULL, id=_media_id(item.media_key), kind=kind, url=url, alt=item.alt_text)
                )

    def add_post(self, post_id: str, item: Item) -> None:
        if post_id in self.posts:
            return
        self.posts.add(post_id)
        author_id = self.add_user(item.author) if item.author else None
        post = Post(
            richness=FULL,
            seen_at=self.seen_at,
            id=post_id,
            platform="x",
            author_id=id_of(item.author_id) or author_id,
            lang=item.lang,
            created_at=item.created_at,
        )
        original = None
        for parent in item.referenced_tweets or item.referenced_posts or ():
            if not (parent_id := id_of(parent.id)):
                self.out.note("references without a usable id, left out")
                continue
            if parent.text:
                self.add_post(parent_id, parent)
            if parent.type == "retweeted" or parent.type == "reposted":
                post.retweet_of, original = parent_id, parent
            elif parent.type == "quoted":
                post.quote_of = parent_id
            elif parent.type == "replied_to":
                post.reply_to = parent_id
                if item.in_reply_to_user_id and not (parent.text or parent.id in self.whole):
                    add_known_author(post.reply_to, id_of(item.in_reply_to_user_id), self.out)
            else:
                post.refers_to = parent_id
        if original is None:
            self._describe(post, item)
        elif not ((original.text or original.id in self.whole) and (item.text or "RT @").startswith("RT @")):
            self._describe_retweet(post, item)
        self.out.add(post)

    def _describe(self, post: Post, item: Item) -> None:
        long = item.note_tweet or item.note_post
        text = post.text = long.text if long else item.text
        post.escaped = True
        if text and text.startswith("RT @") and not (post.reply_to or post.quote_of):
            post.is_retweet, post.text_cut = True, text[-1] == "…"
        elif text and not long and is_cut(text):
            post.text_cut = True
        if counts := item.public_metrics:
            post.retweet_count = counts.repost_count if counts.retweet_count is None else counts.retweet_count
            post.reply_count, post.quote_count = counts.reply_count, counts.quote_count
            post.like_count = counts.like_count
        if item.in_reply_to_user:
            self.add_user(item.in_reply_to_user)
        if entities := (long and long.entities) or item.entities:
            self._add_links_and_tags(post, entities)
            if entities.mentions and not post.is_retweet:
                post.mentions = list(dict.fromkeys(filter(None, map(self._add_mention, entities.mentions))))
            # The short form knows only the hashtags before the cut, so the rest come from the text.
            if long and not long.entities:
                post.hashtags = None
        if shown := item.attachments:
            post.media = [_media_id(key) for key in shown.media_keys] if shown.media_keys else None
            self.add_media(shown.media or [])
        history = item.edit_history_tweet_ids or item.edit_history_post_ids
        if history and len(history) > 1:
            add_versions(post, history, self.out)

    def _describe_retweet(self, post: Post, item: Item) -> None:
        """Without its original, a retweet is all that is known of the original's words and author."""
        post.text, post.escaped = item.text, True
        if not item.entities:
            return
        self._add_links_and_tags(post, item.entities)
        if prefix := RETWEET_PREFIX.match(item.text or ""):
            for mention in item.entities.mentions or ():
                if (mention.username or "").lower() == prefix[1].lower():
                    add_known_author(post.retweet_of, self._add_mention(mention), self.out)

    def _add_links_and_tags(self, post: Post, entities: Entities) -> None:
        post.hashtags = [tag.tag for tag in entities.hashtags] if entities.hashtags else []
        post.links = links = []
        for link in entities.urls or ():
            address = link.expanded_url or link.url or link.unwound_url
            if address and is_shared_link(address, post.id, post.quote_of):
                address = link.unwound_url or address
                links.append(address)
                if link.title:
                    self.out.add(Link(richness=FULL, seen_at=self.seen_at, id=address, title=link.title))

    def _add_mention(self, mention: User) -> str | None:
        if mention.name is not None and mention.id:
            return self.add_user(mention)
        handle = mention.username
        # Until mid-2021 a mention had no id.
        user_id = id_of(mention.id) or (
            handle and (self.by_handle.get(handle.lower()) or handle_id("x", handle))
        )
        if user_id and user_id not in self.profiles and user_id not in self.named:
            self.named.add(user_id)
            add_handle(user_id, handle, self.seen_at, self.out)
        return user_id


def _media_id(key: str) -> str:
    """The key without its type, which leaves the id that v1.1 uses."""
    return key.rpartition("_")[2]


def _add_record(record: Record, out: Output) -> None:
    if record.id_str:
        raise BadRecordError("an X API v1.1 tweet among v2 posts; keep each format in a file of its own")
    if record.action and not record.text:
        out.note("compliance notices, not applied: they do not say whether they name a post or an account")
        return
    if record.data is not None:
        items = record.data if isinstance(record.data, list) else [record.data]
    else:
        items = [record] if record.id or not (record.errors or record.meta is not None) else []
    if not items:
        out.note("pages that hold no posts")
    retrieval = record.retrieval or record.twarc
    seen_at = retrieval and retrieval.retrieved_at
    page = _Page(seen_at or max([item.created_at or "" for item in items], default=None) or None, out)
    if record.data is not None:
        page.whole.update([item.id for item in items if item.text])
    included = _add_includes(record.includes, page) if record.includes else []

    causes = []
    for item in items + included:
        item_id = id_of(item.id)
        if item_id and (item.text or item.referenced_tweets or item.referenced_posts):
            page.add_post(item_id, item)
        elif item_id and item.username:
            _add_listed_account(item, retrieval, page)
        elif item.start:
            out.note("post counts by time, which hold no posts")
        else:
            causes.append(NO_CONTENT if item_id else NO_ID)
    for problem in record.errors or ():
        _add_problem(problem, page)
    if causes:
        raise BadRecordError(*causes)


def _add_includes(includes: Includes, page: _Page) -> list[Item]:
    """Adds the profiles and media, and returns the posts."""
    for user in includes.users or ():
        page.add_user(user)
    page.add_media(includes.media or [])
    posts = includes.tweets or includes.posts or []
    page.whole.update([item.id for item in posts if item.text])
    return posts


def _add_listed_account(user: User, retrieval: Retrieval | None, page: _Page) -> None:
    user_id = page.add_user(user)
    if retrieval and (request := _RETWEETERS_REQUEST.search(retrieval.url)):
        retweet_id = content_id("retweet", request[1], user_id)
        page.out.add(Post(id=retweet_id, platform="x", author_id=user_id, retweet_of=request[1]))
        page.out.note("retweets known from a list of retweeters, without id or time")


def _add_problem(problem: Problem, page: _Page) -> None:
    post_id = id_of(problem.resource_id)
    is_post = problem.resource_type in ("tweet", "post") and not problem.field
    if is_post and post_id and post_id not in page.posts:
        add_unavailable(post_id, page.out)
    else:
        page.out.note("other errors that X reported")


def _recognises(record: dict[str, Any]) -> bool:
    keys = record.keys()
    if "id" in keys:
        is_plain = "text" in keys and keys <= {"id", "text", "created_at", "lang"}
        is_notice = keys >= {"action", "reason"}
        is_number = str(record["id"]).isdigit()
        return "id_str" not in keys and bool(keys & _POST_FIELDS or (is_number and (is_plain or is_notice)))
    if data := record.get("data"):
        first = data[0] if isinstance(data, list) else data
        return isinstance(first, dict) and (
            ("id" in first and _recognises(first))
            or bool(keys & {"includes", "meta", "__twarc", RETRIEVAL_KEY})
        )
    meta = record.get("meta")
    is_empty = isinstance(meta, dict) and (
        RETRIEVAL_KEY in keys or any(key.endswith("_count") for key in meta)
    )
    return is_empty or isinstance(record.get("errors"), list)


READER = json_reader("X API v2", _recognises, Record, _add_record)

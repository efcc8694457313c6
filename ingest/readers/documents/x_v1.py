"""X API v1.1: tweets, search responses and stream notices. Archives and GraphQL hold the same tweets."""

from typing import Any

from msgspec import Struct

from ingest.ids import handle_id
from ingest.json_records import NO_CONTENT, NO_ID, Count, convert_each, json_reader
from ingest.output import BadRecordError, Output
from ingest.readers.documents.x_posts import (
    MEDIA_KINDS,
    Id,
    ParentId,
    add_handle,
    add_known_author,
    add_versions,
    id_of,
    is_shared_link,
)
from ingest.rows import FULL, REFERENCE, Account, Link, Media, Post, Time


class User(Struct, gc=False):
    id_str: Id = None
    id: Id = None
    screen_name: str | None = None
    name: str | None = None
    description: str | None = None
    lang: str | None = None
    created_at: str | None = None
    followers_count: Count | None = None
    friends_count: Count | None = None
    statuses_count: Count | None = None
    verified: bool | None = None
    geo_enabled: bool | None = None


class Mention(Struct, gc=False):
    id_str: Id = None
    id: Id = None
    screen_name: str | None = None


class Tag(Struct, gc=False):
    text: str


class Unwound(Struct, gc=False):
    url: str | None = None
    title: str | None = None


class Address(Struct, gc=False):
    url: str | None = None
    expanded_url: str | None = None
    unwound: Unwound | None = None


class Attachment(Struct, gc=False):
    id_str: Id = None
    id: Id = None
    type: str = ""
    media_url_https: str | None = None
    media_url: str | None = None
    ext_alt_text: str | None = None
    description: str | None = None


class Entities(Struct, gc=False):
    hashtags: list[Tag] | None = None
    urls: list[Address] | None = None
    user_mentions: list[Mention] | None = None
    media: list[Attachment] | None = None


class Body(Struct, gc=False):
    full_text: str | None = None
    entities: Entities | None = None
    extended_entities: Entities | None = None


class EditHistory(Struct, gc=False):
    edit_tweet_ids: list[Id] = []


class Tweet(Body, gc=False):
    id_str: Id = None
    id: Id = None
    user: User | None = None
    created_at: str | None = None
    text: str | None = None
    truncated: bool | None = None
    extended_tweet: Body | None = None
    lang: str | None = None
    in_reply_to_status_id_str: ParentId = None
    in_reply_to_status_id: ParentId = None
    in_reply_to_user_id_str: Id = None
    in_reply_to_user_id: Id = None
    quoted_status_id_str: ParentId = None
    quoted_status_id: ParentId = None
    retweeted_status: Tweet | None = None
    quoted_status: Tweet | None = None
    edit_history: EditHistory | None = None
    retweet_count: Count | None = None
    reply_count: Count | None = None
    quote_count: Count | None = None
    favorite_count: Count | None = None


class Notice(Struct, gc=False):
    id_str: Id = None
    id: Id = None
    user_id_str: Id = None
    user_id: Id = None
    status: Notice | None = None


class Record(Tweet, gc=False):
    statuses: list[Tweet] | None = None
    delete: Notice | None = None
    status_withheld: Notice | None = None
    limit: Any = None
    author_id: Any = None


def add_tweet(tweet: Tweet, out: Output) -> None:
    """The tweet, the tweets inside it and their authors."""
    out.add(required_post(tweet, tweet.created_at, out))


def required_post(tweet: Tweet, seen_at: Time, out: Output) -> Post:
    """As `post_of`, but raises BadRecordError if the tweet is no post."""
    post = post_of(tweet, seen_at, out)
    if post is None:
        raise BadRecordError(NO_CONTENT if id_of(tweet.id_str or tweet.id) else NO_ID)
    return post


def post_of(tweet: Tweet, seen_at: Time, out: Output) -> Post | None:
    """The tweet's own row, for the caller to add. All that it holds or points at is added here."""
    post_id = id_of(tweet.id_str or tweet.id)
    body = tweet.extended_tweet or tweet
    text = body.full_text or tweet.text
    original, quoted = tweet.retweeted_status, tweet.quoted_status
    retweet_of = _add_embedded(original, seen_at, out) if original else None
    quote_of = reply_to = None
    # A retweet repeats its original's quote and reply fields.
    if not retweet_of:
        quote_of = _add_embedded(quoted, seen_at, out) if quoted else None
        if not quote_of and (named := tweet.quoted_status_id_str or tweet.quoted_status_id):
            quote_of = id_of(named)
        if named := tweet.in_reply_to_status_id_str or tweet.in_reply_to_status_id:
            reply_to = id_of(named)
            add_known_author(reply_to, id_of(tweet.in_reply_to_user_id_str or tweet.in_reply_to_user_id), out)
    if not (post_id and (text or retweet_of or quote_of or reply_to)):
        return None

    post = Post(
        richness=FULL,
        seen_at=seen_at,
        id=post_id,
        platform="x",
        author_id=_add_user(tweet.user, seen_at, out) if tweet.user else None,
        lang=tweet.lang,
        created_at=tweet.created_at,
    )
    if original and retweet_of:
        post.retweet_of = retweet_of
        if not (original.full_text or original.text):
            post.text, post.escaped = text, True
        return post

    post.text, post.escaped = text, True
    post.reply_to, post.quote_of = reply_to, quote_of
    post.retweet_count, post.reply_count = tweet.retweet_count, tweet.reply_count
    post.quote_count, post.like_count = tweet.quote_count, tweet.favorite_count
    if tweet.truncated and not body.full_text:
        post.text_cut = True
    if text and text[-1] == "…" and text.startswith("RT @") and not reply_to:
        post.is_retweet = post.text_cut = True
    if body.entities:
        _add_entities(post, body.entities, out)
    if (shown := body.extended_entities or body.entities) and shown.media:
        post.media = _add_media(shown.media, out)
    if tweet.edit_history:
        add_versions(post, tweet.edit_history.edit_tweet_ids, out)
    return post


def _add_embedded(tweet: Tweet, seen_at: Time, out: Output) -> str | None:
    if post := post_of(tweet, seen_at, out):
        out.add(post)
        return post.id
    post_id = id_of(tweet.id_str or tweet.id)
    add_known_author(post_id, _add_user(tweet.user, seen_at, out) if tweet.user else None, out)
    return post_id


def _add_user(user: User, seen_at: Time, out: Output) -> str | None:
    user_id = id_of(user.id_str or user.id)
    if not user.screen_name:
        return user_id
    user_id = user_id or handle_id("x", user.screen_name)
    out.add(
        Account(
            richness=FULL,
            seen_at=seen_at,
            id=user_id,
            platform="x",
            handle=user.screen_name,
            name=user.name,
            description=user.description,
            lang=user.lang,
            created_at=user.created_at,
            followers=user.followers_count,
            following=user.friends_count,
            post_count=user.statuses_count,
            verified=user.verified,
            geo_enabled=user.geo_enabled,
        )
    )
    return user_id


def _add_entities(post: Post, entities: Entities, out: Output) -> None:
    post.hashtags = [tag.text for tag in entities.hashtags] if entities.hashtags else []
    post.links = links = []
    for link in entities.urls or ():
        unwound = link.unwound
        address = (unwound and unwound.url) or link.expanded_url or link.url
        if address and is_shared_link(address, post.id, post.quote_of):
            links.append(address)
            if unwound and unwound.title:
                out.add(Link(richness=FULL, seen_at=post.seen_at, id=address, title=unwound.title))
    post.mentions = mentions = []
    for mention in () if post.is_retweet else entities.user_mentions or ():
        handle = mention.screen_name
        user_id = id_of(mention.id_str or mention.id) or (handle and handle_id("x", handle))
        if user_id and user_id not in mentions:
            mentions.append(user_id)
            add_handle(user_id, handle, post.seen_at, out)


def _add_media(attachments: list[Attachment], out: Output) -> list[str]:
    ids = []
    for item in attachments:
        if media_id := id_of(item.id_str or item.id):
            ids.append(media_id)
            url, alt = item.media_url_https or item.media_url, item.ext_alt_text or item.description
            out.add(Media(richness=FULL, id=media_id, kind=MEDIA_KINDS.get(item.type), url=url, alt=alt))
    return ids


def _add_record(record: Record, out: Output) -> None:
    if record.author_id and not record.user:
        raise BadRecordError("an X API v2 post among v1.1 tweets; keep each format in a file of its own")
    if record.id_str or record.id:
        add_tweet(record, out)
    elif record.statuses is not None:
        convert_each(record.statuses, add_tweet, out)
        out.note("pages that hold no posts", not record.statuses)
    elif record.delete and record.delete.status:
        out.add(_noticed(record.delete.status, deleted=True))
        out.note("notices that a post was deleted")
    elif record.status_withheld:
        out.add(_noticed(record.status_withheld, withheld=True))
        out.note("notices that a post is withheld")
    elif record.limit:
        out.note("notices that the stream left out matching posts, so coverage is incomplete")
    else:
        raise BadRecordError(NO_ID)


def _noticed(notice: Notice, deleted: bool | None = None, withheld: bool | None = None) -> Post:
    if not (post_id := id_of(notice.id_str or notice.id)):
        raise BadRecordError("a notice that names no post")
    author_id = id_of(notice.user_id_str or notice.user_id)
    return Post(
        richness=REFERENCE, id=post_id, platform="x", author_id=author_id, deleted=deleted, withheld=withheld
    )


def _recognises(record: dict[str, Any]) -> bool:
    if "recipient_id" in record:  # a direct message
        return False
    if "text" in record or "full_text" in record or "retweeted_status" in record:
        return "id_str" in record or ("id" in record and isinstance(record.get("user"), dict))
    return isinstance(record.get("statuses"), list) or any(
        isinstance(record.get(notice), dict) for notice in ("delete", "limit", "status_withheld")
    )


READER = json_reader("X API v1.1", _recognises, Record, _add_record)

"""snscrape and twscrape, which write X's posts under field names of their own."""

import base64
import re
from typing import Any

from msgspec import Struct, field

from ingest.ids import content_id
from ingest.json_records import Count, json_reader
from ingest.output import Output
from ingest.readers.documents import x_v1
from ingest.readers.documents.x_posts import Id, ParentId, add_unavailable

_MEDIA_ADDRESS = re.compile(
    r"/(?:\w+_thumb/(?P<id>\d+)/|(?:media|tweet_video_thumb)/(?P<name>[\w-]{15})(?![\w-]))", re.A
)
_MEDIA_TYPES = {"Photo": "photo", "Video": "video", "Gif": "animated_gif"}


class Scraped(Struct, rename="camel"):
    id: Id = None
    id_str: Id = field(default=None, name="id_str")
    type: str = field(default="", name="_type")


class User(Scraped):
    username: str | None = None
    displayname: str | None = None
    raw_description: str | None = None
    created: str | None = None
    followers_count: Count | None = None
    friends_count: Count | None = None
    statuses_count: Count | None = None
    verified: bool | None = None


class Address(Struct):
    url: str | None = None
    tcourl: str | None = None


class Card(Struct):
    url: str | None = None
    title: str | None = None


class Attachment(Scraped):
    url: str | None = None
    full_url: str | None = None
    thumbnail_url: str | None = None
    alt_text: str | None = None


class Attachments(Struct):
    photos: list[Attachment] = []
    videos: list[Attachment] = []
    animated: list[Attachment] = []


class Tweet(Scraped):
    user: User | None = None
    date: str | None = None
    content: str | None = None
    raw_content: str | None = None
    lang: str | None = None
    in_reply_to_tweet_id: ParentId = None
    in_reply_to_tweet_id_str: ParentId = None
    in_reply_to_user: User | None = None
    retweeted_tweet: Tweet | None = None
    quoted_tweet: Tweet | None = None
    mentioned_users: list[User] | None = None
    hashtags: list[str] | None = None
    links: list[Address] | None = None
    outlinks: list[str] | None = None
    card: Card | None = None
    media: list[Attachment] | Attachments | None = None
    edit_control: x_v1.EditHistory | None = None
    retweet_count: Count | None = None
    reply_count: Count | None = None
    quote_count: Count | None = None
    like_count: Count | None = None


def _as_v1(tweet: Tweet, out: Output) -> x_v1.Tweet:
    if tweet.type.endswith("Tombstone") and tweet.id:
        add_unavailable(str(tweet.id), out)
    replied = tweet.in_reply_to_user
    mentions = [x_v1.Mention(user.id_str, user.id, user.username) for user in tweet.mentioned_users or ()]
    tags = [x_v1.Tag(tag) for tag in tweet.hashtags or ()]
    return x_v1.Tweet(
        id_str=tweet.id_str or tweet.id,
        user=_user(tweet.user) if tweet.user else None,
        created_at=tweet.date,
        full_text=tweet.raw_content or tweet.content,
        entities=x_v1.Entities(tags, _links(tweet), mentions, _media(tweet.media)),
        lang=tweet.lang,
        in_reply_to_status_id=tweet.in_reply_to_tweet_id_str or tweet.in_reply_to_tweet_id,
        in_reply_to_user_id=replied.id_str or replied.id if replied else None,
        retweeted_status=_as_v1(tweet.retweeted_tweet, out) if tweet.retweeted_tweet else None,
        quoted_status=_as_v1(tweet.quoted_tweet, out) if tweet.quoted_tweet else None,
        edit_history=tweet.edit_control,
        retweet_count=tweet.retweet_count,
        reply_count=tweet.reply_count,
        quote_count=tweet.quote_count,
        favorite_count=tweet.like_count,
    )


def _user(user: User) -> x_v1.User:
    return x_v1.User(
        id_str=user.id_str or user.id,
        screen_name=user.username,
        name=user.displayname,
        description=user.raw_description,
        created_at=user.created,
        followers_count=user.followers_count,
        friends_count=user.friends_count,
        statuses_count=user.statuses_count,
        verified=user.verified,
    )


def _links(tweet: Tweet) -> list[x_v1.Address]:
    card = tweet.card or Card()
    return [
        x_v1.Address(link.tcourl, link.url, x_v1.Unwound(title=card.title))
        if card.url and card.url in (link.url, link.tcourl)
        else x_v1.Address(link.tcourl, link.url)
        for link in tweet.links or map(Address, tweet.outlinks or ())
    ]


def _media(media: list[Attachment] | Attachments | None) -> list[x_v1.Attachment]:
    if isinstance(media, Attachments):
        groups = {"photo": media.photos, "video": media.videos, "animated_gif": media.animated}
        typed = [(kind, item) for kind, items in groups.items() for item in items]
    else:
        typed = [(_MEDIA_TYPES.get(item.type.rpartition(".")[2], ""), item) for item in media or ()]
    return [
        x_v1.Attachment(id_str=_media_id(url), type=kind, media_url=url, ext_alt_text=item.alt_text)
        for kind, item in typed
        if (url := item.full_url or item.url or item.thumbnail_url)
    ]


def _media_id(url: str) -> str:
    """Neither tool keeps the id, but the address holds it: in digits, or as the start of a base64 name."""
    if not (match := _MEDIA_ADDRESS.search(url)):
        return content_id("media", url)
    return match["id"] or str(int.from_bytes(base64.urlsafe_b64decode(match["name"] + "=")[:8]))


def _recognises(record: dict[str, Any]) -> bool:
    if "_type" in record:
        return str(record["_type"]).endswith("twitter.Tweet")
    return record.keys() >= {"id", "date", "conversationId"}


READER = json_reader(
    "snscrape or twscrape", _recognises, Tweet, lambda tweet, out: x_v1.add_tweet(_as_v1(tweet, out), out)
)

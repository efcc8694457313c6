"""A Bluesky post record, as both the API's views and Jetstream carry it."""

from datetime import UTC, datetime, timedelta

from msgspec import Struct, field

from ingest.output import Output
from ingest.readers.documents.times import parse_time
from ingest.rows import FULL, REFERENCE, Account, Link, Media, Post

POSTS = "app.bsky.feed.post"

# Honest clocks and slow uploads stay within this; no post is older than the network.
_TOLERATED_GAP = timedelta(minutes=5)
_NETWORK_OPENED = datetime(2022, 11, 1, tzinfo=UTC)


class Pointer(Struct):
    uri: str | None = None
    record: Pointer | None = None


class Reply(Struct):
    parent: Pointer | None = None


class Content(Struct):
    link: str | None = field(default=None, name="$link")


class Blob(Struct):
    ref: Content | str | None = None
    cid: str | None = None


class Image(Struct):
    image: Blob | str | None = None
    alt: str | None = None


class External(Struct):
    uri: str
    title: str | None = None


class Embed(Struct):
    record: Pointer | None = None
    media: Embed | None = None
    external: External | None = None
    images: list[Image] = []
    video: Blob | None = None
    alt: str | None = None


class Feature(Struct):
    uri: str | None = None
    did: str | None = None
    tag: str | None = None


class Facet(Struct):
    features: list[Feature] = []


class Record(Struct, rename="camel"):
    text: str | None = None
    created_at: str | None = None
    langs: list[str] | None = None
    tags: list[str] | None = None
    facets: list[Facet] | None = None
    reply: Reply | None = None
    embed: Embed | None = None
    subject: Pointer | str | None = None  # of a repost or a follow
    via: Pointer | str | None = None  # early clients put their own name here


def author_of(uri: str) -> str | None:
    authority = uri.removeprefix("at://").partition("/")[0]
    return authority if authority.startswith("did:") else None


def is_post(uri: str | None) -> bool:
    """Feeds, lists and starter packs are embedded just as posts are."""
    return f"/{POSTS}/" in (uri or "")


def stub_of(uri: str) -> Post:
    return Post(richness=REFERENCE, id=uri, platform="bluesky", author_id=author_of(uri))


def add_pointer(pointer: Pointer | str | None, out: Output) -> str | None:
    if not (isinstance(pointer, Pointer) and pointer.uri and pointer.uri.startswith("at://")):
        return None
    out.add(stub_of(pointer.uri))
    return pointer.uri


def add_named_account(did: str, out: Output) -> str:
    out.add(Account(richness=REFERENCE, id=did, platform="bluesky"))
    return did


def timed_post(uri: str, claimed: str | None, indexed: datetime | None, out: Output) -> Post:
    """A post or repost with the time that its author's client claims, and the time that it was seen."""
    post = stub_of(uri)
    post.richness, post.created_at, post.indexed_at = FULL, claimed, indexed
    if time := parse_time(claimed):
        post.time_doubtful = time < _NETWORK_OPENED or bool(indexed and abs(time - indexed) > _TOLERATED_GAP)
        out.note("copies of a post whose claimed time is far from when Bluesky saw it", post.time_doubtful)
    return post


def post_of(uri: str, record: Record, indexed: datetime | None, out: Output) -> Post:
    """The post's own row, for the caller to add. All that it points at is added here."""
    post = timed_post(uri, record.created_at, indexed, out)
    post.text = record.text
    post.lang = record.langs[0] if record.langs else None
    post.reply_to = add_pointer(record.reply.parent, out) if record.reply else None
    features = [feature for facet in record.facets or () for feature in facet.features]
    # Without facets, links and hashtags are taken from the text.
    post.hashtags = [feature.tag for feature in features if feature.tag] + (record.tags or []) or None
    post.mentions = [add_named_account(feature.did, out) for feature in features if feature.did]
    links = [feature.uri for feature in features if feature.uri]
    if embed := record.embed:
        quoted = embed.record and (embed.record.record or embed.record)
        post.quote_of = add_pointer(quoted, out) if quoted and is_post(quoted.uri) else None
        shown = embed.media or embed
        post.media = _add_media(shown, post.author_id, out)
        if card := shown.external:
            links.append(card.uri)
            out.add(Link(richness=FULL, id=card.uri, title=card.title))
    post.links = list(dict.fromkeys(links)) or None
    return post


def _add_media(embed: Embed, author: str | None, out: Output) -> list[str]:
    """A blob's id is a hash of its bytes, so the same file posted twice is one."""
    shown = [(image.image, "photo", image.alt) for image in embed.images] + [
        (embed.video, "video", embed.alt)
    ]
    ids = []
    for blob, kind, alt in shown:
        ref = (blob.ref or blob.cid) if isinstance(blob, Blob) else blob
        if cid := ref.link if isinstance(ref, Content) else ref:
            url = (
                f"https://cdn.bsky.app/img/feed_fullsize/plain/{author}/{cid}@jpeg"
                if kind == "photo"
                else f"https://video.bsky.app/watch/{author}/{cid}/playlist.m3u8"
            )
            ids.append(f"bluesky:{cid}")
            out.add(Media(richness=FULL, id=ids[-1], kind=kind, url=url, alt=alt))
    return ids

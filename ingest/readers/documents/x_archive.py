"""The archive that X gives an account's owner. Only its public posts and the account's name are read."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from ingest.files import File
from ingest.ids import handle_id
from ingest.json_records import read_records, sample
from ingest.output import BadRecordError, Output
from ingest.reader import Reader
from ingest.readers.documents import x_v1
from ingest.readers.documents.times import parse_time
from ingest.readers.documents.x_posts import (
    RETWEET_PREFIX,
    STATUS_LINK,
    Id,
    add_handle,
    id_of,
    is_cut,
)
from ingest.rows import Amplification, Post

_HEADER = re.compile(r"\s*window\.YTD\.(tweet|note_tweet|account)s?\.part(\d+)")
_NOT_A_LABEL = re.compile(r"note.tweets?|tweets?|account|part\d+|\.js(on)?$|[\W_]")
_LEADING_MENTIONS = re.compile(r"^(@\w+\s+)*")
_COMPARED_CHARACTERS = 100


class Owner(Struct, rename="camel"):
    account_id: Id = None
    username: str | None = None
    account_display_name: str | None = None
    created_at: str | None = None


class AccountRecord(Struct):
    account: Owner


class NoteAddress(Struct, rename="camel"):
    short_url: str | None = None
    expanded_url: str | None = None


class NoteMention(Struct, rename="camel"):
    screen_name: str


class NoteBody(Struct):
    text: str
    urls: list[NoteAddress] = []
    mentions: list[NoteMention] = []
    hashtags: list[x_v1.Tag] = []


class Note(Struct, rename="camel"):
    created_at: str
    core: NoteBody


class NoteRecord(Struct, rename="camel"):
    note_tweet: Note


class Edits(Struct, rename="camel"):
    edit_tweet_ids: list[Id] = []
    initial: Edits | None = None
    edit: Edits | None = None
    edit_control_initial: Edits | None = None


class Tweet(x_v1.Tweet):
    edit_info: Edits | None = None
    tweet: Tweet | None = None  # newer archives wrap each one


class _Archive:
    def __init__(self) -> None:
        self.owner: x_v1.User | None = None
        self.notes: defaultdict[int, list[NoteBody]] = defaultdict(list)  # by second
        self.used_notes: set[int] = set()
        self.retweeted: Counter[str] = Counter()

    def read(self, files: Sequence[File], out: Output) -> None:
        for file in _of_kind("account", files):
            read_records(file, AccountRecord, self._keep_owner, out)
        for file in _of_kind("note_tweet", files):
            read_records(file, NoteRecord, self._keep_note, out)
        for file in _of_kind("tweet", files):
            read_records(file, Tweet, self._add_tweet, out)
        for _ in range(sum(map(len, self.notes.values())) - len(self.used_notes)):
            cause = "a long text whose post is not here; import it together with the archive's tweets.js"
            out.skip(_of_kind("note_tweet", files)[0], None, cause)
        if self.owner and (owner_id := id_of(self.owner.id_str)):
            for target, count in self.retweeted.items():
                if target != owner_id:
                    out.add(Amplification(source=owner_id, target=target, count=count))

    def _keep_owner(self, record: AccountRecord, out: Output) -> None:
        owner = record.account
        self.owner = x_v1.User(
            id_str=owner.account_id,
            screen_name=owner.username,
            name=owner.account_display_name,
            created_at=owner.created_at,
        )

    def _keep_note(self, record: NoteRecord, out: Output) -> None:
        if not (time := parse_time(record.note_tweet.created_at)):
            raise BadRecordError("a long text without the time that ties it to its post")
        self.notes[int(time.timestamp())].append(record.note_tweet.core)

    def _add_tweet(self, record: Tweet, out: Output) -> None:
        tweet = record.tweet or record
        tweet.user = self.owner
        if info := tweet.edit_info:
            edits = (info.edit and info.edit.edit_control_initial) or info.initial
            tweet.edit_history = x_v1.EditHistory(edits.edit_tweet_ids) if edits else None
        text = tweet.full_text or tweet.text or ""
        retweeted = RETWEET_PREFIX.match(text)
        if not retweeted:
            self._lengthen(tweet, text)
            tweet.quoted_status_id = _linked_post(tweet)
        post = x_v1.required_post(tweet, tweet.created_at, out)
        if retweeted and not post.reply_to:
            self._mark_retweet(post, tweet, retweeted[1], out)
        elif not tweet.extended_tweet and is_cut(text):
            post.text_cut = True
        out.add(post)
        out.note("archive posts without an author, because account.js is not beside them", not self.owner)

    def _mark_retweet(self, post: Post, tweet: Tweet, handle: str, out: Output) -> None:
        """The archive names the account that was retweeted, but not the post."""
        post.is_retweet, post.mentions, post.retweet_count = True, [], None
        target = _ids_by_handle(tweet).get(handle.lower()) or handle_id("x", handle)
        add_handle(target, handle, post.seen_at, out)
        self.retweeted[target] += 1

    def _lengthen(self, tweet: Tweet, text: str) -> None:
        """A long text shares no id with its post: only its time, to a second, and its opening."""
        if not (self.notes and (time := parse_time(tweet.created_at))):
            return
        second = int(time.timestamp())
        nearby = (note for shift in (0, -1, 1) for note in self.notes.get(second + shift, ()))
        if not (note := next((n for n in nearby if _opening(n.text) == _opening(html.unescape(text))), None)):
            return
        self.used_notes.add(id(note))
        short = tweet.entities or x_v1.Entities()
        known = _ids_by_handle(tweet)
        mentions = [
            x_v1.Mention(id_str=known.get(mention.screen_name.lower()), screen_name=mention.screen_name)
            for mention in note.mentions
        ]
        entities = x_v1.Entities(
            hashtags=note.hashtags,
            urls=[x_v1.Address(link.short_url, link.expanded_url) for link in note.urls],
            user_mentions=(short.user_mentions or []) + mentions,
        )
        tweet.extended_tweet = x_v1.Body(
            note.text.replace("&", "&amp;"), entities, tweet.extended_entities or short
        )


def _opening(text: str) -> str:
    words = re.sub(r"https://t\.co/\w*|\s", "", _LEADING_MENTIONS.sub("", text))
    return words[:_COMPARED_CHARACTERS]


def _ids_by_handle(tweet: Tweet) -> dict[str, str | None]:
    mentions = (tweet.entities and tweet.entities.user_mentions) or []
    return {(mention.screen_name or "").lower(): id_of(mention.id_str) for mention in mentions}


def _linked_post(tweet: Tweet) -> str | None:
    """An archive shows a quote only as a link to the quoted post; of several, X embeds the last."""
    entities = (tweet.extended_tweet or tweet).entities
    for link in reversed((entities and entities.urls) or []):
        status = STATUS_LINK.match(link.expanded_url or "")
        if status and not status["media"] and status["id"] != id_of(tweet.id_str):
            return status["id"]
    return None


def _part(file: File) -> tuple[str, ...] | None:
    """The kind and number that a file declares. People also cut that line off to get plain JSON."""
    if header := _HEADER.match(file.head_text(200)):
        return header.groups()
    is_posts = any(isinstance(r.get("tweet"), dict) and "full_text" in r["tweet"] for r in sample(file))
    return ("tweet", file.name) if is_posts else None


def _of_kind(kind: str, files: Sequence[File]) -> list[File]:
    return [file for file in files if (part := _part(file)) and part[0] == kind]


def _read(files: Sequence[File], out: Output) -> None:
    folders = defaultdict(list)
    for file in files:
        folders[file.folder].append(file)
    for together in folders.values():
        # Two people's files may share a folder, as ann-tweets.js and bob-tweets.js do.
        labelled = defaultdict(list)
        for file in together:
            labelled[_NOT_A_LABEL.sub("", file.basename.lower())].append(file)
        is_one = len(labelled.keys() - {""}) <= 1 and len(set(map(_part, together))) == len(together)
        for archive in [together] if is_one else labelled.values():
            _Archive().read(archive, out)


READER = Reader("X archive", lambda files: [file for file in files if _part(file)], _read)

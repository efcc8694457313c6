"""Telegram Desktop's result.json, of one chat or a whole account. Only public channels and groups."""

from collections import Counter
from typing import Any

from msgspec import UNSET, Struct, UnsetType, field

from ingest.ids import handle_id
from ingest.json_records import NO_ID, convert_each, json_reader
from ingest.output import BadRecordError, Output
from ingest.readers.documents.times import from_epoch
from ingest.rows import FULL, REFERENCE, Account, Amplification, Media, Post, Time

_PUBLIC = ("public_channel", "public_supergroup")
_MEDIA_KINDS = {
    "video_file": "video", "video_message": "video", "animation": "gif",
    "audio_file": "audio", "voice_message": "audio",
}  # fmt: skip

Peer = int | str | None


class Span(Struct):
    type: str = "plain"
    text: str = ""
    href: str | None = None
    user_id: int | None = None


class Poll(Struct):
    question: str = ""


class Message(Struct):
    id: int | None = None
    type: str = "message"
    date: str | None = None
    date_unixtime: int | None = None
    edited_unixtime: int | None = None
    sender: str | None = field(default=None, name="from")
    from_id: Peer = None
    text: str | list[str | Span] = ""
    poll: Poll | None = None
    reply_to_message_id: int | None = None
    reply_to_peer_id: str | None = None
    forwarded_from: str | UnsetType | None = UNSET  # null when the source has been deleted
    forwarded_from_id: Peer = None
    photo: str | None = None
    file: str | None = None
    media_type: str = ""


class Chat(Struct):
    id: Peer = None
    type: str | None = None
    messages: list[Message] | None = None


class Chats(Struct):
    chats: list[Chat] = field(default_factory=list, name="list")


class Export(Chat):
    chats: Chats | None = None
    left_chats: Chats | None = None


def _add_export(export: Export, out: Output) -> None:
    lists = [held.chats for held in (export.chats, export.left_chats) if held]
    chats = [chat for held in lists for chat in held] if lists else [export]
    _add_forwards([m for chat in chats if chat.id and chat.type in _PUBLIC for m in chat.messages or ()], out)
    convert_each(chats, _add_chat, out)


def _add_forwards(messages: list[Message], out: Output) -> None:
    """A forward names the account that it came from, but not the message."""
    seen_at, pairs = _latest(messages), ((_peer(m.from_id), _peer(m.forwarded_from_id)) for m in messages)
    for (source, target), count in Counter(pairs).items():
        if source and target and source != target:
            out.add(Amplification(seen_at=seen_at, source=source, target=target, count=count))


def _latest(messages: list[Message]) -> Time:
    """An export is no earlier than its last message."""
    return from_epoch(max((message.date_unixtime or 0 for message in messages), default=0))


def _add_chat(chat: Chat, out: Output) -> None:
    if chat.type not in _PUBLIC:
        raise BadRecordError("a chat that is not a public channel or group")
    if not chat.id:
        raise BadRecordError("a chat without its id")
    messages = [message for message in chat.messages or () if message.type != "service"]
    notices = {message.id for message in chat.messages or () if message.type == "service"}
    out.note("Telegram service messages, which are no posts", len(notices))
    named_at = _latest(messages)  # names are those at the time of the export
    names = {_peer(m.forwarded_from_id): (m.forwarded_from or None, REFERENCE) for m in messages}
    names |= {_peer(m.from_id): (m.sender, FULL) for m in messages}
    for peer, (name, richness) in names.items():
        if peer:
            out.add(Account(richness=richness, seen_at=named_at, id=peer, platform="telegram", name=name))
    convert_each(messages, lambda message, out: _add_message(message, str(chat.id), notices, out), out)


def _add_message(message: Message, chat: str, notices: set[int | None], out: Output) -> None:
    if message.id is None:
        raise BadRecordError(NO_ID)
    parts = message.text if isinstance(message.text, list) else [message.text]
    spans = [Span(text=part) if isinstance(part, str) else part for part in parts]
    created_at = from_epoch(message.date_unixtime)
    post = Post(
        richness=FULL,
        seen_at=from_epoch(message.edited_unixtime),
        id=f"telegram:{chat}/{message.id}",
        platform="telegram",
        author_id=_peer(message.from_id),
        text="".join(span.text for span in spans) or (message.poll.question if message.poll else None),
        created_at=created_at or message.date,
        time_doubtful=not created_at,
        is_retweet=message.forwarded_from is not UNSET or None,
        hashtags=[span.text for span in spans if span.type == "hashtag"],
        links=[span.href or span.text for span in spans if span.type in ("link", "text_link")],
    )
    parent = message.reply_to_message_id
    # In a forum, every message answers the notice that opened its topic.
    if parent and (message.reply_to_peer_id or parent not in notices):
        post.reply_to = f"telegram:{(message.reply_to_peer_id or chat).removeprefix('channel')}/{parent}"
        out.add(Post(richness=REFERENCE, id=post.reply_to, platform="telegram"))
    if message.photo or message.file:
        kind = "photo" if message.photo else _MEDIA_KINDS.get(message.media_type, "file")
        post.media = [post.id]
        out.add(Media(richness=FULL, id=post.id, kind=kind))
    if not (post.text or post.reply_to or post.media or post.is_retweet):
        raise BadRecordError("a message with no text, file or parent")
    if not post.is_retweet:
        mentioned = (_add_mention(span, created_at, out) for span in spans)
        post.mentions = list(dict.fromkeys(filter(None, mentioned)))
    out.note("Telegram times in the exporter's unknown zone, kept and marked doubtful", not created_at)
    out.add(post)


def _add_mention(span: Span, seen_at: Time, out: Output) -> str | None:
    if span.type == "mention":
        handle, account_id = span.text.removeprefix("@"), handle_id("telegram", span.text)
    elif span.user_id:
        handle, account_id = None, f"telegram:user{span.user_id}"
    else:
        return None
    out.add(Account(richness=REFERENCE, seen_at=seen_at, id=account_id, platform="telegram", handle=handle))
    return account_id


def _peer(peer: Peer) -> str | None:
    return f"telegram:{peer}" if peer else None


def _recognises(record: dict[str, Any]) -> bool:
    lists = (record.get(key) for key in ("chats", "left_chats"))
    is_account = any(isinstance(held, dict) and "list" in held for held in lists)
    return is_account or record.keys() >= {"type", "id", "messages"}


READER = json_reader("Telegram Desktop", _recognises, Export, _add_export)

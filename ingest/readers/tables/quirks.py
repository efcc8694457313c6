"""Each tool's own conventions, turned into the plain fields that `posts` reads."""

import re
from typing import Any

import msgspec
import polars as pl

from ingest.files import File
from ingest.readers.tables.cells import flag, with_fields

_LANGUAGES = {
    "Arabic": "ar", "Dutch": "nl", "English": "en", "French": "fr", "German": "de", "Italian": "it",
    "Portuguese": "pt", "Russian": "ru", "Serbian": "sr", "Spanish": "es", "Swedish": "sv", "Ukrainian": "uk",
}  # fmt: skip


def twarc_csv(frame: pl.DataFrame, file: File) -> pl.DataFrame:
    parents = {"retweet_of": "retweeted", "reply_to": "replied_to", "quote_of": "quoted"}
    frame = with_fields(
        frame,
        "long_text",
        "name",
        "description",
        "references",
        "versions",
        "links",
        "mentions",
        "attachments",
        *parents,
    )
    prose = pl.col("text", "long_text", "description")
    # Early versions write text as JSON strings; later ones escape only line ends.
    is_json = frame.select(pl.all_horizontal(prose.str.contains(r'^".*"$').all())).item()
    decoded = (
        prose.str.json_path_match("$").fill_null(prose)
        if is_json
        else prose.str.replace_all(r"\n", "\n", literal=True)
    )
    item = pl.element().struct
    links = _objects("links", "unwound_url", "expanded_url", "url").list.eval(
        pl.coalesce(item.field("unwound_url"), item.field("expanded_url"), item.field("url"))
    )
    mentions = _objects("mentions", "id", "username").list.eval(
        pl.coalesce(item.field("id"), "@" + item.field("username"))
    )
    media = _objects("attachments", "media_key", "type", "url", "preview_image_url", "alt_text").list.eval(
        pl.struct(
            id=item.field("media_key"),
            kind=item.field("type").replace("animated_gif", "gif"),
            url=pl.coalesce(item.field("url"), item.field("preview_image_url")),
            alt=item.field("alt_text"),
        )
    )
    versions = pl.col("versions").str.extract_all(r"\d+")
    return frame.with_columns(decoded).with_columns(
        *(
            pl.col(field).fill_null(pl.col("references").str.json_path_match(f"$[?(@.type == '{kind}')].id"))
            for field, kind in parents.items()
        ),
        text=pl.coalesce("long_text", "text"),
        links=pl.coalesce(links.list.join(" "), "links"),
        mentions=pl.coalesce(mentions.list.join(" "), "mentions"),
        attachments=media.list.filter(item.field("id").is_not_null()),
        edit_of=versions.list.first(),
        versions=versions,
    )


def _objects(field: str, *keys: str) -> pl.Expr:
    """Some keys of a cell's JSON list of objects; null if it holds anything else."""
    shape: Any = msgspec.defstruct("Item", [(key, str | None, None) for key in keys])
    decode = msgspec.json.Decoder(list[shape]).decode

    def fits(cell: str) -> bool:
        try:
            return bool(decode(cell))
        except msgspec.DecodeError, RecursionError:
            return False

    # Polars would fail the whole column for one cell that a spreadsheet has cut short.
    sound = pl.when(pl.col(field).map_elements(fits, pl.Boolean)).then(field)
    return sound.str.json_decode(pl.List(pl.Struct(dict.fromkeys(keys, pl.String))))


def twarc_v1(frame: pl.DataFrame, file: File) -> pl.DataFrame:
    is_retweet = pl.col("type").str.to_lowercase().eq_missing("retweet")
    return with_fields(frame, "original_text").with_columns(
        retweet_of=pl.when(is_retweet).then("parent"),
        quote_of=pl.when(~is_retweet).then("parent"),
        text=pl.coalesce(pl.when(is_retweet).then("original_text"), "text"),
    )


def four_cat(frame: pl.DataFrame, file: File) -> pl.DataFrame:
    """4CAT names the root of a reply's thread, not the post that it answers."""
    is_reply = flag(pl.col("is_reply"))
    return with_fields(frame, "is_reply").with_columns(
        reply_to=pl.when(is_reply).then("thread"), reply_inferred=is_reply.cast(pl.String)
    )


def information_operations(frame: pl.DataFrame, file: File) -> pl.DataFrame:
    """Small accounts have one hash in place of their id and both names."""
    names = pl.col("handle", "name")
    return with_fields(frame, "handle", "name").with_columns(
        pl.when(names != pl.col("author_id")).then(names)
    )


def coortweet(frame: pl.DataFrame, file: File) -> pl.DataFrame:
    """The shared object is a retweeted post, unless it is plainly a link or a hashtag."""
    shared = pl.col("object")
    is_link, is_hashtag = shared.str.contains(r"^(https?://|www\.)"), shared.str.starts_with("#")
    # A post has a row for each thing that it shares.
    return frame.with_columns(
        retweet_of=pl.when(~is_link & ~is_hashtag).then(shared),
        links=shared.filter(is_link).str.join(" ").over("id").replace("", None),
        hashtags=shared.filter(is_hashtag).str.join(" ").over("id").replace("", None),
    )


def five_thirty_eight(frame: pl.DataFrame, file: File) -> pl.DataFrame:
    return with_fields(frame, "language").with_columns(
        # Text that begins with @ was put in quotes to keep spreadsheets from running it.
        text=pl.col("text").str.replace(r"(?s)^'(@.*)'$", "$1"),
        is_retweet=pl.col("type").is_in(["R", "RETWEET"]).cast(pl.String),
        lang=pl.col("language").replace_strict(_LANGUAGES, default=None, return_dtype=pl.String),
    )


def tweepfake(frame: pl.DataFrame, file: File) -> pl.DataFrame:
    split = re.search(r"(?<![a-z])(train|validation|dev|test)(?![a-z])", file.basename.lower())
    by_type = pl.col("type").str.to_lowercase().replace("bot", "others")
    label = pl.coalesce(pl.col("class").str.to_lowercase(), by_type)
    return with_fields(frame, "class", "type").with_columns(
        label_generated=pl.when(label.is_in(["human", "gpt2", "rnn", "others"])).then(label),
        fold=pl.lit(split[1].replace("validation", "dev") if split else None, pl.String),
    )

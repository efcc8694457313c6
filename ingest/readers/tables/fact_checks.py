"""Published fact-checks and Community Notes. Neither sets a verdict."""

from collections.abc import Iterable

import polars as pl

from ingest.ids import fact_check_id
from ingest.readers.tables.cells import with_fields
from ingest.readers.tables.source import Source
from ingest.rows import REFERENCE, FactCheck, Post

_ENTITIES = {"&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#39;": "'", "&apos;": "'"}


def read_fact_checks(sources: Iterable[Source]) -> None:
    as_given = ("claim", "url", "title", "rating", "lang")
    for source in sources:
        for frame in source.batches():
            frame = with_fields(frame, "text", "publisher", *as_given)
            frame = source.refuse(
                frame,
                pl.col("claim").is_null() & pl.col("title").is_null(),
                pl.lit("a fact-check needs a claim or a title"),
            )
            keys = frame.select("url", "claim", "title", "rating")
            site = pl.col("url").str.extract(r"^https?://(?:www\.)?([^/]+)")
            # FACTCK.BR has lost the slashes of its publishers' addresses, and writes "Empty" for no text.
            is_address = pl.col("publisher").str.contains("^https?:").fill_null(True)
            checks = frame.select(
                *as_given,
                source.times(frame, "created_at"),
                id=pl.Series([fact_check_id(*key) for key in keys.iter_rows()], dtype=pl.String),
                kind=pl.lit("fact-check"),
                text=pl.col("text").replace("Empty", None),
                publisher=pl.when(is_address).then(site).otherwise("publisher"),
            )
            source.out.add_frame(FactCheck, checks)


def read_notes(sources: Iterable[Source]) -> None:
    for source in sources:
        for frame in source.batches():
            frame = with_fields(_with_ids(frame, source, "note", "post"), "rating")
            notes = frame.select(
                source.times(frame, "created_at"),
                **_note(),
                text=pl.col("text").str.replace_many(_ENTITIES),
                rating=pl.col("rating").str.to_uppercase(),
                post_ids=pl.concat_list("post"),
            )
            source.out.add_frame(FactCheck, notes)
            source.out.add_frame(
                Post, frame.select(id="post", platform=pl.lit("x"), richness=REFERENCE).unique()
            )


def read_note_statuses(sources: Iterable[Source]) -> None:
    """A status is a poor copy of its note, so the merge rule joins them, whichever is imported first."""
    for source in sources:
        for frame in source.batches():
            frame = _with_ids(frame, source, "note")
            statuses = frame.select(
                source.times(frame, "seen_at"),
                **_note(),
                status=pl.col("status").str.to_uppercase(),
                richness=REFERENCE,
            )
            source.out.add_frame(FactCheck, statuses)


def note_ratings(sources: Iterable[Source]) -> None:
    for source in sources:
        source.out.note(
            "files of Community Notes ratings, not imported: the status history holds their outcome"
        )


def _note() -> dict[str, pl.Expr]:
    return {"id": "community-note:" + pl.col("note"), "kind": pl.lit("community-note")}


def _with_ids(frame: pl.DataFrame, source: Source, *fields: str) -> pl.DataFrame:
    for field in fields:
        frame = source.refuse_rounded(frame, field, field)
        is_number = pl.col(field).str.contains(r"^\d+$").fill_null(False)
        frame = source.refuse(frame, ~is_number, pl.lit(f"the {field} id is missing or is not a number"))
    return frame

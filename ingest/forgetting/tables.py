"""Rewrites one import without what has been forgotten. It can be repeated after a crash at any point."""

import uuid
from pathlib import Path

import polars as pl

from core.atomic import replacing
from ingest import links
from ingest.forgetting.register import Register
from ingest.normalise import REFERENCES
from ingest.rows import REFERENCE, ROWS, Account, Amplification, Follow, Hashtag, Link, Media, Post, Row
from ingest.store import scan

_POINTERS = REFERENCES | {Post: REFERENCES[Post] | {"author_id": Account}}
_ATTACHED = (Link, Media, Hashtag)  # these exist only for the posts that carry them

Ids = dict[type[Row], list[str]]


def scrub_tables(folder: Path, register: Register) -> None:
    """A pointer to a forgotten post gets a marker in its place, so that a reply stays a reply."""
    gone: Ids = {
        Post: register.among("post", _named(folder, Post)),
        Account: register.among("account", _named(folder, Account)),
        Link: _redacted(register, _named(folder, Link)),
        Media: _redacted(register, _named(folder, Media)),
    }
    is_gone = {row: _is_gone(row, gone) for row in ROWS}
    stays = {row: ~test for row, test in is_gone.items()}
    orphans = {
        row: _pointed_at(folder, row, is_gone).join(_pointed_at(folder, row, stays), on="id", how="anti")
        for row in (Post, Account, *_ATTACHED)
    }
    unwanted = is_gone | {
        row: is_gone[row]
        | (
            pl.col("id").is_in(ids.collect()["id"].implode())
            & (pl.col("richness").eq(REFERENCE) | (row in _ATTACHED))
        )
        for row, ids in orphans.items()
    }
    cited = _pointed_at(folder, Post, stays).filter(pl.col("id").is_in(gone[Post])).unique().collect()["id"]
    markers = {post_id: register.marker(post_id) for post_id in cited}
    if markers:
        stubs = pl.DataFrame({"id": list(markers.values())})
        stubs = stubs.with_columns(richness=pl.lit(REFERENCE, pl.Int64), unavailable=True)
        _write(folder / Post.table / f"markers-{uuid.uuid4().hex}.parquet", stubs)
    # Posts go last, because only they tell what else has to go.
    for row in reversed(ROWS):
        for part in sorted((folder / row.table).glob("*.parquet")):
            held = pl.read_parquet(part, glob=False)
            kept = _cleaned(row, held.filter(~unwanted[row]), gone, markers, register)
            if kept.is_empty():
                part.unlink()
            elif not kept.equals(held):
                _write(part, kept)


def _is_gone(row: type[Row], gone: Ids) -> pl.Expr:
    if row in (Follow, Amplification):
        return pl.any_horizontal(pl.col("source", "target").is_in(gone[Account]))
    return pl.col("id").is_in(gone[row]) if row in gone else pl.col("richness").is_null()


def _named(folder: Path, target: type[Row]) -> pl.Series:
    """Pointers count too: after a crash, they may have outlived their row."""
    pointed = _pointed_at(folder, target, dict.fromkeys(ROWS, pl.lit(True)))
    return pl.concat([scan([folder], target).select("id"), pointed]).unique().collect()["id"]


def _pointed_at(folder: Path, target: type[Row], chosen: dict[type[Row], pl.Expr]) -> pl.LazyFrame:
    ids = pl.concat(
        scan([folder], row).filter(chosen[row]).select(id=pl.concat_list(column).explode().drop_nulls())
        for row, pointers in _POINTERS.items()
        for column in pointers
        if pointers[column] is target
    )
    return ids.select(id=links.canonical(pl.col("id"))) if target is Link else ids


def _redacted(register: Register, addresses: pl.Series) -> list[str]:
    return addresses.filter(register.redact_column(addresses) != addresses).to_list()


def _cleaned(
    row: type[Row], rows: pl.DataFrame, gone: Ids, markers: dict[str, str], register: Register
) -> pl.DataFrame:
    def cleaned(column: pl.Series) -> pl.Series:
        target, is_list = _POINTERS.get(row, {}).get(column.name), column.dtype == pl.List
        if target is Post:
            return column.list.eval(pl.element().replace(markers)) if is_list else column.replace(markers)
        if is_list and target is not Hashtag:
            items = column.explode().drop_nulls().unique()
            dropped = gone[Account] if target is Account else _redacted(register, items)
            return column.list.filter(~pl.element().is_in(dropped))
        # A post's or an account's own address may resemble a forgotten one, but is someone else's.
        own = (*row.key, "handle", *(["url"] if row is Post else []))
        is_text = column.dtype == pl.String and not target and column.name not in own
        return register.redact_column(column) if is_text else column

    return pl.DataFrame([cleaned(column) for column in rows])


def _write(part: Path, rows: pl.DataFrame) -> None:
    part.parent.mkdir(exist_ok=True)
    with replacing(part) as draft:
        rows.write_parquet(draft, compression="lz4", statistics=False)

"""Accounts that are confirmed to have spread two or more untrue claims."""

from pathlib import Path

import polars as pl
from filelock import FileLock

from analysis.snapshot import Snapshot
from analysis.spread.batches import in_batches
from analysis.views import digest
from core.atomic import replacing
from core.case import Case
from graph_models.graph import Graph, Record
from graph_models.queries import repeaters as queries
from graph_models.queries.cards import window

_latest: dict[str, pl.DataFrame] = {}  # one ranking, by what it was made from


def repeat_spreaders(case: Case, graph: Graph, page: int, among: list[str] | None = None) -> list[Record]:
    """With one row more if a page follows."""
    ranked, rows = _ranking(case, graph), window(page)
    if among is not None:
        ranked = ranked.filter(pl.col("id").is_in(among))
    shown = ranked.slice(rows["skip"], rows["limit"] + 1)
    cards = queries.cards(graph, shown["id"].to_list())
    return [cards[row["id"]] | row for row in shown.to_dicts() if row["id"] in cards]


def prepare_repeaters(case: Case, graph: Graph) -> None:
    _spreaders(graph, _file(case, graph), queries.untrue_claims(graph))


def _file(case: Case, graph: Graph) -> Path:
    return Snapshot(case, graph).folder / "spreaders.parquet"


def _ranking(case: Case, graph: Graph) -> pl.DataFrame:
    """By the verdicts that stand at this moment, so that nobody stays listed for one that was withdrawn."""
    path, claims = _file(case, graph), queries.untrue_claims(graph)
    state = digest(str(path), *claims)
    with FileLock(path.with_suffix(".lock")):
        if state not in _latest:
            _latest.clear()
            _latest[state] = _ranked(_spreaders(graph, path, claims))
        return _latest[state]


def _ranked(spreaders: pl.DataFrame) -> pl.DataFrame:
    before = pl.col("before_check")
    return (
        spreaders.lazy()
        .group_by("id")
        .agg(
            pl.len().alias("claims"),
            pl.col("reach").sum(),
            before.sum(),
            after_check=(~before).sum(),
            # It takes two posts, since a case may hold one claim under two wordings.
            several=pl.col("first_post").min() != pl.col("first_post").max(),
        )
        .filter("several")
        .drop("several")
        .sort("claims", "reach", "id", descending=[True, True, False])
        .collect()
    )


def _spreaders(graph: Graph, path: Path, claims: pl.DataFrame) -> pl.DataFrame:
    """The file spares reading again those claims whose spread is still from the same run."""
    kept = pl.read_parquet(path, glob=False) if path.exists() else queries.spreaders(graph, [])
    kept = kept.join(claims, on=["claim", "run"], how="semi")
    missing = claims.filter(~pl.col("claim").is_in(kept["claim"].unique().implode()))
    if missing.is_empty():
        return kept
    read = (queries.spreaders(graph, some["claim"].to_list()) for some in in_batches(missing, "spreaders"))
    spreaders = pl.concat([kept, *read])
    with replacing(path) as draft:
        spreaders.write_parquet(draft, compression="lz4")
    return spreaders

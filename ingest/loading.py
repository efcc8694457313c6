"""Brings the graph in line with the store of imports, by merging again every id that a change touches."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from core.case import Case
from core.progress import Progress
from core.scratch import scratch_folder
from core.storage import Storage
from graph_models import case_node
from graph_models.bulk import bulk_load
from graph_models.decided import apply_decisions
from graph_models.graph import Graph
from graph_models.piece import Piece
from graph_models.server.home import Neo4jHome
from graph_models.writer import empty_graph, write_pieces
from ingest.forgetting.erasing import finish_forgetting
from ingest.merge import merge
from ingest.rows import ROWS, Post
from ingest.shape import shape
from ingest.store import ImportStore, scan

BUCKET_COPIES = 500_000  # merged at a time, which bounds memory
BULK_FROM_POSTS = 20_000  # below this, starting the offline importer costs more than it saves


def load_new_store(case: Case, home: Neo4jHome, progress: Progress) -> None:
    """Call before starting a server that has no store yet."""
    store = ImportStore(case)
    with store.lock:
        store.admit_arrivals()
        finish_forgetting(case, progress)
        store.mark_all_pending()
        if _length(scan(store.folders(), Post)) >= BULK_FROM_POSTS:
            with scratch_folder(case) as scratch:
                bulk_load(
                    home, _pieces(store.folders(), store.folders(), scratch, progress), scratch, progress
                )
            store.settle()


def load_changes(case: Case, graph: Graph, progress: Progress) -> None:
    store = ImportStore(case)
    with store.lock:
        store.admit_arrivals()
        if store.changed_folders() or store.needs_rebuild:
            with case_node.changing_data(graph), scratch_folder(case) as scratch:
                if store.needs_rebuild:
                    _start_afresh(case, graph, store, progress)
                pieces = _pieces(store.folders(), store.changed_folders(), scratch, progress)
                write_pieces(graph, pieces, scratch, progress)
                apply_decisions(case, graph, again=True)
            store.settle()
        _record_imports(store, graph)


def prepare_graph(case: Case, graph: Graph) -> None:
    """Call once a server answers, before anything else uses it."""
    store = ImportStore(case)
    if not graph.read("MATCH (n) RETURN 1 LIMIT 1"):  # new, or emptied over Bolt
        store.mark_all_pending()
    case_node.prepare(graph)
    apply_decisions(case, graph)
    _record_imports(store, graph)


def _start_afresh(case: Case, graph: Graph, store: ImportStore, progress: Progress) -> None:
    finish_forgetting(case, progress)
    store.mark_all_pending()
    progress("Emptying the graph")
    empty_graph(graph, is_own_server=(case.path / "neo4j" / "data").exists())
    # Only now, since until the graph was empty a page could fill them again.
    for name in ("cache", "results", "search/runs"):
        Storage(case).drop(case.path / name)


def _record_imports(store: ImportStore, graph: Graph) -> None:
    imports = [
        {"id": m.id, "sha256": m.sha256, "name": m.name, "synthetic": m.report.synthetic}
        for m in store.manifests()
    ]
    case_node.record_imports(graph, imports)


def _pieces(kept: list[Path], changed: list[Path], scratch: Path, progress: Progress) -> Iterator[Piece]:
    for row in ROWS:
        key = row.key[0]
        touched = scan(changed, row).select(key)
        if not (count := -(-_length(touched) // BUCKET_COPIES)):
            continue
        copies = scan([folder for folder in kept if folder in changed], row)
        if others := [folder for folder in kept if folder not in changed]:
            # As a filter it reaches the Parquet reader, which then decodes only the ids of other rows.
            ids = touched.unique().collect(engine="streaming").to_series()
            copies = pl.concat([copies, scan(others, row).filter(pl.col(key).is_in(ids.implode()))])
        buckets = zip(
            _buckets(touched, key, count, scratch / f"{row.table}-ids"),
            _buckets(copies, key, count, scratch / row.table),
            strict=True,
        )
        for number, (keys, some) in enumerate(buckets):
            progress(f"Merging {row.table.replace('_', ' ')}", number / count)
            yield shape(row, keys.to_series().unique(), merge(row, some))


def _buckets(rows: pl.LazyFrame, key: str, count: int, spill: Path) -> Iterator[pl.DataFrame]:
    """Splits by key, so that all copies of one thing meet in one bucket."""
    if count == 1:
        yield rows.collect(engine="streaming")
        return
    partitions = pl.PartitionBy(spill, key={"bucket": pl.col(key).hash() % count}, include_key=False)
    rows.sink_parquet(partitions, compression="lz4", statistics=False, mkdir=True)
    for number in range(count):
        parts = list(spill.glob(f"bucket={number}/*.parquet"))
        yield pl.read_parquet(parts, glob=False, hive_partitioning=False) if parts else rows.clear().collect()
        for part in parts:
            part.unlink()


def _length(frame: pl.LazyFrame) -> int:
    return int(frame.select(pl.len()).collect().item())

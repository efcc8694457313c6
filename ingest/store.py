"""The imports that a case keeps: the truth from which its graph is made.

imports/<sha256>/    manifest.json, skipped.jsonl, a folder of Parquet files for each table,
                     and `pending` until the graph has caught up
imports/arriving/*/  a new import, for the moment in which it takes the place of an earlier reading
imports/retired/*/   tables that were undone or read again, until the graph has caught up
imports/rebuild      present while the graph has to be emptied and made again
"""

import shutil
import uuid
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
import polars as pl
from filelock import FileLock

from core.atomic import flush
from core.case import Case
from core.errors import InputError, NotFoundError
from core.wording import counted
from ingest.output import ReadOptions
from ingest.report import Report
from ingest.rows import REFERENCE, Account, Claim, FactCheck, Post, Row, columns

MANIFEST = "manifest.json"
SKIPPED = "skipped.jsonl"
LISTING = "files.sha256"
_PENDING = "pending"
_ID_LENGTH = 12
_COUNTED: dict[str, type[Row]] = {"tweets": Post, "users": Account, "claims": Claim, "fact_checks": FactCheck}


class Manifest(msgspec.Struct):
    sha256: str
    name: str
    imported_at: datetime
    reader_version: str
    options: ReadOptions
    report: Report
    counts: dict[str, int]

    @property
    def id(self) -> str:
        return self.sha256[:_ID_LENGTH]

    @property
    def summary(self) -> str:
        skipped = f"; {counted(self.report.skipped, 'record')} skipped" if self.report.skipped else ""
        return f"{describe_counts(self.counts)}{skipped}."

    def as_json(self) -> dict[str, Any]:
        identity = {"id": self.id, "name": self.name, "sha256": self.sha256, "summary": self.summary}
        when = {"imported_at": self.imported_at.isoformat(timespec="seconds")}
        return identity | when | self.counts | dict(msgspec.to_builtins(self.report))


class ImportStore:
    def __init__(self, case: Case) -> None:
        self.path = case.folder("imports")
        self._retired = case.folder("imports", "retired")
        self._arriving = case.folder("imports", "arriving")
        self._rebuild = self.path / "rebuild"
        # Held by whoever changes the folders or brings the graph in line with them.
        self.lock = FileLock(self.path / "lock", is_singleton=True)

    def folders(self) -> list[Path]:
        return sorted(manifest.parent for manifest in self.path.glob(f"*/{MANIFEST}"))

    def manifests(self) -> list[Manifest]:
        return sorted(map(read_manifest, self.folders()), key=lambda manifest: manifest.imported_at)

    def find(self, wanted: str) -> Manifest:
        """By id, SHA-256 or name."""
        found = [m for m in self.manifests() if wanted in (m.id, m.sha256, m.name)]
        if not found:
            raise NotFoundError(f"No import is called {wanted}. `whospread imports` lists them.")
        if len(found) > 1:
            raise InputError(
                f"Several imports are called {wanted}: {', '.join(m.id for m in found)}. Name one."
            )
        return found[0]

    def skipped_list(self, manifest: Manifest) -> Path:
        return self.path / manifest.sha256 / SKIPPED

    def combined_counts(self, manifests: list[Manifest]) -> dict[str, int]:
        if len(manifests) == 1:
            return manifests[0].counts
        return count_collected([self.path / manifest.sha256 for manifest in manifests])

    def changed_folders(self) -> list[Path]:
        """The tables whose ids the graph does not reflect yet."""
        pending = [folder for folder in self.folders() if (folder / _PENDING).exists()]
        return pending + sorted([*self._retired.iterdir(), *self._arriving.iterdir()])

    def add(self, draft: Path, manifest: Manifest) -> None:
        (draft / MANIFEST).write_bytes(msgspec.json.encode(manifest))
        (draft / _PENDING).touch()
        flush(*draft.rglob("*"), draft)
        with self.lock:
            self.admit_arrivals()
            draft.rename(self._arriving / manifest.sha256)
            self.admit_arrivals()

    def admit_arrivals(self) -> None:
        """Call with the lock held. A crash at any point leaves what the next call needs to finish."""
        for folder in list(self._arriving.iterdir()):
            self.retire(folder.name)
            folder.rename(self.path / folder.name)
            flush(self.path)

    def retire(self, sha256: str) -> None:
        with self.lock:
            if (self.path / sha256).exists():
                (self.path / sha256).rename(self._retired / uuid.uuid4().hex)

    def mark_all_pending(self) -> None:
        for folder in self.folders():
            (folder / _PENDING).touch()

    def demand_rebuild(self) -> None:
        with self.lock:
            self._rebuild.touch()
            self.mark_all_pending()

    @property
    def needs_rebuild(self) -> bool:
        return self._rebuild.exists()

    def settle(self) -> None:
        """Call, with the lock held throughout, once the graph reflects every change."""
        self._rebuild.unlink(missing_ok=True)
        for folder in self.changed_folders():
            if folder.parent == self._retired:
                shutil.rmtree(folder)
            else:
                (folder / _PENDING).unlink()


def read_manifest(folder: Path) -> Manifest:
    return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)


def scan(folders: Iterable[Path], row: type[Row]) -> pl.LazyFrame:
    """Every copy in these imports, with the id of the `import` that collected it."""
    schema = columns(row)
    scans = [schema.to_frame(eager=False).with_columns(pl.lit(None, pl.String).alias("import"))]
    for folder in folders:
        if parts := sorted((folder / row.table).glob("*.parquet")):
            origin = pl.when(pl.col("richness") > REFERENCE).then(pl.lit(folder.name[:_ID_LENGTH]))
            copies = pl.scan_parquet(parts, schema=schema, missing_columns="insert", glob=False)
            scans.append(copies.with_columns(origin.alias("import")))
    return pl.concat(scans)


def count_collected(folders: list[Path]) -> dict[str, int]:
    """Distinct things in these imports, leaving out stubs and the earlier versions of edited posts."""
    counts = {}
    for name, row in _COUNTED.items():
        copies = scan(folders, row)
        ids = copies.filter(pl.col("richness") > REFERENCE).select("id")
        if row is Post:
            ids = ids.join(copies.filter("superseded").select("id"), on="id", how="anti")
        counts[name] = ids.select(pl.col("id").hash().n_unique()).collect(engine="streaming").item()
    return counts


def describe_counts(counts: dict[str, int]) -> str:
    nouns = {"tweets": "post", "users": "account", "claims": "claim", "fact_checks": "fact-check"}
    held = [counted(counts[name], noun) for name, noun in nouns.items() if counts[name]]
    return ", ".join(held) or "no posts"

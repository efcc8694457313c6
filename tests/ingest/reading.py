"""Reads a path as an import does, as far as the merged tables, with no database."""

import json
import tempfile
from collections import defaultdict
from pathlib import Path

import polars as pl

from ingest.catalogue import read_files
from ingest.files import files_in
from ingest.merge import merge
from ingest.normalise import normalise
from ingest.output import Output, ReadOptions
from ingest.rows import REFERENCE, ROWS, columns


class Read:
    """`.frames["posts"]` is a merged table; `.posts` its rows by key, without their absent fields."""

    def __init__(self, *paths, **options):
        batches = defaultdict(list)

        def take(row, frame):
            for target, cleaned in normalise(row, frame, out.note):
                batches[target].append(cleaned)

        out = Output(take, ReadOptions(**options))
        for path in paths:
            with (
                tempfile.TemporaryDirectory() as scratch,
                files_in(path, Path(scratch), out.options.encoding) as files,
            ):
                read_files(path.name, files, out)
        self.report = out.report
        self.frames = {
            row.table: merge(row, pl.concat([columns(row).to_frame(), *batches[row]])) for row in ROWS
        }

    def __getattr__(self, table):
        (row,) = [row for row in ROWS if row.table == table]
        return {
            (tuple(r[k] for k in row.key) if len(row.key) > 1 else r["id"]): {
                k: v for k, v in r.items() if v is not None
            }
            for r in self.frames[table].iter_rows(named=True)
        }

    def count(self, table):
        """Rows that are not stubs."""
        return len(self.frames[table].filter(pl.col("richness") > REFERENCE))


def write_lines(path, *records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), encoding="utf-8"
    )
    return path

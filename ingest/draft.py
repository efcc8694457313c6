"""Writes one import's canonical tables as Parquet, dividing large JSON files among processes."""

import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
import polars as pl

from core.errors import InputError
from core.progress import Progress, silent
from graph_models.piece import without_empty_columns
from ingest import limits
from ingest.catalogue import READERS, read_files
from ingest.files import File, files_in, paths_in
from ingest.normalise import normalise
from ingest.output import Output, ReadOptions
from ingest.reader import Reader
from ingest.report import Report
from ingest.rows import Row
from ingest.store import SKIPPED

PROCESSES = min(os.cpu_count() or 1, 4)
DIVIDED_FROM_BYTES = 100 * limits.MB  # below this, starting a process costs more than it saves


@dataclass(frozen=True)
class Draft:
    folder: Path
    source: Path
    name: str
    options: ReadOptions

    def fill(self, progress: Progress) -> Report:
        with self._opened("main", progress) as (files, out):

            def read(reader: Reader, chosen: Sequence[File], out: Output) -> None:
                if reader.divisible and PROCESSES > 1 and self._size() >= DIVIDED_FROM_BYTES:
                    self._read_divided(reader, files, chosen, out)
                else:
                    reader.read(chosen, out)

            read_files(self.name, files, out, read)
        return out.report

    def _size(self) -> int:
        return sum(path.stat().st_size for path in paths_in(self.source).values())

    def _read_divided(self, reader: Reader, files: list[File], chosen: Sequence[File], out: Output) -> None:
        wanted = set(chosen)
        places = [place for place, file in enumerate(files) if file in wanted]
        with _pool(PROCESSES - 1) as pool:
            others = [
                pool.submit(self._read_share, READERS.index(reader), places, slice(start, None, PROCESSES))
                for start in range(1, PROCESSES)
            ]
            whole, out.share = out.share, slice(0, None, PROCESSES)
            reader.read(chosen, out)
            out.share = whole
            out.flush()
            for other in others:
                out.report.absorb(other.result())

    def _read_share(self, reader: int, places: list[int], share: slice) -> Report:
        """Runs in another process, to which open files and readers cannot be sent."""
        with self._opened(f"{reader}-{share.start}", silent) as (files, out):
            out.share = share
            READERS[reader].read([files[place] for place in places], out)
            out.flush()
        return out.report

    @contextmanager
    def _opened(self, writer: str, progress: Progress) -> Iterator[tuple[list[File], Output]]:
        parts: Counter[str] = Counter()

        def keep(row: type[Row], batch: pl.DataFrame) -> None:
            for target, frame in normalise(row, batch, out.note):
                if len(frame):
                    _refuse_oversized(self.name, target, frame)
                    parts[target.table] += 1
                    part = self.folder / target.table / f"{writer}-{parts[target.table]:06}.parquet"
                    held = without_empty_columns(frame)
                    held.write_parquet(part, compression="lz4", statistics=False, mkdir=True)

        # Unbuffered appends, so that the lines of several processes stay whole.
        with (
            (self.folder / SKIPPED).open("ab", buffering=0) as log,
            files_in(self.source, self.folder.parent, self.options.encoding) as files,
        ):
            out = Output(
                keep, self.options, progress, lambda skip: log.write(msgspec.json.encode(skip) + b"\n")
            )
            yield files, out


@contextmanager
def _pool(size: int) -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _end_with_parent)
    try:
        yield pool
    except BaseException:
        for process in multiprocessing.active_children():
            process.kill()
        raise
    finally:
        pool.shutdown()


def _end_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _refuse_oversized(name: str, row: type[Row], frame: pl.DataFrame) -> None:
    """Caught here, since once stored such a row would fail every later write to the graph."""
    for column in frame.select(pl.col(pl.String)):
        limit = limits.ID_BYTES if column.name in row.key else limits.FIELD_BYTES
        if len(oversized := column.filter(column.str.len_bytes() > limit)):
            raise InputError(
                f"{name}: the {column.name} that starts {oversized[0][:40]!r} in its {row.table} is over "
                f"{limit:,} bytes. Remove that record, or check the columns given with --map."
            )

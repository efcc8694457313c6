"""Every reader, in the order in which they are offered files."""

from collections import Counter
from collections.abc import Callable, Sequence

from core.errors import InputError
from ingest.files import File
from ingest.output import Output
from ingest.reader import Reader
from ingest.readers import data_sets, documents, tables

# Data sets come first: they know their files by layout, and those files would also pass as loose posts.
READERS = [*data_sets.READERS, *documents.READERS, *tables.READERS]


def _read_here(reader: Reader, files: Sequence[File], out: Output) -> None:
    reader.read(files, out)


def read_files(
    name: str,
    files: Sequence[File],
    out: Output,
    read: Callable[[Reader, Sequence[File], Output], None] = _read_here,
) -> None:
    """Hand each file to the first reader that recognises it."""
    for reader in READERS:
        if files and (chosen := reader.select(files)):
            read(reader, chosen, out)
            out.report.formats[reader.name] += len(chosen)
            taken = set(chosen)
            files = [file for file in files if file not in taken]
    out.flush()
    out.report.unread_files += [file.name for file in files]
    # The table reader counts each file under its layout instead of under its own name.
    out.report.formats = +Counter(out.report.formats)
    if not out.report.formats and not any(file.head_text().strip() for file in files):
        raise InputError(f"{name} is empty.")
    if not out.report.formats:
        raise InputError(
            f"{name} is in no format that whospread knows. Tried: {', '.join(r.name for r in READERS)}. "
            "If it is a table, name its columns with --map, as in --map id=post_id --map text=body."
        )

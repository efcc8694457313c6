"""Files sent from the page wait in the case folder, under a key, until a worker has read them."""

import re
import secrets
import shutil
from pathlib import Path
from typing import IO

from core.atomic import flush, write_atomically
from core.case import Case
from core.errors import InputError, NotFoundError
from core.progress import Progress
from core.scratch import scratch_folder
from ingest import limits
from ingest.files import files_in
from ingest.output import ReadOptions
from ingest.readers.tables import Preview, preview
from ingest.staging import stage
from ingest.store import ImportStore, Manifest

_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".parquet")


def save_upload(case: Case, name: str, stream: IO[bytes]) -> str:
    # Not werkzeug's secure_filename, which would erase a name written in Arabic.
    name = re.sub(r"[/\\\x00-\x1f]", "_", name).lstrip(".")[-60:]
    if not name:
        raise InputError("The upload has no file name.")
    key = secrets.token_hex(8)
    folder = case.folder("uploads", key)
    try:
        with (folder / ".part").open("wb") as part:
            shutil.copyfileobj(stream, part, limits.MB)
    except BaseException:
        shutil.rmtree(folder)
        raise
    flush(folder / ".part")
    (folder / ".part").rename(folder / name)
    return key


def waiting_uploads(case: Case) -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(case.folder("uploads").glob("*/[!.]*"))}


def upload_path(case: Case, key: str) -> Path:
    if path := waiting_uploads(case).get(key):
        return path
    raise NotFoundError("That upload has been imported or discarded already.")


def discard_upload(case: Case, key: str) -> None:
    shutil.rmtree(upload_path(case, key).parent)


def preview_upload(case: Case, key: str, options: ReadOptions) -> Preview | None:
    """Only for what is named like a table, because opening an archive can take minutes."""
    path = upload_path(case, key)
    if path.suffix.lower() not in _TABLE_SUFFIXES:
        return None
    with scratch_folder(case) as scratch, files_in(path, scratch, options.encoding) as files:
        return preview(files[0], options) if len(files) == 1 else None


def stage_upload(case: Case, key: str, options: ReadOptions, progress: Progress) -> Manifest:
    """A file that is refused stays, so that it can be tried again with other options.

    One that is read leaves a receipt, since a job that is killed just before it ends is run again.
    """
    receipt = case.path / "uploads" / key / ".imported"
    if not receipt.exists():
        (manifest,) = stage(case, [upload_path(case, key)], options, progress)
        write_atomically(receipt, manifest.sha256.encode())
    if path := waiting_uploads(case).get(key):
        path.unlink()
    return ImportStore(case).find(receipt.read_text())

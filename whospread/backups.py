"""A whole case in one ZIP file: all that cannot be computed again, with the SHA-256 of each file."""

import hashlib
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from fnmatch import fnmatch
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import IO, Any

import msgspec
from filelock import FileLock

from core import decisions, sharing
from core.atomic import flush, replacing
from core.case import FORMAT, Case, require_known_format
from core.errors import InputError
from core.progress import Progress
from core.scratch import scratch_folder
from ingest.forgetting.erasing import finish_forgetting
from ingest.store import ImportStore
from web.logins import Logins

_CONTENTS = "backup.json"
_DATABASE = "case.sqlite"
# In the order in which they are put back. Until the imports are, nobody could take the case for whole.
_PARTS = (_DATABASE, "secrets/pseudonyms", "models", "series", "collections", "uploads", "imports")
_NOT_KEPT = ("imports/lock", "imports/rebuild", "imports/retired/*", "imports/*/pending", "*/.*")
_CHUNK = 1 << 20


class _Format(msgspec.Struct):
    format: int


class Contents(_Format):
    whospread: str
    made_at: datetime
    imports: int
    decisions: int
    files: dict[str, str]  # each one's SHA-256

    def as_json(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self)) | {"files": len(self.files)}


def back_up(case: Case, path: Path, progress: Progress) -> Contents:
    """The case may be in use. `path` appears only once it has been read back and found whole."""
    store = ImportStore(case)
    sharing.sync(case)
    with replacing(path) as draft:
        with ExitStack() as held, zipfile.ZipFile(draft, "w", strict_timestamps=False) as archive:
            progress("Waiting for imports to finish")
            held.enter_context(store.lock)
            store.admit_arrivals()
            finish_forgetting(case, progress)
            for lock in sorted(case.path.glob("models/*/.lock")):
                held.enter_context(FileLock(lock))
            history = held.enter_context(scratch_folder(case)) / _DATABASE
            count = _copy_database(case, history)
            sources = dict(_kept_files(case)) | {_DATABASE: history}
            digests = {}
            for number, (name, source) in enumerate(sources.items()):
                progress("Copying", number / len(sources))
                with source.open("rb") as stream, archive.open(name, "w", force_zip64=True) as member:
                    digests[name] = _sha256(stream, copy_to=member)
            made = (FORMAT, version("whospread"), datetime.now(UTC).replace(microsecond=0))
            contents = Contents(*made, len(store.folders()), count, digests)
            archive.writestr(_CONTENTS, msgspec.json.format(msgspec.json.encode(contents)))
        return verify(draft, progress)


def verify(path: Path, progress: Progress) -> Contents:
    with _opened(path) as (archive, contents):
        for number, (name, digest) in enumerate(contents.files.items()):
            progress("Checking", number / len(contents.files))
            with archive.open(name) as member:
                if _sha256(member) != digest:
                    raise InputError(f"{path} is damaged: {name} is not as it was saved. Use another backup.")
        return contents


def restore(path: Path, case: Case, progress: Progress) -> None:
    """Call `verify` first. The next load makes the graph."""
    store = ImportStore(case)
    with store.lock, _opened(path) as (archive, contents), scratch_folder(case) as scratch:
        if any(_kept_files(case)) or decisions.last_number(case) or Logins(case).exist():
            raise InputError(f"{case.path} holds a case already. Give --case a new folder.")
        if (needed := sum(info.file_size for info in archive.infolist())) > shutil.disk_usage(scratch).free:
            raise InputError(f"The backup unpacks to {needed >> 20:,} MB, and the disk has less room.")
        progress("Unpacking")
        archive.extractall(scratch, contents.files)
        flush(*scratch.rglob("*"))
        store.demand_rebuild()
        for part in _PARTS:
            for source in (
                sorted((scratch / part).iterdir()) if (scratch / part).is_dir() else [scratch / part]
            ):
                _move(source, case.path / source.relative_to(scratch))
        store.mark_all_pending()


def _move(source: Path, target: Path) -> None:
    if source.exists():
        target.parent.mkdir(exist_ok=True)
        source.replace(target)


def _kept_files(case: Case) -> Iterator[tuple[str, Path]]:
    for part in _PARTS[1:]:
        for path in sorted(filter(Path.is_file, [case.path / part, *(case.path / part).rglob("*")])):
            name = path.relative_to(case.path).as_posix()
            if not any(fnmatch(name, pattern) for pattern in _NOT_KEPT):
                yield name, path


def _copy_database(case: Case, path: Path) -> int:
    """SQLite's own copy, which is whole even while people decide. Returns the number of decisions."""
    with decisions.open_database(case) as database, closing(sqlite3.connect(path)) as copy:
        database.backup(copy)
        return int(copy.execute("SELECT count(*) FROM decisions").fetchone()[0])


def _sha256(source: IO[bytes], copy_to: IO[bytes] | None = None) -> str:
    digest = hashlib.sha256()
    while chunk := source.read(_CHUNK):
        digest.update(chunk)
        if copy_to:
            copy_to.write(chunk)
    return digest.hexdigest()


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, Contents]]:
    try:
        with zipfile.ZipFile(path) as archive:
            listed = archive.read(_CONTENTS)
            require_known_format(msgspec.json.decode(listed, type=_Format).format)
            contents = msgspec.json.decode(listed, type=Contents)
            for name in map(PurePosixPath, contents.files):
                if ".." in name.parts or not any(map(name.is_relative_to, _PARTS)):
                    raise InputError(f"{path} holds {name}, which is no part of a case.")
            yield archive, contents
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, msgspec.DecodeError) as error:
        raise InputError(f"{path} is damaged, or was not made by `whospread backup`.") from error

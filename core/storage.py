"""Carries a case's derived files between machines that share no disk, through WHOSPREAD_STORAGE_URL.

Every machine works on a local folder, and a file's place in it is its key in the storage. Without a URL, all
of this is plain work on the case's folder.
"""

import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from core.case import Case
from core.errors import InputError, OutageError, WhospreadError, is_disk_full
from core.scratch import scratch_folder

# What tells one version of a file from the next, under the names that fsspec's back ends use.
_VERSION = ("size", "ETag", "etag", "generation", "mtime")


def _options(url: str | None) -> dict[str, Any]:
    """An object store has no folders to make, and a mounted disk has."""
    return {"auto_mkdir": True} if str(url).startswith(("file:", "/")) else {}


class Storage:
    def __init__(self, case: Case) -> None:
        self.case, self.url = case, case.settings.storage_url

    @contextmanager
    def making(self, path: Path) -> Iterator[Path]:
        """Where to write a file or folder that then appears whole at `path`, and never changes again."""
        with self._drafting(path) as draft:
            yield draft
            self.send(draft, path)

    def fetch(self, path: Path) -> bool:
        """Makes sure that something that was kept is on this machine. False if there is no such thing."""
        if path.exists() or not (files := self.versions(path)):
            return path.exists()
        with self._drafting(path) as draft:
            for file in files:
                self.receive(file, draft / file.relative_to(path))
        return True

    def fetch_run(self, folder: Path) -> bool:
        """Like `fetch`, and drops this machine's copies of runs beside it that have since been deleted."""
        if folder.exists() or not self.fetch(folder):
            return folder.exists()
        for stale in set(folder.parent.iterdir()) - self._children(folder.parent):
            shutil.rmtree(stale, ignore_errors=True)
        return True

    def keep_only(self, parent: Path, names: Collection[str]) -> None:
        for folder in {*parent.glob("*"), *self._children(parent)}:
            if folder.name not in names:
                self.drop(folder)

    def drop(self, folder: Path) -> None:
        """Here and in the storage."""
        self.delete(self.versions(folder))
        shutil.rmtree(folder, ignore_errors=True)

    def versions(self, path: Path) -> dict[Path, str]:
        """Of the storage's files at or below `path`."""
        if not self.url:
            return {}
        with self._open() as (system, root):
            found = system.find(self._key(root, path), detail=True)
        keys = {key.removeprefix(f"{root}/"): info for key, info in found.items() if info["type"] == "file"}
        return {
            self.case.path / key: " ".join(str(info[name]) for name in _VERSION if name in info)
            for key, info in keys.items()
            if ".." not in key.split("/") and not key.startswith("/")
        }

    def send(self, source: Path, path: Path) -> None:
        """Copies a file or folder to the key of `path`."""
        if self.url:
            with self._open() as (system, root):
                for file in filter(Path.is_file, [source, *source.rglob("*")]):
                    key = self._key(root, path / file.relative_to(source))
                    system.put_file(str(file), key)

    def receive(self, path: Path, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        with self._open() as (system, root):
            system.get_file(self._key(root, path), str(target))

    def read(self, path: Path) -> bytes | None:
        if path not in self.versions(path):
            return None
        with self._open() as (system, root):
            return bytes(system.cat_file(self._key(root, path)))

    def delete(self, files: Collection[Path]) -> None:
        """From the storage alone."""
        if files:
            with self._open() as (system, root):
                for file in files:
                    system.rm_file(self._key(root, file))

    @contextmanager
    def _drafting(self, path: Path) -> Iterator[Path]:
        with scratch_folder(self.case) as scratch:
            yield (draft := scratch / path.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.replace(path)
            except OSError:
                if not path.exists():  # otherwise another process was first
                    raise

    def _children(self, parent: Path) -> set[Path]:
        return {parent / file.relative_to(parent).parts[0] for file in self.versions(parent)}

    def _key(self, root: str, path: Path) -> str:
        return "/".join([root, *path.relative_to(self.case.path).parts])

    @contextmanager
    def _open(self) -> Iterator[tuple[Any, str]]:
        import fsspec

        try:
            # Other machines write too, so no listing may be remembered.
            system, root = fsspec.url_to_fs(self.url, use_listings_cache=False, **_options(self.url))
        except (ImportError, ValueError) as error:
            raise InputError(f"WHOSPREAD_STORAGE_URL cannot be used: {error}") from error
        try:
            yield system, root.rstrip("/")
        except WhospreadError:
            raise
        except Exception as error:  # each back end has errors of its own
            if is_disk_full(error):
                raise
            raise OutageError(f"The shared storage is not usable: {error}") from error

"""Working folders inside the case, so that results can be renamed into place."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from core.case import Case


@contextmanager
def scratch_folder(case: Case) -> Iterator[Path]:
    """Also clears away the folders of processes that were killed."""
    parent = case.folder("scratch")
    with FileLock(parent / "sweep.lock"):
        for lock_file in parent.glob("*/lock"):
            with suppress(Timeout), FileLock(lock_file, blocking=False):
                shutil.rmtree(lock_file.parent, ignore_errors=True)
        folder = Path(tempfile.mkdtemp(dir=parent))
        in_use = FileLock(folder / "lock")
        in_use.acquire()
    try:
        (folder / "work").mkdir()
        yield folder / "work"
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        in_use.release()

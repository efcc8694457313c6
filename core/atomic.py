"""Files that are either whole or absent, whenever the program dies."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """The file is readable by its owner alone."""
    with replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to fill, which then takes the place of `path`."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".")
    os.close(descriptor)
    try:
        yield Path(name)
        flush(Path(name))
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def flush(*paths: Path) -> None:
    """Puts files or folders' listings on the disk, where they outlast a power cut."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

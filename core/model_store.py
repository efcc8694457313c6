"""A model on disk: `model.json`, and the safetensors file that it names. Loading runs no code."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from filelock import FileLock
from numpy.typing import NDArray

from core.atomic import write_atomically
from core.errors import InputError, NotFoundError

FORMAT = 1
DESCRIPTION = "model.json"


def save(folder: Path, description: dict[str, Any], weights: dict[str, NDArray[Any]]) -> None:
    """Replacing the description is the one switch, so a crash leaves the earlier model whole."""
    content = safetensors.numpy.save(weights)
    digest = hashlib.sha256(content).hexdigest()
    text = json.dumps({**description, "format": FORMAT, "sha256": digest}, allow_nan=False, indent=1)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        current = _weights_path(folder, digest)
        write_atomically(current, content)
        write_atomically(folder / DESCRIPTION, text.encode())
        for stale in set(folder.glob("weights-*.safetensors")) - {current}:
            stale.unlink()


def load(folder: Path) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    if not (folder / DESCRIPTION).is_file():
        raise NotFoundError(f"There is no model in {folder}. Train one first.")
    damaged = InputError(f"The model in {folder} is damaged or incomplete. Copy or train it again.")
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        if description.pop("format") != FORMAT:
            raise InputError(f"The model in {folder} is from another version of whospread. Train it again.")
        digest = description.pop("sha256")
        content = _weights_path(folder, digest).read_bytes()
    except (ValueError, KeyError, FileNotFoundError) as error:
        raise damaged from error
    if hashlib.sha256(content).hexdigest() != digest:
        raise damaged
    return description, safetensors.numpy.load(content)


def describe(folder: Path) -> dict[str, Any] | None:
    """The description alone, with its weights' `sha256`, or None if there is none that can be read."""
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
    except FileNotFoundError, ValueError:
        return None
    return description if isinstance(description, dict) else None


def hashes(keys: Iterable[str | None]) -> NDArray[Any]:
    """By which a model remembers what it learnt from. Polars' own hash changes between versions."""
    digests = (hashlib.blake2b((key or "").encode(), digest_size=8).digest() for key in keys)
    return np.frombuffer(b"".join(digests), "<u8")


def _weights_path(folder: Path, digest: str) -> Path:
    return folder / f"weights-{bytes.fromhex(digest)[:8].hex()}.safetensors"

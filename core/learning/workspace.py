"""What a model may use besides its tables."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.progress import Progress, silent
from core.settings import Settings

_SHARD_TEXTS = 5000  # at most this many are computed again after a crash
_FEWEST_KEPT = 100  # fewer are quick to compute again, and a file for each would slow every look-up
_read = lru_cache(maxsize=8)(pl.read_ipc)  # a shard never changes


@dataclass(frozen=True)
class Workspace:
    settings: Settings = field(default_factory=Settings.from_environment)
    cache: Path | None = None
    progress: Progress = silent
    _hashes: dict[Path, NDArray[Any]] = field(default_factory=dict, compare=False)  # of each shard's texts

    def per_text(
        self, name: str, texts: pl.Series, compute: Callable[[list[str]], NDArray[Any]]
    ) -> NDArray[Any]:
        """A row for each text, computed once for all folds, workers and runs. A null counts as empty.

        `name` tells one `compute` from another, so it holds the encoder's name.
        """
        texts = texts.fill_null("")
        if texts.is_empty():
            return compute([""])[:0]
        folder = self.cache and self.cache / hashlib.sha256(name.encode()).hexdigest()[:16]
        found, listed = self._kept(folder, texts) if folder else {}, texts.to_list()
        missing = [text for text in dict.fromkeys(listed) if text not in found]
        for start in range(0, len(missing), _SHARD_TEXTS):
            self.progress("Encoding texts", start / len(missing))
            some = missing[start : start + _SHARD_TEXTS]
            rows = compute(some)
            found.update(zip(some, rows, strict=True))
            if folder and len(some) >= _FEWEST_KEPT:
                folder.mkdir(parents=True, exist_ok=True)
                draft = folder / secrets.token_hex(8)
                pl.DataFrame({"text": some, "row": rows}).write_ipc(draft)
                draft.rename(draft.with_suffix(".arrow"))
        return np.array([found[text] for text in listed])

    def _kept(self, folder: Path, texts: pl.Series) -> dict[str, NDArray[Any]]:
        found: dict[str, NDArray[Any]] = {}
        wanted = texts.hash().to_numpy()
        for shard in sorted(folder.glob("*.arrow")):
            if shard not in self._hashes:
                self._hashes[shard] = pl.read_ipc(shard, columns=["text"]).to_series().hash().to_numpy()
            if len(places := np.flatnonzero(np.isin(self._hashes[shard], wanted))):
                held = _read(shard)[places]
                found.update(zip(held["text"].to_list(), held["row"].to_numpy(), strict=True))
        return found

"""What a transformer's frozen layers make of each text: computed once, for every epoch, fold and seed."""

import hashlib
import sqlite3
import weakref
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.progress import Progress
from nlp.transformer import Transformer

_TEXTS_PER_WRITE = 64


class FrozenStates:
    """Kept on disk, at 1.5 kB a token. Workers can share one `folder`; without it nothing is kept."""

    def __init__(self, name: str, longest: int, layers: int, folder: Path | None) -> None:
        self.transformer = Transformer(name, longest=longest, layers=layers)
        path = ""  # SQLite's name for a temporary file
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            path = str(folder / f"states-{self.transformer.fingerprint[:16]}-{layers}-{longest}.sqlite")
        self._store = sqlite3.connect(path, timeout=600, check_same_thread=False)
        weakref.finalize(self, self._store.close)
        self._store.execute("CREATE TABLE IF NOT EXISTS states (text BLOB PRIMARY KEY, vectors BLOB)")

    def prepare(self, texts: Sequence[str], progress: Progress) -> None:
        distinct = list(dict.fromkeys(texts))
        for start in range(0, len(distinct), _TEXTS_PER_WRITE):
            progress(f"reading the texts, {start:,} of {len(distinct):,}", 0)
            new = [text for text in distinct[start : start + _TEXTS_PER_WRITE] if not self._has(text)]
            rows = [(_key(text), vectors) for text, vectors in self._computed(new).items()]
            with self._store:
                self._store.executemany("INSERT OR IGNORE INTO states VALUES (?, ?)", rows)

    def read(self, texts: Sequence[str]) -> list[NDArray[np.float16]]:
        """[tokens, dimensions] for each. Only `prepare` stores any, or scoring a case would fill the disk."""
        found = {text: vectors for text in texts if (vectors := self._stored(text)) is not None}
        found |= self._computed([text for text in texts if text not in found])
        width = self.transformer.config["hidden_size"]
        return [np.frombuffer(found[text], np.float16).reshape(-1, width) for text in texts]

    def _computed(self, texts: list[str]) -> dict[str, bytes]:
        states = self.transformer.states(texts)
        return {text: each.astype(np.float16).tobytes() for text, each in zip(texts, states, strict=True)}

    def _stored(self, text: str) -> bytes | None:
        found = self._store.execute("SELECT vectors FROM states WHERE text = ?", [_key(text)]).fetchone()
        return found[0] if found else None

    def _has(self, text: str) -> bool:
        return bool(self._store.execute("SELECT 1 FROM states WHERE text = ?", [_key(text)]).fetchone())


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()

"""The transformer's vectors, kept on disk so that no text of a case is encoded twice."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager

import numpy as np

from core.case import Case
from nlp.encoder import load_encoder
from nlp.transformer import Floats


class VectorCache:
    """Safe for threads and processes."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._model = hashlib.blake2b(case.settings.encoder_model.encode()).digest()

    def encode(self, texts: Sequence[str]) -> Floats:
        encoder, keys = load_encoder(self._case.settings), [self._key(text) for text in texts]
        with self._open() as database:
            query = "SELECT key, vector FROM vectors WHERE key IN (SELECT value FROM json_each(?))"
            held = dict(database.execute(query, [str(keys)]))
            if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in held}:
                vectors = encoder.encode(list(missing.values())).astype(np.float16)
                fresh = dict(zip(missing, map(np.ndarray.tobytes, vectors), strict=True))
                database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", fresh.items())
                held |= fresh
        stored = np.frombuffer(b"".join(held[key] for key in keys), np.float16)
        return stored.reshape(len(keys), encoder.dimensions).astype(np.float32)

    def keep_only(self, texts: Iterable[str]) -> None:
        """A vector gives away much of its text, so it leaves the case when the text does."""
        with self._open() as database:
            if held := {key for (key,) in database.execute("SELECT key FROM vectors")}:
                gone = held.difference(map(self._key, texts))
                database.executemany("DELETE FROM vectors WHERE key = ?", ([key] for key in gone))

    def _key(self, text: str) -> int:
        digest = hashlib.blake2b(text.encode(), digest_size=8, key=self._model).digest()
        return int.from_bytes(digest, signed=True)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        path = self._case.folder("search") / "vectors.sqlite"
        with closing(sqlite3.connect(path, timeout=60)) as database, database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute("CREATE TABLE IF NOT EXISTS vectors (key INTEGER PRIMARY KEY, vector BLOB)")
            yield database

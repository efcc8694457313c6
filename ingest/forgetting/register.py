"""What a case has forgotten, kept as keyed hashes: enough to recognise an id, but not to read one."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec
import polars as pl

from core.atomic import write_atomically
from core.case import Case

Kind = Literal["post", "account", "handle", "token"]

MARKER = "forgotten:"  # starts the id of the stub that stands where a post was
BLANK = "[forgotten]"

# How free text names an account or a post: by a handle, or by a long id such as the end of an address.
TOKEN = r"[0-9a-z]{8,}"
WORD = r"[0-9a-z_]{6,}"  # a run that may be or hold a token, or be a handle without its @
_NAME = rf"(?i)(@|\b(?:twitter\.com|x\.com|t\.me|profile)/)(\w+(?:[.@-]\w+)*)|{WORD}"


class Register(msgspec.Struct):
    key: str = msgspec.field(default_factory=lambda: secrets.token_hex(32))
    digests: set[str] = set()
    pending: bool = False  # the case's files may still hold some of it

    @classmethod
    def of(cls, case: Case) -> Register:
        return msgspec.json.decode(_path(case).read_bytes(), type=cls) if _path(case).exists() else cls()

    def save(self, case: Case) -> None:
        write_atomically(_path(case), msgspec.json.encode(self, order="sorted"))

    def add(self, kind: Kind, names: Iterable[str]) -> None:
        self.digests.update(self._digest(kind, name) for name in names)

    def holds(self, kind: Kind, name: str) -> bool:
        return self._digest(kind, name) in self.digests

    def among(self, kind: Kind, names: pl.Series) -> list[str]:
        return [name for name in names.drop_nulls().unique() if self.holds(kind, name)]

    def marker(self, name: str, kind: Kind = "post") -> str:
        """The same in every import, so that the replies to one post still meet."""
        return MARKER + self._digest(kind, name)[:16]

    def redact(self, text: str) -> str:
        return re.sub(_NAME, self._blanked, text)

    def redact_column(self, texts: pl.Series) -> pl.Series:
        names = texts.str.extract_all(_NAME).explode().unique()
        named = [name for name in names.filter(names.str.contains(r"[\d_@/]")) if self.redact(name) != name]
        if not named:
            return texts
        places = texts.str.contains_any(named).arg_true()
        return texts.clone().scatter(places, [self.redact(text) for text in texts.gather(places)])

    def _blanked(self, found: re.Match[str]) -> str:
        lead, handle = found.groups()
        if not lead:
            return BLANK if self.holds("token", found[0].lower()) else self._without_tokens(found[0])
        # What follows a full stop or a hyphen may be part of the handle, or the sentence going on.
        for end in reversed([word.end() for word in re.finditer(r"\w+", handle)]):
            if self.holds("handle", handle[:end].lower()):
                return lead + BLANK + handle[end:]
        return lead + self._without_tokens(handle)

    def _without_tokens(self, text: str) -> str:
        return re.sub(
            f"(?i){TOKEN}", lambda run: BLANK if self.holds("token", run[0].lower()) else run[0], text
        )

    def _digest(self, kind: Kind, name: str) -> str:
        text = f"{kind} {name}".encode(errors="replace")
        return hashlib.blake2b(text, digest_size=16, key=self.key.encode()).hexdigest()


def _path(case: Case) -> Path:
    return case.folder("imports") / "forgotten.json"

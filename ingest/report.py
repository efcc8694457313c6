"""What an import read, and all that it did not."""

from collections import Counter

import msgspec

LISTED_SKIPS = 100  # the rest are in the import's own list, on disk


class Skip(msgspec.Struct):
    file: str
    line: int | None
    cause: str


class Report(msgspec.Struct):
    formats: dict[str, int] = msgspec.field(default_factory=Counter)  # files read, by format
    skipped: int = 0
    skips: list[Skip] = []
    notes: dict[str, int] = msgspec.field(default_factory=Counter)  # oddities that lost nothing, counted
    unread_files: list[str] = []
    synthetic: bool = False

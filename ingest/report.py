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

    def absorb(self, share: Report) -> None:
        """Add what another process found in its share of the same files."""
        self.skipped += share.skipped
        self.skips = sorted(self.skips + share.skips, key=lambda skip: (skip.file, skip.line or 0))[
            :LISTED_SKIPS
        ]
        self.notes = Counter(self.notes) + Counter(share.notes)

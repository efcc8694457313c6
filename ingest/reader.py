"""What a reader is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ingest.files import File
from ingest.output import Output


@dataclass(frozen=True)
class Reader:
    name: str  # as users know the format
    # Of the files that no earlier reader took, those that belong to this format.
    select: Callable[[Sequence[File]], Sequence[File]]
    read: Callable[[Sequence[File], Output], None]
    # Its records stand alone and it reads only those in `Output.share`, so several processes can run it.
    divisible: bool = False

"""Research data sets, known by the layout of their folders."""

from ingest.reader import Reader

READERS: list[Reader] = []

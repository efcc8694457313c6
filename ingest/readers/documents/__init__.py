"""JSON from platforms, capture tools and fact-checkers."""

from ingest.reader import Reader

READERS: list[Reader] = []

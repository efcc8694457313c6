"""JSON from platforms, capture tools and fact-checkers."""

from ingest.reader import Reader
from ingest.readers.documents import x_v1

READERS: list[Reader] = [x_v1.READER]

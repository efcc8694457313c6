"""Research data sets, known by the layout of their folders."""

from ingest.reader import Reader
from ingest.readers.data_sets import example

READERS: list[Reader] = [example.READER]

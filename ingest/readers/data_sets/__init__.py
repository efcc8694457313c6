"""Research data sets, known by the layout of their folders."""

from ingest.reader import Reader
from ingest.readers.data_sets import arcov, checkthat, example, pan, pheme, rumoureval, twitter15

# Those that open every file to recognise it come after those that take thousands by name.
READERS: list[Reader] = [
    pheme.READER,
    rumoureval.READER,
    twitter15.READER,
    arcov.READER,
    pan.READER,
    example.READER,
    checkthat.READER,
]

"""Tables: CSV, TSV, xlsx and Parquet."""

from ingest.readers.tables.fields import MAPPABLE_FIELDS
from ingest.readers.tables.previews import Preview, preview
from ingest.readers.tables.reader import READER

__all__ = ["MAPPABLE_FIELDS", "READERS", "Preview", "preview"]

READERS = [READER]

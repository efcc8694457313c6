"""Tables: CSV, TSV, xlsx and Parquet."""

from ingest.reader import Reader

READERS: list[Reader] = []

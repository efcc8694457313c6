import pytest

from tests.ingest.reading import Read, write_lines


@pytest.fixture
def read(tmp_path):
    """Reads records as one JSON Lines file, under a name that says nothing of the format."""
    return lambda *records: Read(write_lines(tmp_path / "export.txt", *records))

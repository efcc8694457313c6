"""Input past these limits is refused at once. docs/importing.md states them for users."""

MB = 1 << 20

RECORD_BYTES = 64 * MB  # a line of JSON Lines; a full page from the X API is about 2 MB
DOCUMENT_BYTES = 1024 * MB  # a file that has to be parsed whole
FIELD_BYTES = MB  # one text
ID_BYTES = 4000  # Neo4j cannot index keys much longer
ARCHIVE_DEPTH = 4  # archives within archives; a .tar.gz counts as two
ARCHIVE_FILES = 2_000_000
# Tweets compress 10 to 30 times. Small files may exceed the ratio, up to the allowance.
EXPANSION_RATIO = 200
EXPANSION_ALLOWANCE = 256 * MB
UPLOAD_BYTES = 8192 * MB

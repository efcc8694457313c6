"""Failures that a user can act on. Each message says what went wrong and what to do next."""

DISK_FULL = "The disk is full. Nothing that was saved is lost: free some space, and try again."


class WhospreadError(Exception):
    http_status = 500


class InputError(WhospreadError):
    """A file, query or argument that cannot be used as given."""

    http_status = 400


class NotFoundError(WhospreadError):
    http_status = 404


class UnavailableError(WhospreadError):
    """The database, the broker or a remote service does not answer."""

    http_status = 503


class OutageError(UnavailableError):
    """The case's own database or storage has gone away. A job that meets this is run again."""


def is_disk_full(error: BaseException) -> bool:
    """By its words, since Polars, SQLite, PyTorch and Neo4j each pass it on in an error of their own."""
    causes = (
        "No space left on device",
        "Disk quota exceeded",
        "database or disk is full",
        "Invalid thrift: transport error",  # all that Polars says if the write was of Parquet's metadata
    )
    return any(cause in str(error) for cause in causes)

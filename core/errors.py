"""Failures that a user can act on. Each message says what went wrong and what to do next."""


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

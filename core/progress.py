"""How long work reports where it is."""

from typing import Protocol


class Progress(Protocol):
    """Cheap to call often. It raises when the job has been cancelled, so let its errors pass."""

    def __call__(self, message: str, fraction: float | None = None) -> None: ...


def silent(message: str, fraction: float | None = None) -> None:
    """Progress that nobody watches."""

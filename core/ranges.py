"""Many ranges of rows at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def places(firsts: NDArray[Any], ends: NDArray[Any]) -> NDArray[np.int64]:
    """The numbers from each first up to its end, one range after another."""
    counts = ends - firsts
    found: NDArray[np.int64] = np.arange(counts.sum()) + np.repeat(ends - counts.cumsum(), counts)
    return found


def places_of(ordered: NDArray[Any], wanted: NDArray[Any]) -> NDArray[np.int64]:
    """Everywhere that a sorted array holds one of these values."""
    return places(ordered.searchsorted(wanted), ordered.searchsorted(wanted, "right"))

"""Places a small graph's nodes so that linked ones are near and no two overlap."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist

from analysis.narrative.timeline import Values

_FARTHEST = 6  # links; parts of the graph that are not connected keep this far apart
_ROUNDS = 200
_GAP = 3.0
_SETTLED = 0.05  # pixels


def places(edges: list[tuple[int, int]], sizes: Values, frame: Values) -> Values:
    """Centres within `frame` for boxes of these `sizes`, each a width and a height."""
    links = csr_array((np.ones(len(edges)), np.array(edges).T), shape=(len(sizes),) * 2)
    points = _least_stress(np.minimum(shortest_path(links, directed=False), _FARTHEST))
    points = points @ np.linalg.svd(points - points.mean(axis=0), full_matrices=False)[2].T
    # A few nodes would look lost if they were spread over the whole frame.
    room = (frame - sizes.max(axis=0) / 2 - 20) * min(np.sqrt(len(sizes) / 25), 1)
    points = (points - (points.max(axis=0) + points.min(axis=0)) / 2) / np.maximum(np.ptp(points, axis=0), 1)
    return _without_overlaps(points * room + frame / 2, sizes + _GAP, frame)


def _least_stress(distances: Values) -> Values:
    """Stress majorisation (Gansner, Koren and North 2004), from a start by classical scaling."""
    centring = np.eye(len(distances)) - 1 / len(distances)
    spreads, axes = np.linalg.eigh(-centring @ distances**2 @ centring / 2)
    points: Values = axes[:, -2:] * np.sqrt(np.abs(spreads[-2:]))
    points += np.random.default_rng(0).normal(0, 0.1, points.shape)
    weights = np.divide(1, distances**2, where=distances > 0, out=np.zeros_like(distances))
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    for _ in range(_ROUNDS):
        pulls = weights * distances / (cdist(points, points) + 1e-9)
        points = inverse @ (pulls.sum(axis=1, keepdims=True) * points - pulls @ points)
    return points


def _without_overlaps(points: Values, sizes: Values, frame: Values) -> Values:
    needed = (sizes[:, None] + sizes) / 2
    for _ in range(_ROUNDS):
        apart = points[:, None] - points
        overlaps = np.maximum(needed - np.abs(apart), 0)
        # Each pair parts along the axis on which it overlaps least.
        pushes = np.sign(apart) * overlaps * (overlaps <= overlaps[..., ::-1])
        points = np.clip(points + 0.5 * pushes.sum(axis=1), sizes / 2, frame - sizes / 2)
        if np.abs(pushes).max() < _SETTLED:
            break
    return points

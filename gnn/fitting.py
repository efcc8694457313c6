"""Gradient descent for a network that reads cascades."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any, Protocol, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from core.calibration import balanced_loss, balanced_weights
from core.learning.model import Array, HeldOut, Lesson
from core.splits import Rows

BATCH_CASCADES = 128
BATCH_POSTS = 50_000  # bounds memory when cascades are large
FEWEST_BATCHES = 8  # so that an epoch on a small case still moves the weights
LEARNING_RATE = 2e-3
WEIGHT_DECAY = 1e-3
MOST_EPOCHS = 30
PATIENCE = 3
LEAST_GAIN = 1e-3


class Cascades(Protocol):
    def __len__(self) -> int: ...

    @property
    def sizes(self) -> Rows: ...

    def take(self, cascades: Rows) -> Self: ...


class Network(nn.Module):
    def read(self, batch: Any, noise: np.random.Generator | None = None) -> Tensor:
        """Logits [cascades, classes]. With `noise`, as in training."""
        raise NotImplementedError

    def parameter_groups(self) -> list[dict[str, Any]]:
        return [{"params": self.parameters()}]

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


@contextmanager
def repeatable() -> Iterator[None]:
    """Sums in a fixed order. One thread also beats several whenever Neo4j is busy on the same cores."""
    threads, strict = torch.get_num_threads(), torch.get_deterministic_debug_mode()
    torch.set_num_threads(1)
    if torch.cuda.is_available():
        torch.set_deterministic_debug_mode("warn")
    try:
        yield
    finally:
        torch.set_num_threads(threads)
        torch.set_deterministic_debug_mode(strict)


def seeded[N: Network](make: Callable[[], N], seed: int, member: int) -> N:
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(int(np.random.default_rng([seed, member, 1]).integers(2**63)))
        return make().to(best_device())


def new_optimiser(network: Network) -> torch.optim.Adam:
    return torch.optim.Adam(network.parameter_groups(), LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True)


def weights_of(networks: Sequence[Network]) -> dict[str, Array]:
    return {name: value.cpu().numpy() for name, value in nn.ModuleList(networks).state_dict().items()}


def load_weights(networks: Sequence[Network], weights: dict[str, Array]) -> None:
    nn.ModuleList(networks).load_state_dict({name: torch.tensor(value) for name, value in weights.items()})


@repeatable()
def fit(network: Network, cascades: Cascades, lesson: Lesson, member: int) -> HeldOut:
    """On one of the lesson's inner folds. Leaves `network` as it was at its best validation loss."""
    learnt, held_out = division = lesson.inner[member]
    training, validation = cascades.take(learnt), cascades.take(held_out)
    optimiser, random = new_optimiser(network), np.random.default_rng([lesson.seed, member])
    best_loss, best_epoch = np.inf, 0
    for epoch in range(1, MOST_EPOCHS + 1):
        # Nobody knows when training will stop, so the bar only approaches the end of a network's share.
        done = (member + epoch / (epoch + 2)) / len(lesson.inner)
        lesson.progress(f"network {member + 1} of {len(lesson.inner)}, epoch {epoch}", done)
        train_epoch(network, optimiser, training, lesson.truth[learnt], random)
        current = logits(network, validation)
        loss = balanced_loss(lesson.truth[held_out], current)
        if loss < best_loss - LEAST_GAIN:
            best_loss, best_epoch, best_logits = loss, epoch, current
            best_state = deepcopy(network.state_dict())
        if epoch - best_epoch >= PATIENCE:
            break
    network.load_state_dict(best_state)
    return HeldOut(division, best_logits)


def train_epoch(
    network: Network,
    optimiser: torch.optim.Optimizer,
    cascades: Cascades,
    truth: Rows,
    random: np.random.Generator,
) -> None:
    targets = torch.tensor(truth, device=network.device)
    weights = torch.tensor(balanced_weights(truth), dtype=torch.float32, device=network.device)
    size = min(BATCH_CASCADES, -(-len(cascades) // FEWEST_BATCHES))
    for batch in _batches(cascades, random.permutation(len(cascades)), size):
        losses = cross_entropy(network.read(cascades.take(batch), random), targets[batch], reduction="none")
        optimiser.zero_grad()
        (losses @ weights[batch] / size).backward()  # type: ignore[no-untyped-call]
        optimiser.step()


@repeatable()
@torch.inference_mode()
def logits(network: Network, cascades: Cascades) -> Array:
    batches = _batches(cascades, np.arange(len(cascades)), BATCH_CASCADES)
    return torch.cat([network.read(cascades.take(batch)) for batch in batches]).cpu().numpy()


def dropout(noise: np.random.Generator, *shape: int) -> Array:
    """Factors for dropout of one half. A random bit each is far cheaper than a random number each."""
    size = int(np.prod(shape))
    bits = np.unpackbits(np.frombuffer(noise.bytes(size // 8 + 1), np.uint8), count=size)
    return bits.reshape(shape) * np.uint8(2)


def _batches(cascades: Cascades, order: Rows, size: int) -> Iterator[Rows]:
    sizes = cascades.sizes
    for start in range(0, len(order), size):
        batch = order[start : start + size]
        part = sizes[batch].cumsum() // BATCH_POSTS
        yield from np.split(batch, np.flatnonzero(np.diff(part)) + 1)

"""Gradient descent for one network."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import cross_entropy

from core.calibration import balanced_loss, balanced_weights
from core.splits import Rows
from gnn.bigcn import BiGCN, directed_graphs
from gnn.forest import Forest

BATCH_CASCADES = 128
BATCH_POSTS = 50_000  # bounds memory when cascades are large
FEWEST_BATCHES = 8  # so that an epoch on a small case still moves the weights
LEARNING_RATE = 2e-3
WEIGHT_DECAY = 1e-3
MOST_EPOCHS = 30
PATIENCE = 3
LEAST_GAIN = 1e-3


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


def new_network(tokens: int, classes: int, random: np.random.Generator) -> BiGCN:
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(int(random.integers(2**63)))
        return BiGCN(tokens, classes).to(best_device())


def new_optimiser(network: torch.nn.Module) -> torch.optim.Adam:
    """The bottom-up branch learns at a fifth of the rate, as in the authors' training."""
    rates = {"top_down": LEARNING_RATE, "bottom_up": LEARNING_RATE / 5, "head": LEARNING_RATE}
    groups = [
        {"params": network.get_submodule(name).parameters(), "lr": rate} for name, rate in rates.items()
    ]
    return torch.optim.Adam(groups, weight_decay=WEIGHT_DECAY, fused=True)


@repeatable()
def fit(
    network: BiGCN,
    training: tuple[Forest, Rows],
    validation: tuple[Forest, Rows],
    random: np.random.Generator,
    on_epoch: Callable[[int], None],
) -> NDArray[Any]:
    """Leaves `network` as it was at its best validation loss, and returns its validation logits then."""
    optimiser = new_optimiser(network)
    best_loss, best_epoch = np.inf, 0
    for epoch in range(1, MOST_EPOCHS + 1):
        on_epoch(epoch)
        train_epoch(network, optimiser, *training, random)
        current = logits(network, validation[0])
        loss = balanced_loss(validation[1], current)
        if loss < best_loss - LEAST_GAIN:
            best_loss, best_epoch, best_logits, best_state = (
                loss,
                epoch,
                current,
                deepcopy(network.state_dict()),
            )
        if epoch - best_epoch >= PATIENCE:
            break
    network.load_state_dict(best_state)
    return best_logits


def train_epoch(
    network: torch.nn.Module,
    optimiser: torch.optim.Optimizer,
    forest: Forest,
    truth: Rows,
    random: np.random.Generator,
) -> None:
    device = next(network.parameters()).device
    targets = torch.tensor(truth, device=device)
    weights = torch.tensor(balanced_weights(truth), dtype=torch.float32, device=device)
    size = min(BATCH_CASCADES, -(-len(forest) // FEWEST_BATCHES))
    for batch in _batches(forest, random.permutation(len(forest)), size):
        output = network(*directed_graphs(forest.take(batch), device, random))
        losses = cross_entropy(output, targets[batch], reduction="none")
        optimiser.zero_grad()
        (losses @ weights[batch] / size).backward()  # type: ignore[no-untyped-call]
        optimiser.step()


@repeatable()
@torch.inference_mode()
def logits(network: BiGCN, forest: Forest) -> NDArray[Any]:
    device = next(network.parameters()).device
    batches = _batches(forest, np.arange(len(forest)), BATCH_CASCADES)
    return (
        torch.cat([network(*directed_graphs(forest.take(batch), device)) for batch in batches]).cpu().numpy()
    )


def _batches(forest: Forest, order: Rows, size: int) -> Iterator[Rows]:
    sizes = forest.sizes
    for start in range(0, len(order), size):
        batch = order[start : start + size]
        part = sizes[batch].cumsum() // BATCH_POSTS
        yield from np.split(batch, np.flatnonzero(np.diff(part)) + 1)

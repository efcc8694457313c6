"""The one loop that trains every network, and the one that applies it."""

import math
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from core import model_store
from core.learning.model import Array, Lesson
from core.progress import Progress
from core.splits import Rows
from nlp.tuning.bodies import Body
from nlp.tuning.network import Inputs, Network
from nlp.tuning.options import Tuning

_NEW_RATE = 1e-3  # for weights that are not pretrained
_BAG_RATE = 2e-2  # a name's vector learns only from the few batches that hold the name
_WARM_UP = 0.1
_BATCHES_SORTED_TOGETHER = 8  # more would pad less, but length often follows the class
_APPLIED_BATCH = 64


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def has_bf16() -> bool:
    """Where it would be emulated, it is far slower than 32 bits."""
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def tune(body: Body, inputs: Inputs, weights: Array, options: Tuning, lesson: Lesson) -> Network:
    """`inputs` and `weights` are those of the lesson's rows. After a crash it goes on from its last epoch.

    AdamW, with a rate that rises and then falls linearly.
    """
    truth, checkpoint = lesson.truth[lesson.rows], lesson.checkpoints
    torch.manual_seed(lesson.seed)
    network = Network(body, inputs.bags.shape[1], inputs.numbers.shape[1], len(lesson.classes))
    network.to(device()).train()
    optimiser = _optimiser(network, options)
    rates = [group["lr"] for group in optimiser.param_groups]
    targets = torch.tensor(truth, device=device())
    shares = torch.tensor(weights / options.batch, dtype=torch.float32, device=device())
    steps = options.epochs * math.ceil(len(truth) / options.batch)
    for epoch in range(_resume(checkpoint, network, optimiser), options.epochs):
        random = np.random.default_rng([lesson.seed, epoch])
        torch.manual_seed(random.integers(1 << 62))
        batches = shuffled_batches(inputs.texts, options.batch, random)
        for step, rows in enumerate(batches, epoch * len(batches)):
            done = (step + 0.5) / steps
            lesson.progress(f"epoch {epoch + 1} of {options.epochs}", done)
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            with torch.autocast(device().type, torch.bfloat16, enabled=has_bf16()):
                logits = network(inputs.take(rows))
            optimiser.zero_grad()
            torch.autograd.backward(cross_entropy(logits, targets[rows], reduction="none") @ shares[rows])
            optimiser.step()
        if checkpoint and epoch + 1 < options.epochs:
            _save(checkpoint, network, optimiser, epoch + 1)
    optimiser.zero_grad()
    return network


def apply(network: Network, inputs: Inputs, progress: Progress) -> Array:
    """The logits, always in 32 bits, so that a score hardly depends on its batch or the machine."""
    network.to(device()).eval()
    order = np.argsort([len(text) for text in inputs.texts], kind="stable")
    logits = np.zeros((len(order), network.sizes["classes"]), np.float32)
    with torch.inference_mode():
        for start in range(0, len(order), _APPLIED_BATCH):
            progress("Scoring the texts")
            rows = order[start : start + _APPLIED_BATCH]
            logits[rows] = network(inputs.take(rows)).cpu().numpy()
    return logits


def shuffled_batches(texts: list[str], size: int, random: np.random.Generator) -> list[Rows]:
    """Texts of like length share a batch, so that little of it is padding."""
    lengths = np.array([len(text) for text in texts])
    order = random.permutation(len(texts))
    pool = np.arange(len(order)) // (size * _BATCHES_SORTED_TOGETHER)
    order = order[np.lexsort((lengths[order], pool))]
    return [order[start : start + size] for start in random.permutation(np.arange(0, len(order), size))]


def _optimiser(network: Network, options: Tuning) -> torch.optim.AdamW:
    groups = [
        {"params": network.body.parameters(), "lr": options.rate or network.body.rate},
        {"params": network.head.parameters(), "lr": _NEW_RATE},
        *([{"params": network.bag.parameters(), "lr": _BAG_RATE}] if network.bag else []),
    ]
    return torch.optim.AdamW(groups, fused=True)


def _save(folder: Path, network: Network, optimiser: torch.optim.AdamW, epochs: int) -> None:
    moments = {
        f"{number} {name}": value.cpu().numpy()
        for number, state in optimiser.state_dict()["state"].items()
        for name, value in state.items()
    }
    model_store.save(folder, {"epochs": epochs, "moments": list(moments)}, network.arrays() | moments)


def _resume(folder: Path | None, network: Network, optimiser: torch.optim.AdamW) -> int:
    """How many epochs are done."""
    if not folder or not (folder / model_store.DESCRIPTION).exists():
        return 0
    description, arrays = model_store.load(folder)
    network.load_arrays(arrays)
    state: dict[int, dict[str, torch.Tensor]] = {}
    for key in description["moments"]:
        number, name = key.split()
        state.setdefault(int(number), {})[name] = torch.tensor(arrays[key])
    optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
    return int(description["epochs"])

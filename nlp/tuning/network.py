"""A body and any further branches, joined under one classifier."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor, nn

from core.errors import InputError
from core.learning.model import Array, State
from core.learning.workspace import Workspace
from core.splits import Rows
from nlp.tuning.bodies import DROPOUT, Body, new_body
from nlp.tuning.options import Tuning

BAG_WIDTH = 32
_HIDDEN = 128


@dataclass(frozen=True)
class Inputs:
    texts: list[str]
    bags: csr_array  # [texts, vocabulary]: the weight of each name or word in an averaged embedding
    numbers: Array  # [texts, any], of about unit size

    @classmethod
    def of(cls, texts: list[str], bags: csr_array | None = None, numbers: Array | None = None) -> Self:
        none = np.zeros((len(texts), 0), np.float32)
        return cls(texts, csr_array(none if bags is None else bags), none if numbers is None else numbers)

    def take(self, rows: Rows) -> Self:
        return type(self)([self.texts[row] for row in rows], self.bags[rows], self.numbers[rows])


class Network(nn.Module):
    def __init__(self, body: Body, vocabulary: int, numbers: int, classes: int) -> None:
        super().__init__()
        self.body = body
        self.sizes = {"vocabulary": vocabulary, "numbers": numbers, "classes": classes}
        self.bag = nn.EmbeddingBag(vocabulary, BAG_WIDTH, mode="sum") if vocabulary else None
        joined = body.width + BAG_WIDTH * bool(vocabulary) + numbers
        self.head = nn.Sequential(
            nn.Dropout(DROPOUT), nn.Linear(joined, _HIDDEN), nn.GELU(), nn.Linear(_HIDDEN, classes)
        )

    def forward(self, inputs: Inputs) -> Tensor:
        """[texts, classes]"""

        def tensor(values: Array, dtype: torch.dtype = torch.float32) -> Tensor:
            return torch.tensor(values, dtype=dtype, device=self.body.device)

        branches = [self.body(inputs.texts), tensor(inputs.numbers)]
        if self.bag:
            entries, starts = (tensor(part, torch.long) for part in (inputs.bags.indices, inputs.bags.indptr))
            branches.append(self.bag(entries, starts[:-1], tensor(inputs.bags.data)))
        logits: Tensor = self.head(torch.cat(branches, dim=1))
        return logits.float()

    def arrays(self) -> dict[str, Array]:
        return {name: value.cpu().numpy() for name, value in self.state_dict().items()}

    def load_arrays(self, arrays: dict[str, Array]) -> None:
        self.load_state_dict({name: torch.tensor(arrays[name]) for name in self.state_dict()})

    def state(self) -> State:
        """Without the frozen layers, which come from the pretrained model again."""
        return {"sizes": self.sizes, "base": self.body.base}, self.arrays()

    @classmethod
    def restored(cls, state: State, options: Tuning, workspace: Workspace) -> Self:
        described, arrays = state
        network = cls(new_body(options, workspace), **described["sizes"])
        if network.body.base != described["base"]:
            raise InputError(
                f"This model was trained on other weights than {options.pretrained} now has. Train it again."
            )
        network.load_arrays(arrays)
        return network

"""The pretrained part of a network, which turns texts into vectors: tuned whole, or only at the top."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, scaled_dot_product_attention
from torch.nn.utils.rnn import pad_sequence

from core.errors import InputError
from core.learning.workspace import Workspace
from core.progress import Progress
from nlp import int8_bert
from nlp.transformer import Transformer
from nlp.tuning.options import Tuning
from nlp.tuning.states import FrozenStates

DROPOUT = 0.1


class Body(nn.Module):
    """Called with texts, it gives [texts, width]."""

    width: int
    rate: float  # the usual learning rate
    base: str | None = None  # the fingerprint of any pretrained weights that are not among its own

    def prepare(self, texts: Sequence[str], progress: Progress) -> None:
        """Says which texts are about to be read."""

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device


def new_body(options: Tuning, workspace: Workspace) -> Body:
    transformer = Transformer(options.pretrained, longest=options.tokens)
    if options.layers == options.depth == "all":
        return Whole(transformer)
    if not int8_bert.supports(transformer.config):
        raise InputError(
            f"{options.pretrained} is no BERT, DistilBERT or RoBERTa, so it can only be tuned whole. "
            "Set layers=all and depth=all."
        )
    present = transformer.config["num_hidden_layers"]
    depth = present if options.depth == "all" else min(options.depth, present)
    frozen = 0 if options.layers == "all" else max(depth - options.layers, 0)
    states = FrozenStates(options.pretrained, options.tokens, frozen, workspace.cache)
    return TopLayers(states, frozen, depth)


class Whole(Body):
    """Any architecture that `transformers` knows, with every weight learning."""

    rate = 2e-5

    def __init__(self, transformer: Transformer) -> None:
        from transformers import AutoModel

        super().__init__()
        self.transformer = transformer
        try:
            model = AutoModel.from_pretrained(
                transformer.folder, dtype=torch.float32, trust_remote_code=False
            )
        except ValueError as error:
            raise InputError(f"This pretrained model cannot be tuned. Choose another. {error}") from error
        self.model = model.get_encoder() if model.config.is_encoder_decoder else model
        self.width = 2 * self.model.config.hidden_size

    def forward(self, texts: Sequence[str]) -> Tensor:
        tokens = [torch.tensor(text.ids or [0]) for text in self.transformer.tokenize(texts)]
        ids, real = _padded(tokens, self.device)
        states = self.model(input_ids=ids, attention_mask=real.long()).last_hidden_state
        return torch.cat([states[:, 0], _mean(states, real)], dim=1)


class TopLayers(Body):
    """BERT's layers from `frozen` up to `depth`, over the stored output of those below."""

    def __init__(self, states: FrozenStates, frozen: int, depth: int) -> None:
        super().__init__()
        self.states, transformer = states, states.transformer
        self.base = transformer.fingerprint
        self.layers = nn.ModuleList(Layer(transformer, number) for number in range(frozen, depth))
        self.width = 2 * transformer.config["hidden_size"]
        self.rate = 2e-4 / len(self.layers)

    def prepare(self, texts: Sequence[str], progress: Progress) -> None:
        self.states.prepare(texts, progress)

    def forward(self, texts: Sequence[str]) -> Tensor:
        x, real = _padded([torch.tensor(states) for states in self.states.read(texts)], self.device)
        x = x.float()
        *lower, last = self.layers
        for layer in lower:
            x = layer(x, real)
        return torch.cat([last(x, real, first_only=True), _mean(x, real)], dim=1)


class Layer(nn.Module):
    """One of BERT's layers (Devlin et al. 2019), with a checkpoint's weights."""

    def __init__(self, transformer: Transformer, number: int) -> None:
        super().__init__()
        self.heads = transformer.config["num_attention_heads"]

        def stored(name: str) -> dict[str, Tensor]:
            parts = {part: f"encoder.layer.{number}.{name}.{part}" for part in ("weight", "bias")}
            return {
                part: torch.tensor(np.asarray(transformer.stored(full)[:], np.float32))
                for part, full in parts.items()
            }

        def linear(name: str) -> nn.Linear:
            weights = stored(name)
            made = nn.Linear(weights["weight"].shape[1], len(weights["bias"]), device="meta")
            made.load_state_dict(weights, assign=True)
            return made

        def norm(name: str) -> nn.LayerNorm:
            made = nn.LayerNorm(transformer.config["hidden_size"], transformer.config["layer_norm_eps"])
            made.load_state_dict(stored(f"{name}.LayerNorm"))
            return made

        self.query, self.key, self.value = (linear(f"attention.self.{x}") for x in ("query", "key", "value"))
        self.mixed, self.mixed_norm = linear("attention.output.dense"), norm("attention.output")
        self.inner, self.outer = linear("intermediate.dense"), linear("output.dense")
        self.outer_norm, self.dropout = norm("output"), nn.Dropout(DROPOUT)

    def forward(self, x: Tensor, real: Tensor, first_only: bool = False) -> Tensor:
        """`x` is [texts, tokens, dimensions], and `real` is false for padding."""
        x, attended = (x[:, 0], self._attend_first(x, real)) if first_only else (x, self._attend(x, real))
        x = self.mixed_norm(x + self.dropout(self.mixed(attended)))
        result: Tensor = self.outer_norm(x + self.dropout(self.outer(gelu(self.inner(x)))))
        return result

    def _attend(self, x: Tensor, real: Tensor) -> Tensor:
        query, key, value = (
            part(x).unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part in (self.query, self.key, self.value)
        )
        attended = scaled_dot_product_attention(
            query, key, value, real[:, None, None], DROPOUT * self.training
        )
        return attended.transpose(1, 2).flatten(2)

    def _attend_first(self, x: Tensor, real: Tensor) -> Tensor:
        """What `_attend` gives the first token, without a key or value for any token.

        The query is taken back through the keys' weights, and the values' weights are applied after the
        tokens are averaged. The keys' bias adds the same to every score, so it drops out.
        """
        query = self.query(x[:, 0]).unflatten(1, (self.heads, -1))
        keys, values = (part.weight.view(self.heads, -1, x.shape[2]) for part in (self.key, self.value))
        scores = torch.einsum("bhk,hkd->bhd", query, keys) @ x.transpose(1, 2) / query.shape[2] ** 0.5
        attention = self.dropout(scores.masked_fill(~real[:, None], -torch.inf).softmax(dim=2))
        return torch.einsum("bhd,hkd->bhk", attention @ x, values).flatten(1) + self.value.bias


def _padded(sequences: list[Tensor], device: torch.device) -> tuple[Tensor, Tensor]:
    padded, lengths = pad_sequence(sequences, batch_first=True), torch.tensor([len(s) for s in sequences])
    return padded.to(device), (torch.arange(padded.shape[1]) < lengths[:, None]).to(device)


def _mean(states: Tensor, real: Tensor) -> Tensor:
    shares = real / real.sum(dim=1, keepdim=True)
    return (shares[:, None] @ states)[:, 0]

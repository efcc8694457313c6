"""BERT's layers (Devlin et al. 2019) as an ONNX graph with 8-bit weights, built from a checkpoint."""

import os
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

# ONNX Runtime reports to its maker unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

Stored = Callable[[str], Any]

_FUSED = "com.microsoft"
# Without VNNI a processor adds pairs of products in 16 bits, which weights of the full 8 would overflow.
_LARGEST_WEIGHT = 64


def supports(config: dict[str, Any]) -> bool:
    return (
        config.get("model_type") in ("bert", "roberta", "xlm-roberta")
        and config.get("hidden_act") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
    )


class Int8Bert:
    """Safe for threads. Each call uses one core."""

    def __init__(self, config: dict[str, Any], stored: Stored) -> None:
        import onnxruntime  # type: ignore[import-untyped]

        first_position = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        positions = stored("embeddings.position_embeddings.weight")[:][first_position:]
        self._places = (positions + stored("embeddings.token_type_embeddings.weight")[:1]).astype(np.float32)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        graph = _Builder(config, stored).build()
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def __call__(self, words: NDArray[np.float32]) -> NDArray[np.float32]:
        places = self._places[: len(words)]
        (states,) = self._session.run(None, {"words": words[None], "places": places[None]})
        return np.asarray(states[0])


class _Builder:
    """Each method adds operators to the graph and returns the name of their output."""

    def __init__(self, config: dict[str, Any], stored: Stored) -> None:
        import onnx

        self.onnx, self.config, self.stored = onnx, config, stored
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def build(self) -> bytes:
        x = self.add_and_normalise("words", "places", "embeddings")
        for number in range(self.config["num_hidden_layers"]):
            x = self.layer(x, f"encoder.layer.{number}")
        helper, shape = self.onnx.helper, [1, "tokens", self.config["hidden_size"]]
        words, places, states = (
            helper.make_tensor_value_info(name, self.onnx.TensorProto.FLOAT, shape)
            for name in ("words", "places", x)
        )
        graph = helper.make_graph(self.nodes, "bert", [words, places], [states], self.constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString())

    def layer(self, x: str, name: str) -> str:
        inputs = [self.linear(x, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = self.operator("MultiHeadAttention", *inputs, num_heads=self.config["num_attention_heads"])
        attended = self.linear(attended, f"{name}.attention.output.dense")
        x = self.add_and_normalise(attended, x, f"{name}.attention.output")
        inner = self.operator("Gelu", self.linear(x, f"{name}.intermediate.dense"))
        return self.add_and_normalise(
            self.linear_by_token(inner, f"{name}.output.dense"), x, f"{name}.output"
        )

    def linear(self, x: str, name: str) -> str:
        return self.product(x, name, "", self.constant(self.floats(f"{name}.bias")))

    def linear_by_token(self, x: str, name: str) -> str:
        """A few tokens have huge activations here, and one 8-bit scale for all would blur the others."""
        largest = self.operator("ReduceMax", x, domain="", axes=[-1])
        scale = self.operator("Max", largest, self.constant(np.ones(1, np.float32)), domain="")
        scaled = self.operator("Mul", x, self.operator("Reciprocal", scale, domain=""), domain="")
        restored = self.operator("Mul", self.product(scaled, name), scale, domain="")
        return self.operator("Add", restored, self.constant(self.floats(f"{name}.bias")), domain="")

    def product(self, x: str, name: str, *zero_and_bias: str) -> str:
        weight = self.floats(f"{name}.weight")
        scale = np.abs(weight).max(axis=1).clip(1e-12) / _LARGEST_WEIGHT
        rounded = self.constant(np.rint(weight / scale[:, None]).astype(np.int8).T)
        return self.operator("DynamicQuantizeMatMul", x, rounded, self.constant(scale), *zero_and_bias)

    def add_and_normalise(self, x: str, skip: str, name: str) -> str:
        affine = [self.constant(self.floats(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias")]
        return self.operator(
            "SkipLayerNormalization", x, skip, *affine, epsilon=self.config["layer_norm_eps"]
        )

    def floats(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self.stored(name)[:], np.float32)

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(self.onnx.numpy_helper.from_array(value, name))
        return name

    def operator(self, kind: str, *inputs: str, domain: str = _FUSED, **attributes: Any) -> str:
        output = f"value{len(self.nodes)}"
        self.nodes.append(self.onnx.helper.make_node(kind, inputs, [output], domain=domain, **attributes))
        return output

"""Turns a BERT sentence encoder's published weights into an 8-bit ONNX model."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from app.models.weights import read_json, read_tensor, tensor_names

_FUSED = "com.microsoft"
# With AVX2, sums of products of full 8-bit weights can overflow.
_LARGEST_WEIGHT = 63


class _Graph:
    def __init__(self, source: Path, epsilon: float) -> None:
        self._files = {
            name.removeprefix("bert."): (shard, name) for shard, name in tensor_names(source)
        }
        self._epsilon = epsilon
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def weight(self, name: str) -> NDArray[np.float32]:
        return read_tensor(*self._files[name])

    def node(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def linear(self, states: str, name: str) -> str:
        rows, scales = _quantised(self.weight(f"{name}.weight"), _LARGEST_WEIGHT)
        bias = self.weight(f"{name}.bias")
        return self.node("DynamicQuantizeMatMul", states, rows.T, scales, "", bias, domain=_FUSED)

    def normed_sum(self, states: str, more: str, name: str) -> str:
        scale, bias = (self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        total = self.node("Add", states, more)
        return self.node("LayerNormalization", total, scale, bias, epsilon=self._epsilon)

    def _constant(self, values: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(values, f"constant{len(self.constants)}"))
        return str(self.constants[-1].name)


def convert_encoder(source: Path, output: Path) -> None:
    config = read_json(source / "config.json")
    if config.get("model_type") != "bert":
        raise ValueError("only a BERT encoder can be converted; give another one in ONNX form")
    graph = _Graph(source, config["layer_norm_eps"])
    states = _embedded(graph)
    for layer in range(config["num_hidden_layers"]):
        at, heads = f"encoder.layer.{layer}", config["num_attention_heads"]
        parts = [
            graph.linear(states, f"{at}.attention.self.{one}") for one in ("query", "key", "value")
        ]
        attended = graph.node("MultiHeadAttention", *parts, num_heads=heads, domain=_FUSED)
        attended = graph.linear(attended, f"{at}.attention.output.dense")
        states = graph.normed_sum(states, attended, f"{at}.attention.output")
        inner = graph.node("Gelu", graph.linear(states, f"{at}.intermediate.dense"))
        states = graph.normed_sum(states, graph.linear(inner, f"{at}.output.dense"), f"{at}.output")

    ids = helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])
    last = helper.make_tensor_value_info(states, TensorProto.FLOAT, None)
    whole = helper.make_graph(graph.nodes, "encoder", [ids], [last], graph.constants)
    versions = [helper.make_opsetid("", 20), helper.make_opsetid(_FUSED, 1)]
    onnx.save(helper.make_model(whole, opset_imports=versions, ir_version=9), output / "model.onnx")
    shutil.copyfile(source / "tokenizer.json", output / "tokenizer.json")


def _embedded(graph: _Graph) -> str:
    rows, scales = _quantised(graph.weight("embeddings.word_embeddings.weight"), 127)
    words = graph.node("Cast", graph.node("Gather", rows, "input_ids"), to=TensorProto.FLOAT)
    words = graph.node("Mul", words, graph.node("Gather", scales[:, None], "input_ids"))
    # Every token is of the first type, so that row is added once, here.
    first_type = graph.weight("embeddings.token_type_embeddings.weight")[0]
    table = graph.weight("embeddings.position_embeddings.weight") + first_type
    length = graph.node("Shape", "input_ids", start=1)
    return graph.normed_sum(words, graph.node("Slice", table, np.array([0]), length), "embeddings")


def _quantised(matrix: NDArray[np.float32], largest: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each row has a scale of its own."""
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-9) / np.float32(largest)
    return np.round(matrix / scales[:, None]).astype(np.int8), scales

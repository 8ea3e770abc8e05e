"""Turns a BERT sentence encoder's published weights into an 8-bit ONNX model."""

import shutil
from pathlib import Path

import numpy as np

from app.models.graph import FUSED, Graph, Weights
from app.models.weights import read_json, read_tensor, tensor_names

# With AVX2, sums of products of full 8-bit weights can overflow.
_LARGEST_WEIGHT = 63


class Encoder(Graph):
    """The parts that BERT and its descendants share."""

    def __init__(self, source: Path, family: str, epsilon: float) -> None:
        super().__init__()
        self._files = {
            name.removeprefix(f"{family}."): (shard, name) for shard, name in tensor_names(source)
        }
        self._epsilon = epsilon

    def weight(self, name: str) -> Weights:
        return read_tensor(*self._files[name])

    def dense(self, states: str, name: str) -> str:
        matrix, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.linear(states, matrix, bias, _LARGEST_WEIGHT)

    def normed_sum(self, states: str, more: str, name: str) -> str:
        return self.normed(self.node("Add", states, more), name)

    def normed(self, states: str, name: str) -> str:
        scale, bias = (self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self.node("LayerNormalization", states, scale, bias, epsilon=self._epsilon)

    def after_attention(self, states: str, attended: str, layer: str) -> str:
        attended = self.dense(attended, f"{layer}.attention.output.dense")
        states = self.normed_sum(states, attended, f"{layer}.attention.output")
        inner = self.node("Gelu", self.dense(states, f"{layer}.intermediate.dense"))
        outer = self.dense(inner, f"{layer}.output.dense")
        return self.normed_sum(states, outer, f"{layer}.output")


def convert_encoder(source: Path, output: Path) -> None:
    config = read_json(source / "config.json")
    if config.get("model_type") != "bert":
        raise ValueError("only a BERT encoder can be converted; give another one in ONNX form")
    graph = Encoder(source, "bert", config["layer_norm_eps"])
    states = _embedded(graph)
    for layer in range(config["num_hidden_layers"]):
        at, heads = f"encoder.layer.{layer}", config["num_attention_heads"]
        parts = [
            graph.dense(states, f"{at}.attention.self.{one}") for one in ("query", "key", "value")
        ]
        attended = graph.node("MultiHeadAttention", *parts, num_heads=heads, domain=FUSED)
        states = graph.after_attention(states, attended, at)
    graph.save(output / "model.onnx", {"states": states})
    shutil.copyfile(source / "tokenizer.json", output / "tokenizer.json")


def _embedded(graph: Encoder) -> str:
    ids = graph.input("input_ids", np.int64, [1, "tokens"])
    words = graph.embedded(ids, graph.weight("embeddings.word_embeddings.weight"))
    # Every token is of the first type, so that row is added once, here.
    first_type = graph.weight("embeddings.token_type_embeddings.weight")[0]
    table = graph.weight("embeddings.position_embeddings.weight") + first_type
    length = graph.node("Shape", ids, start=1)
    return graph.normed_sum(words, graph.node("Slice", table, np.array([0]), length), "embeddings")

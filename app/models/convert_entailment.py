"""Turns a DeBERTa-v3 entailment model's published weights into an 8-bit ONNX model."""

import base64
from pathlib import Path
from typing import Any

import numpy as np
from sentencepiece import sentencepiece_model_pb2

from app.models.convert_encoder import Encoder
from app.models.entailment import MOST_TOKENS, Entailment
from app.models.graph import FUSED, Weights
from app.models.weights import read_json

_BLOCK = 32


class _Deberta(Encoder):
    def __init__(self, source: Path, config: dict[str, Any]) -> None:
        super().__init__(source, "deberta", config["layer_norm_eps"])
        self._heads = config["num_attention_heads"]
        self._width = config["hidden_size"] // self._heads
        self.ids = self.input("input_ids", np.int64, [1, "tokens"])
        self._distances = self._distance_vectors(config)
        # Of all the distances between two tokens, a text has only those in the middle.
        length = self.node("Shape", self.ids, start=1)
        self._used = (
            self.node("Sub", np.array([MOST_TOKENS]), length),
            self.node("Add", np.array([MOST_TOKENS - 1]), length),
        )
        places = self.node("Range", np.array(0), self.node("Squeeze", length), np.array(1))
        apart = self.node("Sub", self.node("Unsqueeze", places, np.array([1])), places)
        apart = self.node("Add", apart, self.node("Sub", length, np.array([1])))
        self._from_query = self.node("Expand", apart, np.array([1, self._heads, 1, 1]))
        self._from_key = self.node("Transpose", self._from_query, perm=[0, 1, 3, 2])

    def dense(self, states: str, name: str) -> str:
        """What comes out of a GELU has a few values so large that one scale loses the rest."""
        if not name.endswith("output.dense") or ".attention." in name:
            return super().dense(states, name)
        rows = self.weight(f"{name}.weight")
        blocks = rows.reshape(len(rows), -1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-9) / np.float32(127)
        stored = (np.round(blocks / scales[..., None]) + 128).astype(np.uint8)
        form = {"N": rows.shape[0], "K": rows.shape[1], "bits": 8, "block_size": _BLOCK}
        product = self.node(
            "MatMulNBits", states, stored, scales, accuracy_level=4, domain=FUSED, **form
        )
        return self.node("Add", product, self.weight(f"{name}.bias"))

    def attended(self, states: str, layer: str) -> str:
        """A token attends by content, and by its distance from the other, seen from both ends."""
        name = f"{layer}.attention.self"
        query, key, value = (
            self._by_head(self.dense(states, f"{name}.{one}_proj"))
            for one in ("query", "key", "value")
        )
        scores = self.node("MatMul", query, self.node("Transpose", key, perm=[0, 1, 3, 2]))
        ahead = self._by_distance(query, f"{name}.key_proj", self._from_query)
        behind = self._by_distance(key, f"{name}.query_proj", self._from_key)
        scores = self.node("Sum", scores, ahead, self.node("Transpose", behind, perm=[0, 1, 3, 2]))
        scores = self.node("Mul", scores, np.array((3 * self._width) ** -0.5, np.float32))
        mixed = self.node("MatMul", self.node("Softmax", scores), value)
        joined = self.node("Transpose", mixed, perm=[0, 2, 1, 3])
        return self.node("Reshape", joined, np.array([1, 0, -1]))

    def _by_head(self, states: str) -> str:
        split = self.node("Reshape", states, np.array([1, -1, self._heads, self._width]))
        return self.node("Transpose", split, perm=[0, 2, 1, 3])

    def _by_distance(self, states: str, name: str, distances: str) -> str:
        table = self._distances @ self.weight(f"{name}.weight").T + self.weight(f"{name}.bias")
        table = table.reshape(-1, self._heads, self._width).transpose(1, 2, 0)
        scores = self.node("MatMul", states, self.node("Slice", table, *self._used, np.array([2])))
        return self.node("GatherElements", scores, distances, axis=3)

    def _distance_vectors(self, config: dict[str, Any]) -> Weights:
        """One for each distance, from the most negative. Far ones share theirs."""
        buckets, farthest = config["position_buckets"], config["max_position_embeddings"] - 1
        near = buckets // 2
        signed = np.arange(1 - MOST_TOKENS, MOST_TOKENS)
        size = np.abs(signed)
        far = np.log(np.maximum(size, near) / near) / np.log(farthest / near) * (near - 1)
        bucket = np.sign(signed) * np.where(size <= near, size, np.ceil(far).astype(int) + near)
        table = self.weight("encoder.rel_embeddings.weight")[bucket + buckets]
        table -= table.mean(axis=1, keepdims=True)
        table /= np.sqrt(table.var(axis=1, keepdims=True) + config["layer_norm_eps"])
        scale, bias = (self.weight(f"encoder.LayerNorm.{part}") for part in ("weight", "bias"))
        return np.asarray(table * scale + bias, np.float32)


def convert_entailment(source: Path, output: Path) -> None:
    config = read_json(source / "config.json")
    if config.get("model_type") != "deberta-v2" or not config.get("share_att_key"):
        raise ValueError("only a DeBERTa-v3 model can be converted")
    labels = {name.lower(): int(index) for index, name in config["id2label"].items()}
    order = np.array([labels[name] for name in Entailment._fields])
    graph = _Deberta(source, config)
    words = graph.embedded(graph.ids, graph.weight("embeddings.word_embeddings.weight"))
    states = graph.normed(words, "embeddings")
    *layers, last = (f"encoder.layer.{at}" for at in range(config["num_hidden_layers"]))
    for layer in layers:
        states = graph.after_attention(states, graph.attended(states, layer), layer)
    # Only the first token is read at the end.
    first, attended = (
        graph.node("Gather", one, np.array(0), axis=1)
        for one in (states, graph.attended(states, last))
    )
    pooled = graph.dense(graph.after_attention(first, attended, last), "pooler.dense")
    weights, bias = (graph.weight(f"classifier.{part}")[order] for part in ("weight", "bias"))
    logits = graph.node("Gemm", graph.node("Gelu", pooled), weights, bias, transB=1)
    graph.save(output / "model.onnx", {"chances": graph.node("Softmax", logits)})
    (output / "spm.model").write_bytes(_pieces_of(read_json(source / "tokenizer.json")))


def _pieces_of(tokenizer: dict[str, Any]) -> bytes:
    """The same vocabulary as a SentencePiece model."""
    model = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]
    kind = model.SentencePiece
    special = {one["id"]: kind.CONTROL for one in tokenizer["added_tokens"]}
    special[tokenizer["model"]["unk_id"]] = kind.UNKNOWN
    for at, (piece, score) in enumerate(tokenizer["model"]["vocab"]):
        model.pieces.add(piece=piece, score=score, type=special.get(at, kind.NORMAL))
    for step in tokenizer["normalizer"]["normalizers"]:
        if characters := step.get("precompiled_charsmap"):
            model.normalizer_spec.precompiled_charsmap = base64.b64decode(characters)
    return bytes(model.SerializeToString())

"""Turns faster-whisper's `model.bin` into the two ONNX models that `app.speech.whisper` runs."""

import itertools
import struct
from pathlib import Path
from typing import Any, BinaryIO

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from app.models.graph import Graph, Weights
from app.models.whisper_silence import write_silence

_FORMAT_VERSION = 6
_KINDS = (np.float32, np.int8, np.int16, np.int32, np.float16, ml_dtypes.bfloat16)
_HEAD_SIZE = 64
_ENGLISH_ONLY_TOKENS = 51864
# With half as many, a multilingual model's readings stray from those of the whole window.
_SILENT_GROUPS_IN_ENGLISH, _SILENT_GROUPS = 32, 64


def write_graphs(model: Path, output: Path) -> None:
    variables = _variables_in(model)
    _Encoder(variables).write(output / "encoder.onnx")
    _Decoder(variables).write(output / "decoder.onnx")
    is_english = len(variables["decoder/embeddings/weight"]) == _ENGLISH_ONLY_TOKENS
    groups = _SILENT_GROUPS_IN_ENGLISH if is_english else _SILENT_GROUPS
    write_silence(output / "encoder.onnx", output / "silence.npy", groups)


class _Transformer(Graph):
    def __init__(self, variables: dict[str, NDArray[Any]]) -> None:
        super().__init__()
        self._variables = variables
        self._levelled: dict[str, tuple[str, str]] = {}
        self.heads = len(variables["decoder/layer_norm/gamma"]) // _HEAD_SIZE

    def weight(self, name: str) -> Weights:
        values = self._variables[name].astype(np.float32)
        scales = self._variables.get(f"{name}_scale", np.float32(1))
        return np.asarray((values.T / scales).T)

    def layers(self, side: str) -> list[str]:
        names = (f"{side}/layer_{number}" for number in itertools.count())
        return list(
            itertools.takewhile(lambda at: f"{at}/ffn/linear_0/bias" in self._variables, names)
        )

    def dense(self, states: str, name: str, part: int = 0, of: int = 1, gain: float = 1) -> str:
        """CTranslate2 keeps several projections in one matrix."""
        matrix, bias = (np.split(self.weight(f"{name}/{x}"), of)[part] for x in ("weight", "bias"))
        return self.node("Add", self.projected(states, matrix * gain), bias * gain)

    def projected(self, states: str, matrix: Weights) -> str:
        """Each row is rounded on a scale of its own, or a few huge states would drown the rest."""
        if states not in self._levelled:
            largest = self.node("ReduceMax", self.node("Abs", states), np.array([-1]))
            self._levelled[states] = self.node("Div", states, largest), largest
        level, largest = self._levelled[states]
        return self.node("Mul", self.linear(level, matrix, ""), largest)

    def normed(self, states: str, name: str) -> str:
        scale, bias = (self.weight(f"{name}/layer_norm/{part}") for part in ("gamma", "beta"))
        return self.node("LayerNormalization", states, scale, bias)

    def placed(self, states: str, side: str) -> str:
        table = self.weight(f"{side}/position_encodings/encodings")
        positions = self.input("positions", np.int64, ["positions"])
        return self.node("Add", states, self.node("Gather", table, positions))

    def by_head(self, states: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
        split = self.node("Reshape", states, np.array([-1, self.heads, _HEAD_SIZE]))
        return self.node("Transpose", split, perm=order)

    def query(self, normed: str, name: str, of: int) -> str:
        return self.by_head(self.dense(normed, f"{name}/linear_0", 0, of, _HEAD_SIZE**-0.5))

    def attended(self, query: str, keys: str, values: str, bias: str, name: str) -> str:
        """`keys` are given as columns."""
        shares = self.node("Softmax", self.node("Add", self.node("MatMul", query, keys), bias))
        mixed = self.node("Transpose", self.node("MatMul", shares, values), perm=(1, 0, 2))
        joined = self.node("Reshape", mixed, np.array([-1, self.heads * _HEAD_SIZE]))
        return self.dense(joined, name)

    def fed_forward(self, states: str, layer: str) -> str:
        inner = self.dense(self.normed(states, f"{layer}/ffn"), f"{layer}/ffn/linear_0")
        outer = self.dense(self.node("Gelu", inner), f"{layer}/ffn/linear_1")
        return self.node("Add", states, outer)


class _Encoder(_Transformer):
    def write(self, file: Path) -> None:
        """It gives what each layer of the decoder attends to."""
        bands = self.weight("encoder/conv1/weight").shape[1]
        states = self.input("features", np.float32, [1, bands, "frames"])
        weights = self.input("weights", np.float32, ["positions"])
        for stride in (1, 2):
            kernel, bias = (self.weight(f"encoder/conv{stride}/{x}") for x in ("weight", "bias"))
            states = self.node("Conv", states, kernel, bias, pads=[1, 1], strides=[stride])
            states = self.node("Gelu", states)
        states = self.node("Transpose", self.node("Squeeze", states, np.array([0])), perm=(1, 0))
        states = self.placed(states, "encoder")
        for layer in self.layers("encoder"):
            at = f"{layer}/self_attention"
            normed = self.normed(states, at)
            keys = self.by_head(self.dense(normed, f"{at}/linear_0", 1, 3), (1, 2, 0))
            values = self.by_head(self.dense(normed, f"{at}/linear_0", 2, 3))
            more = self.attended(self.query(normed, at, 3), keys, values, weights, f"{at}/linear_1")
            states = self.fed_forward(self.node("Add", states, more), layer)
        states, outputs = self.normed(states, "encoder"), {}
        for number, layer in enumerate(self.layers("decoder")):
            keys, values = (self.dense(states, f"{layer}/attention/linear_1", n, 2) for n in (0, 1))
            outputs[f"sound_keys{number}"] = self.by_head(keys, (1, 2, 0))
            outputs[f"sound_values{number}"] = self.by_head(values)
        self.save(file, outputs)


class _Decoder(_Transformer):
    def write(self, file: Path) -> None:
        """`mask` says which earlier tokens each one follows, so that they may form a tree."""
        tokens = self.input("tokens", np.int64, ["positions"])
        mask = self.input("mask", np.float32, ["positions", "all"])
        weights = self.input("weights", np.float32, ["sounds"])
        states = self.embedded(tokens, self.weight("decoder/embeddings/weight"))
        states, outputs = self.placed(states, "decoder"), {}
        for number, layer in enumerate(self.layers("decoder")):
            at = f"{layer}/self_attention"
            normed, kept = self.normed(states, at), []
            for part, name in enumerate((f"keys{number}", f"values{number}"), 1):
                earlier = self.input(name, np.float32, [self.heads, "earlier", _HEAD_SIZE])
                new = self.by_head(self.dense(normed, f"{at}/linear_0", part, 3))
                kept.append(self.node("Concat", earlier, new, axis=1))
                outputs[f"next_{name}"] = kept[-1]
            keys = self.node("Transpose", kept[0], perm=(0, 2, 1))
            more = self.attended(self.query(normed, at, 3), keys, kept[1], mask, f"{at}/linear_1")
            states, at = self.node("Add", states, more), f"{layer}/attention"
            keys = self.input(f"sound_keys{number}", np.float32, [self.heads, _HEAD_SIZE, "sounds"])
            shape = (self.heads, "sounds", _HEAD_SIZE)
            values = self.input(f"sound_values{number}", np.float32, shape)
            query = self.query(self.normed(states, at), at, 1)
            more = self.attended(query, keys, values, weights, f"{at}/linear_2")
            states = self.fed_forward(self.node("Add", states, more), layer)
        states = self.node("Gather", states, self.input("wanted", np.int64, ["wanted"]))
        matrix = self.weight("decoder/projection/weight")
        logits = self.projected(self.normed(states, "decoder"), matrix)
        self.save(file, {"logits": logits, **outputs})


def _variables_in(model: Path) -> dict[str, NDArray[Any]]:
    """CTranslate2 writes this format, but has no function that reads it."""
    contents = np.memmap(model, mode="r")
    variables: dict[str, NDArray[Any]] = {}
    with model.open("rb") as file:
        if (_number(file), _text(file)) != (_FORMAT_VERSION, "WhisperSpec"):
            raise ValueError(f"{model} is not a Whisper model of format {_FORMAT_VERSION}")
        _revision, count = _number(file), _number(file)
        for _ in range(count):
            name, shape = _text(file), [_number(file) for _ in range(_number(file, "B"))]
            kind, size = _KINDS[_number(file, "B")], _number(file)
            variables[name] = np.ndarray(shape, kind, contents, file.tell())
            file.seek(size, 1)
        for _ in range(_number(file)):
            alias, name = _text(file), _text(file)
            for part in ("", "_scale"):
                if name + part in variables:
                    variables[alias + part] = variables[name + part]
    return variables


def _number(file: BinaryIO, kind: str = "I") -> int:
    return int(struct.unpack(f"<{kind}", file.read(struct.calcsize(kind)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()

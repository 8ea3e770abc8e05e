"""Builds an ONNX model of 8-bit weights, a node at a time."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

FUSED = "com.microsoft"

Weights = NDArray[np.float32]


class Graph:
    def __init__(self) -> None:
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, kind: type, shape: Sequence[int | str]) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._inputs.append(helper.make_tensor_value_info(name, element, shape))
        return name

    def node(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def linear(self, states: str, matrix: Weights, bias: Weights | str, largest: int = 127) -> str:
        rows, scales = _quantised(matrix, largest)
        return self.node("DynamicQuantizeMatMul", states, rows.T, scales, "", bias, domain=FUSED)

    def embedded(self, ids: str, table: Weights) -> str:
        rows, scales = _quantised(table, 127)
        words = self.node("Cast", self.node("Gather", rows, ids), to=TensorProto.FLOAT)
        return self.node("Mul", words, self.node("Gather", scales[:, None], ids))

    def save(self, file: Path, outputs: Mapping[str, str]) -> None:
        self._nodes += [helper.make_node("Identity", [of], [name]) for name, of in outputs.items()]
        results = [helper.make_tensor_value_info(one, TensorProto.FLOAT, None) for one in outputs]
        whole = helper.make_graph(self._nodes, file.stem, self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(FUSED, 1)]
        onnx.save(helper.make_model(whole, opset_imports=versions, ir_version=9), file)

    def _constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, f"constant{len(self._constants)}"))
        return str(self._constants[-1].name)


def _quantised(matrix: Weights, largest: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each row has a scale of its own."""
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-9) / np.float32(largest)
    return np.round(matrix / scales[:, None]).astype(np.int8), scales

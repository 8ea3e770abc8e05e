"""Cuts a Piper voice in two, so that a sentence's start can be heard before its end is made."""

from pathlib import Path

import onnx
from onnx.utils import Extractor

_VOCODER_ENTRY = "dec.conv_pre.weight"


def split_voice(voice: Path, planner: Path, vocoder: Path) -> None:
    """Raises `ValueError` for a voice that is built another way."""
    model = onnx.load(voice)
    graph = model.graph
    [plan] = [node.input[0] for node in graph.node if _VOCODER_ENTRY in node.input]
    shape = [1, None, None]
    graph.value_info.append(onnx.helper.make_tensor_value_info(plan, onnx.TensorProto.FLOAT, shape))
    inputs = [one.name for one in graph.input]
    speaker = [name for name in inputs if name == "sid"]
    halves = Extractor(model)
    onnx.save(halves.extract_model(inputs, [plan]), planner)
    onnx.save(halves.extract_model([plan, *speaker], [graph.output[0].name]), vocoder)

"""Reads a publisher's safetensors weights as NumPy arrays, without PyTorch."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def tensor_names(folder: Path) -> Iterator[tuple[Path, str]]:
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, framework="np") as file:
            yield from ((shard, name) for name in file.keys())  # noqa: SIM118  (not a dict)


def read_tensor(shard: Path, name: str) -> NDArray[np.float32]:
    """Opens the file anew each time, so that only one tensor's pages are resident."""
    with safe_open(shard, framework="np") as file:
        return np.asarray(file.get_tensor(name), dtype=np.float32)


def vocabulary(tokenizer: dict[str, Any]) -> list[str]:
    """The tokens of a `tokenizer.json`, in order of id."""
    by_id = {index: token for token, index in tokenizer["model"]["vocab"].items()}
    by_id |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    return [by_id[index] for index in range(len(by_id))]

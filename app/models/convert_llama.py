"""Turns the published weights of a SmolLM-family model into a GGUF file for llama.cpp."""

from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track

from app.errors import StartupError
from app.models.weights import read_json, read_tensor, tensor_names, vocabulary

# Narrow models lose too much at four bits, and are quick enough at eight.
_NARROWEST_FOR_FOUR_BITS = 2048


class _Splitter(NamedTuple):
    first_step: str
    name: str


_SPLITTERS = {"llama": _Splitter("Digits", "smollm"), "smollm3": _Splitter("Split", "llama-bpe")}


def require_convertible(source: Path) -> None:
    """llama.cpp needs the tokenizer's splitting rules by name, and we know only SmolLM's."""
    splitter = read_json(source / "tokenizer.json").get("pre_tokenizer") or {}
    steps = [step["type"] for step in splitter.get("pretokenizers", [])]
    kind = read_json(source / "config.json").get("model_type")
    if kind not in _SPLITTERS or steps != [_SPLITTERS[kind].first_step, "ByteLevel"]:
        raise StartupError("only SmolLM models can be converted; name a GGUF file for any other")


def convert_llama(source: Path, target: Path) -> None:
    require_convertible(source)
    config = read_json(source / "config.json")
    writer = gguf.GGUFWriter(target, config["model_type"])
    _describe_shape(writer, config)
    _describe_tokenizer(writer, source, config)

    gguf_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotary_heads = {
        "q_proj": config["num_attention_heads"],
        "k_proj": config["num_key_value_heads"],
    }
    tensors = list(tensor_names(source))
    for shard, name in track(tensors, "Converting", console=Console(stderr=True)):
        tensor = read_tensor(shard, name)
        if heads := rotary_heads.get(name.split(".")[-2]):
            tensor = _interleave_rotary_halves(tensor, heads)
        gguf_name = gguf_names.get_name(name, try_suffixes=(".weight",))
        if gguf_name is None:
            raise StartupError(f"the model has a tensor that cannot be converted: {name}")
        precision = _precision(gguf_name, tensor, config["hidden_size"])
        writer.add_tensor(gguf_name, gguf.quantize(tensor, precision), raw_dtype=precision)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _precision(name: str, tensor: NDArray[np.float32], width: int) -> gguf.GGMLQuantizationType:
    if tensor.ndim == 1:
        return gguf.GGMLQuantizationType.F32
    if width < _NARROWEST_FOR_FOUR_BITS or not name.startswith("blk."):
        return gguf.GGMLQuantizationType.Q8_0
    return gguf.GGMLQuantizationType.Q4_0


def _interleave_rotary_halves(tensor: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """The published layout keeps each head's two halves apart; llama.cpp rotates neighbours."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)


def _describe_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = read_json(source / "tokenizer.json")
    tokens = vocabulary(tokenizer)
    special = {added["content"] for added in tokenizer["added_tokens"] if added["special"]}
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_SPLITTERS[config["model_type"]].name)
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = read_json(source / "tokenizer_config.json").get("chat_template")
    writer.add_chat_template(template or (source / "chat_template.jinja").read_text("utf-8"))

"""Turns Whisper's published weights into the CTranslate2 model that faster-whisper loads."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec

from app.models.weights import read_json, read_tensor, tensor_names, vocabulary

_TIMESTAMP_STEP_S = 0.02


class _Copier:
    def __init__(self, source: Path) -> None:
        self.weights = {
            name.removeprefix("model."): read_tensor(shard, name)
            for shard, name in tensor_names(source)
        }

    def linear(self, spec: Any, *names: str) -> None:
        """CTranslate2 wants several projections fused; Whisper's keys have no bias."""
        matrices = [self.weights[f"{name}.weight"] for name in names]
        spec.weight = np.concatenate(matrices)
        spec.bias = np.concatenate(
            [
                self.weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32))
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]

    def stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self.weights[f"{side}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(spec.layer):
            at = f"{side}.layers.{index}"
            own = layer.self_attention
            self.norm(own.layer_norm, f"{at}.self_attn_layer_norm")
            self.linear(own.linear[0], *(f"{at}.self_attn.{part}_proj" for part in "qkv"))
            self.linear(own.linear[1], f"{at}.self_attn.out_proj")
            self.norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            self.linear(layer.ffn.linear_0, f"{at}.fc1")
            self.linear(layer.ffn.linear_1, f"{at}.fc2")
            if side == "decoder":
                cross = layer.attention
                self.norm(cross.layer_norm, f"{at}.encoder_attn_layer_norm")
                self.linear(cross.linear[0], f"{at}.encoder_attn.q_proj")
                self.linear(cross.linear[1], *(f"{at}.encoder_attn.{part}_proj" for part in "kv"))
                self.linear(cross.linear[2], f"{at}.encoder_attn.out_proj")


def convert_whisper(source: Path, output: Path) -> None:
    config = read_json(source / "config.json")
    generation = read_json(source / "generation_config.json")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    copy = _Copier(source)
    copy.linear(spec.encoder.conv1, "encoder.conv1")
    copy.linear(spec.encoder.conv2, "encoder.conv2")
    copy.stack(spec.encoder, "encoder")
    copy.stack(spec.decoder, "decoder")
    spec.decoder.embeddings.weight = copy.weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = copy.weights["decoder.embed_tokens.weight"]

    tokens = vocabulary(read_json(source / "tokenizer.json"))
    timestamps = range(config["vocab_size"] - len(tokens))
    spec.register_vocabulary(tokens + [f"<|{i * _TIMESTAMP_STEP_S:.2f}|>" for i in timestamps])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())

    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(output))
    for name in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(source / name, output / name)

"""Sentence embeddings on onnxruntime."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray
from tokenizers import Tokenizer

from app.errors import StartupError
from app.models.onnx import open_session

Vectors: TypeAlias = NDArray[np.float32]

_MOST_TOKENS = 128
_MOST_CHARACTERS = 1000
_REMEMBERED = 8192
_MOST_USEFUL_THREADS = 2


class SentenceEncoder:
    def __init__(self, model: Path, tokenizer: Path, threads: int = 1) -> None:
        try:
            self._session = open_session(model, min(threads, _MOST_USEFUL_THREADS))
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
        except Exception as error:  # both libraries raise bare exceptions
            raise StartupError(f"MAATU_EMBEDDING_MODEL: cannot load {model}") from error
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.no_padding()
        self._inputs = [wanted.name for wanted in self._session.get_inputs()]
        self.name = f"{model} {model.stat().st_size}"
        # The orchestrator, an agent's reader and its tools all ask about the same utterance.
        self._vector = cached(LRUCache(_REMEMBERED), lock=threading.Lock())(self._encode_one)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text, so that a dot product is a cosine. This blocks."""
        return np.stack([self._vector(text[:_MOST_CHARACTERS]) for text in texts])

    def knows(self, word: str) -> bool:
        """Whether it is common enough to be one token, as no slip of the finger is."""
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def _encode_one(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        offered = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        tokens = self._session.run(None, {name: offered[name] for name in self._inputs})[0][0]
        mean = tokens.mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


@cache
def encoder_in(model: Path, tokenizer: Path, threads: int) -> SentenceEncoder:
    return SentenceEncoder(model, tokenizer, threads)

"""Whether one English text follows from another, or conflicts with it, on onnxruntime."""

import threading
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from sentencepiece import SentencePieceProcessor

from app.errors import StartupError
from app.models.onnx import open_session

MOST_TOKENS = 192
_REMEMBERED = 256
_MOST_USEFUL_THREADS = 4


class Entailment(NamedTuple):
    """Three chances, which sum to 1."""

    entailment: float
    neutral: float
    contradiction: float


class EntailmentModel:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        try:
            self._session = open_session(folder / "model.onnx", min(threads, _MOST_USEFUL_THREADS))
            # `tokenizers` would hold up every thread for a second while it read this vocabulary.
            self._pieces = SentencePieceProcessor(model_file=str(folder / "spm.model"))
        except Exception as error:  # both libraries raise bare exceptions
            raise StartupError(f"MAATU_ENTAILMENT_MODEL: cannot load {folder}") from error
        self._opening, self._closing = self._pieces.piece_to_id(["[CLS]", "[SEP]"])
        self.judge = cached(LRUCache(_REMEMBERED), condition=threading.Condition())(self._judge)

    def knows(self, word: str) -> bool:
        """Whether it is one token. The vocabulary is large enough to serve as a dictionary."""
        return len(self._pieces.encode(word)) == 1

    def _judge(self, premise: str, claim: str) -> Entailment:
        """This blocks."""
        room = MOST_TOKENS - 3
        given, claimed = self._pieces.encode([premise, claim])
        claimed = claimed[: max(room // 2, room - len(given))]
        given = given[: room - len(claimed)]
        ids = np.array([[self._opening, *given, self._closing, *claimed, self._closing]], np.int64)
        return Entailment(*map(float, self._session.run(None, {"input_ids": ids})[0][0]))


@cache
def entailment_in(folder: Path, threads: int) -> EntailmentModel:
    return EntailmentModel(folder, threads)

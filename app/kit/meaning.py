"""Tells what an utterance is about by comparing it with example phrases."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Generic, TypeVar
from weakref import WeakSet

import numpy as np
from numpy.typing import NDArray

from app.kit.runtime import runtime

Label = TypeVar("Label")

_declared: "WeakSet[Examples[object]]" = WeakSet()


@lru_cache(maxsize=4096)
def _vector(text: str) -> NDArray[np.float32]:
    """Cached, because the router, a reflex and a tool all ask about the same utterance."""
    return np.asarray(runtime().encoder().encode([text])[0])


class Examples(Generic[Label]):
    """Phrases by label. Declare them at import, and they are embedded before the first turn."""

    def __init__(self, phrases: Mapping[Label, Sequence[str]]) -> None:
        self._phrases = {label: texts for label, texts in phrases.items() if texts}
        self._vectors: dict[Label, NDArray[np.float32]] | None = None
        _declared.add(self)  # type: ignore[arg-type]

    async def rank(self, text: str) -> list[tuple[Label, float]]:
        """Every label with the cosine of its nearest phrase, best first."""
        return await asyncio.to_thread(self._rank, text)

    def _rank(self, text: str) -> list[tuple[Label, float]]:
        if self._vectors is None:
            self._vectors = {
                label: np.stack([_vector(phrase) for phrase in phrases])
                for label, phrases in self._phrases.items()
            }
        heard = _vector(text)
        scores = [(label, float((rows @ heard).max())) for label, rows in self._vectors.items()]
        return sorted(scores, key=lambda scored: -scored[1])


async def likeness(text: str, others: Sequence[str]) -> list[float]:
    """The cosine between `text` and each of the others."""
    return await asyncio.to_thread(lambda: [float(_vector(text) @ _vector(one)) for one in others])


async def warm_examples() -> None:
    for examples in list(_declared):
        await examples.rank("hello")

"""Tells what an utterance is about by comparing it with example phrases."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar
from weakref import WeakSet

from app.kit.runtime import runtime
from app.models.encoder import Vectors
from app.models.entailment import EntailmentModel

Label = TypeVar("Label")

_declared: "WeakSet[Examples[object]]" = WeakSet()


class Examples(Generic[Label]):
    """Phrases by label. Declare them at import, and they are embedded before the first turn."""

    def __init__(self, phrases: Mapping[Label, Sequence[str]]) -> None:
        self._phrases = {label: texts for label, texts in phrases.items() if texts}
        self._vectors: dict[Label, Vectors] | None = None
        _declared.add(self)  # type: ignore[arg-type]

    async def rank(self, text: str) -> list[tuple[Label, float]]:
        """Every label with the cosine of its nearest phrase, best first."""
        return await asyncio.to_thread(self._rank, text)

    def _rank(self, text: str) -> list[tuple[Label, float]]:
        encode = runtime().encoder().encode
        if self._vectors is None:
            self._vectors = {label: encode(phrases) for label, phrases in self._phrases.items()}
        [heard] = encode([text])
        scores = [(label, float((rows @ heard).max())) for label, rows in self._vectors.items()]
        return sorted(scores, key=lambda scored: -scored[1])


def embeddings(texts: Sequence[str]) -> Vectors:
    """One unit vector for each text, for an agent that keeps them. It blocks."""
    return runtime().encoder().encode(texts)


async def likeness(text: str, others: Sequence[str]) -> list[float]:
    """The cosine between `text` and each of the others."""
    vectors = await asyncio.to_thread(embeddings, [text, *others])
    return [float(one) for one in vectors[1:] @ vectors[0]]


async def entailment_model() -> EntailmentModel | None:
    """None on a server that has none. Its methods block."""
    return await asyncio.to_thread(runtime().entailment)


async def warm_examples() -> None:
    for examples in list(_declared):
        await examples.rank("hello")

"""A classifier of an agent's own, for a question other than which tool to call."""

import asyncio
from collections.abc import Mapping, Sequence

from app.kit.runtime import runtime
from app.understanding.classifier import Classifier, Guess
from app.understanding.common import shared_examples
from app.understanding.examples import NONE


class Labels:
    """Two or more, each with its sentences. They are learned at first use, and kept on disk.

    The label named by `unrelated` also learns sentences that are about nothing in particular.
    """

    def __init__(self, examples: Mapping[str, Sequence[str]], unrelated: str | None = None) -> None:
        self._examples, self._unrelated = examples, unrelated
        self._model: tuple[str, Classifier] | None = None

    async def rank(self, *texts: str) -> list[list[Guess]]:
        """For each text every label, with its `chance` and its `likeness`, likeliest first."""
        return await asyncio.to_thread(self._rank, texts)

    def _rank(self, texts: Sequence[str]) -> list[list[Guess]]:
        learner = runtime().learner()
        if self._model is None or self._model[0] != learner.encoder.name:
            idle = shared_examples("en", "unrelated")[NONE]
            others = {self._unrelated: idle} if self._unrelated else {}
            self._model = learner.encoder.name, learner.fit(self._examples, others)
        return [learner.rank(self._model[1], text) for text in texts]

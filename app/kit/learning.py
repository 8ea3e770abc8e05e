"""A classifier of an agent's own, for a question other than which tool to call."""

import asyncio
from collections.abc import Mapping, Sequence

from app.kit.runtime import runtime
from app.understanding.classifier import Classifier, Guess
from app.understanding.common import shared_examples
from app.understanding.examples import NONE


class Labels:
    """Two or more, each with its sentences. They are learned at first use, and kept on disk.

    `others` adds sentences to labels, except any with a cosine of `too_like` to one of `examples`.
    The label named by `unrelated` also learns sentences that are about nothing in particular.
    """

    def __init__(
        self,
        examples: Mapping[str, Sequence[str]],
        others: Mapping[str, Sequence[str]] = {},
        too_like: float = 1,
        unrelated: str | None = None,
    ) -> None:
        self._examples, self._others, self._too_like = examples, others, too_like
        self._unrelated = unrelated
        self._model: tuple[str, Classifier] | None = None

    async def rank(self, *texts: str) -> list[list[Guess]]:
        """For each text every label, with its `chance` and its `likeness`, likeliest first."""
        return await asyncio.to_thread(self._rank, texts)

    def _rank(self, texts: Sequence[str]) -> list[list[Guess]]:
        learner = runtime().learner()
        if self._model is None or self._model[0] != learner.encoder.name:
            others = dict(self._others)
            if (label := self._unrelated) is not None:
                others[label] = [*others.get(label, ()), *shared_examples("en", "unrelated")[NONE]]
            self._model = learner.encoder.name, learner.fit(self._examples, others, self._too_like)
        return [learner.rank(self._model[1], text) for text in texts]

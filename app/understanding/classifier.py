"""Picks a label for a sentence from its meaning, its words and their spelling.

The embedding alone confuses opposites, such as "on" and "off"; the words alone know no synonyms.
"""

import io
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.language.scripts import is_dravidian
from app.language.sounds import slips_of
from app.language.text import keys_of
from app.models.encoder import Vectors

# How much the words weigh beside the meaning, and how closely the examples are fitted.
WORDS_WEIGHT = 0.8
CLOSENESS = 60
# A label with many examples is likelier, but far less so than its count says.
BALANCE = 0.85
# Whoever adds an example expects that very sentence to work, however many others there are.
THE_SAME, _FOR_AN_EXAMPLE = 0.995, 20
_MOST_WORDS = 80
_LETTERS = 4


@dataclass(frozen=True)
class Guess:
    label: str
    chance: float
    likeness: float
    """The cosine with the label's nearest example, or else how much of the wording fits it."""


@dataclass(frozen=True)
class Classifier:
    labels: list[str]
    features: dict[str, int]
    rarity: NDArray[np.float32]
    weights: Vectors
    """A row for each dimension of the embedding, then for each feature, then the bias."""
    examples: Vectors
    first_examples: NDArray[np.int64]

    def rank(self, text: str, vector: Vectors, leaning: Mapping[str, float] = {}) -> list[Guess]:
        """Likeliest first. `leaning` multiplies the odds of some labels."""
        columns, values = _weighed(_features_of(text), self.features, self.rarity)
        by_meaning, by_words = _trust_in(text)
        word_weights = self.weights[len(vector) + columns]
        scores = by_meaning * vector @ self.weights[: len(vector)] + self.weights[-1]
        scores = scores + by_words * values @ word_weights
        odds = np.exp(scores - scores.max()) * [leaning.get(label, 1) for label in self.labels]
        nearest = np.maximum.reduceat(self.examples @ vector, self.first_examples)
        odds[nearest >= THE_SAME] *= _FOR_AN_EXAMPLE
        if is_dravidian(text):  # to the encoder all such sentences are alike
            share = (values / WORDS_WEIGHT) ** 2 @ (word_weights > 0)
            nearest = np.minimum(nearest, np.cbrt(share))
        chances = odds / max(odds.sum(), 1e-30)
        guesses = map(Guess, self.labels, chances.tolist(), nearest.tolist())
        return sorted(guesses, key=lambda guess: -guess.chance)

    @cached_property
    def slips(self) -> dict[str, str]:
        """Mistyped forms of the examples' words, each with the commonest word that it may be."""
        words = sorted(filter(str.isalpha, self.features), key=self._rarity_of, reverse=True)
        return {slip: one for one in words for slip in slips_of(one) if slip not in self.features}

    def _rarity_of(self, word: str) -> float:
        return float(self.rarity[self.features[word]])

    def packed(self) -> bytes:
        arrays: dict[str, Any] = {one.name: getattr(self, one.name) for one in fields(self)}
        arrays["features"] = list(self.features)
        np.savez(file := io.BytesIO(), **arrays)
        return file.getvalue()

    @classmethod
    def unpacked(cls, content: bytes) -> "Classifier":
        arrays = dict(np.load(io.BytesIO(content)))
        features = {name: at for at, name in enumerate(arrays.pop("features").tolist())}
        return cls(arrays.pop("labels").tolist(), features, **arrays)


def fitted(examples: Mapping[str, Sequence[str]], vectors: Vectors) -> Classifier:
    """`vectors` has a row for each sentence, in order. There are at least two labels."""
    from scipy import sparse
    from sklearn.linear_model import LogisticRegression

    rows = [_features_of(text) for texts in examples.values() for text in texts]
    counts = Counter(name for row in rows for name in row)
    features = {name: at for at, name in enumerate(counts)}
    rarity = np.array(
        [1 + math.log((1 + len(rows)) / (1 + n)) for n in counts.values()], np.float32
    )
    weighed = [_weighed(row, features, rarity) for row in rows]
    starts = np.cumsum([0, *(len(columns) for columns, _ in weighed)])
    columns, values = (np.concatenate(part) for part in zip(*weighed, strict=True))
    words = sparse.csr_matrix((values, columns, starts), shape=(len(rows), len(features)))

    trust = np.array([_trust_in(text) for texts in examples.values() for text in texts], np.float32)
    sizes = np.array([len(texts) for texts in examples.values()])
    labels = np.repeat(np.arange(len(sizes)), sizes)
    model = LogisticRegression(C=CLOSENESS, max_iter=300).fit(
        sparse.hstack([vectors * trust[:, :1], words.multiply(trust[:, 1:])], "csr"),
        labels,
        (np.median(sizes) / sizes[labels]) ** BALANCE,
    )
    weights = np.vstack([model.coef_.T, model.intercept_]).astype(np.float32)
    if len(sizes) == 2:  # for two labels it fits only their difference
        weights = np.hstack([-weights / 2, weights / 2])
    return Classifier(list(examples), features, rarity, weights, vectors, np.cumsum(sizes) - sizes)


def _trust_in(text: str) -> tuple[float, float]:
    """In the meaning, and in the words. The encoder was not taught the Dravidian languages."""
    return (0.4, 1.5) if is_dravidian(text) else (1, 1)


def _features_of(text: str) -> dict[str, float]:
    words = ["0" if key[0].isdigit() else key for key in keys_of(text[: 10 * _MOST_WORDS])][
        :_MOST_WORDS
    ]
    ending = "?" if text.rstrip().endswith("?") else "$"
    found = {
        f"{one} {other}": 0.7 for one, other in zip(["^", *words], [*words, ending], strict=True)
    }
    for word in words:
        padded = f"<{word}>"
        runs = [padded[at : at + _LETTERS] for at in range(len(padded) - _LETTERS + 1)][:12]
        found |= {f"#{run}": 0.9 / math.sqrt(len(runs)) for run in runs}
    return found | dict.fromkeys(words, 1.0)


def _weighed(
    found: Mapping[str, float], features: Mapping[str, int], rarity: NDArray[np.float32]
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Unknown words count towards the length, so that one known word among them says little."""
    known = [name for name in found if name in features]
    columns = np.array([features[name] for name in known], np.int64)
    values = np.array([found[name] for name in known], np.float32) * rarity[columns]
    unknown = sum(weight**2 for name, weight in found.items() if name not in features)
    length = math.sqrt(float(values @ values) + unknown * float(rarity.max()) ** 2 / 2)
    return columns, values * np.float32(WORDS_WEIGHT / max(length, 1e-9))

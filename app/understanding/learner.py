"""Fits classifiers, and keeps them and their sentences' vectors on disk for the next start."""

import hashlib
import inspect
import json
import re
import sqlite3
import threading
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import numpy as np

from app.language.scripts import is_dravidian
from app.models.encoder import SentenceEncoder, Vectors
from app.understanding import classifier
from app.understanding.classifier import Classifier, Guess

# Past these, what was stored longest ago is forgotten.
_MOST_KEPT = {"vectors": 100_000, "classifiers": 200}
_METHOD = hashlib.sha256(inspect.getsource(classifier).encode()).hexdigest()
_WORD = re.compile(r"[\w']+")
_MOST_RESPELLED = 100


class Learner:
    """Every method blocks."""

    def __init__(self, encoder: SentenceEncoder, folder: Path) -> None:
        self.encoder = encoder
        self.fitting = threading.RLock()
        self._file = folder / "learned.db"

    def rank(self, model: Classifier, text: str, leaning: Mapping[str, float] = {}) -> list[Guess]:
        text = _WORD.sub(lambda word: self._as_meant(model, word[0]), text, _MOST_RESPELLED)
        return model.rank(text, self.encoder.encode([_as_encoded(text)])[0], leaning)

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """For examples. What users say is never written here."""
        keys = {self._key(text): text for text in map(_as_encoded, texts)}
        found = self._read("vectors", list(keys))
        new = {
            key: self.encoder.encode([keys[key]])[0].tobytes() for key in keys if key not in found
        }
        self._write("vectors", new)
        found |= new
        rows = (found[self._key(_as_encoded(text))] for text in texts)
        return np.stack([np.frombuffer(row, np.float32) for row in rows])

    def fit(
        self,
        examples: Mapping[str, Sequence[str]],
        unless_like_those: Mapping[str, Sequence[str]] = {},
        too_like: float = 1,
    ) -> Classifier:
        """`unless_like_those` adds sentences to labels, except any `too_like` one of `examples`."""
        key = self._key(json.dumps([_METHOD, examples, unless_like_those, too_like]))
        with self.fitting:
            if stored := self._read("classifiers", [key]):
                return Classifier.unpacked(stored[key])
            labelled = {label: list(texts) for label, texts in examples.items() if texts}
            own = self.vectors([text for texts in labelled.values() for text in texts])
            for label, texts in unless_like_those.items():
                likeness = (self.vectors(texts) @ own.T).max(axis=1)
                unlike = [
                    text
                    for text, one in zip(texts, likeness, strict=True)
                    if one < (classifier.THE_SAME if is_dravidian(text) else too_like)
                ]
                labelled[label] = [*labelled.get(label, []), *(unlike or texts[:1])]
            vectors = self.vectors([text for texts in labelled.values() for text in texts])
            model = classifier.fitted(labelled, vectors)
            self._write("classifiers", {key: model.packed()})
            return model

    def _as_meant(self, model: Classifier, word: str) -> str:
        meant = model.slips.get(word.lower())
        return meant if meant and not self.encoder.knows(word.lower()) else word

    def _key(self, text: str) -> str:
        named = f"{self.encoder.name}\0{text}".encode(errors="replace")
        return hashlib.sha256(named).hexdigest()[:32]

    def _read(self, table: str, keys: list[str]) -> dict[str, bytes]:
        # In a folder that cannot be written, everything is learned again at each start.
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._file, timeout=30)) as store:
            wanted = f"SELECT key, value FROM {table} WHERE key IN (SELECT value FROM json_each(?))"
            return dict(store.execute(wanted, [json.dumps(keys)]))
        return {}

    def _write(self, table: str, entries: Mapping[str, bytes]) -> None:
        if not entries:
            return
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._file, timeout=30)) as store:
            store.execute(f"CREATE TABLE IF NOT EXISTS {table} (key TEXT UNIQUE, value BLOB)")
            store.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", entries.items())
            last = f"(SELECT max(rowid) FROM {table})"
            store.execute(f"DELETE FROM {table} WHERE rowid <= {last} - {_MOST_KEPT[table]}")
            store.commit()


@cache
def learner_for(encoder: SentenceEncoder, folder: Path) -> Learner:
    return Learner(encoder, folder)


def _as_encoded(text: str) -> str:
    """The encoder minds capitals and full stops, which say more of the typist than of the wish."""
    return text.strip().rstrip(".!").lower()

"""Whisper on ONNX Runtime: a window that fits the speech, and any number of readings of it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from app.models.onnx import open_session
from app.speech.audio import Samples
from app.speech.window import STATE_SAMPLES, Window

_LONGEST_TEXT = 448
_ENGLISH_ONLY_END = 50256
_NEVER = -1e4
# Whisper copies from its hint, so a reading must convince it both with the hint and without.
_HINTS_SHARE = 0.7

Ids: TypeAlias = tuple[int, ...]


@dataclass(eq=False, slots=True)
class _Token:
    """One step of a reading."""

    id: int
    before: "_Token | None" = None
    places: list[int] = field(default_factory=list)
    """Where the decoder keeps the tokens up to this one; empty until it has been run."""
    following: Samples | None = None
    """The log probability of each token that may come next."""


class Decoder:
    def __init__(self, file: Path, threads: int, suppressed: Sequence[int]) -> None:
        self.session = open_session(file, threads)
        self.suppressed = np.array(suppressed, np.int64)
        self.no_past = {
            one.name: np.zeros((one.shape[0], 0, one.shape[2]), np.float32)
            for one in self.session.get_inputs()
            if one.name.startswith(("keys", "values"))
        }


class Whisper:
    def __init__(self, folder: Path, graphs: Path, threads: int) -> None:
        self._words = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        end = self._words.token_to_id("<|endoftext|>")
        self.is_multilingual = end != _ENGLISH_ONLY_END
        suppressed = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
        self._encoder = open_session(graphs / "encoder.onnx", threads)
        self._decoder = Decoder(
            graphs / "decoder.onnx", threads, [n for n in suppressed if n < end]
        )
        self._features = FeatureExtractor(self._encoder.get_inputs()[0].shape[1])
        self._window = Window(graphs / "silence.npy")

    def hear(self, audio: Samples, language: str, hint: str = "") -> "Hearing":
        """`audio` must fit the window."""
        positions, weights = self._window.around(len(audio))
        padded = np.pad(audio, (0, len(positions) * STATE_SAMPLES - len(audio)))
        features = self._features(padded, padding=0)[None, :, : 2 * len(positions)]
        given = {"features": features, "positions": positions, "weights": weights}
        names = [one.name for one in self._encoder.get_outputs()]
        sounds = dict(zip(names, self._encoder.run(None, given), strict=True), weights=weights)
        tokenizer = Tokenizer(self._words, self.is_multilingual, "transcribe", language)
        return Hearing(self._decoder, sounds, tokenizer, hint)


class Hearing:
    """One stretch of audio. Its readings form a tree, so that nothing is run twice."""

    def __init__(
        self, decoder: Decoder, sounds: dict[str, Samples], tokenizer: Tokenizer, hint: str
    ) -> None:
        self.tokenizer = tokenizer
        self._decoder, self._sounds, self._past = decoder, sounds, decoder.no_past
        self._tokens: dict[tuple[_Token | None, int], _Token] = {}
        self._kept = 0
        hinted = tokenizer.encode(f" {hint}")[1 - _LONGEST_TEXT // 2 :] if hint else []
        opening = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
        prompt = [tokenizer.sot_prev, *hinted, *opening] if hint else opening
        self._hinted, self._bare = self._after(None, prompt), self._after(None, opening)
        self.room = _LONGEST_TEXT - len(prompt)
        self.silence = 0.0
        """The chance that nobody spoke, which no hint sways. The first run finds it."""

    def following(self, beginnings: Sequence[Ids], heeds_hint: bool = True) -> list[Samples]:
        """For each, the log probability of every token that may come next. It takes one pass."""
        bare = [self._after(self._bare, ids) for ids in beginnings]
        if not heeds_hint or self._hinted is self._bare:
            return self._rows(bare)
        rows = self._rows([*bare, *(self._after(self._hinted, ids) for ids in beginnings)])
        pairs = zip(rows[: len(bare)], rows[len(bare) :], strict=True)
        return [without + _HINTS_SHARE * (hinted - without) for without, hinted in pairs]

    def forget_the_hint(self) -> None:
        self._hinted = self._bare

    def _after(self, token: _Token | None, ids: Sequence[int]) -> _Token:
        for one in ids:
            token = self._tokens.get((token, one)) or self._tokens.setdefault(
                (token, one), _Token(one, token)
            )
        assert token is not None
        return token

    def _rows(self, tokens: Sequence[_Token]) -> list[Samples]:
        if wanted := [one for one in dict.fromkeys(tokens) if one.following is None]:
            self._run(wanted)
        return [one.following for one in tokens if one.following is not None]

    def _run(self, wanted: list[_Token]) -> None:
        if is_first := not self._kept:
            wanted = [self._after(None, [self.tokenizer.sot]), *wanted]
        earlier, new = self._kept, self._place(wanted)
        mask = np.full((len(new), self._kept), _NEVER, np.float32)
        for row, token in zip(mask, new, strict=True):
            row[token.places] = 0
        given = {
            "tokens": np.array([token.id for token in new]),
            "positions": np.array([len(token.places) - 1 for token in new]),
            "mask": mask,
            "wanted": np.array([token.places[-1] - earlier for token in wanted]),
        }
        logits, *past = self._decoder.session.run(None, given | self._sounds | self._past)
        self._past = dict(zip(self._past, past, strict=True))
        if is_first:
            self.silence = float(np.exp(_log_shares(logits[:1])[0, self.tokenizer.no_speech]))
        logits[:, self._decoder.suppressed] = _NEVER
        for token, row in zip(
            wanted, _log_shares(logits[:, : self.tokenizer.eot + 1]), strict=True
        ):
            token.following = row

    def _place(self, wanted: Sequence[_Token]) -> list[_Token]:
        """Give each of these, and whatever before it has not been run, a place in the decoder."""
        new: list[_Token] = []
        for last in dict.fromkeys(wanted):
            chain = [last]
            while (before := chain[-1].before) and not before.places:
                chain.append(before)
            for token in reversed(chain):
                token.places = [*(token.before.places if token.before else ()), self._kept]
                self._kept += 1
                new.append(token)
        return new


def _log_shares(logits: Samples) -> Samples:
    shifted = logits - logits.max(axis=1, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return np.asarray(shifted)

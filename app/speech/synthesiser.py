"""Text to speech with Piper, a piece at a time."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from piper import PiperConfig, PiperVoice

from app.models.onnx import open_session
from app.speech.audio import SOCKET_RATE, Samples, to_pcm16

# Piper ends abruptly; without a breath, sentences run into one another.
BREATH_S = 0.15
# Piper scales each sentence by its peak, which is not known yet when its first piece is sent.
_CALIBRATION, _CALIBRATED_PEAK = "Hello, I am ready to talk. What are we doing today?", 0.7
# In frames of 12 ms. Each piece is ready before the one before it has been played.
_FIRST_PIECE, _GROWTH, _LONGEST_PIECE = 14, 3, 288
# The vocoder looks this far to each side; with that much overlap, the pieces join exactly.
_OVERLAP = 12


@dataclass(frozen=True, slots=True)
class Sound:
    pcm: bytes
    """In the socket's format."""
    sentence_ms: float
    """The length of the whole that this is a piece of."""


@dataclass(frozen=True, slots=True)
class Manner:
    voice: str = ""
    """The name that a client knows it by. Empty for the language's own."""
    speed: float = 1
    has_screen: bool = True


USUAL = Manner()


class Synthesiser:
    def __init__(self, voice: Path, threads: int, halves: tuple[Path, Path] | None = None) -> None:
        """Without the voice's `halves`, each sentence is one piece."""
        config = PiperConfig.from_dict(json.loads(Path(f"{voice}.json").read_bytes()))
        self._piper = PiperVoice(open_session(halves[0] if halves else voice, threads), config)
        self._vocoder = halves and open_session(halves[1], threads)
        speaker = {"sid": np.array([config.default_speaker_id], np.int64)}
        self._speaker = speaker if config.num_speakers > 1 else {}
        peak = max(abs(samples).max() for samples, _length in self._samples(_CALIBRATION))
        self._gain = _CALIBRATED_PEAK / max(float(peak), 0.01)

    def pieces(self, text: str, speed: float = 1) -> Iterator[Sound]:
        rate = self._piper.config.sample_rate
        resampler = soxr.ResampleStream(rate, SOCKET_RATE, 1, "float32")
        breath, made = np.zeros(round(rate * BREATH_S), np.float32), 0
        for samples, length in self._samples(text, speed):
            made += len(samples)
            samples = np.concatenate([samples, breath]) if made >= length else samples
            pcm = to_pcm16(resampler.resample_chunk(samples * self._gain, last=made >= length))
            yield Sound(pcm, 1000 * (length + len(breath)) / rate)

    def speak(self, text: str) -> bytes:
        """Empty for text with nothing to pronounce."""
        return b"".join(sound.pcm for sound in self.pieces(text))

    def _samples(self, text: str, speed: float = 1) -> Iterator[tuple[Samples, int]]:
        """Each piece, with the length of them all."""
        # Piper would read what stands in double brackets as raw phonemes.
        sentences = self._piper.phonemize(text.replace("[[", " ").replace("]]", " "))
        if not (phonemes := [one for sentence in sentences for one in (*sentence, " ")][:-1]):
            return
        plan = self._plan(self._piper.phonemes_to_ids(phonemes), speed)
        if not self._vocoder:
            yield plan.ravel(), plan.size
            return
        frames, start, size = plan.shape[2], 0, _FIRST_PIECE
        entry = self._vocoder.get_inputs()[0].name
        while start < frames:
            before = min(start, _OVERLAP)
            part = np.ascontiguousarray(plan[:, :, start - before : start + size + _OVERLAP])
            samples = self._vocoder.run(None, {entry: part, **self._speaker})[0].ravel()
            hop = len(samples) // part.shape[2]
            yield samples[before * hop : (before + size) * hop], frames * hop
            start, size = start + size, min(size * _GROWTH, _LONGEST_PIECE)

    def _plan(self, ids: list[int], speed: float) -> Any:
        config = self._piper.config
        scales = [config.noise_scale, config.length_scale / speed, config.noise_w_scale]
        given = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        return self._piper.session.run(None, given | self._speaker)[0]

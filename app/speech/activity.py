"""Silero voice activity: how likely each short frame is to be speech."""

from collections import deque
from pathlib import Path

import numpy as np
from faster_whisper.utils import get_assets_path

from app.models.onnx import open_session
from app.speech.audio import HEARING_RATE, Samples

FRAME_SAMPLES = 512
FRAME_MS = FRAME_SAMPLES * 1000 // HEARING_RATE
# Sneezes and saws reach the second of these for a moment, but not the first.
CERTAIN_SPEECH, SPEECH, FADING_SPEECH = 0.78, 0.5, 0.35

_CONTEXT_SAMPLES = 64
# Silero misses short words after the pure silence that noise suppression makes, so it is given a
# faint hiss as well. The recogniser never hears it.
_HISS = np.random.default_rng(0).normal(0, 4e-4, 16 * FRAME_SAMPLES).astype(np.float32)
# Its memory of earlier voices dulls it to short words, so in a silence it starts afresh from the
# last moment, which tells it the background.
_QUIET, _FORGET_AFTER_FRAMES, _REMEMBERED_FRAMES = 0.2, 24, 16
_NO_MEMORY = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}

# A recording is heard in parts, so that live conversations get their turn in between.
_LONGEST_PART_FRAMES = 24_000 // FRAME_MS
_GAP_FRAMES = 600 // FRAME_MS
_MARGIN_FRAMES = _GAP_FRAMES // 2
_BATCH_SAMPLES = 1000 * FRAME_SAMPLES


class ActivityModel:
    def __init__(self) -> None:
        self.session = open_session(Path(get_assets_path()) / "silero_vad_v6.onnx", threads=1)


class ActivityStream:
    """The model's memory of one audio stream."""

    def __init__(self, model: ActivityModel) -> None:
        self._session = model.session
        self._memory = _NO_MEMORY
        self._recent: deque[Samples] = deque(maxlen=_REMEMBERED_FRAMES)
        self._quiet_frames = 0
        self._pending = np.zeros(_CONTEXT_SAMPLES, np.float32)
        self._position = 0
        self.feed(np.zeros_like(_HISS))  # or it would miss a word at the very start

    def feed(self, samples: Samples) -> list[tuple[Samples, float]]:
        """Each frame that these samples complete, with its probability of speech."""
        audio = np.concatenate([self._pending, samples])
        count = (len(audio) - _CONTEXT_SAMPLES) // FRAME_SAMPLES
        self._pending = audio[count * FRAME_SAMPLES :]
        if not count:
            return []
        hiss = _HISS.take(np.arange(len(audio)) + self._position, mode="wrap")
        self._position = (self._position + count * FRAME_SAMPLES) % len(_HISS)
        windows = np.lib.stride_tricks.sliding_window_view(
            audio + hiss, _CONTEXT_SAMPLES + FRAME_SAMPLES
        )
        scores = self._score(windows[::FRAME_SAMPLES])
        self._recent.extend(windows[::FRAME_SAMPLES])
        self._quiet_frames = self._quiet_frames + count if max(scores) < _QUIET else 0
        if self._quiet_frames >= _FORGET_AFTER_FRAMES:
            self._memory, self._quiet_frames = _NO_MEMORY, 0
            self._score(np.stack(self._recent))
        frames = audio[_CONTEXT_SAMPLES:][: count * FRAME_SAMPLES].reshape(count, FRAME_SAMPLES)
        return list(zip(frames, scores, strict=True))

    def _score(self, windows: Samples) -> list[float]:
        scores, h, c = self._session.run(
            None, {"input": np.ascontiguousarray(windows), **self._memory}
        )
        self._memory = {"h": h, "c": c}
        return list(scores.ravel().tolist())


def spoken_parts(model: ActivityModel, audio: Samples) -> list[Samples]:
    """A recording's speech, without its long silences, in parts that fit Whisper's window."""
    stream = ActivityStream(model)
    batches = np.split(audio, range(_BATCH_SAMPLES, len(audio), _BATCH_SAMPLES))
    scores = np.array([score for batch in batches for _frame, score in stream.feed(batch)])
    voiced = np.flatnonzero(scores >= FADING_SPEECH)
    parts: list[Samples] = []
    for run in np.split(voiced, np.flatnonzero(np.diff(voiced) > _GAP_FRAMES) + 1):
        if not (scores[run] >= CERTAIN_SPEECH).any():
            continue
        start, end = max(0, run[0] - _MARGIN_FRAMES), run[-1] + 1 + _MARGIN_FRAMES
        while start < end:
            cut = end
            if end - start > _LONGEST_PART_FRAMES:  # at the likeliest gap between words
                middle = start + _LONGEST_PART_FRAMES // 2
                cut = middle + int(scores[middle : start + _LONGEST_PART_FRAMES].argmin())
            speech, start = audio[start * FRAME_SAMPLES : cut * FRAME_SAMPLES], cut
            if parts and len(parts[-1]) + len(speech) <= _LONGEST_PART_FRAMES * FRAME_SAMPLES:
                speech = np.concatenate([parts.pop(), speech])
            parts.append(speech)
    return parts

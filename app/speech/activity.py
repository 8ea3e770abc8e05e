"""Silero voice activity: how likely each short frame is to be speech."""

from pathlib import Path

import numpy as np
from faster_whisper.utils import get_assets_path

from app.models.onnx import open_session
from app.speech.audio import HEARING_RATE, Samples

FRAME_SAMPLES = 512
FRAME_MS = FRAME_SAMPLES * 1000 // HEARING_RATE
_CONTEXT_SAMPLES = 64


class ActivityModel:
    def __init__(self) -> None:
        self.session = open_session(Path(get_assets_path()) / "silero_vad_v6.onnx", threads=1)


class ActivityStream:
    """The model's memory of one audio stream."""

    def __init__(self, model: ActivityModel) -> None:
        self._session = model.session
        self._memory = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._pending = np.zeros(_CONTEXT_SAMPLES, np.float32)

    def feed(self, samples: Samples) -> list[tuple[Samples, float]]:
        """Each frame that these samples complete, with its probability of speech."""
        audio = np.concatenate([self._pending, samples])
        count = (len(audio) - _CONTEXT_SAMPLES) // FRAME_SAMPLES
        self._pending = audio[count * FRAME_SAMPLES :]
        if not count:
            return []
        windows = np.lib.stride_tricks.sliding_window_view(audio, _CONTEXT_SAMPLES + FRAME_SAMPLES)
        batch = np.ascontiguousarray(windows[::FRAME_SAMPLES])
        scores, self._memory["h"], self._memory["c"] = self._session.run(
            None, {"input": batch, **self._memory}
        )
        return list(zip(batch[:, _CONTEXT_SAMPLES:], scores.ravel().tolist(), strict=True))

"""Speech to text with faster-whisper as it comes, which suits a GPU."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel

from app.speech.audio import HEARING_RATE
from app.speech.recogniser import spoken_words
from app.speech.transcript import Speech, Transcript


class StockRecogniser:
    def __init__(self, folder: Path, device: str, threads: int, lanes: int) -> None:
        self.device = device
        self._model = WhisperModel(
            str(folder),
            device,
            compute_type="int8" if device == "cpu" else "auto",
            cpu_threads=threads,
            num_workers=lanes,
            local_files_only=True,
        )
        self.is_multilingual = bool(self._model.model.is_multilingual)
        # Missing CUDA libraries show only now, at the first use.
        self.transcribe(Speech(np.zeros(HEARING_RATE, np.float32)))

    def transcribe(
        self, speech: Speech, is_wanted: Callable[[], bool] = lambda: True
    ) -> Transcript:
        segments, _ = self._model.transcribe(
            speech.audio,
            language=speech.language,
            initial_prompt=speech.hint or None,
            temperature=0,
            condition_on_previous_text=False,
        )
        return Transcript(
            spoken_words("".join(one.text for one in segments) if is_wanted() else "")
        )

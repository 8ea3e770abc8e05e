"""Speech to text with faster-whisper."""

import re
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from app.speech.audio import HEARING_RATE, Samples

# The encoder's cost grows with its window, so it gets one that fits the utterance rather than
# the 30 s it was trained on. It needs some silence after the words, or it repeats them.
_SHORTEST_WINDOW_S = 10
_TRAILING_SILENCE_S = 5
_FULL_WINDOW_S = 30
_MOST_TOKENS_PER_S = 8
_SPARE_TOKENS = 12
_LEAST_MEAN_LOG_PROBABILITY = -1.0
_REPEATED_WORDS = re.compile(r"\b(\w+(?: \w+)+) \1\b|\b(\w+) \2 \2\b")


class Recogniser:
    def __init__(self, folder: Path, threads: int) -> None:
        self._model = WhisperModel(
            str(folder), "cpu", compute_type="int8", cpu_threads=threads, local_files_only=True
        )

    def transcribe(self, audio: Samples, language: str = "en", hint: str = "") -> str:
        """`hint` is text in the style and vocabulary that the speaker is expected to use."""
        window_s = max(_SHORTEST_WINDOW_S, len(audio) / HEARING_RATE + _TRAILING_SILENCE_S)
        if window_s <= _FULL_WINDOW_S:
            text = self._in_short_window(audio, window_s, language, hint)
            if text is not None:
                return text
        segments, _ = self._model.transcribe(
            audio,
            language=language,
            initial_prompt=hint or None,
            temperature=0,
            condition_on_previous_text=False,
        )
        return "".join(segment.text for segment in segments).strip()

    def _in_short_window(
        self, audio: Samples, window_s: float, language: str, hint: str
    ) -> str | None:
        """None when the result looks like a loop or a guess, and needs the full window."""
        model = self._model
        tokenizer = Tokenizer(
            model.hf_tokenizer, model.model.is_multilingual, "transcribe", language
        )
        padded = np.pad(audio, (0, round(window_s * HEARING_RATE) - len(audio)))
        features = model.feature_extractor(padded)
        encoded = model.encode(features[:, : features.shape[1] // 2 * 2])
        hint_tokens = tokenizer.encode(f" {hint}") if hint else []
        prompt = model.get_prompt(tokenizer, hint_tokens, without_timestamps=True)
        most_tokens = _SPARE_TOKENS + round(len(audio) / HEARING_RATE * _MOST_TOKENS_PER_S)
        # CTranslate2 lets the answer be half of max_length, less where the prompt is long.
        max_length = min(model.max_length, 2 * most_tokens + len(prompt))
        [result] = model.model.generate(
            encoded, [prompt], beam_size=1, max_length=max_length, return_scores=True
        )
        tokens = result.sequences_ids[0]
        text: str = tokenizer.decode(tokens).strip()
        loops = _REPEATED_WORDS.search(" ".join(re.findall(r"\w+", text.lower())))
        if loops or len(tokens) >= most_tokens or result.scores[0] < _LEAST_MEAN_LOG_PROBABILITY:
            return None
        return text

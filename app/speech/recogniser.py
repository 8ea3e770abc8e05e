"""Speech to text with faster-whisper."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from app.speech.audio import HEARING_RATE, Samples


@dataclass(frozen=True)
class _Effort:
    """The encoder's cost grows with its window, so it gets one that fits the utterance."""

    shortest_window_s: int
    trailing_silence_s: int
    # The decoder stops when it sees the long silence that it was trained with, and otherwise
    # repeats itself. So it is also shown states from a silent 30 s window, encoded only once.
    silent_states: int
    beams: int
    timestamps: bool
    spare_tokens: int


_QUICK = _Effort(5, 2, 150, beams=1, timestamps=False, spare_tokens=5)
# More beams pay off in a sentence, and the pause that ends it hides their cost.
_QUICK_SENTENCE, _SHORTEST_SENTENCE_S = replace(_QUICK, beams=3), 3.5
_CAREFUL = _Effort(12, 4, 300, beams=5, timestamps=True, spare_tokens=20)
# The mean log probability below which a quick result gets a careful second hearing.
_DOUBTFUL = -0.45
_FULL_WINDOW_S = 30
_STATES_PER_S = 50
_MOST_TOKENS_PER_S = 8
_MOST_TOKENS_PER_S_IN_OTHER_SCRIPTS = 30
_REPEATED_WORDS = re.compile(r"\b(\w+(?: \w+)+) \1 \1\b|\b(\w+)(?: \2){4}\b|^(\w+(?: \w+)+) \3$")
_LOOP = re.compile(r"(.{2,80}?)\1{2,}")
_ECHOED_SENTENCE = re.compile(r"\s*([^.?!]+[.?!]) \1")
# Whisper describes sounds in brackets, and invents words when it is both unsure and hears none.
_SOUND_LABEL = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*|♪+")
_LIKELY_SILENT = 0.6
_UNSURE_LOG_PROBABILITY = -1.0

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Speech:
    audio: Samples
    language: str = "en"
    hint: str = ""
    """Text in the style and vocabulary that the speaker is expected to use."""
    suffices: Callable[[str], bool] = lambda _text: False
    """Whether a quick result will do, though Whisper doubts it."""


class Recogniser:
    def __init__(self, folder: Path, threads: int, lanes: int = 1, device: str = "cpu") -> None:
        """`lanes` utterances can be heard at once, on one copy of the weights."""
        if device != "cpu" and (device == "cuda" or ctranslate2.get_cuda_device_count()):
            try:
                self._load(folder, "cuda", "auto", threads, lanes)
                return
            except (RuntimeError, ValueError) as error:
                logger.warning("Whisper cannot use the GPU, and runs on the CPU: %s", error)
        self._load(folder, "cpu", "int8", threads, lanes)

    def _load(self, folder: Path, device: str, precision: str, threads: int, lanes: int) -> None:
        self._model = WhisperModel(
            str(folder),
            device,
            compute_type=precision,
            cpu_threads=threads,  # mostly one lane is busy, and two sharing the cores lose little
            num_workers=lanes,
            local_files_only=True,
        )
        # Missing CUDA libraries show only now, at the first use.
        self._silence = self._encode(np.zeros(1, np.float32), _FULL_WINDOW_S)
        self.device = device

    def transcribe(self, speech: Speech, is_wanted: Callable[[], bool] = lambda: True) -> str:
        """It gives up between stages once `is_wanted` is false."""
        is_sentence = len(speech.audio) >= _SHORTEST_SENTENCE_S * HEARING_RATE
        text, score = self._hear(speech, _QUICK_SENTENCE if is_sentence else _QUICK, is_wanted)
        if text is None or (score < _DOUBTFUL and not speech.suffices(text)):
            careful, _score = self._hear(speech, _CAREFUL, is_wanted)
            if careful or text is None:
                text = careful
        if text is None and is_wanted():
            text = self._in_full_windows(speech)
        return " ".join(_SOUND_LABEL.sub(" ", text or "").split())

    def _hear(
        self, speech: Speech, effort: _Effort, is_wanted: Callable[[], bool]
    ) -> tuple[str | None, float]:
        seconds = len(speech.audio) / HEARING_RATE
        if seconds > _FULL_WINDOW_S - 1 or not is_wanted():
            return None, 0
        window_s = max(effort.shortest_window_s, seconds + effort.trailing_silence_s)
        states = self._encode(speech.audio, min(window_s, _FULL_WINDOW_S))
        return self._decode(states, speech, effort) if is_wanted() else (None, 0)

    def _encode(self, audio: Samples, window_s: float) -> Samples:
        padded = np.pad(audio, (0, round(window_s * HEARING_RATE) - len(audio)))
        features = self._model.feature_extractor(padded)[
            None, :, : int(window_s * _STATES_PER_S) * 2
        ]
        view = ctranslate2.StorageView.from_array(np.ascontiguousarray(features))
        encoded = self._model.model.encode(view, to_cpu=True)
        return np.array(encoded.to(ctranslate2.DataType.float32))

    def _decode(self, states: Samples, speech: Speech, effort: _Effort) -> tuple[str | None, float]:
        """The words, or None if they are a loop, and their mean log probability."""
        model = self._model
        heard, whole = states.shape[1], self._silence.shape[1]
        rest = np.linspace(heard, whole - 1, min(effort.silent_states, whole - heard)).astype(int)
        shown = np.ascontiguousarray(np.concatenate([states, self._silence[:, rest]], axis=1))
        tokenizer = Tokenizer(
            model.hf_tokenizer, model.model.is_multilingual, "transcribe", speech.language
        )
        hint = tokenizer.encode(f" {speech.hint}") if speech.hint else []
        prompt = model.get_prompt(tokenizer, hint, without_timestamps=not effort.timestamps)
        # CTranslate2 lets the answer be half of max_length, less where the prompt is long.
        most_tokens = min(_most_tokens(speech, effort), (model.max_length - len(prompt)) // 2)
        [result] = model.model.generate(
            ctranslate2.StorageView.from_array(shown),
            [prompt],
            beam_size=effort.beams,
            max_length=2 * most_tokens + len(prompt),
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        text: str = tokenizer.decode(tokens)
        if result.no_speech_prob > _LIKELY_SILENT and result.scores[0] < _UNSURE_LOG_PROBABILITY:
            return "", 0
        echoed = len(tokens) >= most_tokens and _ECHOED_SENTENCE.match(text)
        if echoed and speech.suffices(echoed[1]):
            return echoed[1], result.scores[0]  # a hint of short sentences can set off such an echo
        loops = _REPEATED_WORDS.search(" ".join(re.findall(r"\w+", text.lower())))
        return None if loops or len(tokens) >= most_tokens else text, result.scores[0]

    def _in_full_windows(self, speech: Speech) -> str:
        heard, _ = self._model.transcribe(
            speech.audio,
            language=speech.language,
            initial_prompt=speech.hint or None,
            temperature=0,
            condition_on_previous_text=False,
        )
        segments = list(heard)
        text = "".join(segment.text for segment in segments)
        # People do repeat themselves, but not faster than anyone can speak.
        if sum(len(segment.tokens) for segment in segments) > _most_tokens(speech, _CAREFUL):
            return _LOOP.sub(r"\1", text)
        return text


def _most_tokens(speech: Speech, effort: _Effort) -> int:
    is_latin = speech.language in ("en", "de")
    pace = _MOST_TOKENS_PER_S if is_latin else _MOST_TOKENS_PER_S_IN_OTHER_SCRIPTS
    return effort.spare_tokens + round(len(speech.audio) / HEARING_RATE * pace)

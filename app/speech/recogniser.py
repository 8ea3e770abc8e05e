"""Speech to text with Whisper, on the CPU."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from app.speech.audio import HEARING_RATE, Samples
from app.speech.expected import Expected
from app.speech.rivals import possible_readings
from app.speech.search import scores_of, search
from app.speech.transcript import Speech, Transcript
from app.speech.whisper import Hearing, Ids, Whisper

# Past the longest, the words before the quietest moment since the shortest are settled.
_SHORTEST_PART_S, _LONGEST_PART_S, _QUIET_S = 8, 18, 0.25
_LONGEST_COMMAND_S = 6
_CONTEXT_WORDS = 20
_SPARE_TOKENS, _MOST_TOKENS_PER_S, _MOST_TOKENS_PER_S_IN_OTHER_SCRIPTS = 10, 8, 30
# Whisper describes sounds in brackets.
_SOUND_LABEL = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*|♪+")
# Doubt is what a token costs on average without the hint, which makes Whisper sure of words that
# nobody said. Past this much, the speech is heard again without it.
_PUT_IN_THE_MOUTH = 2.4
# Whisper half thinks any lone word a silence, so noise is told by that and by doubt together.
_PERHAPS_SILENT, _NOISE = 0.4, 0.88
_STOPS = ".?!"


class Recogniser:
    device = "cpu"

    def __init__(self, folder: Path, graphs: Path, threads: int) -> None:
        """Several threads may use it at once."""
        self._whisper = Whisper(folder, graphs, threads)
        self.is_multilingual = self._whisper.is_multilingual

    def transcribe(
        self, speech: Speech, is_wanted: Callable[[], bool] = lambda: True
    ) -> Transcript:
        """It gives up once `is_wanted` is false."""
        start, settled = speech.earlier.settled_samples, speech.earlier.settled_text
        draft = speech.earlier.text.removeprefix(settled).strip()
        while True:
            rest = speech.audio[start:]
            length = _first_part(rest)
            hint = " ".join([*speech.hint.split(), *settled.split()[-_CONTEXT_WORDS:]])
            part = replace(speech, audio=rest[:length], hint=hint)
            heard = self._hear(part, draft, is_wanted) if is_wanted() else Transcript()
            text = f"{settled} {heard.text}".strip()
            if length == len(rest):
                rivals = () if settled else heard.rivals
                return Transcript(text, rivals, heard.finality, start, settled)
            start, settled, draft = start + length, text, ""

    def _hear(self, speech: Speech, draft: str, is_wanted: Callable[[], bool]) -> Transcript:
        hearing = self._whisper.hear(speech.audio, speech.language, speech.hint)
        encode = hearing.tokenizer.encode
        # One pass checks all the earlier words, so that the search pays only for the new ones.
        drafted = encode(f" {draft}")[: hearing.room - 1] if draft else []
        hearing.following([tuple(drafted[:at]) for at in range(len(drafted) + 1)])
        most_tokens = min(_most_tokens(speech), hearing.room - 1)
        ids = search(hearing, Expected(speech.phrases, encode), most_tokens, is_wanted).ids
        if not ids or not is_wanted():
            return Transcript()
        doubt = _unhinted_doubt(hearing, ids)
        if speech.hint and (doubt > _PUT_IN_THE_MOUTH or _is_noise(hearing, doubt)):
            hearing.forget_the_hint()
            ids = search(hearing, Expected((), encode), most_tokens, is_wanted).ids
            doubt = _unhinted_doubt(hearing, ids)
        if not ids or _is_noise(hearing, doubt):
            return Transcript()
        rivals: list[Ids] = []
        if speech.meaning and len(speech.audio) <= _LONGEST_COMMAND_S * HEARING_RATE:
            ids, rivals = possible_readings(hearing, ids, speech.meaning)
        text, *others = (spoken_words(hearing.tokenizer.decode([*one])) for one in (ids, *rivals))
        return Transcript(text, tuple(others), _finality(hearing, ids))


def spoken_words(text: str) -> str:
    return " ".join(_SOUND_LABEL.sub(" ", text).split())


def _unhinted_doubt(hearing: Hearing, ids: Ids) -> float:
    [score] = scores_of(hearing, [ids], heeds_hint=False)
    return -score / (len(ids) + 1)


def _is_noise(hearing: Hearing, doubt: float) -> bool:
    return hearing.silence > _PERHAPS_SILENT and hearing.silence + doubt / 4 > _NOISE


def _finality(hearing: Hearing, ids: Ids) -> float:
    stops = [hearing.tokenizer.encode(stop)[0] for stop in _STOPS]
    [following] = hearing.following([ids[:-1] if ids[-1] in stops else ids])
    return float(np.exp(following[stops]).sum())


def _first_part(audio: Samples) -> int:
    if len(audio) <= _LONGEST_PART_S * HEARING_RATE:
        return len(audio)
    step, start = round(_QUIET_S * HEARING_RATE), _SHORTEST_PART_S * HEARING_RATE
    # The last two seconds stay with what follows, which is never a mere syllable then.
    levels = audio[start : (_LONGEST_PART_S - 2) * HEARING_RATE].reshape(-1, step).var(axis=1)
    return start + int(levels.argmin()) * step + step // 2


def _most_tokens(speech: Speech) -> int:
    is_latin = speech.language in ("en", "de")
    pace = _MOST_TOKENS_PER_S if is_latin else _MOST_TOKENS_PER_S_IN_OTHER_SCRIPTS
    return _SPARE_TOKENS + round(len(speech.audio) / HEARING_RATE * pace)

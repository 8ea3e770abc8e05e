"""Audio for the benchmarks, in the socket's format, and a model that never repeats itself."""

import itertools
import random
from collections.abc import Iterable
from pathlib import Path

from piper import PiperVoice, SynthesisConfig

from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.audio import SOCKET_RATE, decode_recording, resample, to_pcm16
from app.testing.model import ScriptedModel

_STEADY = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0, volume=0.6)
_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
_REPLY_WORDS = (
    "red green quiet little second northern wooden early distant simple bright narrow".split(),
    "boat garden answer window letter river table market engine signal ladder island".split(),
    "ready open waiting closed empty nearby finished moving correct missing next done".split(),
)


def synthetic(texts: Iterable[str]) -> list[bytes]:
    """Two voices take turns."""
    voices = [PiperVoice.load(ModelFiles(Settings()).voice(name)) for name in _VOICES]
    return [
        b"".join(
            to_pcm16(resample(chunk.audio_float_array, chunk.sample_rate, SOCKET_RATE))
            for chunk in voice.synthesize(text, _STEADY)
        )
        for text, voice in zip(texts, itertools.cycle(voices))
    ]


def recorded(file: Path) -> bytes:
    with file.open("rb") as audio:
        return to_pcm16(decode_recording(audio, SOCKET_RATE))


def transcribed(listing: Path) -> list[tuple[bytes, str]]:
    rows = (line.split("\t") for line in listing.read_text("utf-8").splitlines())
    return [(recorded(listing.parent / name), words) for name, words in rows]


def instant_model() -> ScriptedModel:
    replies = ["The {} {} is {}.".format(*words) for words in itertools.product(*_REPLY_WORDS)]
    random.Random(0).shuffle(replies)
    return ScriptedModel(replies.pop)

"""Text to speech with Piper."""

import json
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice

from app.models.onnx import open_session
from app.speech.audio import SOCKET_RATE, resample, to_pcm16

# Piper ends abruptly; without a breath, sentences run into one another.
_BREATH_S = 0.15
_HEADROOM = 0.9
# It begins with a silence, which the listener would only wait through.
_AUDIBLE = 0.01
_RUN_UP_S = 0.02


class Synthesiser:
    def __init__(self, voice_file: Path, threads: int) -> None:
        config = json.loads(Path(f"{voice_file}.json").read_bytes())
        self._voice = PiperVoice(open_session(voice_file, threads), PiperConfig.from_dict(config))

    def speak(self, text: str) -> bytes:
        """Audio in the socket's format; empty for text with nothing to pronounce."""
        rate = self._voice.config.sample_rate
        breath = np.zeros(round(rate * _BREATH_S), np.float32)
        # Piper would read what stands in double brackets as raw phonemes.
        chunks = self._voice.synthesize(text.replace("[[", " ").replace("]]", " "))
        pieces = [piece for chunk in chunks for piece in (chunk.audio_float_array, breath)]
        if not pieces:
            return b""
        samples = np.concatenate(pieces) * _HEADROOM
        start = max(0, int((abs(samples) > _AUDIBLE).argmax()) - round(rate * _RUN_UP_S))
        return to_pcm16(resample(samples[start:], rate, SOCKET_RATE))

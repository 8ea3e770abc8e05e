"""Synthetic speech in the socket's format, standing in for the user's voice."""

import io
import subprocess
from functools import cache

import numpy as np
from piper import PiperVoice, SynthesisConfig

from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.audio import (
    HEARING_RATE,
    SOCKET_BYTES_PER_MS,
    SOCKET_RATE,
    decode_recording,
    encode_wav,
    from_pcm16,
    resample,
    to_pcm16,
)

# Without Piper's randomness, every run hears the same clip.
STEADY = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0, length_scale=1.1, volume=0.7)


@cache
def _voice():
    return PiperVoice.load(ModelFiles(Settings(_env_file=None)).voice("en_US-john-medium"))


@cache
def spoken(text):
    chunks = list(_voice().synthesize(text, STEADY))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return to_pcm16(resample(samples, chunks[0].sample_rate, SOCKET_RATE))


def spoken_by_espeak(text: str, code: str) -> bytes:
    """A robotic voice, but one that speaks every language."""
    command = ["espeak-ng", "-v", code, "-s", "145", "--stdout", text]
    recording = subprocess.run(command, capture_output=True, check=True).stdout
    return to_pcm16(resample(decode_recording(io.BytesIO(recording)), HEARING_RATE, SOCKET_RATE))


def silence(seconds: float) -> bytes:
    return bytes(round(seconds * 1000) * SOCKET_BYTES_PER_MS)


def hiss(seconds):
    return to_pcm16(np.random.default_rng(0).normal(0, 0.05, round(seconds * SOCKET_RATE)))


def wav(pcm: bytes) -> bytes:
    return encode_wav(from_pcm16(pcm), SOCKET_RATE)

"""Word errors over a telephone's channel, beside those with the same clips at full width."""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import jiwer
import numpy as np
from scipy import signal
from whisper_normalizer.english import EnglishTextNormalizer

from app.speech.audio import SOCKET_RATE, from_pcm16, to_pcm16
from app.speech.g711 import G711Stream
from benchmarks.clips import instant_model, transcribed
from benchmarks.figures import Figure
from tests.support.realtime import transcript_of
from tests.support.server import Server

_BAND = signal.butter(4, (300, 3400), "bandpass", fs=SOCKET_RATE, output="sos")
_FRAME, _SHARE_LOST = 160, 0.01


def measure(data: Path, public: Path) -> list[Figure]:
    clips = transcribed(public / "speech" / "transcripts.tsv")
    normalise, chance = EnglishTextNormalizer(), np.random.default_rng(0)
    channels = {
        "16 kHz": [pcm for pcm, _ in clips],
        "8 kHz": [_by_telephone(pcm, chance) for pcm, _ in clips],
    }
    figures = []
    with closing(instant_model()) as model, Server(data, **model.environment) as server:
        for name, audio in channels.items():
            heard = asyncio.run(_heard(server, audio))
            rate = jiwer.wer([normalise(words) for _, words in clips], [*map(normalise, heard)])
            figures.append(Figure(f"Word errors, {len(clips)} clips at {name}", 100 * rate, "%"))
    return figures


def _by_telephone(pcm: bytes, chance: np.random.Generator) -> bytes:
    """Lost frames are filled and the rest decoded as the phone line does it."""
    coded = G711Stream("pcm_mulaw").encode(to_pcm16(signal.sosfilt(_BAND, from_pcm16(pcm))))
    frames = (coded[start : start + _FRAME] for start in range(0, len(coded), _FRAME))
    arrived = (one if chance.random() > _SHARE_LOST else b"\xff" * _FRAME for one in frames)
    return G711Stream("pcm_mulaw").decode(b"".join(arrived))


async def _heard(server: Server, clips: Sequence[bytes]) -> list[str]:
    return [await transcript_of(server, pcm) for pcm in clips]

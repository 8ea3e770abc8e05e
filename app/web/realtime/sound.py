"""How one socket's audio is coded, and the voice that it is answered in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from app.speech.g711 import G711Stream, Law
from app.speech.synthesiser import Manner
from app.web.realtime.fields import AudioFormat, AudioOutput
from app.web.services import Services

_LAWS: dict[str, Law] = {"audio/pcmu": "pcm_mulaw", "audio/pcma": "pcm_alaw"}

Coder = Callable[[bytes], bytes]


def decoder(coding: AudioFormat) -> Coder:
    """For one stream, into the socket's PCM."""
    return G711Stream(_LAWS[coding.type]).decode if coding.type in _LAWS else bytes


def encoder(coding: AudioFormat) -> Coder:
    return G711Stream(_LAWS[coding.type]).encode if coding.type in _LAWS else bytes


@dataclass(frozen=True)
class Delivery:
    coding: AudioFormat = field(default_factory=AudioFormat)
    manner: Manner = field(default_factory=Manner)

    def changed_by(self, changes: AudioOutput, services: Services) -> "Delivery":
        voice = "" if any(unknown_voice(changes, services)) else changes.voice
        manner = replace(
            self.manner, voice=voice or self.manner.voice, speed=changes.speed or self.manner.speed
        )
        return Delivery(changes.format or self.coding, manner)


def unknown_voice(changes: AudioOutput, services: Services) -> Iterator[str]:
    speech = services.speech_engines
    if changes.voice and speech and not speech.has_voice(changes.voice):
        yield f"the voice {changes.voice!r}"

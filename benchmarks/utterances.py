"""Synthetic speech in several voices, clean or noisy, spoken through the real socket."""

import asyncio
import base64
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from piper import PiperVoice, SynthesisConfig
from websockets.asyncio.client import ClientConnection, connect

from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.audio import (
    HEARING_RATE,
    SOCKET_BYTES_PER_MS,
    SOCKET_RATE,
    Samples,
    decode_recording,
    resample,
    to_pcm16,
)

TUNED_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium", "en_US-kristin-medium")
SET_ASIDE_VOICE = "en_US-bryce-medium"
NOISE_BELOW_SPEECH_DB = 15

# Without Piper's randomness, every run hears the same clip.
_STEADY = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0, length_scale=1.1, volume=0.7)
_LEAD_IN_S = 0.3
_CHUNK_MS = 40
_LONGEST_SILENCE_MS = 4000
_LONGEST_ANSWER_S = 120


@cache
def _voice(name: str) -> PiperVoice:
    return PiperVoice.load(ModelFiles(Settings()).voice(name))


def synthesise(text: str, voice: str) -> Samples:
    """At the socket's rate, after a moment of silence."""
    chunks = list(_voice(voice).synthesize(text, _STEADY))
    speech = np.concatenate([chunk.audio_float_array for chunk in chunks])
    speech = resample(speech, chunks[0].sample_rate, SOCKET_RATE)
    return np.pad(speech, (round(_LEAD_IN_S * SOCKET_RATE), 0))


class Noise:
    """The recordings in a folder, or hiss without one. Every run mixes in the same stretches."""

    def __init__(self, folder: Path | None = None) -> None:
        self._random = np.random.default_rng(0)
        self._sounds = [_read(file) for file in sorted(folder.glob("*.flac"))] if folder else []
        if not self._sounds:
            self._sounds = [self._random.normal(size=10 * SOCKET_RATE).astype(np.float32)]

    def under(self, speech: Samples) -> Samples:
        sound = self._sounds[self._random.integers(len(self._sounds))]
        stretch = np.resize(np.roll(sound, self._random.integers(len(sound))), len(speech))
        gain = _level(speech) / max(_level(stretch), _level(sound))
        return np.asarray(speech + stretch * gain / 10 ** (NOISE_BELOW_SPEECH_DB / 20), np.float32)


def _read(file: Path) -> Samples:
    with file.open("rb") as recording:
        return resample(decode_recording(recording), HEARING_RATE, SOCKET_RATE)


def _level(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples))))


@dataclass
class Answer:
    heard: str = ""
    reply: str = ""
    tools: list[str] = field(default_factory=list)
    arguments: list[dict[str, Any]] = field(default_factory=list)
    state: dict[str, Any] | None = None
    first_audio_s: float | None = None
    """From the end of the clip."""
    done_s: float = 0.0


class Line:
    """One open socket."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    async def speak(self, speech: Samples) -> Answer:
        """The clip goes at once; the silence after it goes at the pace of a microphone."""
        await self._append(to_pcm16(speech))
        return await self._answer(asyncio.create_task(self._keep_silent()))

    async def write(self, text: str) -> Answer:
        item = {"role": "user", "content": [{"type": "input_text", "text": text}]}
        await self._socket.send(json.dumps({"type": "conversation.item.create", "item": item}))
        await self._socket.send(json.dumps({"type": "response.create"}))
        return await self._answer(asyncio.create_task(asyncio.sleep(_LONGEST_ANSWER_S)))

    async def _answer(self, silence: asyncio.Task[None]) -> Answer:
        began, answer = time.perf_counter(), Answer()
        try:
            async with asyncio.timeout(_LONGEST_ANSWER_S):
                while await self._follow(answer, began, silence):
                    pass
        finally:
            silence.cancel()
        answer.done_s = time.perf_counter() - began
        return answer

    async def _follow(self, answer: Answer, began: float, silence: asyncio.Task[None]) -> bool:
        """Take one event. False once the exchange is over."""
        try:
            event = json.loads(await asyncio.wait_for(self._socket.recv(), 1))
        except TimeoutError:
            return not silence.done() or silence.cancelled()  # or it was never taken for speech
        match event["type"]:
            case "input_audio_buffer.speech_stopped":
                silence.cancel()
            case "conversation.item.input_audio_transcription.completed":
                answer.heard = f"{answer.heard} {event['transcript']}".strip()
                return bool(answer.heard)
            case "response.output_audio.delta" if answer.first_audio_s is None:
                answer.first_audio_s = time.perf_counter() - began
            case "response.output_audio_transcript.delta" | "response.output_text.delta":
                answer.reply += event["delta"]
            case "maatu.tool_call":
                answer.tools.append(event["name"])
                answer.arguments.append(event["arguments"])
            case "maatu.state":
                answer.state = event["state"]
            case "response.done":
                return bool(event["response"]["status"] == "cancelled")
            case "error":
                raise RuntimeError(f"the socket reported: {event['error']['message']}")
        return True

    async def _keep_silent(self) -> None:
        began = time.perf_counter()
        for sent_ms in range(_CHUNK_MS, _LONGEST_SILENCE_MS, _CHUNK_MS):
            await asyncio.sleep(began + sent_ms / 1000 - time.perf_counter())
            await self._append(bytes(_CHUNK_MS * SOCKET_BYTES_PER_MS))

    async def _append(self, pcm: bytes) -> None:
        audio = base64.b64encode(pcm).decode()
        await self._socket.send(json.dumps({"type": "input_audio_buffer.append", "audio": audio}))


@asynccontextmanager
async def line_to(url: str, agent: str, session_id: str, aloud: bool = True) -> AsyncIterator[Line]:
    """`url` is the server's. Replies that are not `aloud` save the time of speaking them."""
    address = f"ws{url.removeprefix('http')}/v1/realtime?model={agent}&session_id={session_id}"
    async with connect(address, max_size=None, proxy=None) as socket:
        session = {"type": "realtime", "output_modalities": ["audio" if aloud else "text"]}
        await socket.send(json.dumps({"type": "session.update", "session": session}))
        while json.loads(await socket.recv())["type"] != "session.updated":
            pass
        yield Line(socket)

"""Plays clips into a socket in real time, and notes when each stage of the answer arrives."""

import asyncio
import base64
import json
import time
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import numpy as np
from websockets.asyncio.client import ClientConnection, connect

from app.speech.audio import SOCKET_BYTES_PER_MS, from_pcm16
from tests.support.server import Server

_CHUNK_MS = 32  # as the page sends it
_CHUNK_BYTES = _CHUNK_MS * SOCKET_BYTES_PER_MS
_VOICED_DB_BELOW_PEAK = 30
_VOICED_DB_ABOVE_FLOOR = 10
_LONGEST_WAIT_S = 12
# The next clip starts this long after the answer has played, so that it does not interrupt.
_REST_S = 0.5
_AUDIO = "response.output_audio.delta"
STAGES = {
    "conversation.item.input_audio_transcription.completed": "transcript",
    "response.output_audio_transcript.delta": "first words",
    _AUDIO: "first audio",
}


@dataclass
class Lap:
    """What one clip got. Times are in ms after its last voiced sample."""

    stages: dict[str, float] = field(default_factory=dict)
    transcripts: list[str] = field(default_factory=list)
    replies: int = 0
    """How many were begun aloud."""
    was_cut_off: bool = False
    used_a_tool: bool = False


def percentile(laps: Sequence[Lap], rank: int) -> float:
    """Of the waits for first audio, among the clips that got any."""
    waits = [lap.stages["first audio"] for lap in laps if "first audio" in lap.stages]
    return float(np.percentile(waits, rank))


def address_of(server: Server, agent: str, session_id: str = "") -> str:
    """By default, that of a new conversation."""
    return (
        f"ws{server.url[4:]}/v1/realtime?model={agent}&session_id={session_id or uuid.uuid4().hex}"
    )


def voiced_ms(pcm: bytes) -> int:
    """Where the last 10 ms frame that stands out from the clip's background ends."""
    step = 10 * SOCKET_BYTES_PER_MS
    frames = from_pcm16(pcm[: len(pcm) // step * step]).reshape(len(pcm) // step, -1)
    levels = 10 * np.log10(frames.var(axis=1) + 1e-10)
    floor = np.percentile(levels, 5) + _VOICED_DB_ABOVE_FLOOR
    threshold = min(max(levels.max() - _VOICED_DB_BELOW_PEAK, floor), levels.max())
    return 10 * (int(np.flatnonzero(levels >= threshold)[-1]) + 1)


async def time_clips(
    address: str,
    clips: Sequence[bytes],
    delay_s: float = 0,
    wait_s: float = _LONGEST_WAIT_S,
    language: str = "en",
) -> list[Lap]:
    async with _opened(address, language) as line:
        await line.play(bytes(round(1000 * (delay_s + _REST_S)) * SOCKET_BYTES_PER_MS))
        return [await line.time(clip, wait_s) for clip in clips]


@asynccontextmanager
async def speak_over(
    address: str, request: str, clip: bytes, can_pause: bool
) -> AsyncIterator[float]:
    """Type a request, and play the clip once its answer is audible. Yields when the clip began."""
    async with _opened(address, "en", can_pause) as line:
        item = {"role": "user", "content": [{"type": "input_text", "text": request}]}
        await line.send("conversation.item.create", item=item)
        await line.send("response.create")
        while "first audio" not in line.lap.stages:
            await line.play(bytes(_CHUNK_BYTES))
        playing = asyncio.create_task(line.play(clip))
        try:
            yield time.perf_counter()
        finally:
            playing.cancel()


@asynccontextmanager
async def _opened(address: str, language: str, can_pause: bool = True) -> AsyncIterator["_Line"]:
    async with connect(address, max_size=None, compression=None) as socket:
        line = _Line(socket)
        listening = asyncio.create_task(line.listen())
        hearing = {"input": {"transcription": {"language": language}}}
        session = {"audio": hearing, "maatu": {"can_pause": can_pause}}
        await line.send("session.update", session=session)
        try:
            yield line
        finally:
            listening.cancel()


class _Line:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._sent_until = time.perf_counter()
        self.lap = Lap()
        self._voice_ends = self._quiet_at = 0.0
        self._is_answering = self._is_new_reply = False

    async def time(self, clip: bytes, wait_s: float) -> Lap:
        self.lap = Lap()
        self._voice_ends = self._sent_until + voiced_ms(clip) / 1000
        await self.play(clip)
        while self._sent_until < self._voice_ends + wait_s and (
            "first audio" not in self.lap.stages or self._is_answering
        ):
            await self.play(bytes(_CHUNK_BYTES))
        while self._sent_until < self._quiet_at + _REST_S:
            await self.play(bytes(_CHUNK_BYTES))
        return self.lap

    async def play(self, pcm: bytes) -> None:
        """Like a microphone, it sends each chunk only once the chunk's time has passed."""
        for start in range(0, len(pcm), _CHUNK_BYTES):
            chunk = pcm[start : start + _CHUNK_BYTES].ljust(_CHUNK_BYTES, b"\0")
            self._sent_until += _CHUNK_MS / 1000
            await asyncio.sleep(self._sent_until - time.perf_counter())
            await self.send("input_audio_buffer.append", audio=base64.b64encode(chunk).decode())

    async def send(self, kind: str, **fields: object) -> None:
        await self._socket.send(json.dumps({"type": kind, **fields}))

    async def listen(self) -> None:
        async for frame in self._socket:
            now, event, lap = time.perf_counter(), json.loads(frame), self.lap
            kind = event["type"]
            if kind == "response.created":
                self._is_new_reply = True
            elif kind in ("response.output_item.added", "response.done"):
                self._is_answering = kind != "response.done"
            elif kind == "maatu.timings" and now > self._voice_ends:
                # Maatu holds its events back until the first audio, and then says how it went.
                took, audio = event["milliseconds"], lap.stages.get("first audio", 0)
                lap.stages["first words"] = audio - took["speech"]
                lap.stages["transcript"] = (
                    lap.stages["first words"] - took["agent"] - took.get("pause", 0)
                )
            elif kind == "maatu.tool_call":
                lap.used_a_tool = True
            elif kind == _AUDIO:
                length_s = len(base64.b64decode(event["delta"])) / SOCKET_BYTES_PER_MS / 1000
                self._quiet_at = max(self._quiet_at, now) + length_s
                lap.replies += self._is_new_reply
                lap.was_cut_off |= now < self._voice_ends
                self._is_new_reply = False
            elif STAGES.get(kind) == "transcript":
                lap.transcripts.append(event["transcript"])
            if kind in STAGES and now > self._voice_ends:
                lap.stages.setdefault(STAGES[kind], 1000 * (now - self._voice_ends))

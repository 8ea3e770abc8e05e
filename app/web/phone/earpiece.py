"""What the caller hears. Twilio can only clear what it holds, so a pause sends the rest again."""

import base64
import time
from collections.abc import Awaitable, Callable
from typing import Any

from app.speech.g711 import TELEPHONE_RATE
from app.voice.playback import Playback

# Audio counts as played this long after it should have been, even if its mark never comes back.
_MARK_OVERDUE_S = 5
_PIECE = TELEPHONE_RATE // 2


class Earpiece:
    def __init__(
        self,
        send: Callable[[Any], Awaitable[None]],
        stream_sid: str,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._send_json = send
        self._stream_sid = stream_sid
        self._playback = Playback(clock)
        self._unplayed = b""
        self._item_id, self._item_s = "", 0.0
        self._is_paused = False
        self._marks = 0
        self._awaited: str | None = None

    @property
    def is_quiet(self) -> bool:
        return self._awaited is None or self._playback.remaining_s < -_MARK_OVERDUE_S

    async def play(self, item_id: str, audio: bytes) -> None:
        if item_id != self._item_id:
            self._item_id, self._item_s = item_id, 0
        self._unplayed = self._still_to_play() + audio
        self._playback.add(len(audio) / TELEPHONE_RATE)
        self._item_s += len(audio) / TELEPHONE_RATE
        if not self._is_paused:
            await self._send_audio(audio)

    def reached(self, mark: str) -> None:
        if mark == self._awaited:
            self._awaited = None

    async def pause(self) -> None:
        self._playback.pause()
        self._is_paused, self._awaited = True, ""  # Twilio sends back the marks that it clears
        await self._send("clear")

    async def resume(self) -> None:
        if self._is_paused:
            rest, self._is_paused, self._awaited = self._still_to_play(), False, None
            self._playback.resume()
            await self._send_audio(rest)

    async def stop(self) -> tuple[str, int] | None:
        """The reply that was cut short, if one was, and how many milliseconds of it were heard."""
        unplayed_s = self._playback.remaining_s
        self._playback.stop()
        self._is_paused, self._awaited, self._unplayed = False, None, b""
        await self._send("clear")
        heard_ms = round(1000 * max(0, self._item_s - unplayed_s))
        return (self._item_id, heard_ms) if unplayed_s > 0 else None

    def _still_to_play(self) -> bytes:
        size = round(self._playback.remaining_s * TELEPHONE_RATE)
        return self._unplayed[-size:] if size > 0 else b""

    async def _send_audio(self, audio: bytes) -> None:
        for start in range(0, len(audio), _PIECE):
            payload = base64.b64encode(audio[start : start + _PIECE]).decode()
            self._marks += 1
            self._awaited = name = str(self._marks)
            await self._send("media", media={"payload": payload})
            await self._send("mark", mark={"name": name})

    async def _send(self, event: str, **fields: Any) -> None:
        await self._send_json({"event": event, "streamSid": self._stream_sid, **fields})

"""Events on their way to one client."""

import asyncio
import json
import uuid
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.websockets import WebSocketDisconnect

from app.errors import MaatuError

# Audio waits above the first mark. A client that lets the second be passed is not reading.
_COMFORTABLE_BYTES = 512 * 1024
_MOST_BYTES = 8 * 1024 * 1024


def new_id(prefix: str) -> str:
    return f"{prefix}_{uuid.uuid4().hex[:24]}"


def error_fields(error: MaatuError) -> dict[str, Any]:
    kind = "invalid_request_error" if error.status < 500 else "server_error"
    return {"type": kind, "code": error.code, "message": str(error)}


class Outbox:
    def __init__(self, send_text: Callable[[str], Awaitable[None]]) -> None:
        self.is_standard = False
        """The client takes nothing but OpenAI's own events."""
        self.withheld: tuple[str, ...] = ()
        self.overflowed = asyncio.Event()
        self._send_text = send_text
        self._frames: asyncio.Queue[str] = asyncio.Queue()
        self._bytes = 0
        self._has_room = asyncio.Event()

    def send(self, kind: str, /, **fields: Any) -> None:
        if kind in self.withheld or (self.is_standard and kind.partition(".")[0] == "maatu"):
            return
        if self._bytes > _MOST_BYTES:
            self.overflowed.set()
            return
        frame = json.dumps({"type": kind, "event_id": new_id("event"), **fields}, default=str)
        self._bytes += len(frame)
        self._frames.put_nowait(frame)

    def send_error(self, error: MaatuError, event_id: str | None = None) -> None:
        self.send("error", error={**error_fields(error), "event_id": event_id})

    async def wait_for_room(self) -> None:
        while self._bytes > _COMFORTABLE_BYTES:
            self._has_room.clear()
            await self._has_room.wait()

    async def deliver(self) -> None:
        """Runs until the client goes."""
        while True:
            frame = await self._frames.get()
            try:
                await self._send_text(frame)
            except (WebSocketDisconnect, RuntimeError):
                return
            self._bytes -= len(frame)
            self._has_room.set()

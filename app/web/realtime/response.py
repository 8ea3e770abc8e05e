"""One response: a turn, told to the client in the protocol's events."""

import asyncio
import base64
from contextlib import aclosing
from typing import Any, Literal

from app.conversation.events import End, Text, ToolCall
from app.conversation.turn import turn_id_for
from app.errors import BadInput, MaatuError, explained
from app.kit.turn import Caller
from app.speech.audio import SOCKET_BYTES_PER_MS
from app.tasks import stop
from app.voice.speaker import Speaker
from app.web.realtime.items import Items, message_item
from app.web.realtime.outbox import Outbox, error_fields, new_id
from app.web.services import Services

_AUDIO_DELTA_BYTES = 500 * SOCKET_BYTES_PER_MS

CancelReason = Literal["turn_detected", "client_cancelled"]


class Response:
    def __init__(
        self,
        services: Services,
        outbox: Outbox,
        items: Items,
        agent: str,
        caller: Caller,
        aloud: bool,
    ) -> None:
        self.id, self.item_id = new_id("resp"), new_id("item")
        self._conversations = services.conversations
        self._outbox = outbox
        self._items = items
        self._agent = agent
        self._caller = caller
        self._speaker = Speaker(services.speech) if aloud else None
        self._where = {"response_id": self.id, "output_index": 0}
        self._part = {**self._where, "item_id": self.item_id, "content_index": 0}
        self._words_event = "response.output_audio_transcript" if aloud else "response.output_text"
        self._words = ""
        self._turn_id = ""
        self._error: MaatuError | None = None
        self._cancel_reason: CancelReason | None = None
        self.is_done = False

        outbox.send("response.created", response=self._summary("in_progress"))
        self.task = asyncio.create_task(self._run())
        self.task.add_done_callback(lambda _task: self._close())

    def interrupt(self, reason: CancelReason) -> None:
        if not self.is_done and not self._cancel_reason:
            self._cancel_reason = reason
            self.task.cancel()

    async def cancel(self) -> None:
        """Returns once the turn is stored and `response.done` is on its way."""
        self.interrupt("client_cancelled")
        await stop(self.task)
        self._close()

    async def truncate(self, played_ms: int) -> None:
        if self._speaker is None:
            raise BadInput("That item has no audio to truncate.")
        await self.cancel()
        heard = self._speaker.heard_by(played_ms)
        await self._conversations.keep_only(heard, self._agent, self._caller, self._turn_id)

    async def _run(self) -> None:
        speaking = asyncio.create_task(self._speak(self._speaker)) if self._speaker else None
        try:
            text = await self._items.take_unanswered()
            if not text:
                raise BadInput("No speech was heard.", code="no_speech")
            await self._relay_turn(text)
            if self._speaker and speaking:
                self._speaker.finish()
                await speaking
        except Exception as cause:
            self._error = explained(cause)
        finally:
            await stop(speaking)

    async def _relay_turn(self, text: str) -> None:
        self._turn_id = turn_id_for(self.id, self._agent, text)
        turn = self._conversations.take_turn(self._agent, self._caller, text, self.id)
        async with aclosing(turn) as events:
            async for event in events:
                self._agent = event.agent
                match event:
                    case Text(delta=delta):
                        self._write(delta)
                    case ToolCall(name=name, arguments=arguments):
                        self._tell("maatu.tool_call", name=name, arguments=arguments)
                        if self._speaker:
                            self._speaker.flush()
                    case End(error=error):
                        self._error = error

    def _tell(self, kind: str, **fields: Any) -> None:
        self._outbox.send(kind, response_id=self.id, agent=self._agent, **fields)

    def _write(self, delta: str) -> None:
        if not self._words:
            item = message_item(self.item_id, "assistant", "in_progress")
            self._tell("maatu.agent")
            self._outbox.send("response.output_item.added", **self._where, item=item)
            self._items.announce(item)
            self._outbox.send("response.content_part.added", **self._part, part=self._content())
        self._words += delta
        self._outbox.send(f"{self._words_event}.delta", **self._part, delta=delta)
        if self._speaker:
            self._speaker.add(delta)

    async def _speak(self, speaker: Speaker) -> None:
        async for pcm in speaker.audio():
            for start in range(0, len(pcm), _AUDIO_DELTA_BYTES):
                await self._outbox.wait_for_room()
                if self._cancel_reason:
                    return
                delta = base64.b64encode(pcm[start : start + _AUDIO_DELTA_BYTES]).decode()
                self._outbox.send("response.output_audio.delta", **self._part, delta=delta)

    def _content(self, prefix: str = "") -> dict[str, Any]:
        if self._speaker:
            return {"type": f"{prefix}audio", "transcript": self._words}
        return {"type": f"{prefix}text", "text": self._words}

    def _close(self) -> None:
        if self.is_done:
            return
        self.is_done = True
        output = [self._close_item()] if self._words else []
        status = "completed"
        details: dict[str, Any] | None = None
        if self._cancel_reason:
            status, details = "cancelled", {"type": "cancelled", "reason": self._cancel_reason}
        elif self._error:
            status, details = "failed", {"type": "failed", "error": error_fields(self._error)}
            if not self._words:  # otherwise the apology has told the user
                self._outbox.send_error(self._error)
        self._outbox.send("response.done", response=self._summary(status, details, output))

    def _close_item(self) -> dict[str, Any]:
        send = self._outbox.send
        if self._speaker:
            send("response.output_audio.done", **self._part)
        words = {"transcript" if self._speaker else "text": self._words}
        send(f"{self._words_event}.done", **self._part, **words)
        send("response.content_part.done", **self._part, part=self._content())
        status = "incomplete" if self._cancel_reason else "completed"
        item = message_item(self.item_id, "assistant", status, self._content("output_"))
        send("response.output_item.done", **self._where, item=item)
        send("conversation.item.done", item=item)
        return item

    def _summary(
        self,
        status: str,
        details: dict[str, Any] | None = None,
        output: list[dict[str, Any]] | None = None,
    ) -> dict[str, Any]:
        return {
            "id": self.id,
            "object": "realtime.response",
            "status": status,
            "status_details": details,
            "output": output or [],
            "output_modalities": ["audio" if self._speaker else "text"],
            "metadata": {"agent": self._agent},
        }

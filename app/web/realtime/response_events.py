"""One response in the protocol's events."""

import base64
from functools import partial
from typing import Any, Literal

from app.errors import MaatuError
from app.voice.provisional import Provisional
from app.web.realtime.items import Items, message_item
from app.web.realtime.outbox import Outbox, error_fields, new_id

CancelReason = Literal["turn_detected", "client_cancelled"]


class ResponseEvents:
    def __init__(
        self, outbox: Outbox, items: Items, provisional: Provisional, agent: str, aloud: bool
    ) -> None:
        self.id, self.item_id = new_id("resp"), new_id("item")
        self.agent = agent
        self._outbox = outbox
        self._items = items
        self._when_final = provisional.when_final
        self._aloud = aloud
        self._where = {"response_id": self.id, "output_index": 0}
        self._part = {**self._where, "item_id": self.item_id, "content_index": 0}
        self._words_event = "response.output_audio_transcript" if aloud else "response.output_text"
        self._words = ""
        self._has_begun = False
        self._send("response.created", response=self._summary("in_progress"))

    def tell(self, kind: str, **fields: Any) -> None:
        """One of Maatu's own events."""
        self._send(kind, response_id=self.id, agent=self.agent, **fields)

    def write(self, delta: str) -> None:
        if not self._has_begun:
            self._has_begun = True
            item = message_item(self.item_id, "assistant", "in_progress")
            self.tell("maatu.agent")
            self._send("response.output_item.added", **self._where, item=item)
            self._when_final(partial(self._items.announce, item))
            self._send("response.content_part.added", **self._part, part=self._content())
        self._words += delta
        self._send(f"{self._words_event}.delta", **self._part, delta=delta)

    def withdraw(self, characters: int) -> None:
        """The protocol cannot unsay a delta, but its closing events have the words that stand."""
        self._words = self._words[:-characters]

    def play(self, pcm: bytes) -> None:
        self._send(
            "response.output_audio.delta", **self._part, delta=base64.b64encode(pcm).decode()
        )

    def close(self, cancel_reason: CancelReason | None, error: MaatuError | None) -> None:
        item_status = "incomplete" if cancel_reason else "completed"
        output = [self._close_item(item_status)] if self._has_begun else []
        status = "completed"
        details: dict[str, Any] | None = None
        if cancel_reason:
            status, details = "cancelled", {"type": "cancelled", "reason": cancel_reason}
        elif error:
            status, details = "failed", {"type": "failed", "error": error_fields(error)}
            if not self._words:  # otherwise the apology has told the user
                self._when_final(partial(self._outbox.send_error, error))
        self._send("response.done", response=self._summary(status, details, output))

    def _send(self, kind: str, **fields: Any) -> None:
        self._when_final(partial(self._outbox.send, kind, **fields))

    def _content(self, prefix: str = "") -> dict[str, Any]:
        if self._aloud:
            return {"type": f"{prefix}audio", "transcript": self._words}
        return {"type": f"{prefix}text", "text": self._words}

    def _close_item(self, status: str) -> dict[str, Any]:
        send = self._send
        if self._aloud:
            send("response.output_audio.done", **self._part)
        words = {"transcript" if self._aloud else "text": self._words}
        send(f"{self._words_event}.done", **self._part, **words)
        send("response.content_part.done", **self._part, part=self._content())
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
            "output_modalities": ["audio" if self._aloud else "text"],
            "metadata": {"agent": self.agent},
        }

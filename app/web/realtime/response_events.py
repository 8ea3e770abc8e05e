"""One response in the protocol's events."""

import base64
import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from app.conversation.events import ToolCall
from app.errors import MaatuError
from app.voice.provisional import Provisional
from app.web.realtime.ledger import Item, Ledger, message_item, new_item
from app.web.realtime.outbox import Outbox, error_fields, new_id

CancelReason = Literal["turn_detected", "client_cancelled"]

# Nothing is billed, so nothing is counted; but clients read these without looking.
_USAGE = {
    **dict.fromkeys(("total_tokens", "input_tokens", "output_tokens"), 0),
    "input_token_details": dict.fromkeys(("text_tokens", "audio_tokens", "cached_tokens"), 0),
    "output_token_details": dict.fromkeys(("text_tokens", "audio_tokens"), 0),
}


class ResponseEvents:
    def __init__(
        self,
        outbox: Outbox,
        ledger: Ledger | None,
        provisional: Provisional,
        agent: str,
        aloud: bool,
        metadata: dict[str, Any],
    ) -> None:
        """Without a `ledger`, the response is outside the conversation."""
        self.id, self.item_id = new_id("resp"), new_id("item")
        self.agent = agent
        self._outbox = outbox
        self._ledger = ledger
        self._metadata = metadata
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
            self._enter(Ledger.add, item)
            self._send("response.content_part.added", **self._part, part=self._content())
        self._words += delta
        self._send(f"{self._words_event}.delta", **self._part, delta=delta)

    def withdraw(self, characters: int) -> None:
        """The protocol cannot unsay a delta, but its closing events have the words that stand."""
        self._words = self._words[:-characters]

    def play(self, audio: bytes) -> None:
        self._send(
            "response.output_audio.delta", **self._part, delta=base64.b64encode(audio).decode()
        )

    def close(
        self,
        cancel_reason: CancelReason | None,
        error: MaatuError | None,
        calls: Sequence[ToolCall],
    ) -> list[Item]:
        """Calls come last, so that a client that answers one at once finds no response running."""
        item_status = "incomplete" if cancel_reason else "completed"
        output = [self._close_item(item_status)] if self._has_begun else []
        for call in calls:
            output.append(self._call(call, len(output)))
        status = "completed"
        details: dict[str, Any] | None = None
        if cancel_reason:
            status, details = "cancelled", {"type": "cancelled", "reason": cancel_reason}
        elif error:
            status, details = "failed", {"type": "failed", "error": error_fields(error)}
            if not self._words:  # otherwise the apology has told the user
                self._when_final(partial(self._outbox.send_error, error))
        self._send("response.done", response=self._summary(status, details, output))
        return output

    def _enter(self, change: Callable[[Ledger, Item], None], item: Item) -> None:
        if self._ledger:
            self._when_final(partial(change, self._ledger, item))

    def _call(self, call: ToolCall, index: int) -> Item:
        where, arguments = {**self._where, "output_index": index}, json.dumps(call.arguments)
        named = {"call_id": new_id("call"), "name": call.name}
        item = new_item(new_id("item"), "function_call", "in_progress", **named, arguments="")
        self._send("response.output_item.added", **where, item=item)
        self._enter(Ledger.add, item)
        about = {**where, "item_id": item["id"], **named}
        self._send("response.function_call_arguments.delta", **about, delta=arguments)
        self._send("response.function_call_arguments.done", **about, arguments=arguments)
        item = item | {"status": "completed", "arguments": arguments}
        self._enter(Ledger.finish, item)
        self._send("response.output_item.done", **where, item=item)
        return item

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
        self._enter(Ledger.finish, item)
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
            "metadata": ({} if self._outbox.is_standard else {"agent": self.agent})
            | self._metadata,
            "usage": None if status == "in_progress" else _USAGE,
        }

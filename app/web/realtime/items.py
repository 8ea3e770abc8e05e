"""The order of a socket's conversation items, and the user's items that await an answer."""

import asyncio
from collections.abc import Callable
from typing import Any

from app.conversation.turn import LONGEST_MESSAGE, checked_message
from app.errors import BadInput, Busy, explained
from app.voice.listener import Utterance
from app.web.realtime.outbox import Outbox, error_fields, new_id

MOST_UNANSWERED = 32
_WORDS = "conversation.item.input_audio_transcription"


def message_item(item_id: str, role: str, status: str, *content: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": item_id,
        "object": "realtime.item",
        "type": "message",
        "role": role,
        "status": status,
        "content": list(content),
    }


class Items:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._last_id: str | None = None
        self._unanswered: list[asyncio.Future[str]] = []

    def announce(self, item: dict[str, Any]) -> None:
        self._outbox.send("conversation.item.added", item=item, previous_item_id=self._last_id)
        self._last_id = item["id"]

    def add_typed(self, text: str, item_id: str | None) -> None:
        text = checked_message(text)
        self._require_room()
        known = [words.result() for words in self._unanswered if words.done()]
        if sum(len(words) + 1 for words in known) + len(text) > LONGEST_MESSAGE:
            raise BadInput("Ask for a response before adding more text.")
        content = {"type": "input_text", "text": text}
        item = message_item(item_id or new_id("item"), "user", "completed", content)
        self.announce(item)
        self._outbox.send("conversation.item.done", item=item)
        self._unanswered.append(asyncio.get_running_loop().create_future())
        self._unanswered[-1].set_result(text)

    def add_spoken(self, item_id: str, utterance: Utterance, then: Callable[[], None]) -> None:
        """`then` is called once the words are known."""
        try:
            self._require_room()
        except Busy:
            utterance.transcript.cancel()
            raise
        self._commit(item_id)
        words = asyncio.create_task(self._report(item_id, utterance))
        words.add_done_callback(lambda done: None if done.cancelled() else then())
        self._unanswered.append(words)

    def add_answered(self, item_id: str, utterance: Utterance) -> None:
        """A recognised utterance whose response has already begun."""
        self._commit(item_id)
        self._tell_words(item_id, utterance.transcript.result(), utterance.seconds)

    @property
    def has_unanswered(self) -> bool:
        self._unanswered = [w for w in self._unanswered if not w.done() or w.result()]
        return bool(self._unanswered)

    @property
    def all_recognised(self) -> bool:
        return all(words.done() for words in self._unanswered)

    async def take_unanswered(self) -> str:
        """Everything said since the last answer. If this is cancelled, it all stays waiting."""
        taken = list(self._unanswered)
        if taken:
            await asyncio.wait(taken)
        self._unanswered = [words for words in self._unanswered if words not in taken]
        return " ".join(filter(None, (words.result() for words in taken)))

    def close(self) -> None:
        for words in self._unanswered:
            words.cancel()
        self._unanswered = []

    def _require_room(self) -> None:
        if self.has_unanswered and len(self._unanswered) >= MOST_UNANSWERED:
            raise Busy(f"{MOST_UNANSWERED} messages are already waiting for a response.")

    def _commit(self, item_id: str) -> None:
        self._outbox.send(
            "input_audio_buffer.committed", item_id=item_id, previous_item_id=self._last_id
        )
        self.announce(message_item(item_id, "user", "completed", {"type": "input_audio"}))

    async def _report(self, item_id: str, utterance: Utterance) -> str:
        try:
            text = await utterance.transcript
        except Exception as cause:
            error = error_fields(explained(cause))
            self._outbox.send(f"{_WORDS}.failed", item_id=item_id, content_index=0, error=error)
            return ""
        self._tell_words(item_id, text, utterance.seconds)
        return text

    def _tell_words(self, item_id: str, text: str, seconds: float) -> None:
        where = {"item_id": item_id, "content_index": 0}
        if text:
            self._outbox.send(f"{_WORDS}.delta", **where, delta=text)
        usage = {"type": "duration", "seconds": seconds}
        self._outbox.send(f"{_WORDS}.completed", **where, transcript=text, usage=usage)
        content = {"type": "input_audio", "transcript": text}
        self._outbox.send(
            "conversation.item.done", item=message_item(item_id, "user", "completed", content)
        )

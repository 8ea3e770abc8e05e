"""The user's items, and those of them that await an answer."""

import asyncio
from collections.abc import Callable, Iterable

from app.conversation.turn import LONGEST_MESSAGE
from app.errors import BadInput, Busy, explained
from app.voice.listener import Utterance
from app.web.realtime.ledger import Ledger, message_item
from app.web.realtime.outbox import Outbox, error_fields

MOST_UNANSWERED = 32
_WORDS = "conversation.item.input_audio_transcription"


class Items:
    def __init__(self, outbox: Outbox, ledger: Ledger) -> None:
        self._outbox = outbox
        self._ledger = ledger
        self._unanswered: dict[str, asyncio.Future[str]] = {}

    def add_typed(self, item_id: str, text: str, is_limited: bool = True) -> None:
        if is_limited:
            self._require_room()
            if len(self.known_words) + bool(self.known_words) + len(text) > LONGEST_MESSAGE:
                raise BadInput("Ask for a response before adding more text.")
        elif len(self._unanswered) >= MOST_UNANSWERED:  # the model reads the ledger, not these
            self.forget(next(iter(self._unanswered)))
        content = {"type": "input_text", "text": text}
        self._ledger.add_finished(message_item(item_id, "user", "completed", content))
        self._unanswered[item_id] = asyncio.get_running_loop().create_future()
        self._unanswered[item_id].set_result(text)

    def add_spoken(self, item_id: str, utterance: Utterance, then: Callable[[], None]) -> None:
        """`then` is called once the words are known."""
        self._require_room(utterance)
        self._commit(item_id)
        words = self._await_words(item_id, utterance)
        words.add_done_callback(lambda done: None if done.cancelled() else then())

    def add_recorded(self, item_id: str, utterance: Utterance) -> None:
        """Audio that came in an item of its own, and not through the buffer."""
        self._require_room(utterance)
        self._announce(item_id)
        self._await_words(item_id, utterance)

    def add_answered(self, item_id: str, utterance: Utterance) -> None:
        """A recognised utterance whose response has already begun."""
        self._commit(item_id)
        self._tell_words(item_id, utterance.transcript.result(), utterance.seconds)

    @property
    def has_unanswered(self) -> bool:
        waiting = self._unanswered.items()
        self._unanswered = {key: one for key, one in waiting if not one.done() or one.result()}
        return bool(self._unanswered)

    @property
    def all_recognised(self) -> bool:
        return all(words.done() for words in self._unanswered.values())

    @property
    def known_words(self) -> str:
        return _joined(words for words in self._unanswered.values() if words.done())

    async def until_recognised(self) -> list[str]:
        """Returns the ids of the items that were waiting when it was called."""
        if waiting := dict(self._unanswered):
            await asyncio.wait(waiting.values())
        return [item_id for item_id in waiting if item_id in self._unanswered]

    async def take_unanswered(self) -> str:
        """Everything said since the last answer. If this is cancelled, it all stays waiting."""
        return _joined([self._unanswered.pop(one) for one in await self.until_recognised()])

    def count_as_answered(self) -> None:
        self._unanswered = {key: one for key, one in self._unanswered.items() if not one.done()}

    def forget(self, item_id: str) -> None:
        if words := self._unanswered.pop(item_id, None):
            words.cancel()

    def close(self) -> None:
        for item_id in list(self._unanswered):
            self.forget(item_id)

    def _require_room(self, utterance: Utterance | None = None) -> None:
        if self.has_unanswered and len(self._unanswered) >= MOST_UNANSWERED:
            if utterance:
                utterance.transcript.cancel()
            raise Busy(f"{MOST_UNANSWERED} messages are already waiting for a response.")

    def _commit(self, item_id: str) -> None:
        self._outbox.send(
            "input_audio_buffer.committed", item_id=item_id, previous_item_id=self._ledger.last_id
        )
        self._announce(item_id)

    def _announce(self, item_id: str) -> None:
        content = {"type": "input_audio", "transcript": None}
        self._ledger.add(message_item(item_id, "user", "completed", content))

    def _await_words(self, item_id: str, utterance: Utterance) -> asyncio.Future[str]:
        self._unanswered[item_id] = asyncio.create_task(self._report(item_id, utterance))
        return self._unanswered[item_id]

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
        self._ledger.finish(message_item(item_id, "user", "completed", content))


def _joined(known: Iterable[asyncio.Future[str]]) -> str:
    return " ".join(filter(None, (words.result() for words in known)))

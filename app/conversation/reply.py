"""A turn's reply as it grows: ADK's events become ours, within the turn's limits."""

import re
import time
from collections.abc import Callable, Iterable

from google.adk.events import Event
from rapidfuzz.distance import Prefix

from app.conversation.events import Paced, Text, ToolCall, Traced, TurnEvent
from app.conversation.records import TurnRecord
from app.conversation.trace import MOST_LINES, Line, lines_of, shortened
from app.kit.turn import UNHEARD, WORDED_IN, Turn
from app.llm.messages import text_of

LONGEST_REPLY = 20_000
MOST_TOOL_CALLS = 8

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Reply:
    def __init__(self, turn: Turn, emit: Callable[[TurnEvent], None]) -> None:
        self.record = TurnRecord(turn.id, turn.agent, turn.text)
        self._turn = turn
        self._emit = emit
        self._streaming = False
        self._streamed = ""
        self._began = time.monotonic()

    def take(self, event: Event) -> bool:
        """False once a limit ends the turn."""
        self.trace_notes()
        if not event.partial:
            self._trace(event, lines_of(event, self._ms))
        if event.custom_metadata == UNHEARD:
            return True
        text = text_of(event.content) if event.author != "user" else ""
        if text and not self._streaming:
            self._streamed = text
            self._begin(
                text, (event.custom_metadata or {}).get(WORDED_IN) == "en", not event.partial
            )
        elif text and event.partial:
            self._streamed += text
            self._add(text, False, False)
        elif text:  # a complete event repeats what its partial ones said, unless it mends them
            kept = Prefix.similarity(self._streamed, text)
            withdrawn = len(self._streamed[kept:]) if self._streamed.strip() != text.strip() else 0
            self._add(text[kept:], False, True, withdrawn)
        self._streaming = bool(event.partial and (text or self._streaming))
        if len(self.record.reply) >= LONGEST_REPLY:
            self.add_sentence("That answer was getting too long, so I stopped there.")
            return False
        for call in [] if event.partial else event.get_function_calls():
            if len(self.record.tools) == MOST_TOOL_CALLS:
                self.add_sentence(f"I stopped after {MOST_TOOL_CALLS} steps without finishing.")
                return False
            self.record.tools.append({"name": call.name, "arguments": call.args or {}})
            self._emit(ToolCall(self._turn.agent, call.name or "", call.args or {}))
        return True

    def add_sentence(self, text: str, is_english: bool = True) -> None:
        self._begin(text, is_english, is_finished=True)

    def go_at(self, pace: float) -> None:
        self._emit(Paced(self._turn.agent, pace))

    def trace_notes(self) -> None:
        notes, self._turn.notes = self._turn.notes, []
        if notes:
            author = self._turn.agent
            self._trace(
                None,
                (
                    Line(ms=self._ms, author=author, kind=kind, text=shortened(text))
                    for kind, text in notes
                ),
            )

    @property
    def _ms(self) -> int:
        return round(1000 * (time.monotonic() - self._began))

    def _trace(self, event: Event | None, all_lines: Iterable[Line]) -> None:
        lines = list(all_lines)[: MOST_LINES - len(self.record.trace)]
        self.record.trace += lines
        self._emit(Traced(self._turn.agent, event, lines))

    def _begin(self, text: str, is_english: bool, is_finished: bool) -> None:
        needs_space = self.record.reply[-1:].strip()
        self._add(f" {text}" if needs_space else text, is_english, is_finished)

    def _add(self, text: str, is_english: bool, is_finished: bool, withdraws: int = 0) -> None:
        text = UNSTORABLE.sub("", text)[:LONGEST_REPLY]
        self.record.reply = self.record.reply[: -withdraws or None] + text
        self._emit(Text(self._turn.agent, text, is_english, is_finished, withdraws))

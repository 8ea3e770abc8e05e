"""The one turn function: text in, typed events out. Every door calls it."""

import asyncio
import hashlib
import re
import uuid
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from google.adk.events import Event

from app.conversation.catalogue import Catalogue
from app.conversation.events import End, Outcome, State, Text, ToolCall, TurnEvent
from app.conversation.records import Records, TurnRecord
from app.errors import BadInput, MaatuError, ModelFailed, ModelTimedOut, apology, explained
from app.kit.profile import Listening
from app.kit.turn import Caller, Turn, active_turn, text_of
from app.metrics import TURNS
from app.tasks import KeyedLock, stop

LONGEST_MESSAGE = 4000
LONGEST_REPLY = 20_000
MOST_TOOL_CALLS = 8
MOST_WAITING_TURNS = 32
LONGEST_TURN_S = 600

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def checked_message(text: str) -> str:
    text = _UNSTORABLE.sub("", text).strip()
    if not text:
        raise BadInput("The message is blank.")
    if len(text) > LONGEST_MESSAGE:
        raise BadInput(f"The message has {len(text)} characters; the limit is {LONGEST_MESSAGE}.")
    return text


class Conversations:
    def __init__(self, catalogue: Catalogue, records: Records) -> None:
        self.catalogue = catalogue
        self.records = records
        self._locks = KeyedLock(
            MOST_WAITING_TURNS, "Too many messages are waiting in this conversation."
        )

    async def take_turn(
        self, agent: str, caller: Caller, text: str, request_id: str | None = None
    ) -> AsyncGenerator[TurnEvent, None]:
        """Closing the stream interrupts the turn; what was said and done by then is kept.

        The same message with the same `request_id` gets its first answer, and does nothing again.
        """
        agent, text = self.catalogue.find(agent).name, checked_message(text)
        turn = Turn(caller, turn_id_for(request_id or uuid.uuid4().hex, agent, text), text, agent)
        # The turn has a task of its own, so that a slow reader never holds the conversation's lock.
        # LONGEST_REPLY and MOST_TOOL_CALLS bound the queue.
        events: asyncio.Queue[TurnEvent | None] = asyncio.Queue()
        task = asyncio.create_task(self._run(turn, events.put_nowait))
        task.add_done_callback(lambda _task: events.put_nowait(None))
        try:
            while event := await events.get():
                yield event
            task.result()
        finally:
            await stop(task)

    async def state(self, agent: str, caller: Caller) -> State | None:
        profile = self.catalogue.find(agent).profile if agent in self.catalogue else None
        if profile is None or profile.state is None:
            return None
        return State(agent, profile.state_field, await profile.state(caller))

    async def listening(self, agent: str, caller: Caller) -> Listening:
        how = self.catalogue.find(agent).profile.listening
        return await how(caller) if how else Listening()

    async def keep_only(self, heard: str, agent: str, caller: Caller, turn_id: str) -> None:
        """Have the agent remember only what the user heard. The transcript keeps what was shown."""
        async with self._locks.hold(caller.conversation):
            await self.catalogue.dialogues.keep_only(heard, agent, caller, turn_id)

    async def _run(self, turn: Turn, emit: Callable[[TurnEvent], None]) -> None:
        active_turn.set(turn)
        conversation = turn.caller.conversation
        error = None
        async with self._locks.hold(conversation):
            record = await self.records.answered(conversation, turn.id)
            if not record and (
                record := await self.records.recovered(conversation, turn.id, turn.text)
            ):
                await self.records.add(conversation, record)
            if record:
                emit(Text(record.agent, record.reply))
            else:
                reply = _Reply(turn, emit)
                error, record = await self._answer(turn, reply), reply.record
            if state := await self.state(record.agent, turn.caller):
                emit(state)
        emit(End(record.agent, record.reply, turn.model_calls, error))

    async def _answer(self, turn: Turn, reply: "_Reply") -> MaatuError | None:
        record = reply.record
        try:
            async with (
                asyncio.timeout(LONGEST_TURN_S),
                aclosing(self.catalogue.run(turn.agent, turn)) as events,
            ):
                async for event in events:
                    if not reply.take(event):
                        break
            if not record.reply:
                raise ModelFailed("The agent gave no answer.")
            record.outcome = Outcome.COMPLETED
            return None
        except Exception as cause:
            too_slow = isinstance(cause, TimeoutError)
            error = ModelTimedOut("The agent took too long.") if too_slow else explained(cause)
            record.outcome = Outcome.FAILED
            reply.add_sentence(apology(error))
            return error
        finally:
            record.agent, record.reply = turn.agent, record.reply.strip()
            TURNS.labels(record.agent, record.outcome).inc()
            await self.records.add(turn.caller.conversation, record)


def turn_id_for(request_id: str, agent: str, text: str) -> str:
    """The words are part of it, so that a client that reuses one id is never answered stale."""
    return hashlib.sha256(f"{request_id}\0{agent}\0{text}".encode()).hexdigest()[:32]


class _Reply:
    """Turns ADK's events into ours, and keeps the record of them."""

    def __init__(self, turn: Turn, emit: Callable[[TurnEvent], None]) -> None:
        self.record = TurnRecord(turn.id, turn.agent, turn.text)
        self._turn = turn
        self._emit = emit
        self._streaming = False

    def take(self, event: Event) -> bool:
        """False once a limit ends the turn."""
        text = text_of(event.content) if event.author != "user" else ""
        if text and not self._streaming:
            self.add_sentence(text)
        elif text and event.partial:  # a complete event repeats what its partial ones said
            self._add(text)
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

    def add_sentence(self, text: str) -> None:
        needs_space = self.record.reply[-1:].strip()
        self._add(f" {text}" if needs_space else text)

    def _add(self, text: str) -> None:
        text = _UNSTORABLE.sub("", text)[:LONGEST_REPLY]
        self.record.reply += text
        self._emit(Text(self._turn.agent, text))

"""The one turn function: text in, typed events out. Every door calls it."""

import asyncio
import hashlib
import logging
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, nullcontext
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from app.conversation.brief import Brief, follow
from app.conversation.catalogue import Catalogue
from app.conversation.events import End, Outcome, Paced, State, Switched, Text, Timing, TurnEvent
from app.conversation.pace import change_pace, pace_of, wish_in
from app.conversation.records import Records, TurnRecord
from app.conversation.relay import Relay
from app.conversation.reply import UNSTORABLE, Reply
from app.conversation.watchers import Watchers
from app.errors import BadInput, MaatuError, ModelFailed, ModelTimedOut, explained
from app.kit.apologies import apology
from app.kit.profile import Listening
from app.kit.tools import Result, ToolBody, commit
from app.kit.turn import PROGRESS, Caller, Turn, active_turn
from app.metrics import TURNS
from app.tasks import KeyedLock, stop, uninterrupted
from app.understanding.pace import Pacing

LONGEST_MESSAGE = 4000
MOST_WAITING_TURNS = 32
LONGEST_TURN_S = 600

logger = logging.getLogger(__name__)


def checked_message(text: str) -> str:
    text = UNSTORABLE.sub("", text).strip()
    if not text:
        raise BadInput("The message is blank.")
    if len(text) > LONGEST_MESSAGE:
        raise BadInput(f"The message has {len(text)} characters; the limit is {LONGEST_MESSAGE}.")
    return text


class Conversations:
    def __init__(self, catalogue: Catalogue, records: Records, relay: Relay | None = None) -> None:
        self.relay = relay
        self.catalogue = catalogue
        self.records = records
        self.languages = records.languages
        self.watchers = Watchers(records.peers, self.state)
        self._locks = KeyedLock(
            MOST_WAITING_TURNS, "Too many messages are waiting in this conversation."
        )

    async def take_turn(
        self,
        agent: str,
        caller: Caller,
        text: str,
        request_id: str | None = None,
        timing: Timing | None = None,
        *,
        may_switch: bool = False,
        brief: Brief | None = None,
    ) -> AsyncGenerator[TurnEvent, None]:
        """Closing the stream interrupts the turn; what was said and done by then is kept.

        The same message with the same `request_id` gets its first answer, and does nothing again.
        `may_switch`: nobody chose the caller's language, so the conversation's own comes first.
        With a `brief` the model follows that, and `text`, which may be empty, is only recorded.
        """
        agent, text = self.catalogue.find(agent).name, text if brief else checked_message(text)
        request_id, timing = request_id or uuid.uuid4().hex, timing or Timing()
        # A recogniser writes the language that it is told to, so its words are no evidence.
        if may_switch and text and not timing.is_spoken:
            language = await self.languages.follow(caller, text)
            if language != caller.language:
                caller = replace(caller, language=language)
                yield Switched(agent, language)
        if self.relay:
            async with aclosing(
                self.relay.turn(agent, caller, text, request_id, timing, brief)
            ) as relayed:
                async for told in relayed:
                    if isinstance(told, State):
                        self.watchers.tell(caller, told)
                    yield told
            return
        turn = Turn(caller, turn_id_for(request_id, agent, text), text, agent)
        # The turn has a task of its own, so that a slow reader never holds the conversation's lock.
        # The limits of a reply bound the queue.
        events: asyncio.Queue[TurnEvent | None] = asyncio.Queue()
        task = asyncio.create_task(self._run(turn, timing, brief, events.put_nowait))
        task.add_done_callback(lambda _task: events.put_nowait(None))
        try:
            while event := await events.get():
                yield event
            task.result()
        finally:
            await stop(task)

    async def act(
        self, caller: Caller, request_id: str, agent: str, body: ToolBody, /, **arguments: Any
    ) -> Result:
        """An effect that comes from a route instead of from words, with a turn's guarantees."""
        asked = to_json(arguments, bytes_mode="base64", fallback=repr).decode()
        turn = Turn(caller, turn_id_for(request_id, agent, f"{body.__name__}{asked}"), "", agent)
        async with self._hold(caller.conversation):
            result = await commit(turn, body, **arguments)
            await self.records.make_current(caller.conversation)
            await self._publish(agent, caller)
        return result

    async def state(self, agent: str, caller: Caller) -> State | None:
        profile = self.catalogue.find(agent).profile if agent in self.catalogue else None
        if profile is None or profile.state is None:
            return None
        return State(agent, profile.state_field, await profile.state(caller))

    async def listening(self, agent: str, caller: Caller) -> Listening:
        return await self.catalogue.find(agent).profile.listening_to(caller)

    async def keep_only(self, heard: str, agent: str, caller: Caller, turn_id: str) -> None:
        """Have the agent remember only what the user heard. The transcript keeps what was shown."""
        async with self._hold(caller.conversation):
            await self.catalogue.dialogues.keep_only(heard, agent, caller, turn_id)

    async def keep_unanswered(self, text: str, agent: str, caller: Caller) -> None:
        """Put words into the transcript that were acknowledged before the line dropped."""
        async with self._hold(caller.conversation):
            if await self.records.owner_of(caller.conversation):
                record = TurnRecord(uuid.uuid4().hex, agent, text)
                await self.records.add(caller.conversation, record)

    async def retract(self, caller: Caller, turn_id: str) -> None:
        """Forget a turn that called no tool, because the user had not finished."""
        async with self._hold(caller.conversation):
            await self.records.remove(caller.conversation, turn_id)

    async def delete(self, conversation_id: str) -> None:
        async with self._hold(conversation_id):
            for agent in self.catalogue:
                if agent.profile.on_delete:
                    await agent.profile.on_delete(Caller(conversation_id, person=""))
            await self.records.delete(conversation_id)
        await self.watchers.recheck(conversation_id)

    @asynccontextmanager
    async def _hold(self, conversation_id: str) -> AsyncIterator[None]:
        peers = self.records.peers
        across_servers = peers.hold(conversation_id) if peers else nullcontext()
        async with self._locks.hold(conversation_id), across_servers:
            yield

    async def _publish(self, agent: str, caller: Caller) -> State | None:
        if state := await self.state(agent, caller):
            self.watchers.tell(caller, state)
            await self.watchers.tell_other_servers(caller, agent)
        return state

    async def _run(
        self, turn: Turn, timing: Timing, brief: Brief | None, emit: Callable[[TurnEvent], None]
    ) -> None:
        active_turn.set(turn)
        conversation = turn.caller.conversation
        error = None
        async with self._hold(conversation):
            record = await self.records.answered(conversation, turn.id)
            if not record and (
                record := await self.records.recovered(conversation, turn.id, turn.text)
            ):
                await self.records.add(conversation, record)
            if timing.is_aloud and (pace := await pace_of(turn.caller)) != 1:
                emit(Paced(turn.agent, pace))
            if record:
                emit(Text(record.agent, record.reply))
            else:
                turn.is_spoken, turn.interrupted = timing.is_spoken, timing.interrupts
                turn.rivals = timing.rivals
                if timing.corrects:
                    turn.replaces = await self.records.undoable(conversation, timing.corrects)
                reply = Reply(turn, emit)
                error, record = await self._answer(turn, timing, brief, reply), reply.record
            if state := await self._publish(record.agent, turn.caller):
                emit(state)
        emit(End(record.agent, record.reply, turn.model_calls, error))

    async def _answer(
        self, turn: Turn, timing: Timing, brief: Brief | None, reply: Reply
    ) -> MaatuError | None:
        record, catalogue = reply.record, self.catalogue
        try:
            if not brief and await self._only_sets_the_pace(turn, timing, reply):
                record.outcome = Outcome.COMPLETED
                return None
            run = (
                follow(brief, turn, catalogue.dialogues)
                if brief
                else catalogue.run(turn.agent, turn)
            )
            async with asyncio.timeout(LONGEST_TURN_S), aclosing(run) as events:
                async for event in events:
                    if timing.before_tools and event.get_function_calls():
                        await timing.before_tools()  # ADK runs them once their event is taken
                    if not reply.take(event):
                        break
                    is_between_tools = turn.steps and event.get_function_calls()
                    if is_between_tools or PROGRESS in (event.custom_metadata or {}):
                        await self._publish(turn.agent, turn.caller)
            if not record.reply and not (brief and record.tools):
                raise ModelFailed("The agent gave no answer.")
            record.outcome = Outcome.COMPLETED
            return None
        except asyncio.CancelledError:
            if turn.steps:  # the words were cut short, but the effect stands
                await uninterrupted(self._publish(turn.agent, turn.caller))
            raise
        except Exception as cause:
            too_slow = isinstance(cause, TimeoutError)
            error = ModelTimedOut("The agent took too long.") if too_slow else explained(cause)
            record.outcome = Outcome.FAILED
            reply.add_sentence(*apology(error, turn.caller.language.code))
            return error
        finally:
            reply.trace_notes()
            record.agent, record.reply = turn.agent, record.reply.strip()
            TURNS.labels(record.agent, record.outcome).inc()
            told = {
                "agent": record.agent,
                "outcome": record.outcome,
                "model_calls": turn.model_calls,
            }
            logger.info("turn", extra={"fields": told})
            if not (brief and brief.is_aside):
                await self.records.add(turn.caller.conversation, record)
                await self.watchers.tell_of_turn(turn.caller, turn.id)

    async def _only_sets_the_pace(self, turn: Turn, timing: Timing, reply: Reply) -> bool:
        """The agent never sees such words, so whatever it has asked stays open."""
        if not (wish := await wish_in(turn, self.records, timing.is_aloud)):
            return False
        if timing.before_tools:
            await timing.before_tools()
        words = await change_pace(turn.caller, wish.pacing, timing.is_aloud)
        if timing.is_aloud:
            reply.go_at(await pace_of(turn.caller))
        reply.add_sentence(words, is_english=turn.caller.language.code == "en")
        turn.text = wish.rest or turn.text
        return not wish.rest and wish.pacing is not Pacing.AGAIN


def turn_id_for(request_id: str, agent: str, text: str) -> str:
    """The words are part of it, so that a client that reuses one id is never answered stale."""
    return hashlib.sha256(f"{request_id}\0{agent}\0{text}".encode()).hexdigest()[:32]

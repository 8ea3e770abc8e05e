"""One response: a turn, spoken while it is written, and stopped when it is interrupted."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import Any

from app.conversation.brief import Brief
from app.conversation.events import End, Paced, Switched, Text, Timing, ToolCall, Traced
from app.conversation.pace import pace_of
from app.conversation.reply import UNSTORABLE
from app.conversation.turn import LONGEST_MESSAGE, turn_id_for
from app.errors import BadInput, MaatuError, explained
from app.kit.limit import Limit
from app.kit.turn import Caller
from app.language.languages import ENGLISH
from app.speech.audio import SOCKET_BYTES_PER_MS
from app.tasks import stop, uninterrupted
from app.voice.listener import Listener, Utterance
from app.voice.provisional import Provisional
from app.voice.speaker import Speaker
from app.voice.stages import Stages
from app.web.realtime.items import Items
from app.web.realtime.language import SessionLanguage
from app.web.realtime.ledger import Ledger
from app.web.realtime.outbox import Outbox
from app.web.realtime.response_events import CancelReason, ResponseEvents
from app.web.realtime.sound import Delivery, encoder
from app.web.realtime.steering import Steering
from app.web.realtime.terms import Terms
from app.web.services import Services

_AUDIO_DELTA_BYTES = 500 * SOCKET_BYTES_PER_MS
# Someone who answers over the last syllable has heard the question.
UNHEARD_TAIL_S = 0.6


@dataclass(frozen=True)
class Line:
    """What all of one socket's responses use."""

    services: Services
    outbox: Outbox
    terms: Terms
    ledger: Ledger
    items: Items
    steering: Steering
    listener: Listener
    languages: SessionLanguage


@dataclass(frozen=True)
class Request:
    agent: str
    caller: Caller
    aloud: bool
    delivery: Delivery
    utterance: Utterance | None = None
    """The last one, if what is to be answered was spoken."""
    timing: Timing = field(default_factory=Timing)
    provisional: Provisional | None = None
    """With it, the utterance alone is answered, and the client does not know of either yet."""
    last_turn_id: str | None = None
    may_switch: bool = False
    """Whether its words may change the language."""
    metadata: dict[str, Any] = field(default_factory=dict)
    briefing: Callable[[str], Brief] | None = None
    """With it the client directs the model, and runs the tools."""
    is_aside: bool = False
    script: Callable[[], Awaitable[list[Text]]] | None = None
    """Words to say, in place of a turn."""


class Response:
    def __init__(self, line: Line, request: Request) -> None:
        self.is_done = self.was_cut_short = False
        self.is_writing = True
        self.turn_id = ""
        self._line = line
        self._request = request
        self._language = request.caller.language
        self._conversations = line.services.conversations
        self._provisional = request.provisional or Provisional(is_final=True)
        speech = line.services.speech_engines if request.aloud else None
        ledger = None if request.is_aside else line.ledger
        self._events = ResponseEvents(
            line.outbox, ledger, self._provisional, request.agent, bool(speech), request.metadata
        )
        self.id, self.item_id = self._events.id, self._events.item_id
        manner = replace(request.delivery.manner, has_screen=request.caller.has_panel)
        self._speaker = Speaker(speech, self._notice, manner) if speech else None
        self._calls: list[ToolCall] = []
        self._stages: Stages | None = Stages(request.utterance)
        self._error: MaatuError | None = None
        self._cancel_reason: CancelReason | None = None
        self.task = asyncio.create_task(self._run())
        self.task.add_done_callback(lambda _task: self._close())

    def interrupt(self, reason: CancelReason) -> None:
        if not self.is_done and not self._cancel_reason:
            self._cancel_reason, self.was_cut_short = reason, True
            self.task.cancel()

    async def cancel(self) -> None:
        """Returns once the turn is stored and `response.done` is on its way."""
        self.interrupt("client_cancelled")
        await stop(self.task)
        self._close()

    async def truncate(self, played_ms: int) -> None:
        if self._speaker is None:
            raise BadInput("That item has no audio to truncate.")
        self.was_cut_short |= played_ms < self._speaker.duration_ms - 1000 * UNHEARD_TAIL_S
        await self.cancel()
        self._line.ledger.shorten(self.item_id, heard := self._speaker.heard_by(played_ms))
        await self.keep_only(heard)

    async def keep_only(self, heard: str) -> None:
        caller = self._request.caller
        await self._conversations.keep_only(heard, self._events.agent, caller, self.turn_id)

    async def _run(self) -> None:
        speaking = asyncio.create_task(self._speak(self._speaker)) if self._speaker else None
        try:
            await self._answer()
            self.is_writing = False
            if self._speaker and speaking:
                self._speaker.finish()
                await speaking
        except Exception as cause:
            self._error = explained(cause)
        finally:
            await stop(speaking)
            if self._provisional.is_retracted:
                await uninterrupted(self._conversations.retract(self._request.caller, self.turn_id))

    async def _answer(self) -> None:
        terms, request = self._line.terms, self._request
        if terms.visits:
            await terms.visits.count(request.caller)
        if request.script:
            return await self._recite(await request.script())
        text = await self._words_to_answer()
        said = await terms.usher(text, self._before_tools) if terms.usher else text
        if isinstance(said, Text):
            return await self._recite([said])
        return await self._relay_turn(said)

    async def _recite(self, script: list[Text]) -> None:
        if self._speaker:
            self._speaker.go_at(await pace_of(self._request.caller))
        for words in script:
            self._write(words)

    async def _words_to_answer(self) -> str:
        request, items = self._request, self._line.items
        if request.provisional and request.utterance:
            text = request.utterance.transcript.result()
        elif request.is_aside:
            text, _ = "", await items.until_recognised()
        elif not (text := await items.take_unanswered()) and not request.briefing:
            raise BadInput("No speech was heard.", code="no_speech")
        if self._stages:
            self._stages.words_are_ready()
        return text

    async def _relay_turn(self, text: str) -> None:
        request = self._request
        await Limit("requests", self._line.services.runtime.settings.rate_limit).count(
            request.caller
        )
        brief = None
        if request.briefing:
            brief = request.briefing("" if self._provisional.is_final else text)
            text = UNSTORABLE.sub("", text)[-LONGEST_MESSAGE:].strip()
        self.turn_id = turn_id_for(self.id, request.agent, text)
        timing = replace(
            request.timing, before_tools=self._before_tools, is_aloud=bool(self._speaker)
        )
        if request.utterance and request.utterance.corrects(text, self._language):
            timing = replace(timing, corrects=request.last_turn_id)
        turn = self._conversations.take_turn(
            request.agent,
            request.caller,
            text,
            self.id,
            timing,
            may_switch=request.may_switch,
            brief=brief,
        )
        async with aclosing(turn) as events:
            async for event in events:
                self._events.agent = event.agent
                match event:
                    case Switched(language=language):
                        self._language = language
                        self._line.languages.switch_to(language)
                    case Paced(times=times) if self._speaker:
                        self._speaker.go_at(times)
                    case Text():
                        self._write(event)
                    case ToolCall() if brief:
                        self._calls.append(event)
                    case ToolCall(name=name, arguments=arguments):
                        self._events.tell("maatu.tool_call", name=name, arguments=arguments)
                        if self._speaker:
                            self._speaker.flush()
                    case Traced(lines=lines) if lines:
                        self._events.tell("maatu.trace", lines=lines)
                    case End(error=error):
                        self._error = error

    async def _before_tools(self) -> None:
        if self._request.utterance:
            await self._line.listener.sure.wait()
        self._provisional.settle_or_stop()

    def _write(self, text: Text) -> None:
        if text.withdraws:
            self._events.withdraw(text.withdraws)
            if self._speaker:
                self._speaker.withdraw(text.withdraws)
        if text.delta:
            self._events.write(text.delta)
        if self._stages:
            self._stages.end("agent")
        if not self._speaker:
            return self._begin()
        self._line.languages.prepare_to_speak()
        self._speaker.add(text.delta, ENGLISH if text.is_english else self._language)
        return self._speaker.flush() if text.is_finished else None

    async def _speak(self, speaker: Speaker) -> None:
        encode = encoder(self._request.delivery.coding)
        async for pcm in speaker.audio():
            for start in range(0, len(pcm), _AUDIO_DELTA_BYTES):
                await self._line.outbox.wait_for_room()
                if self._cancel_reason:
                    return
                self._provisional.settle()
                self._events.play(encode(piece := pcm[start : start + _AUDIO_DELTA_BYTES]))
                self._line.listener.microphone.expect(piece)
                if self._stages:
                    self._stages.end("speech")
                self._begin()

    def _begin(self) -> None:
        """The user has the first of the reply."""
        self._provisional.settle()
        if self._stages:
            self._events.tell("maatu.timings", milliseconds=self._stages.report())
            self._stages = None

    def _notice(self, message: str) -> None:
        self._provisional.settle()
        self._events.tell("maatu.notice", code="not_spoken", message=message)

    def _close(self) -> None:
        if not self.is_done:
            self.is_done = True
            self._provisional.settle()
            calls = [] if self._cancel_reason or self._error else self._calls
            for item in self._events.close(self._cancel_reason, self._error, calls):
                if item["type"] == "function_call":
                    self._line.steering.await_result(item["call_id"])

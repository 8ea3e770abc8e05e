"""One call, as a client of a Realtime session."""

import asyncio
import base64
import json
import logging
import time
from contextlib import suppress
from functools import partial
from typing import Any

from app.conversation.events import Text
from app.errors import Busy, NotFound
from app.kit.turn import Caller
from app.web.phone import messages
from app.web.phone.attendant import Attendant
from app.web.phone.earpiece import Earpiece
from app.web.phone.keypad import Keypad
from app.web.phone.records import Ending
from app.web.phone.words import Wish
from app.web.realtime.client_events import AppendAudio, parse_event
from app.web.realtime.fields import SessionChanges
from app.web.realtime.outbox import Outbox
from app.web.realtime.session import Session
from app.web.realtime.terms import Terms
from app.web.services import Services

LONGEST_CALL_S = 3600
# After this much silence the caller is asked whether they are there; after three, the call ends.
SILENCE_S, MOST_SILENCES = 15, 3

_TICK_S = 0.1
_SILENT_SAMPLE, _LONGEST_GAP_FILLED = b"\xff", 8000
_FORMAT = {"format": {"type": "audio/pcmu"}}

logger = logging.getLogger(__name__)


class Call:
    def __init__(
        self, services: Services, caller: Caller, agent: str, number: str, earpiece: Earpiece
    ) -> None:
        self._attendant = Attendant(services, caller, agent, number)
        self.outbox = Outbox(self._follow)
        terms = Terms(agent, may_steer=False, usher=self._attendant.usher)
        self.session = Session(services, self.outbox, caller, terms)
        self._exchange = self.session.exchange
        self._switchboard = services.switchboard
        self._earpiece = earpiece
        self._keypad = Keypad()
        self._began = self._quiet_since = time.monotonic()
        self._silences = self._last_chunk = 0
        self._is_answering = self._is_silenced = False

    @property
    def ending(self) -> Ending | None:
        return self._attendant.ending

    async def open(self, opening: str) -> None:
        if not self._switchboard.admits_audio(self.session):
            self._attendant.ending = Ending.UNAVAILABLE
            return
        hearing = _FORMAT | {"transcription": {"language": self._exchange.language.code}}
        changes = {"audio": {"input": hearing, "output": _FORMAT}, "maatu": {"can_pause": True}}
        await self.session.prepare(SessionChanges.model_validate(changes))
        self._exchange.say(partial(self._attendant.opening, opening))

    async def close(self) -> None:
        await self.session.close()

    async def take(self, message: messages.Message) -> None:
        match message:
            case messages.Media(media=chunk) if chunk.track == "inbound":
                await self._hear(chunk)
            case messages.Dtmf(dtmf=key):
                self._keypad.press(key.digit)
                await self._interrupt()
            case messages.Mark(mark=mark):
                self._earpiece.reached(mark.name)

    async def until_over(self) -> None:
        while True:
            await asyncio.sleep(_TICK_S)
            now, is_answering = time.monotonic(), self._is_answering or self.session.is_answering
            is_talking = is_answering or not self._earpiece.is_quiet
            is_busy = is_talking or self._exchange.listener.hears_speech or self._keypad.digits
            if self.ending and not (is_busy if self.ending is Ending.GOODBYE else is_talking):
                return
            if now - self._began > LONGEST_CALL_S + SILENCE_S:
                self._attendant.ending = Ending.GOODBYE
                return
            if digits := self._keypad.take_entry():
                await self._enter(digits)
            elif is_busy:
                self._quiet_since = now
            elif now - self._began > LONGEST_CALL_S:
                self._say_goodbye("too_long")
            elif now - self._quiet_since > SILENCE_S:
                self._after_a_silence()

    async def _hear(self, chunk: messages.Chunk) -> None:
        """The audio is turn-taking's clock, so what was lost is filled, and none is repeated."""
        number = self._last_chunk + 1 if chunk.chunk is None else chunk.chunk
        if number <= self._last_chunk:
            return
        lost = min((number - self._last_chunk - 1) * len(chunk.payload), _LONGEST_GAP_FILLED)
        self._last_chunk, audio = number, _SILENT_SAMPLE * lost + chunk.payload
        try:
            await self.session.handle(AppendAudio.model_construct(audio=audio))
        except Busy:
            self._attendant.ending = Ending.UNAVAILABLE

    async def _enter(self, digits: str) -> None:
        text = await self._attendant.meaning_of(digits)
        await self._interrupt()
        if digits == "0":
            return self._say(self._attendant.grant(Wish.PERSON))
        item = {"role": "user", "content": [{"type": "input_text", "text": text}]}
        await self._send("conversation.item.create", item=item)
        return await self._send("response.create")

    async def _follow(self, frame: str) -> None:
        event = json.loads(frame)
        match event["type"]:
            case "response.created":
                self._is_answering, self._is_silenced = True, False
            case "maatu.agent":
                self._attendant.answering = event["agent"]
            case "response.output_audio.delta" if not self._is_silenced:
                await self._earpiece.play(event["item_id"], base64.b64decode(event["delta"]))
            case "response.done":
                self._is_answering = False
            case "maatu.playback.pause":
                await self._earpiece.pause()
            case "maatu.playback.resume":
                await self._earpiece.resume()
            case "input_audio_buffer.speech_started":
                await self._give_way()
            case "maatu.notice" if event["code"] == "not_spoken":
                logger.warning("A call cannot go on: %s", event["message"])
                self._attendant.ending = Ending.UNAVAILABLE

    async def _interrupt(self) -> None:
        await self._give_way()
        self._exchange.settle()
        while self._exchange.active:  # the end of one may let another begin
            await self._exchange.active.cancel()

    async def _give_way(self) -> None:
        self._is_silenced, self._silences = True, 0
        if self.ending is Ending.GOODBYE:
            self._attendant.ending = None
        if cut := await self._earpiece.stop():
            with suppress(NotFound):
                await self._send("conversation.item.truncate", item_id=cut[0], audio_end_ms=cut[1])

    def _after_a_silence(self) -> None:
        self._silences += 1
        if self._silences < MOST_SILENCES:
            return self._say(self._attendant.words("are_you_there"))
        return self._say_goodbye("nothing_heard")

    def _say_goodbye(self, why: str) -> None:
        self._attendant.ending = Ending.GOODBYE
        self._say(self._attendant.words(why, "goodbye"))

    def _say(self, words: Text) -> None:
        async def script() -> list[Text]:
            return [words]

        self._exchange.say(script)

    async def _send(self, kind: str, **fields: Any) -> None:
        await self.session.handle(parse_event({"type": kind, **fields}))

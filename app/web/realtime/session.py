"""One socket's session: acts on the client's events."""

import asyncio
import time
from typing import Any

from app.conversation.dialogue import WINDOW_TURNS
from app.conversation.events import State
from app.conversation.plain import PLAIN
from app.errors import BadInput, Forbidden, NotFound
from app.kit.turn import Caller
from app.language.languages import find_language
from app.llm.messages import text_of
from app.web.realtime import client_events as client
from app.web.realtime.editing import add_item, delete_item
from app.web.realtime.exchange import Exchange
from app.web.realtime.fields import (
    Directions,
    Options,
    SessionChanges,
    TurnDetection,
    is_openai_model,
)
from app.web.realtime.hearing import Hearing
from app.web.realtime.outbox import Outbox, new_id
from app.web.realtime.responding import Responding
from app.web.realtime.sound import unknown_voice
from app.web.realtime.terms import Terms
from app.web.services import Services

_MOST_NAMED = 8
_TURNS_RECALLED = 50


class Session:
    def __init__(self, services: Services, outbox: Outbox, caller: Caller, terms: Terms) -> None:
        self._id = new_id("sess")
        self._services = services
        self._used_at = time.monotonic()
        self._catalogue = services.conversations.catalogue
        self._outbox = outbox
        self._terms = terms
        self._alias = ""
        self.exchange = Exchange(services, outbox, caller, terms)
        self._hearing = Hearing(services, self.exchange, self)
        self._responding = Responding(self.exchange)

    async def prepare(self, changes: SessionChanges) -> None:
        await self.exchange.languages.leave_open()
        await self._update(changes)

    async def open(self) -> None:
        try:
            self._catalogue.find(self.exchange.agent)
        except NotFound as unknown:  # the client can still choose another with session.update
            self._outbox.send_error(unknown)
        self._outbox.send("session.created", session=self._description())
        if self._terms.visits:  # a visitor has no other way to read it
            records = self._services.conversations.records
            turns = await records.transcript(self.exchange.caller.conversation)
            said = [
                {"message": one.message, "reply": one.reply} for one in turns[-_TURNS_RECALLED:]
            ]
            self._outbox.send("maatu.history", turns=said)

    async def close(self) -> None:
        await self._responding.close()
        await self.exchange.close()

    @property
    def is_answering(self) -> bool:
        return self.exchange.active is not None

    async def until_idle(self, seconds: float) -> None:
        """An open microphone in a silent room is idle too."""
        while (left := self._used_at + seconds - time.monotonic()) > 0 or self.is_answering:  # noqa: ASYNC110
            await asyncio.sleep(left if left > 0 else seconds)

    def show_state(self, state: State) -> None:
        self._outbox.send("maatu.state", agent=state.agent, state=state.value)

    def show_turn(self, turn_id: str) -> None:
        if not self.exchange.has_answered(turn_id):
            self._outbox.send("maatu.transcript_changed")

    async def handle(self, event: client.ClientEvent) -> None:
        exchange = self.exchange
        if not isinstance(event, client.AppendAudio) or exchange.listener.hears_speech:
            self._used_at = time.monotonic()
        if not isinstance(event, client.AppendAudio | client.TruncateItem | client.RetrieveItem):
            exchange.settle()  # the client must know where it stands before it acts
        match event:
            case client.AppendAudio():
                await self._hearing.hear(event.audio)
            case client.CommitAudio():
                exchange.commit()
            case client.ClearAudio():
                exchange.listener.clear()
                self._outbox.send("input_audio_buffer.cleared")
            case client.CreateItem():
                add_item(exchange, self._hearing, event)
            case client.RetrieveItem(item_id=item_id):
                self._outbox.send("conversation.item.retrieved", item=exchange.ledger.find(item_id))
            case client.DeleteItem(item_id=item_id):
                await delete_item(exchange, item_id)
            case client.CreateResponse(response=options):
                self._responding.create(options := options or client.ResponseOptions())
                self._refuse_the_rest(options)
            case client.CancelResponse(response_id=wanted):
                await self._responding.cancel(wanted)
            case client.TruncateItem(item_id=item_id, audio_end_ms=played_ms):
                await exchange.truncate(item_id, played_ms)
                where = {"item_id": item_id, "content_index": 0, "audio_end_ms": played_ms}
                self._outbox.send("conversation.item.truncated", **where)
            case client.UpdateSession():
                await self._update(event.session)
                self._outbox.send("session.updated", session=self._description())
                self._refuse_the_rest(event.session)

    def _refuse_the_rest(self, options: Options) -> None:
        """Last, so that one field that Maatu lacks does not cost the client all the others."""
        lacking = [*options.unsupported(), *unknown_voice(options.audio.output, self._services)]
        if lacking:
            named = ", ".join(one[:80] for one in lacking[:_MOST_NAMED])
            raise BadInput(f"Not supported: {named}. The rest was applied.", "unknown_parameter")

    async def _update(self, changes: SessionChanges) -> None:
        exchange, hearing = self.exchange, changes.audio.input
        # Whatever can be refused comes first, so that a refused update changes nothing.
        agent = self._agent_called(changes.model) if changes.model else exchange.agent
        if hearing.transcription and hearing.transcription.language:
            exchange.languages.choose(find_language(hearing.transcription.language))
        elif changes.maatu and changes.maatu.default_language:
            await exchange.languages.leave_open(find_language(changes.maatu.default_language))
        exchange.agent = agent
        if changes.model:
            self._alias = changes.model if changes.model != agent else ""
            self._outbox.is_standard |= bool(self._alias)
        await self._steer(changes)
        if changes.output_modalities:
            exchange.aloud = "audio" in changes.output_modalities
        if changes.maatu and "can_pause" in changes.maatu.model_fields_set:
            exchange.can_pause = changes.maatu.can_pause
        if hearing.format:
            self._hearing.expect(hearing.format)
        exchange.delivery = exchange.delivery.changed_by(changes.audio.output, self._services)
        if speech := changes.audio.output.voice and self._services.speech_engines:
            speech.prepare_voice(exchange.delivery.manner.voice)
        if "turn_detection" in hearing.model_fields_set:
            if bool(hearing.turn_detection) != bool(exchange.detection):
                exchange.listener.clear()
            exchange.detection = hearing.turn_detection
            exchange.listener.detects_turns = exchange.detection is not None

    def _agent_called(self, name: str) -> str:
        """Clients name their default model unasked, so that never displaces the address's agent."""
        terms = self._terms
        if is_openai_model(name) and name not in self._catalogue:
            return terms.agent if terms.is_named and terms.agent in self._catalogue else PLAIN
        if terms.visits and name != terms.agent:
            raise Forbidden(f"This connection is for {terms.agent} alone.", "model_not_allowed")
        return self._catalogue.find(name).name

    async def _steer(self, changes: Directions) -> None:
        exchange, steering = self.exchange, self.exchange.steering
        if not exchange.can_be_steered:
            return
        steering.direct(changes)
        steering.is_on |= self._outbox.is_standard
        if steering.earlier is None:
            events = await self._catalogue.dialogues.latest(PLAIN, exchange.caller, WINDOW_TURNS)
            steering.earlier = [
                one.content for one in events if one.content and text_of(one.content)
            ]

    def _description(self) -> dict[str, Any]:
        exchange, manner = self.exchange, self.exchange.delivery.manner
        hearing = {
            "format": self._hearing.coding.model_dump(exclude_none=True),
            "transcription": {"model": "whisper", "language": exchange.language.code},
            "turn_detection": exchange.detection
            and exchange.detection.model_dump(
                include=set(TurnDetection.model_fields), exclude_none=True
            ),
        }
        speaking = {
            "format": exchange.delivery.coding.model_dump(exclude_none=True),
            "speed": manner.speed,
            **({"voice": manner.voice} if manner.voice else {}),
        }
        directions = exchange.steering.directions if exchange.can_be_steered else Directions()
        own: dict[str, Any] = {"can_pause": exchange.can_pause}
        if exchange.agent in self._catalogue:
            own["title"] = self._catalogue.find(exchange.agent).profile.title_for(exchange.caller)
        return {
            "type": "realtime",
            "object": "realtime.session",
            "id": self._id,
            "model": self._alias if self._alias and exchange.agent == PLAIN else exchange.agent,
            "output_modalities": ["audio" if exchange.aloud else "text"],
            "audio": {"input": hearing, "output": speaking},
            **directions.model_dump(exclude_none=True),
            **({} if self._outbox.is_standard else {"maatu": own}),
        }

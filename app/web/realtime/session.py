"""One socket's session: acts on the client's events."""

import asyncio
import time
from typing import Any

from app.conversation.events import State
from app.errors import BadInput, Busy, NotFound
from app.kit.turn import Caller
from app.language.languages import find_language
from app.web.realtime import client_events as client
from app.web.realtime.exchange import Exchange
from app.web.realtime.outbox import Outbox, new_id
from app.web.services import NO_VOICE, Services

_REFUSAL_EVERY_S = 5


class Session:
    def __init__(self, services: Services, outbox: Outbox, caller: Caller, agent: str) -> None:
        self._id = new_id("sess")
        self._services = services
        self._used_at = time.monotonic()
        self._refused_at: float | None = None
        self._catalogue = services.conversations.catalogue
        self._outbox = outbox
        self._exchange = Exchange(services, outbox, caller, agent)

    async def recall_language(self) -> None:
        await self._exchange.languages.leave_open()

    def open(self) -> None:
        try:
            self._catalogue.find(self._exchange.agent)
        except NotFound as unknown:  # the client can still choose another with session.update
            self._outbox.send_error(unknown)
        self._outbox.send("session.created", session=self._description())

    async def close(self) -> None:
        await self._exchange.close()

    @property
    def is_answering(self) -> bool:
        return self._exchange.active is not None

    async def until_idle(self, seconds: float) -> None:
        """An open microphone in a silent room is idle too."""
        while (left := self._used_at + seconds - time.monotonic()) > 0 or self.is_answering:  # noqa: ASYNC110
            await asyncio.sleep(left if left > 0 else seconds)

    def show_state(self, state: State) -> None:
        self._outbox.send("maatu.state", agent=state.agent, state=state.value)

    def show_turn(self, turn_id: str) -> None:
        if not self._exchange.has_answered(turn_id):
            self._outbox.send("maatu.transcript_changed")

    async def handle(self, event: client.ClientEvent) -> None:
        exchange = self._exchange
        if not isinstance(event, client.AppendAudio) or exchange.listener.hears_speech:
            self._used_at = time.monotonic()
        if not isinstance(event, client.AppendAudio | client.TruncateItem):
            exchange.settle()  # the client must know where it stands before it acts
        match event:
            case client.AppendAudio():
                await self._hear(event.audio)
            case client.CommitAudio():
                exchange.add_utterance(exchange.listener.commit())
            case client.ClearAudio():
                exchange.listener.clear()
                self._outbox.send("input_audio_buffer.cleared")
            case client.CreateItem(item=item):
                exchange.items.add_typed(" ".join(part.text for part in item.content), item.id)
            case client.CreateResponse(response=options):
                self._respond(options or client.ResponseOptions())
            case client.CancelResponse(response_id=wanted):
                if not exchange.active or wanted not in (None, exchange.active.id):
                    raise BadInput("No such response is running.", "response_cancel_not_active")
                await exchange.active.cancel()
            case client.TruncateItem(item_id=item_id, audio_end_ms=played_ms):
                await exchange.truncate(item_id, played_ms)
                where = {"item_id": item_id, "content_index": 0, "audio_end_ms": played_ms}
                self._outbox.send("conversation.item.truncated", **where)
            case client.UpdateSession():
                await self._update(event.session)

    async def _hear(self, audio: bytes) -> None:
        if self._services.speech_engines and self._services.switchboard.admits_audio(self):
            self._exchange.languages.prepare_to_hear()
            return await self._exchange.listener.feed(audio)
        # Audio comes thirty times a second, so the refusal is repeated only now and then.
        now = time.monotonic()
        if self._refused_at is not None and now - self._refused_at < _REFUSAL_EVERY_S:
            return None
        self._refused_at = now
        if not self._services.speech_engines:
            raise NotFound(NO_VOICE)
        raise Busy("Maatu is busy with other people talking. Type for now, or try again soon.")

    def _respond(self, options: client.ResponseOptions) -> None:
        exchange, modalities = self._exchange, options.output_modalities
        named = options.metadata and options.metadata.language
        language = find_language(named) if named else None
        exchange.respond("audio" in modalities if modalities else exchange.aloud, language)

    async def _update(self, changes: client.SessionChanges) -> None:
        exchange, hearing = self._exchange, changes.audio.input
        # Whatever can be refused comes first, so that a refused update changes nothing.
        agent = self._catalogue.find(changes.model).name if changes.model else exchange.agent
        if hearing.transcription and hearing.transcription.language:
            exchange.languages.choose(find_language(hearing.transcription.language))
        elif changes.maatu and changes.maatu.default_language:
            await exchange.languages.leave_open(find_language(changes.maatu.default_language))
        exchange.agent = agent
        if changes.output_modalities:
            exchange.aloud = "audio" in changes.output_modalities
        if changes.maatu and "can_pause" in changes.maatu.model_fields_set:
            exchange.can_pause = changes.maatu.can_pause
        if "turn_detection" in hearing.model_fields_set:
            if bool(hearing.turn_detection) != bool(exchange.detection):
                exchange.listener.clear()
            exchange.detection = hearing.turn_detection
            exchange.listener.detects_turns = exchange.detection is not None
        self._outbox.send("session.updated", session=self._description())

    def _description(self) -> dict[str, Any]:
        exchange = self._exchange
        pcm = client.AudioFormat().model_dump()
        hearing = {
            "format": pcm,
            "transcription": {"model": "whisper", "language": exchange.language.code},
            "turn_detection": exchange.detection
            and exchange.detection.model_dump(exclude_none=True),
        }
        return {
            "type": "realtime",
            "object": "realtime.session",
            "id": self._id,
            "model": exchange.agent,
            "output_modalities": ["audio" if exchange.aloud else "text"],
            "audio": {"input": hearing, "output": {"format": pcm}},
            "maatu": {"can_pause": exchange.can_pause},
        }

"""One socket's conversation: acts on the client's events and on what the listener hears."""

from collections import deque
from dataclasses import replace
from typing import Any

from app.conversation.events import State
from app.errors import BadInput, Busy, NotFound
from app.kit.profile import Listening
from app.kit.turn import Caller
from app.speech.languages import find_language
from app.voice.listener import Listener, Utterance
from app.voice.turn_taking import LONGEST_UTTERANCE_MS
from app.web.realtime import client_events as client
from app.web.realtime.items import Items
from app.web.realtime.outbox import Outbox, new_id
from app.web.realtime.response import Response
from app.web.services import Services

# Earlier responses have long finished playing, so nobody will truncate them.
_RESPONSES_KEPT = 8


class Session:
    def __init__(self, services: Services, outbox: Outbox, caller: Caller, agent: str) -> None:
        self._id = new_id("sess")
        self._services = services
        self._catalogue = services.conversations.catalogue
        self._outbox = outbox
        self._caller = caller
        self._agent = agent
        self._aloud = True
        self._detection: client.TurnDetection | None = client.TurnDetection()
        self._listener = Listener(services.speech, self)
        self._items = Items(outbox)
        self._responses: deque[Response] = deque(maxlen=_RESPONSES_KEPT)
        self._speech_item_id = new_id("item")
        self._answer_is_due = False

    def open(self) -> None:
        try:
            self._catalogue.find(self._agent)
        except NotFound as unknown:  # the client can still choose another with session.update
            self._outbox.send_error(unknown)
        self._outbox.send("session.created", session=self._description())

    async def close(self) -> None:
        self._answer_is_due = False
        self._listener.clear()
        if self._active:
            await self._active.cancel()
        self._items.close()

    async def handle(self, event: client.ClientEvent) -> None:
        match event:
            case client.AppendAudio():
                await self._listener.feed(event.audio)
            case client.CommitAudio():
                self._add_utterance(self._listener.commit())
            case client.ClearAudio():
                self._listener.clear()
                self._outbox.send("input_audio_buffer.cleared")
            case client.CreateItem(item=item):
                self._items.add_typed(" ".join(part.text for part in item.content), item.id)
            case client.CreateResponse(response=options):
                modalities = options.output_modalities if options else None
                self._respond(aloud="audio" in modalities if modalities else self._aloud)
            case client.CancelResponse(response_id=wanted):
                if not self._active or wanted not in (None, self._active.id):
                    raise BadInput("No such response is running.", "response_cancel_not_active")
                await self._active.cancel()
            case client.TruncateItem():
                await self._truncate(event)
            case client.UpdateSession():
                self._update(event.session)

    async def listening(self) -> Listening:
        how = await self._services.conversations.listening(self._agent, self._caller)
        if self._detection and self._detection.silence_duration_ms is not None:
            return Listening(how.vocabulary, self._detection.silence_duration_ms)
        return how

    def show_state(self, state: State) -> None:
        self._outbox.send("maatu.state", agent=state.agent, state=state.value)

    def speech_started(self, at_ms: int) -> None:
        self._speech_item_id = new_id("item")
        self._outbox.send(
            "input_audio_buffer.speech_started", item_id=self._speech_item_id, audio_start_ms=at_ms
        )
        if self._active and self._detection and self._detection.interrupt_response:
            self._active.interrupt("turn_detected")

    def caption(self, text: str) -> None:
        self._outbox.send("maatu.caption", item_id=self._speech_item_id, text=text)

    def speech_ended(self, at_ms: int, utterance: Utterance, was_cut: bool) -> None:
        self._outbox.send(
            "input_audio_buffer.speech_stopped", item_id=self._speech_item_id, audio_end_ms=at_ms
        )
        if was_cut:
            limit = f"Speech is cut every {LONGEST_UTTERANCE_MS // 1000} seconds; nothing was lost."
            self._outbox.send("maatu.notice", message=limit)
        self._answer_is_due = bool(self._detection and self._detection.create_response)
        try:
            self._add_utterance(utterance)
        except Busy as refusal:
            self._outbox.send_error(refusal)

    @property
    def _active(self) -> Response | None:
        return self._responses[-1] if self._responses and not self._responses[-1].is_done else None

    def _add_utterance(self, utterance: Utterance) -> None:
        item_id, self._speech_item_id = self._speech_item_id, new_id("item")
        self._items.add_spoken(item_id, utterance, then=self._answer_if_due)

    def _answer_if_due(self) -> None:
        """Speech that has begun again is left to finish, and gets one answer for all of it."""
        waiting = self._active or self._listener.hears_speech or not self._items.all_recognised
        if self._answer_is_due and not waiting and self._items.has_unanswered:
            self._respond(self._aloud)

    def _respond(self, aloud: bool) -> None:
        if self._active:
            raise BadInput(
                "A response is running. Wait for it, or send response.cancel.",
                "conversation_already_has_active_response",
            )
        if not self._items.has_unanswered:
            raise BadInput("There is nothing to answer yet.", "nothing_to_answer")
        self._answer_is_due = False
        response = Response(
            self._services, self._outbox, self._items, self._agent, self._caller, aloud
        )
        response.task.add_done_callback(lambda _task: self._answer_if_due())
        self._responses.append(response)

    async def _truncate(self, event: client.TruncateItem) -> None:
        response = next((one for one in self._responses if one.item_id == event.item_id), None)
        if response is None:
            raise NotFound("No recent assistant message has that item_id.")
        await response.truncate(event.audio_end_ms)
        self._outbox.send(
            "conversation.item.truncated",
            item_id=event.item_id,
            content_index=0,
            audio_end_ms=event.audio_end_ms,
        )

    def _update(self, changes: client.SessionChanges) -> None:
        hearing = changes.audio.input
        # Whatever can be refused comes first, so that a refused update changes nothing.
        agent = self._catalogue.find(changes.model).name if changes.model else self._agent
        if hearing.transcription and hearing.transcription.language:
            self._listener.language = find_language(hearing.transcription.language)
            self._caller = replace(self._caller, language=self._listener.language)
        self._agent = agent
        if changes.output_modalities:
            self._aloud = "audio" in changes.output_modalities
        if "turn_detection" in hearing.model_fields_set:
            if bool(hearing.turn_detection) != bool(self._detection):
                self._listener.clear()
            self._detection = hearing.turn_detection
            self._listener.detects_turns = self._detection is not None
        self._outbox.send("session.updated", session=self._description())

    def _description(self) -> dict[str, Any]:
        pcm = client.AudioFormat().model_dump()
        hearing = {
            "format": pcm,
            "transcription": {"model": "whisper", "language": self._caller.language.code},
            "turn_detection": self._detection and self._detection.model_dump(exclude_none=True),
        }
        return {
            "type": "realtime",
            "object": "realtime.session",
            "id": self._id,
            "model": self._agent,
            "output_modalities": ["audio" if self._aloud else "text"],
            "audio": {"input": hearing, "output": {"format": pcm}},
        }

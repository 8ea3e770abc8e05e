"""The give and take of one socket: when to answer, when to hold back, and when to stop."""

from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from app.conversation.events import Text, Timing
from app.conversation.plain import PLAIN
from app.errors import BadInput, Busy, MaatuError, NotFound
from app.kit.profile import Listening
from app.kit.turn import Caller
from app.language.languages import Language
from app.voice.listener import Listener, Utterance
from app.voice.provisional import Provisional
from app.voice.turn_taking import LONGEST_UTTERANCE_MS, Floor, Signal
from app.web.realtime.fields import Directions, TurnDetection
from app.web.realtime.items import Items
from app.web.realtime.language import SessionLanguage
from app.web.realtime.ledger import Ledger
from app.web.realtime.outbox import Outbox, new_id
from app.web.realtime.response import UNHEARD_TAIL_S, Line, Request, Response
from app.web.realtime.sound import Delivery
from app.web.realtime.steering import Steering
from app.web.realtime.terms import Terms
from app.web.services import Services

# Earlier responses have long finished playing, so nobody will truncate them.
_RESPONSES_KEPT = 8
_CLOSING_S = 1.5


class Exchange:
    def __init__(self, services: Services, outbox: Outbox, caller: Caller, terms: Terms) -> None:
        self._caller, self.agent, self.aloud = caller, terms.agent, True
        self.delivery = Delivery()
        self.languages = SessionLanguage(services, outbox, caller)
        self.detection: TurnDetection | None = TurnDetection()
        self.can_pause = False
        self.listener = Listener(lambda: services.speech, self)
        self.ledger = Ledger(outbox)
        self.items = Items(outbox, self.ledger)
        self.steering = Steering(self.ledger, services.runtime.settings.tool_timeout)
        self.line = Line(
            services,
            outbox,
            terms,
            self.ledger,
            self.items,
            self.steering,
            self.listener,
            self.languages,
        )
        self.has_begun = False
        self._send = outbox.send
        self._playback = self.listener.microphone.playback
        self._responses: deque[Response] = deque(maxlen=_RESPONSES_KEPT)
        self._speech_item_id = new_id("item")
        self._provisional = Provisional(is_final=True)
        self._utterance: Utterance | None = None
        self._answer_is_due = False

    @property
    def language(self) -> Language:
        return self.languages.current

    @property
    def caller(self) -> Caller:
        has_panel = self._caller.has_panel and not self.line.outbox.is_standard
        return replace(self._caller, language=self.language, has_panel=has_panel)

    @property
    def can_be_steered(self) -> bool:
        return self.agent == PLAIN and self.line.terms.may_steer

    @property
    def is_steered(self) -> bool:
        return self.can_be_steered and self.steering.is_on

    @property
    def active(self) -> Response | None:
        return self._responses[-1] if self._responses and not self._responses[-1].is_done else None

    @property
    def floor(self) -> Floor:
        if not (self.can_pause and self._interrupts):
            return Floor.FREE
        if self.active:
            return Floor.WRITING if self.active.is_writing else Floor.PLAYING
        remaining_s = self._playback.remaining_s
        if remaining_s <= 0:
            return Floor.FREE
        return Floor.CLOSING if remaining_s < _CLOSING_S else Floor.PLAYING

    def has_answered(self, turn_id: str) -> bool:
        return bool(turn_id) and any(one.turn_id == turn_id for one in self._responses)

    def response_with(self, item_id: str) -> Response | None:
        return next((one for one in self._responses if one.item_id == item_id), None)

    async def listening(self) -> Listening:
        how = await self.line.services.conversations.listening(self.agent, self.caller)
        if self.detection and self.detection.silence_duration_ms is not None:
            return replace(how, pause_ms=self.detection.silence_duration_ms, is_complete=None)
        return how

    def caption(self, text: str) -> None:
        self._send("maatu.caption", item_id=self._speech_item_id, text=text)

    def signal(self, signal: Signal, at_ms: int) -> None:
        match signal:
            case Signal.OVERLAPS:
                self._playback.pause()
                self._send("maatu.playback.pause")
            case Signal.DISMISSED:
                self._playback.resume()
                self._send("maatu.playback.resume")
                self._answer_if_due()
            case Signal.STARTED:
                self._speech_started(at_ms)
            case Signal.REJOINED if self.active:
                self._provisional.retract()
                self.active.interrupt("turn_detected")
            case Signal.SETTLED:
                self.settle()

    def speech_ended(self, at_ms: int, utterance: Utterance, was_cut: bool) -> None:
        item_id = self._speech_item_id

        def stopped() -> None:
            self.listener.settle()
            self._send("input_audio_buffer.speech_stopped", item_id=item_id, audio_end_ms=at_ms)

        self._answer_is_due = bool(self.detection and self.detection.create_response)
        if not was_cut and self._can_answer_provisionally(utterance):
            self._provisional, self._utterance = Provisional(), utterance
            self._provisional.when_final(stopped)
            self._provisional.when_final(lambda: self.items.add_answered(item_id, utterance))
            self.begin(replace(self._unasked(), provisional=self._provisional))
            return
        stopped()
        if was_cut:
            limit = f"Speech is cut every {LONGEST_UTTERANCE_MS // 1000} seconds; nothing was lost."
            self._send("maatu.notice", code="speech_cut", message=limit)
        try:
            self.add_utterance(utterance)
        except Busy as refusal:
            self.line.outbox.send_error(refusal)

    def commit(self) -> None:
        self.has_begun |= self.detection is None  # a mere tap of the button asks for no greeting
        try:
            utterance = self.listener.commit()
        except BadInput as empty:
            raise BadInput(str(empty), "input_audio_buffer_commit_empty") from None
        self.add_utterance(utterance)

    def add_utterance(self, utterance: Utterance) -> None:
        item_id, self._speech_item_id = self._speech_item_id, new_id("item")
        self.items.add_spoken(item_id, utterance, then=self._answer_if_due)
        self._utterance = utterance

    def settle(self) -> None:
        """Tell the client all that has been held back."""
        self._provisional.settle()

    def say(self, script: Callable[[], Awaitable[list[Text]]]) -> None:
        """A response of set words. None may be running."""
        self.begin(replace(self.request(), script=script))

    async def truncate(self, item_id: str, played_ms: int) -> None:
        if (response := self.response_with(item_id)) is None:
            raise NotFound("No recent assistant message has that item_id.")
        is_latest = response is self._responses[-1]
        await response.truncate(played_ms)
        if is_latest and response is self._responses[-1]:
            self.listener.microphone.expect_silence()

    async def close(self) -> None:
        self._answer_is_due = False
        self.listener.clear()
        if self.active:
            await self.active.cancel()
        unanswered, conversations = self.items.known_words, self.line.services.conversations
        self.items.close()
        self.languages.close()
        self.steering.close()
        if unanswered and self.agent in conversations.catalogue:
            with suppress(MaatuError):
                await conversations.keep_unanswered(unanswered, self.agent, self.caller)

    @property
    def _interrupts(self) -> bool:
        return bool(self.detection and self.detection.interrupt_response)

    def _speech_started(self, at_ms: int) -> None:
        self._speech_item_id = new_id("item")
        self._send(
            "input_audio_buffer.speech_started", item_id=self._speech_item_id, audio_start_ms=at_ms
        )
        if self._interrupts:
            if self.can_pause and self._playback.remaining_s > UNHEARD_TAIL_S:
                self._responses[-1].was_cut_short = True
            self.listener.microphone.expect_silence()
            if self.active:
                self.active.interrupt("turn_detected")

    def _can_answer_provisionally(self, utterance: Utterance) -> bool:
        words = utterance.transcript
        is_known = words.done() and not words.cancelled() and not words.exception()
        is_alone = not self.active and not self.items.has_unanswered
        return (
            is_known
            and bool(words.result())
            and is_alone
            and self._answer_is_due
            and self._interrupts
        )

    def _answer_if_due(self) -> None:
        """Speech that has begun again is left to finish, and gets one answer for all of it."""
        waiting = self.active or self.listener.hears_speech or not self.items.all_recognised
        if self._answer_is_due and not waiting and self.items.has_unanswered:
            self.begin(self._unasked())

    def _unasked(self) -> Request:
        briefing = self.steering.briefing(Directions()) if self.is_steered else None
        return replace(self.request(), briefing=briefing)

    def request(self) -> Request:
        utterance = self._utterance
        timing = Timing(is_spoken=True, rivals=utterance.rivals) if utterance else Timing()
        request = Request(self.agent, self.caller, self.aloud, self.delivery, utterance, timing)
        if utterance and self._responses:
            last = self._responses[-1]
            timing = replace(timing, interrupts=last.was_cut_short)
            request = replace(request, timing=timing, last_turn_id=last.turn_id)
        return replace(request, may_switch=not self.languages.is_chosen)

    def begin(self, request: Request) -> None:
        self._answer_is_due, self._utterance, self.has_begun = False, None, True
        response = Response(self.line, request)

        def finished(_task: object) -> None:
            if request.provisional and request.provisional.is_retracted:
                self._responses.remove(response)
            self._answer_if_due()

        response.task.add_done_callback(finished)
        self._responses.append(response)

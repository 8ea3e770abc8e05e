"""The responses that a client asks for, in the conversation or beside it."""

from dataclasses import replace

from app.conversation.events import Text
from app.conversation.greeting import greeting_of
from app.conversation.plain import PLAIN
from app.errors import BadInput, Busy
from app.language.languages import find_language
from app.web.realtime.client_events import AnyItem, Reference, ResponseOptions
from app.web.realtime.exchange import Exchange
from app.web.realtime.fields import Directions
from app.web.realtime.ledger import Item
from app.web.realtime.response import Request, Response

MOST_ASIDES = 4


class Responding:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._line = exchange.line
        self._asides: set[Response] = set()

    def create(self, options: ResponseOptions) -> None:
        exchange, is_aside = self._exchange, options.conversation == "none"
        if exchange.active and not is_aside:
            raise BadInput(
                "A response is running. Wait for it, or send response.cancel.",
                "conversation_already_has_active_response",
            )
        request = self._as_asked(exchange.request(), options)
        has_context = is_aside or options.input is not None
        is_directed = has_context or Directions().changed_by(options) != Directions()
        if exchange.can_be_steered and (exchange.is_steered or is_directed or self._is_opening):
            context = None if options.input is None else [*map(self._item_for, options.input)]
            briefing = exchange.steering.briefing(options, context, is_aside)
            request = replace(request, briefing=briefing)
        elif has_context:
            raise BadInput(f"Only {PLAIN} takes a response's own input or conversation.")
        elif self._is_opening:
            request = replace(request, script=self._greeting)
        elif not exchange.items.has_unanswered:
            raise BadInput("There is nothing to answer yet.", "nothing_to_answer")
        return self._begin_aside(request) if is_aside else exchange.begin(request)

    async def cancel(self, response_id: str | None) -> None:
        running = [*filter(None, [self._exchange.active]), *(self._asides if response_id else ())]
        if not (response := next((one for one in running if response_id in (None, one.id)), None)):
            # LiveKit knows by the first two words that this is harmless.
            raise BadInput(
                "Cancellation failed. No such response is running.", "response_cancel_not_active"
            )
        await response.cancel()

    async def close(self) -> None:
        for response in list(self._asides):
            await response.cancel()

    @property
    def _is_opening(self) -> bool:
        has_words = any(item.get("role") != "system" for item in self._line.ledger)
        return not (self._exchange.has_begun or has_words)

    async def _greeting(self) -> list[Text]:
        agent = self._line.services.conversations.catalogue.find(self._exchange.agent)
        return [await greeting_of(agent, self._exchange.caller)]

    def _as_asked(self, request: Request, options: ResponseOptions) -> Request:
        metadata = {key: value for key, value in options.metadata.items() if value is not None}
        delivery = request.delivery.changed_by(options.audio.output, self._line.services)
        aloud = "audio" in options.output_modalities if options.output_modalities else request.aloud
        request = replace(request, aloud=aloud, delivery=delivery, metadata=metadata)
        if metadata.get("language") and not self._line.outbox.is_standard:  # for this one turn
            caller = replace(request.caller, language=find_language(str(metadata["language"])))
            request = replace(request, caller=caller, may_switch=False)
        return request

    def _item_for(self, given: AnyItem | Reference) -> Item:
        return self._line.ledger.find(given.id) if isinstance(given, Reference) else given.as_item()

    def _begin_aside(self, request: Request) -> None:
        if len(self._asides) >= MOST_ASIDES:
            raise Busy(f"{MOST_ASIDES} responses are already running outside the conversation.")
        response = Response(self._line, replace(request, is_aside=True, utterance=None))
        response.task.add_done_callback(lambda _task: self._asides.remove(response))
        self._asides.add(response)

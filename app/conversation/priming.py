"""While the user listens to a reply, the embedded model reads the prompt of their next turn."""

from collections.abc import Sequence

from google.adk.events import Event

from app.kit.model import LAST_ASKED
from app.kit.runtime import runtime
from app.kit.turn import Turn
from app.llm.messages import message, text_of

_WORDS_TO_COME = "."


def prime_next_turn(turn: Turn, events: Sequence[Event]) -> None:
    """`events` are the turn's own. Only a turn that needed the model suggests another that will."""
    if not runtime().endpoint.embedded or not (asked := turn.memo.pop(LAST_ASKED, None)):
        return
    model, request = asked
    earlier = list(request.contents)
    while earlier and text_of(earlier.pop()) != turn.text:
        pass
    since = [event.content for event in events if event.content and not event.partial]
    contents = [*earlier, *since, message("user", _WORDS_TO_COME)]
    waiting = [request.model_copy(update={"contents": contents})]

    async def prime() -> None:
        if waiting:  # not again after a live turn has taken the model: that turn's prompt is newer
            await model.prime(waiting.pop(), turn.caller.language)

    runtime().endpoint.background.start(f"prime {turn.caller.conversation}", prime)

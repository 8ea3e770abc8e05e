"""A client's changes to its conversation's items."""

from app.conversation.turn import checked_message
from app.errors import NotFound
from app.web.realtime.client_events import CreateItem, Message
from app.web.realtime.exchange import Exchange
from app.web.realtime.hearing import Hearing
from app.web.realtime.ledger import AT_THE_START, Item


def add_item(exchange: Exchange, hearing: Hearing, event: CreateItem) -> None:
    given, after, ledger = event.item, event.previous_item_id, exchange.ledger
    item = given.as_item()
    ledger.place_for(item["id"], after)
    is_last = not after or after == (ledger.last_id or AT_THE_START)
    if not isinstance(given, Message) or given.role != "user" or not is_last:
        _add_context(exchange, item, after)
    elif given.audio:
        exchange.items.add_recorded(item["id"], hearing.recognise(given.audio))
    elif exchange.is_steered and given.text.strip():
        exchange.items.add_typed(item["id"], given.text, is_limited=False)
    else:
        exchange.items.add_typed(item["id"], checked_message(given.text))


async def delete_item(exchange: Exchange, item_id: str) -> None:
    exchange.ledger.find(item_id, "delete")
    exchange.items.forget(item_id)
    if response := exchange.response_with(item_id):
        await response.cancel()
        await response.keep_only("")
    exchange.ledger.delete(item_id)
    exchange.steering.is_on = True


def _add_context(exchange: Exchange, item: Item, after: str | None) -> None:
    """Any item but the user's latest message."""
    known = (one["call_id"] for one in exchange.ledger if one["type"] == "function_call")
    if item["type"] == "function_call_output" and item["call_id"] not in known:
        raise NotFound("No function call has that call_id.", "invalid_tool_call_id")
    exchange.ledger.add_finished(item, after)
    exchange.steering.is_on = True
    if item.get("role") == "assistant" and exchange.ledger.last_id == item["id"]:
        exchange.items.count_as_answered()

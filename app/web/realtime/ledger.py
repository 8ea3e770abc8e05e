"""A socket's conversation items, in order, as its client knows them."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from app.errors import BadInput, NotFound
from app.web.realtime.outbox import Outbox

Item: TypeAlias = dict[str, Any]

# Past either, the oldest are forgotten.
MOST_ITEMS, MOST_CHARACTERS = 1000, 500_000
AT_THE_START = "root"


def new_item(item_id: str, kind: str, status: str = "completed", **fields: Any) -> Item:
    return {"id": item_id, "object": "realtime.item", "type": kind, "status": status, **fields}


def message_item(item_id: str, role: str, status: str, *content: dict[str, Any]) -> Item:
    return new_item(item_id, "message", status, role=role, content=list(content))


def words_in(item: Item) -> str:
    if item["type"] != "message":
        return str(item.get("output") or item.get("arguments") or "")
    parts = (part.get("text") or part.get("transcript") for part in item["content"])
    return " ".join(filter(None, parts))


class Ledger:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._order: list[str] = []
        self._items: dict[str, Item] = {}

    def __iter__(self) -> Iterator[Item]:
        return (self._items[item_id] for item_id in self._order)

    @property
    def last_id(self) -> str | None:
        return self._order[-1] if self._order else None

    def find(self, item_id: str, action: str = "retrieve") -> Item:
        if item_id not in self._items:
            raise NotFound("No item has that item_id.", f"item_{action}_invalid_item_id")
        return self._items[item_id]

    def place_for(self, item_id: str, after: str | None) -> int:
        if item_id in self._items:
            raise BadInput("An item already has that id.", "item_create_duplicate_item_id")
        if not after:
            return len(self._order)
        if after != AT_THE_START and after not in self._items:
            raise NotFound("No item has that previous_item_id.", "item_create_invalid_previous_id")
        return self._order.index(after) + 1 if after in self._items else 0

    def add(self, item: Item, after: str | None = None) -> None:
        self._order.insert(self.place_for(item["id"], after), item["id"])
        self._items[item["id"]] = item
        self._tell("conversation.item.added", item)

    def finish(self, item: Item) -> None:
        """One that was deleted meanwhile stays deleted."""
        if item["id"] in self._items:
            self._items[item["id"]] = item
            self._tell("conversation.item.done", item)
        size = sum(len(words_in(one)) for one in self)
        while size > MOST_CHARACTERS or len(self._order) > MOST_ITEMS:
            size -= len(words_in(self._items.pop(self._order.pop(0))))

    def add_finished(self, item: Item, after: str | None = None) -> None:
        self.add(item, after)
        self.finish(item)

    def shorten(self, item_id: str, heard: str) -> None:
        if item_id in self._items:
            self._items[item_id]["content"] = [{"type": "output_audio", "transcript": heard}]

    def delete(self, item_id: str) -> None:
        if self._items.pop(item_id, None):
            self._order.remove(item_id)
        self._outbox.send("conversation.item.deleted", item_id=item_id)

    def _tell(self, kind: str, item: Item) -> None:
        place = self._order.index(item["id"])
        self._outbox.send(
            kind, item=item, previous_item_id=self._order[place - 1] if place else None
        )

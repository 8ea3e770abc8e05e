"""The saved warehouse, and the one way in which it is changed."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from agents.warehouse_orchestrator.simulation.notes import Note, Refusal
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from agents.warehouse_orchestrator.words import WORDS
from app import kit

NAME = "warehouse_orchestrator"
WAREHOUSE = kit.Stored(f"{NAME}.warehouse", Warehouse)

Change: TypeAlias = Callable[[Warehouse, float], Note]


async def prepared(caller: kit.Caller, change: Change) -> Callable[..., Awaitable[kit.Result]]:
    """Plans the change now, in a thread, and returns the effect that saves it.

    A refusal is raised by the effect, so that a retry gets its receipt instead.
    """
    code, draft = WORDS.code_for(caller), await WAREHOUSE.load(caller)
    ordered_at = draft.ordered_at
    planned = await asyncio.to_thread(_attempt, change, draft)

    async def change_warehouse(_turn: kit.Turn | None = None, **_request: object) -> kit.Result:
        warehouse, result = draft, planned
        if (latest := await WAREHOUSE.load(caller)).revision != draft.revision:
            warehouse, result = latest, await asyncio.to_thread(_attempt, change, latest)
        if isinstance(result, Refusal):
            raise kit.BadInput(worded(result.note, code))
        warehouse.revision += 1
        await WAREHOUSE.save(caller, warehouse)
        is_new_order = warehouse.ordered_at not in (None, ordered_at)
        return kit.say(worded(result, code), undoable=is_new_order)

    return change_warehouse


async def changed(turn: kit.Turn, change: Change) -> kit.Result:
    """For a turn, in which a refusal is a reply, and any open question lapses."""

    def spoken(warehouse: Warehouse, now: float) -> Note:
        warehouse.pending = None
        try:
            return change(warehouse, now)
        except Refusal as reason:
            return reason.note

    return await kit.commit(turn, await prepared(turn.caller, spoken))


def _attempt(change: Change, warehouse: Warehouse) -> Note | Refusal:
    try:
        return change(warehouse, time.time())
    except Refusal as reason:
        return reason

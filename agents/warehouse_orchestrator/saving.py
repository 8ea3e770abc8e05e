"""The saved warehouse, and the one way in which it is changed."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from agents.warehouse_orchestrator.language.wishes import Wish, wish_in
from agents.warehouse_orchestrator.simulation.floor import Refusal
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from app import kit

NAME = "warehouse_orchestrator"
WAREHOUSE = kit.Stored(f"{NAME}.warehouse", Warehouse)

Change: TypeAlias = Callable[[Warehouse, float], kit.Result]


async def wish_of(turn: kit.Turn) -> tuple[Warehouse, Wish | None]:
    warehouse = await WAREHOUSE.load(turn.caller)
    if turn.is_resumed:
        warehouse.pending = None
    arguments = (turn.text, warehouse, time.time(), bool(turn.replaces))
    return warehouse, await asyncio.to_thread(wish_in, *arguments)


async def prepared(caller: kit.Caller, change: Change) -> Callable[..., Awaitable[kit.Result]]:
    """Plans the change now, in a thread, and returns the effect that saves it.

    A refusal is raised by the effect, so that a retry gets its receipt instead.
    """
    draft = await WAREHOUSE.load(caller)
    planned = await asyncio.to_thread(_attempt, change, draft)

    async def change_warehouse(_turn: kit.Turn | None = None, **_request: object) -> kit.Result:
        warehouse, result = draft, planned
        if (latest := await WAREHOUSE.load(caller)).revision != draft.revision:
            warehouse, result = latest, await asyncio.to_thread(_attempt, change, latest)
        if isinstance(result, Refusal):
            raise kit.BadInput(str(result))
        warehouse.revision += 1
        await WAREHOUSE.save(caller, warehouse)
        return result

    return change_warehouse


async def changed(turn: kit.Turn, change: Change) -> kit.Result:
    """For a turn, in which a refusal is a reply, and any open question lapses."""

    def spoken(warehouse: Warehouse, now: float) -> kit.Result:
        warehouse.pending = None
        try:
            return change(warehouse, now)
        except Refusal as reason:
            return kit.say(str(reason))

    return await kit.commit(turn, await prepared(turn.caller, spoken))


def _attempt(change: Change, warehouse: Warehouse) -> kit.Result | Refusal:
    try:
        return change(warehouse, time.time())
    except Refusal as reason:
        return reason

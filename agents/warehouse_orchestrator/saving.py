"""The saved warehouse, and the one way in which it is changed."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias, TypeVar

from agents.warehouse_orchestrator.simulation.notes import Note, Refusal
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from agents.warehouse_orchestrator.words import WORDS
from app import kit

NAME = "warehouse_orchestrator"
WAREHOUSE = kit.Stored(f"{NAME}.warehouse", Warehouse)

MOST_LONG_PLANS = 6
_JOBS_SOON_PLANNED = 10
_LONGEST_IN_THE_LOCK_S = 0.25
_SWITCH_INTERVAL_S = 0.0003

# Long plans take turns on a thread of their own, and leave the shared ones to everyone else.
_PLANNER = ThreadPoolExecutor(1, "warehouse planner")
_long_plans: set[object] = set()

T = TypeVar("T")
Change: TypeAlias = Callable[[Warehouse, float], Note]


async def at_length(caller: kit.Caller, work: Callable[[], T]) -> T:
    if len(_long_plans) >= MOST_LONG_PLANS:
        raise kit.Busy(WORDS.reply(caller, "planner.busy"))
    planning = _PLANNER.submit(_giving_way, work)
    _long_plans.add(planning)
    planning.add_done_callback(_long_plans.discard)
    return await asyncio.wrap_future(planning)


async def prepared(
    caller: kit.Caller, change: Change, replans: bool = False, new_jobs: int = 0
) -> Callable[..., Awaitable[kit.Result]]:
    """Plans the change now, in a thread, and returns the effect that saves it.

    A refusal is raised by the effect, so that a retry gets its receipt instead. `replans` says
    that the whole queue may be planned again.
    """
    code, draft = WORDS.code_for(caller), await WAREHOUSE.load(caller)
    ordered_at, began = draft.ordered_at, time.time()
    if new_jobs + replans * len(draft.queue(began)) > _JOBS_SOON_PLANNED:
        planned = await at_length(caller, lambda: _attempt(change, draft))
    else:
        planned = await asyncio.to_thread(_attempt, change, draft)
    was_slow = (replans or new_jobs) and time.time() - began > _LONGEST_IN_THE_LOCK_S

    async def change_warehouse(_turn: kit.Turn | None = None, **_request: object) -> kit.Result:
        warehouse, result = draft, planned
        if (latest := await WAREHOUSE.load(caller)).revision != draft.revision:
            if was_slow:  # planning it again here would hold the database's lock
                raise kit.Conflict(WORDS.reply(caller, "planner.overtaken"))
            warehouse, result = latest, await asyncio.to_thread(_attempt, change, latest)
        if isinstance(result, Refusal):
            raise kit.BadInput(worded(result.note, code))
        warehouse.revision += 1
        await WAREHOUSE.save(caller, warehouse)
        is_new_order = warehouse.ordered_at not in (None, ordered_at)
        return kit.say(worded(result, code), undoable=is_new_order)

    return change_warehouse


async def changed(turn: kit.Turn, change: Change, replans: bool = False) -> kit.Result:
    """For a turn, in which a refusal is a reply, and any open question lapses."""

    def spoken(warehouse: Warehouse, now: float) -> Note:
        warehouse.pending = None
        try:
            return change(warehouse, now)
        except Refusal as reason:
            return reason.note

    return await kit.commit(turn, await prepared(turn.caller, spoken, replans))


def _giving_way(work: Callable[[], T]) -> T:
    """Another turn waits for the interpreter after each of its many reads and writes."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_INTERVAL_S)
    try:
        return work()
    finally:
        sys.setswitchinterval(usual)


def _attempt(change: Change, warehouse: Warehouse) -> Note | Refusal:
    try:
        return change(warehouse, time.time())
    except Refusal as reason:
        return reason

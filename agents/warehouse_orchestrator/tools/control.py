"""Stopping, going on, and going back."""

from agents.warehouse_orchestrator.saving import WAREHOUSE, changed
from agents.warehouse_orchestrator.simulation import queueing
from agents.warehouse_orchestrator.simulation.notes import Note, note
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from app import kit


@kit.writes
@kit.tool
async def stop_robots(turn: kit.Turn) -> kit.Result:
    """Halt every robot."""
    return await changed(turn, Warehouse.stop)


@kit.writes
@kit.tool
async def resume(turn: kit.Turn) -> kit.Result:
    """Go on with what was stopped."""
    return await changed(turn, Warehouse.resume, replans=True)


@kit.writes
@kit.tool
async def undo(turn: kit.Turn) -> kit.Result:
    """Take back the last order, or a reset."""
    return await changed(turn, Warehouse.undo, replans=True)


@kit.writes
@kit.tool
async def call_off(turn: kit.Turn) -> kit.Result:
    """Let go of the open question, or of the order that was just given."""
    was_asking = bool((await WAREHOUSE.load(turn.caller)).pending)

    def change(warehouse: Warehouse, now: float) -> Note:
        if was_asking:
            return note("dropped")
        if warehouse.is_fresh(now):
            return warehouse.undo(now)
        if warehouse.focus.is_on_job and (number := warehouse.focus.job):
            return queueing.cancel(warehouse, [number], now)
        if any(job.end > now for job in warehouse.jobs):
            return warehouse.stop(now)
        return note("already_done" if warehouse.jobs else "nothing_to_undo")

    return await changed(turn, change, replans=True)


@kit.writes
@kit.tool
async def reset(turn: kit.Turn, default: bool = False) -> kit.Result:
    """Put everything back at the start of this layout or, with default, of the built-in one."""
    return await changed(turn, lambda warehouse, now: warehouse.reset(now, default))

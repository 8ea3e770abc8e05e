"""The orchestrator's own tools: whatever is not one robot's work."""

from functools import partial

from agents.warehouse_orchestrator.language.answers import answer
from agents.warehouse_orchestrator.language.grounding import is_question
from agents.warehouse_orchestrator.language.tagging import tokens_of
from agents.warehouse_orchestrator.language.wishes import Question, Signal, Wish
from agents.warehouse_orchestrator.obeying import obey, puzzled
from agents.warehouse_orchestrator.saving import changed, wish_of
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from app import kit


@kit.tool
async def run_job(turn: kit.Turn, orders: list[str]) -> kit.Result:
    """Move items, or give several orders, each like "put item 1 on stack 2" or "drone north"."""
    return await obey(turn, *orders)


@kit.tool
async def respond(turn: kit.Turn) -> kit.Result:
    """Answer a question, or anything that is not an order."""
    _warehouse, wish = await wish_of(turn)
    return await changed(turn, partial(_response, wish, turn.text))


@kit.tool
async def stop_robots(turn: kit.Turn) -> kit.Result:
    """Halt every robot."""
    _warehouse, wish = await wish_of(turn)
    if wish is not Signal.STOP and kit.uses_embedded_model():
        return await changed(turn, partial(puzzled, turn.text))
    return await changed(turn, lambda warehouse, now: kit.say(warehouse.stop(now)))


@kit.tool
async def go_back(turn: kit.Turn) -> kit.Result:
    """Undo the last order, or reset."""
    _warehouse, wish = await wish_of(turn)
    is_correction = bool(turn.replaces) and not turn.steps

    def change(warehouse: Warehouse, now: float) -> kit.Result:
        if wish is Signal.UNDO or is_correction:
            return kit.say(warehouse.undo(now))
        if wish in (Signal.RESET, Signal.DEFAULT_LAYOUT):
            return kit.say(warehouse.reset(now, to_default=wish is Signal.DEFAULT_LAYOUT))
        return kit.say("Say undo to take back the last order, or reset to start again.")

    return await changed(turn, change)


def _response(wish: Wish | None, text: str, warehouse: Warehouse, now: float) -> kit.Result:
    warehouse.ordered_at = None
    if wish is None and is_question(text, warehouse.floor):
        wish = Question(tokens_of(text, warehouse.floor))
    if isinstance(wish, Question):
        return kit.say(answer(wish.about, warehouse, now))
    return kit.say(wish) if isinstance(wish, str) else puzzled(text, warehouse, now)

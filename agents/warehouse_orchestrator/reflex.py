"""Sends whatever is understood straight to its robot or its tool."""

from typing import Any, cast

from google.adk.tools import transfer_to_agent

from agents.warehouse_orchestrator import crew, tools
from agents.warehouse_orchestrator.language.phrasing import phrase
from agents.warehouse_orchestrator.language.wishes import Orders, Signal
from agents.warehouse_orchestrator.saving import wish_of
from app import kit


async def understand(turn: kit.Turn) -> kit.Call | None:
    warehouse, wish = await wish_of(turn)
    match wish:
        case None:
            return None
        case Orders() if work := crew.assignment(wish, warehouse):
            return kit.Call(cast(Any, transfer_to_agent), agent_name=work[0])
        case Orders(orders):
            return kit.Call(tools.run_job, orders=[phrase(order) for order in orders])
        case Signal.STOP:
            return kit.Call(tools.stop_robots)
        case Signal():
            return kit.Call(tools.go_back)
    return kit.Call(tools.respond)

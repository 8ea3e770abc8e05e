"""The warehouse over HTTP."""

import asyncio
import hashlib
import json
import time
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from agents.warehouse_orchestrator.public import warehouse_state
from agents.warehouse_orchestrator.saving import NAME, WAREHOUSE, Change, prepared
from agents.warehouse_orchestrator.simulation.commands import Command
from agents.warehouse_orchestrator.simulation.layout import file_from, floor_from
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from agents.warehouse_orchestrator.words import WORDS
from app import kit

_LONGEST_WAIT_TO_ANNOUNCE_S = 0.5
_ANY_JSON = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


routes = APIRouter(prefix="/v1/warehouse")


async def state(caller: kit.Caller) -> dict[str, Any]:
    warehouse = await WAREHOUSE.load(caller)
    return await asyncio.to_thread(warehouse_state, warehouse, time.time(), WORDS.code_for(caller))


@routes.get("/state")
async def read_state(caller: kit.WebCaller) -> dict[str, Any]:
    return await state(caller)


@routes.get("/clock")
async def read_clock() -> dict[str, float]:
    """The time that routes are measured in, for a client whose own clock may be wrong."""
    return {"now": time.time()}


@routes.post("/command")
async def run_command(body: Command, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    def assign(warehouse: Warehouse, now: float) -> Note:
        return warehouse.assign(body.carry_out, now)

    return await _answer(caller, act, assign, body.model_dump_json())


@routes.post("/stop")
async def stop(caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    """Halt every robot, even while a turn of this conversation is waiting for its model."""
    halt = await prepared(caller, Warehouse.stop)
    result = await kit.transaction(halt)
    with suppress(TimeoutError):  # then that turn tells the open pages when it ends
        async with asyncio.timeout(_LONGEST_WAIT_TO_ANNOUNCE_S):
            await act(NAME, _announce)
    return {"reply": result["say"], **await state(caller)}


@routes.post("/reset")
async def reset(caller: kit.WebCaller, act: kit.WebAction, default: bool = False) -> dict[str, Any]:
    """Back to the start of the loaded layout or, with `default`, of the built-in one."""

    def start_over(warehouse: Warehouse, now: float) -> Note:
        return warehouse.reset(now, default)

    return await _answer(caller, act, start_over, f"reset {default}")


@routes.get("/layout", response_class=Response)
async def export_layout(caller: kit.WebCaller) -> Response:
    """The layout that a reset returns to, as a file to edit."""
    opening = (await WAREHOUSE.load(caller)).opening
    text = await asyncio.to_thread(lambda: json.dumps(file_from(opening), indent=1))
    download = {"Content-Disposition": 'attachment; filename="warehouse.json"'}
    return Response(text, media_type="application/json", headers=download)


@routes.post("/layout", openapi_extra=_ANY_JSON)
async def load_layout(
    request: Request, caller: kit.WebCaller, act: kit.WebAction
) -> dict[str, Any]:
    """Replace the warehouse. The body is the layout file, just as it was saved."""
    content = await request.body()
    try:
        layout = await asyncio.to_thread(floor_from, content)
    except Refusal as reason:
        raise kit.BadInput(worded(reason.note, WORDS.code_for(caller))) from None

    def load(warehouse: Warehouse, now: float) -> Note:
        return warehouse.load(layout, now)

    return await _answer(caller, act, load, hashlib.sha256(content).hexdigest())


async def _answer(
    caller: kit.Caller, act: kit.WebAction, change: Change, request: str
) -> dict[str, Any]:
    """`request` tells this one from another that reuses its `X-Request-ID`."""
    result = await act(NAME, await prepared(caller, change), request=request)
    return {"reply": result["say"], **await state(caller)}


async def _announce(_turn: kit.Turn) -> kit.Result:
    """Changes nothing, but every action ends by pushing the state."""
    return {}

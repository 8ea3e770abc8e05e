"""The warehouse over HTTP."""

import asyncio
import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from agents.warehouse_orchestrator.public import preview, warehouse_state
from agents.warehouse_orchestrator.saving import NAME, WAREHOUSE, Change, at_length, prepared
from agents.warehouse_orchestrator.simulation import map_file, pick_list, queueing
from agents.warehouse_orchestrator.simulation.commands import Command
from agents.warehouse_orchestrator.simulation.floor import Floor
from agents.warehouse_orchestrator.simulation.layout import file_from, floor_from
from agents.warehouse_orchestrator.simulation.layout_file import MOST_ITEMS, MOST_ROBOTS
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from agents.warehouse_orchestrator.words import WORDS
from app import kit

_LONGEST_WAIT_TO_ANNOUNCE_S = 0.5
_ANY_JSON = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}
_ANY_SHEET = {"requestBody": {"content": {"text/csv": {"schema": {"type": "string"}}}}}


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


@routes.post("/resume")
async def resume(caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    return await _answer(caller, act, Warehouse.resume, "resume", replans=True)


@routes.post("/jobs/{number}/first")
async def put_first(number: int, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    def move_up(warehouse: Warehouse, now: float) -> Note:
        return queueing.put_first(warehouse, [number], now)

    return await _answer(caller, act, move_up, f"first {number}", replans=True)


@routes.post("/jobs/{number}/cancel")
async def cancel(number: int, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    def call_off(warehouse: Warehouse, now: float) -> Note:
        return queueing.cancel(warehouse, [number], now)

    return await _answer(caller, act, call_off, f"cancel {number}", replans=True)


@routes.post("/picks/preview", openapi_extra=_ANY_SHEET)
async def preview_picks(request: Request, caller: kit.WebCaller) -> dict[str, Any]:
    """What would become of each row of a pick list. The body is the file, just as it was saved."""
    warehouse, code = await WAREHOUSE.load(caller), WORDS.code_for(caller)

    def plan() -> dict[str, Any]:
        now = time.time()
        return preview(pick_list.planned(sheet, warehouse, now), sheet.ignored, now, code)

    with _worded_for(caller):
        sheet = await asyncio.to_thread(pick_list.read, await request.body())
        return await at_length(caller, plan)


@routes.post("/picks", openapi_extra=_ANY_SHEET)
async def start_picks(
    request: Request, caller: kit.WebCaller, act: kit.WebAction, skip_bad_rows: bool = False
) -> dict[str, Any]:
    """Queue a job for each row."""
    content = await request.body()
    with _worded_for(caller):
        sheet = await asyncio.to_thread(pick_list.read, content)
    start = partial(pick_list.start, sheet, skip_bad_rows)
    digest = f"picks {skip_bad_rows} {hashlib.sha256(content).hexdigest()}"
    return await _answer(caller, act, start, digest, new_jobs=len(sheet.rows))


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
    request: Request,
    caller: kit.WebCaller,
    act: kit.WebAction,
    rovers: Annotated[int | None, Query(ge=1, lt=MOST_ROBOTS)] = None,
    items: Annotated[int | None, Query(ge=0, le=MOST_ITEMS)] = None,
) -> dict[str, Any]:
    """Replace the warehouse. The body is the layout file, or a MovingAI map to put so many
    `rovers` and `items` on, just as it was saved."""
    content = await request.body()

    def read() -> Floor:
        if map_file.is_a_map(text := kit.text_in(content) or ""):
            return map_file.floor_from_map(text, rovers, items)
        return floor_from(content)

    with _worded_for(caller):
        layout = await asyncio.to_thread(read)

    def load(warehouse: Warehouse, now: float) -> Note:
        return warehouse.load(layout, now)

    return await _answer(caller, act, load, hashlib.sha256(content).hexdigest())


async def _answer(
    caller: kit.Caller,
    act: kit.WebAction,
    change: Change,
    request: str,
    replans: bool = False,
    new_jobs: int = 0,
) -> dict[str, Any]:
    """`request` tells this one from another that reuses its `X-Request-ID`."""
    result = await act(NAME, await prepared(caller, change, replans, new_jobs), request=request)
    return {"reply": result["say"], **await state(caller)}


@contextmanager
def _worded_for(caller: kit.Caller) -> Iterator[None]:
    try:
        yield
    except Refusal as reason:
        raise kit.BadInput(worded(reason.note, WORDS.code_for(caller))) from None


async def _announce(_turn: kit.Turn) -> kit.Result:
    """Changes nothing, but every action ends by pushing the state."""
    return {}
